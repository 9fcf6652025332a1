/** What counts on north being the same everywhere, which on a mesh it is not. */
import type { MapLayer } from '../../document/model';
import { projectionOf } from '../../document/tiles/projection';
import { edgesHaveSymmetry } from '../../document/tiles/segments';
import { isUpright, parseVariantName } from '../../document/tiles/variants';
import { isCap } from '../../grid/cube/cube-cell';
import { gridOf } from '../../grid/grids';
import { counted } from '../../words';
import { placesOfTiles } from '../diagnostic';
import type { Diagnostic } from '../diagnostic';
import { quoted } from '../phrases';
import type { CheckContext } from './context';

export function findMeshFaults(context: CheckContext): Diagnostic[] {
  return context.socketLayers
    .filter((layer) => !gridOf(layer).facesOpposite)
    .flatMap((layer) => [...findUpright(context, layer), ...findExactRules(context, layer)]);
}

function findUpright(context: CheckContext, layer: MapLayer): Diagnostic[] {
  const { cellType, tileset } = context;
  const held = context.tilesIn([layer]);
  const upright = tileset.tiles.filter((tile) => held.has(tile.id) && isUpright(cellType, tile));
  const symmetry = cellType.symmetryOf(cellType.orientationSets.rotate);
  const directed = upright.filter(({ edges }) => !edgesHaveSymmetry(cellType, { edges, symmetry }));
  // Where only the art has a top, the map can be made, and the author may want it so.
  const tileIds = (directed.length > 0 ? directed : upright.filter(({ empty }) => !empty)).map(
    ({ id }) => id,
  );
  if (tileIds.length === 0) return [];
  const canTurn = projectionOf(tileset).canTake('rotate');
  const outcome =
    directed.length > 0
      ? 'so such a tile finds no neighbours in many places'
      : 'so such art leans with its quad';
  return [
    {
      kind: 'upright-tile',
      severity: directed.length > 0 ? 'warning' : 'note',
      message: `${quoted(...tileIds)} cannot turn, but ${context.nameOfLayer(layer)} is a mesh.`,
      advice: `Each quad has its own north, ${outcome}.${canTurn ? '' : ' Only square tiles can turn.'}`,
      places: [...placesOfTiles(tileIds, 'sockets'), context.placeOfLayer(layer)],
      fixes: canTurn ? [{ kind: 'let-turn', tileIds }] : [],
    },
  ];
}

function findExactRules(context: CheckContext, layer: MapLayer): Diagnostic[] {
  const held = context.tilesIn([layer]);
  const places = context.tileset.rules.flatMap(({ exact, side, from, to }, index) =>
    exact &&
    side &&
    !isCap(side) &&
    [from, to].every((name) => held.has(parseVariantName(name).tileId))
      ? ({ kind: 'rule', index } as const)
      : [],
  );
  if (places.length === 0) return [];
  return [
    {
      kind: 'exact-rule',
      severity: 'note',
      message: `${counted(places.length, 'rule holds', 'rules hold')} on one side only, but ${context.nameOfLayer(layer)} is a mesh.`,
      advice: 'The side is then that of each quad, whichever way the quad lies.',
      places: [...places, context.placeOfLayer(layer)],
      fixes: [],
      identity: { detail: counted(places.length, 'rule') },
    },
  ];
}
