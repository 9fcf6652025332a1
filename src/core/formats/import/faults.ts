/** What is wrong with a Tiled map that has come in as a kept map. */
import { findMapFaults } from '../../checker/faults';
import type { Diagnostic } from '../../diagnostics/diagnostic';
import { diagnoseFaults } from '../../diagnostics/map/faults';
import { findMap } from '../../document/choose-map';
import { layersOf } from '../../document/layers';
import { storedCells } from '../../document/layout';
import type { Tileset } from '../../document/model';
import { InputError } from '../../errors';
import { cellTypeOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { Rules } from '../../rules/rules';
import { counted } from '../../words';
import type { PlacedMap } from './place';

export function listFaults({ tileset, id, match }: PlacedMap): Diagnostic[] {
  if (!hasRules(tileset)) {
    throw new InputError('its tiles have no sockets to check; name a marked tileset by --with');
  }
  const [map, rules] = [layersOf(findMap(tileset, id))[0], new Rules(tileset)];
  rules.patterns?.checkLimit();
  const { list, names } = rules.variants;
  const cells = storedCells(rules.variants, map, map.kept!);
  const layout = { width: map.width, height: map.height, variants: names, cells };
  const faults = findMapFaults(rules, map, cells);

  const checked = { source: tileset, variants: list, map, layout };
  // A cell is empty where the tileset has no tile for what Tiled shows.
  const found = diagnoseFaults(faults.slice(0, LIMITS.listedFaults), checked).map(
    (it): Diagnostic => {
      if (it.kind !== 'empty') return it;
      const message = `The tileset lacks ${match.describe(it.places[0].cells[0])}.`;
      return { ...it, kind: 'foreign', message };
    },
  );
  const more = faults.length - found.length;
  const message = `The list leaves out ${counted(more, 'more error')}.`;
  return more > 0
    ? [...found, { kind: 'more', severity: 'note', message, places: [], fixes: [] }]
    : found;
}

function hasRules(tileset: Tileset): boolean {
  const { tiles, rules, patterns } = tileset;
  const isMarked = tiles.some(({ edges }) => cellTypeOf(tileset).allSegments(edges).some(Boolean));
  return isMarked || rules.length > 0 || patterns !== undefined;
}
