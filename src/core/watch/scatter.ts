/** What a map would be if no tile heeded its neighbours. */
import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { withConstraints } from '../constraints/constraints';
import { EMPTY, toKept } from '../document/maps/layout';
import type { MapLayer, RuleSource } from '../document/model';
import { optionTableOf } from '../generation/build-problem';
import { preview } from '../generation/generate';
import { startingRows } from '../generation/start';
import { Rules } from '../rules/rules';
import { Random } from '../solver/random';
import { finish } from '../solver/running';
import { chancesOf } from './candidate-sets';
import type { Recording } from './recording';
import { checkWatchable, RecordingWriter } from './recording-writer';

/** Each cell draws by weight from what its preset, zone and subset allow. */
export function recordScatter(
  source: RuleSource,
  map: MapLayer,
  checkpoint: Checkpoint = UNINTERRUPTED,
): Recording {
  checkWatchable(map, 'to watch');
  const rules = new Rules(source, checkpoint);
  const table = optionTableOf(rules, map);
  const unruled: MapLayer = { ...withConstraints(map, []), border: {}, seams: [] };
  const rows = startingRows(rules, unruled, table, checkpoint);
  const writer = new RecordingWriter(map, table);
  writer.noteAll(rows);
  writer.close('start');

  const random = new Random(map.seed);
  const options = new Int32Array(rows.rows).map((_, cell) => {
    checkpoint();
    const candidates = rows.members(cell);
    if (candidates.length < 2) return candidates.at(0) ?? EMPTY;
    const option = candidates[draw(chancesOf(candidates, table.weights), random)];
    rows.setOnly(cell, option);
    writer.note(cell, rows, cell);
    writer.close('scatter', { cell });
    return option;
  });

  // A kept map is checked as it stands.
  const { width, height } = map;
  const cells = table.variantsIn(options);
  const kept = toKept({ width, height, variants: rules.variants.names, cells });
  return writer.finish(finish(preview(source, { ...map, kept }, { checkpoint })));
}

function draw(chances: readonly number[], random: Random): number {
  let remaining = random.fraction();
  const drawn = chances.findIndex((chance) => (remaining -= chance) < 0);
  // The chances may add up to a hair under 1.
  return drawn >= 0 ? drawn : chances.findLastIndex((chance) => chance > 0);
}
