import { edgeLine } from '../art/edge-profile';
import { TILE_DEFAULTS } from '../document/defaults';
import type { Edge, Tile, Tileset } from '../document/model';
import { variantOrientations } from '../document/variants';
import { withoutUnusedSockets } from '../edits/sockets';
import { appendTiles } from '../edits/tiles';
import { InputError } from '../errors';
import { SQUARE } from '../grid/square/square-cell';
import type { Raster } from '../pixels/raster';
import { has, nameOf, orientMask, sidesOf, TEMPLATE_SHAPES } from './bitmasks';
import type { Bitmask, Template } from './bitmasks';
import { blend } from './blend';
import { prepareTerrain } from './prepare-terrain';
import type { PreparedTerrain } from './prepare-terrain';
import type { Terrain } from './terrain';

export interface TemplateOptions {
  readonly template: Template;
  /** One tile for each shape, which the solver turns, in place of one for each turn. */
  readonly isShort: boolean;
  readonly isRough: boolean;
  readonly ground: Terrain;
  readonly top: Terrain;
}

const PLAIN_WEIGHT = 10;
/** Narrow paths get less noise than shores, or they would look tangled. */
const ROUGHNESS: Record<Template, number> = { corner: 0.065, edge: 0.02, blob: 0.035 };

/** Adds the tiles where `top` meets `ground`, and a plain tile for each terrain that is new. */
export function addTemplate(tileset: Tileset, options: TemplateOptions): Tileset {
  const { template, isShort } = options;
  if ('tileId' in options.top && JSON.stringify(options.top) === JSON.stringify(options.ground)) {
    throw new InputError('Choose two different terrains.');
  }
  const [withGround, ground] = prepareTerrain(
    withoutUnusedSockets(tileset, tileset),
    options.ground,
  );
  const [prepared, top] = prepareTerrain(withGround, options.top, ground.socket);
  const plainWeight = ground.weight ?? top.weight ?? PLAIN_WEIGHT;
  const shape = TEMPLATE_SHAPES[template];
  const isSquare = tileset.tileSize.width === tileset.tileSize.height;
  const orientations = isShort ? (isSquare ? 'all' : 'flips') : 'fixed';
  const turns = SQUARE.orientationSets[orientations];
  // Art whose edges do not match when it is turned is blended separately for each variant.
  const needsOwnArt = ![ground, top].every(({ art }) => meetsWhenTurned(art));

  const paint = (mask: Bitmask): Raster =>
    blend({
      ground: { ...ground, art: ground.paint?.(mask) ?? ground.art },
      top: { ...top, art: top.paint?.(mask) ?? top.art },
      depth: (x, y) => shape.depth(mask, x, y),
      roughness: options.isRough ? ROUGHNESS[template] : 0,
      isLit: !isShort,
    });
  const edgeOf = (segments: boolean[]): Edge =>
    (new Set(segments).size === 1 ? [segments[0]] : segments).map((isTop) =>
      isTop ? top.socket : ground.socket,
    );

  const plainMasks = { corner: [0, 0b10101010], edge: [0], blob: [0b11111111] }[template];
  const tiles = shape.masks
    .filter((mask) => !plainMasks.includes(mask))
    .filter((mask) => turns.every((turn) => orientMask(mask, turn) >= mask))
    .map((mask): Tile => {
      const same = turns.filter((turn) => orientMask(mask, turn) === mask).join();
      const symmetry = Object.keys(SQUARE.symmetries).find(
        (name) => SQUARE.symmetries[name].join() === same,
      )!;
      const variants = variantOrientations(SQUARE, { orientations, symmetry });
      const own = needsOwnArt ? variants.slice(1) : [];
      const sides = sidesOf(shape, mask);
      const weight = shareOf(template, mask) * plainWeight * variants.length;
      return {
        id: `${top.socket} ${nameOf(shape, mask)}`,
        weight: Number(weight.toPrecision(3)),
        orientations,
        symmetry,
        edges: SQUARE.bySide((side) => edgeOf(sides[side])),
        image: paint(mask),
        ...(own.length > 0 && {
          images: Object.fromEntries(own.map((turn) => [turn, paint(orientMask(mask, turn))])),
        }),
      };
    });

  const plain = (terrain: PreparedTerrain): Tile[] => {
    if (!terrain.paint) return [];
    const edges = SQUARE.bySide(() => [terrain.socket]);
    const { socket: id, art: image } = terrain;
    return [{ id, ...TILE_DEFAULTS, weight: plainWeight, edges, image }];
  };
  // A path is never wide enough for a plain tile of its own.
  const plains = [...plain(ground), ...(template === 'edge' ? [] : plain(top))];
  return appendTiles(prepared, [...plains, ...tiles]);
}

/** A variant's weight against a plain tile's. Broad regions come from keeping busy tiles rare. */
function shareOf(template: Template, mask: Bitmask): number {
  const count = (bits: number[]): number => bits.filter((bit) => has(mask, bit)).length;
  const [sides, corners] = [count([0, 2, 4, 6]), count([1, 3, 5, 7])];
  const isStraight = orientMask(mask, 2) === mask;
  if (template === 'corner') return corners === 2 && isStraight ? 0.02 : 0.25;
  if (template === 'edge') return [0, 0.005, isStraight ? 0.5 : 0.15, 0.05, 0.03][sides];
  const isBroad = corners > 0 && corners === sides - 1;
  return isBroad ? 0.25 : 0.02;
}

function meetsWhenTurned(art: Raster): boolean {
  return new Set(SQUARE.sides.flatMap((side) => edgeLine(art, side))).size === 1;
}
