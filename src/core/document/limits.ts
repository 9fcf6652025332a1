import { messageOf } from '../errors';
import type { CellType } from '../grid/cell-type';
import { cellTypeOf } from '../grid/grids';
import { countQuads } from '../grid/quad-mesh';
import { LIMITS } from '../limits';
import { ModelBudget } from '../models/budget';
import type { Model } from '../models/model';
import { sumOf } from '../numbers';
import { counted, sizeOf } from '../words';
import { countCells } from './areas';
import { countImages } from './images';
import { allLayers } from './layers';
import type { Tileset } from './model';
import { footprintOf } from './tiles/footprint';
import { countVariants, parseVariantName } from './tiles/variants';

/** Which limit on a tileset as a whole this one is past, if any. */
export function exceededLimit(tileset: Tileset<unknown>): string | undefined {
  const { tiles, sockets, rules, examples = [], links = [], maps, tileSize } = tileset;
  const { stamps = [], dismissed = [] } = tileset;
  const counts = [
    [tiles.length, LIMITS.tiles, 'tile'],
    [countVariants(cellTypeOf(tileset), tiles), LIMITS.variants, 'variant'],
    [sockets.length, LIMITS.sockets, 'socket'],
    [rules.length, LIMITS.rules, 'rule'],
    [examples.length, LIMITS.examples, 'example'],
    [countCells(examples), LIMITS.exampleCells, 'example cell'],
    [
      countRulePairs(cellTypeOf(tileset), tileset),
      LIMITS.rulePairs,
      'pair under a rule',
      'pairs under rules',
    ],
    [maps.length, LIMITS.maps, 'map'],
    [countCells(allLayers(tileset)), LIMITS.mapCells, 'map cell'],
    [
      sumOf([...maps, ...examples].map(({ mesh }) => (mesh ? countQuads(mesh) : 0))),
      LIMITS.meshQuads,
      'quad',
    ],
    [stamps.length, LIMITS.stamps, 'stamp'],
    [
      stamps.reduce((most, it) => Math.max(most, countCells([it])), 0),
      LIMITS.stampCells,
      'cell in one stamp',
      'cells in one stamp',
    ],
    [countCells(stamps), LIMITS.allStampCells, 'stamp cell'],
    [dismissed.length, LIMITS.dismissals, 'dismissed finding'],
    [links.length, LIMITS.links, 'linked sheet'],
  ] as const;
  for (const [count, limit, noun, plural] of counts) {
    if (count <= limit) continue;
    return `${counted(count, noun, plural)}; the limit is ${counted(limit, noun, plural)}`;
  }
  const long = [...tiles, ...sockets, ...stamps].find(({ id }) => id.length > LIMITS.idLength);
  if (long) {
    const [length, most] = [long.id.length, LIMITS.idLength].map((it) => counted(it, 'character'));
    return `an id of ${length}; the limit is ${most}`;
  }
  const tooMuch = exceededByModels(tiles);
  if (tooMuch) return tooMuch;
  const misfit = tiles.length > 0 && disproportionOf(tileset);
  if (misfit) return misfit;
  const images = sumOf(tiles.map((tile) => countImages([tile]) * countCells([footprintOf(tile)])));
  if (images * tileSize.width * tileSize.height <= LIMITS.pixels) return undefined;
  const most = counted(LIMITS.pixels, 'pixel');
  return `${counted(images, 'image')} of ${sizeOf(tileSize)}; the limit is ${most} in all`;
}

/** Those of a file are still text here, and are held to the limits as they are read. */
function exceededByModels(tiles: Tileset<unknown>['tiles']): string | undefined {
  const budget = new ModelBudget();
  for (const { id, model } of tiles) {
    try {
      if (isModel(model)) budget.add(model);
    } catch (error) {
      return `the model of "${id}", which ${messageOf(error)}`;
    }
  }
  return undefined;
}

function isModel(art: unknown): art is Model {
  return typeof art === 'object' && art !== null && ('voxels' in art || 'surfaces' in art);
}

/** Drawing costs each cell all of its art, and a big tile's picture has all of each cell. */
function disproportionOf({ tileSize, cell }: Tileset<unknown>): string | undefined {
  if (!cell) return undefined;
  const ratio = (tileSize.width * tileSize.height) / (cell.width * cell.height);
  const given = `art of ${sizeOf(tileSize)} for a cell of ${sizeOf(cell)}`;
  if (ratio > LIMITS.artOverCell)
    return `${given}; the limit is ${counted(LIMITS.artOverCell, 'time')} the cell’s area`;
  if (ratio * LIMITS.cellOverArt < 1)
    return `${given}; the limit for a cell is ${counted(LIMITS.cellOverArt, 'time')} the art’s area`;
  return undefined;
}

const knownPairs = new WeakMap<Tileset['rules'], { variants: string; pairs: number }>();

/** At most; a pair counts once for each rule. Remembered, since every move of a pencil asks. */
function countRulePairs(cellType: CellType, { tiles, rules }: Tileset<unknown>): number {
  const counts = tiles.map((tile) => countVariants(cellType, [tile]));
  const variants = counts.join();
  const known = knownPairs.get(rules);
  if (known?.variants === variants) return known.pairs;

  const byId = new Map(tiles.map(({ id }, index) => [id, counts[index]]));
  const pairs = rules.reduce((sum, { from, to, side, exact }) => {
    let [named, possible] = [side ? 1 : cellType.sides.length, cellType.sides.length];
    for (const { tileId, orientation } of [from, to].map(parseVariantName)) {
      const count = byId.get(tileId) ?? 0;
      if (orientation === undefined) named *= count;
      possible *= count;
    }
    return sum + Math.min(possible, exact ? named : named * cellType.orientations.length);
  }, 0);
  knownPairs.set(rules, { variants, pairs });
  return pairs;
}
