/** What a map would be if no tile heeded its neighbours. */
import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import { EMPTY, toKept } from '../document/layout';
import type { MapLayer, RuleSource } from '../document/model';
import { OptionTable } from '../generation/option-table';
import { preview } from '../generation/preview';
import { startingRows } from '../generation/start';
import { Rules } from '../rules/rules';
import { Random } from '../solver/random';
import { finish } from '../solver/running';
import { chancesOf } from './chances';
import type { Recording } from './recording';
import { checkWatchable, Tape } from './tape';

/** Each cell draws by weight from what its preset, zone and subset allow. */
export function recordScatter(
  source: RuleSource,
  map: MapLayer,
  checkpoint: Checkpoint = UNINTERRUPTED,
): Recording {
  checkWatchable(map, 'to watch');
  const rules = new Rules(source, checkpoint);
  const deck = new OptionTable(rules, map);
  const unruled: MapLayer = { ...map, border: {}, seams: [], connect: 'none' };
  const rows = startingRows(rules, unruled, deck, checkpoint);
  const tape = new Tape(map, deck);
  tape.noteAll(rows);
  tape.close('start');

  const random = new Random(map.seed);
  const options = new Int32Array(rows.rows).map((_, cell) => {
    checkpoint();
    const candidates = rows.members(cell);
    if (candidates.length < 2) return candidates.at(0) ?? EMPTY;
    const option = candidates[draw(chancesOf(candidates, deck.weights), random)];
    rows.setOnly(cell, option);
    tape.note(cell, rows, cell);
    tape.close('scatter', { cell });
    return option;
  });

  // A kept map is checked as it stands.
  const { width, height } = map;
  const cells = deck.variantsIn(options);
  const kept = toKept({ width, height, variants: rules.variants.names, cells });
  return tape.finish(finish(preview(source, { ...map, kept }, { checkpoint })));
}

function draw(chances: readonly number[], random: Random): number {
  let remaining = random.fraction();
  const drawn = chances.findIndex((chance) => (remaining -= chance) < 0);
  // The chances may add up to a hair under 1.
  return drawn >= 0 ? drawn : chances.findLastIndex((chance) => chance > 0);
}
