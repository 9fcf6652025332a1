/** What is wrong with a Tiled map that has come in as a kept map. */
import { appearanceOf } from '../../art/maps/layer-looks';
import { findMapFaults } from '../../checker/faults';
import type { Diagnostic } from '../../diagnostics/diagnostic';
import { diagnoseFaults } from '../../diagnostics/map/faults';
import { layersOf } from '../../document/layers';
import { findMap } from '../../document/maps/choose-map';
import { layoutOn, storedCells } from '../../document/maps/layout';
import type { MapLayer, Tileset } from '../../document/model';
import { InputError } from '../../errors';
import { cellTypeOf } from '../../grid/grids';
import { stackedLayer } from '../../layers/stacking';
import { LIMITS } from '../../limits';
import { Rules } from '../../rules/rules';
import { counted } from '../../words';
import { describePiece } from './levels';
import type { Levels } from './levels';
import type { PlacedLevels } from './place';

/** Of the first of the levels, as they were placed. */
export function listFaults(
  { tileset, ids }: PlacedLevels,
  { list: [level] }: Levels,
): Diagnostic[] {
  if (!hasRules(tileset)) {
    throw new InputError('its tiles have no sockets to check; name a marked tileset by --with');
  }
  const [map, rules] = [findMap(tileset, ids[0]), new Rules(tileset)];
  rules.patterns?.checkLimit();
  const { list, names } = rules.variants;
  const stack = layersOf(map).map((layer) => storedCells(rules.variants, layer, layer.kept!));
  const describe = (cell: number): string =>
    level.layers
      .flatMap(({ cells }) => level.pieces[cells[cell]] ?? [])
      .map(describePiece)
      .join(' under ');
  let total = 0;
  const found = stack.flatMap((cells, index) => {
    const stacked = stackedLayer(rules, map, index, stack);
    const layer: MapLayer = index === stack.length - 1 ? stacked : { ...stacked, connect: 'none' };
    const isShown = appearanceOf(tileset, map, layer.game).isVisible;
    const faults = findMapFaults(rules, layer, cells).filter(
      ({ kind }) => kind === 'connect' || (isShown && kind !== 'misplaced'),
    );
    const listed = faults.slice(0, Math.max(0, LIMITS.listedFaults - total));
    total += faults.length;
    const layout = layoutOn(map, names, cells);
    // A cell is empty where the tileset has no tile for what the level shows.
    return diagnoseFaults(listed, { source: tileset, variants: list, map: layer, layout }).map(
      (it): Diagnostic => {
        if (it.kind !== 'empty') return it;
        return {
          ...it,
          kind: 'foreign',
          message: `The tileset lacks ${describe(it.places[0].cells[0])}.`,
        };
      },
    );
  });
  const more = total - found.length;
  const message = `The list leaves out ${counted(more, 'more error')}.`;
  return more > 0
    ? [...found, { kind: 'more', severity: 'note', message, places: [], fixes: [] }]
    : found;
}

function hasRules(tileset: Tileset): boolean {
  const { tiles, rules, patterns } = tileset;
  const isMarked = tiles.some(
    ({ edges, empty }) => !empty && cellTypeOf(tileset).allSegments(edges).some(Boolean),
  );
  return isMarked || rules.length > 0 || patterns !== undefined;
}
