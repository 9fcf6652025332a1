import { TILE_DEFAULTS } from '../document/defaults';
import type { Edge, Tile, Tileset } from '../document/model';
import { projectionOf } from '../document/tiles/projection';
import type { Projection } from '../document/tiles/projection';
import { variantOrientations } from '../document/tiles/variants';
import { withoutUnusedSockets } from '../edits/tiles/sockets';
import { appendTiles } from '../edits/tiles/tiles';
import { InputError } from '../errors';
import type { Orientation } from '../grid/cell-type';
import type { Raster } from '../pixels/raster';
import { pointAt } from '../points';
import { namesOf, orientMask, segmentsOf } from './bitmasks';
import type { Bitmask, Template } from './bitmasks';
import { blend } from './blend';
import { prepareTerrain } from './prepare-terrain';
import type { PreparedTerrain } from './prepare-terrain';
import { repeated, evened } from './symmetric-art';
import type { Terrain } from './terrain';
import { isWellInside } from './textures';
import { templateShapesOf } from './top-view';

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
  const projection = projectionOf(tileset);
  const { cellType } = projection;
  const { [template]: shape, noise } = templateShapesOf(cellType);
  const roughness = options.isRough ? ROUGHNESS[template] : 0;
  const orientations = isShort ? (projection.canTake('all') ? 'all' : 'flips') : 'fixed';
  const turns = cellType.orientationSets[orientations];
  // Art whose edges do not match when it is turned is blended separately for each variant.
  const needsOwnArt = ![ground, top].every(({ art }) => meetsWhenTurned(projection, art));

  const symmetriesOf = (mask: Bitmask): Orientation[] =>
    turns.filter((turn) => orientMask(cellType, mask, turn) === mask);
  const textured = (terrain: PreparedTerrain, mask: Bitmask): PreparedTerrain => {
    const art = terrain.paint?.(mask) ?? terrain.art;
    return { ...terrain, art: needsOwnArt ? art : repeated(tileset, art, symmetriesOf(mask)) };
  };
  const paint = (mask: Bitmask): Raster =>
    blend(projection, {
      ground: textured(ground, mask),
      top: textured(top, mask),
      depth: (point) => shape.depth(mask, point),
      noise: (point) => roughness * noise(point),
      isLit: !isShort,
    });
  const edgeOf = (segments: boolean[]): Edge =>
    (new Set(segments).size === 1 ? [segments[0]] : segments).map((isTop) =>
      isTop ? top.socket : ground.socket,
    );

  const full = Math.max(...shape.masks);
  const plainMasks = { corner: [0, full], edge: [0], blob: [full] }[template];
  const masks = shape.masks
    .filter((mask) => !plainMasks.includes(mask))
    .filter((mask) => turns.every((turn) => orientMask(cellType, mask, turn) >= mask));
  const names = namesOf(cellType, masks, isShort);
  const tiles = masks.map((mask, at): Tile => {
    const symmetry = cellType.symmetryOf(symmetriesOf(mask));
    const variants = variantOrientations(cellType, { orientations, symmetry });
    const own = needsOwnArt ? variants.slice(1) : [];
    const weight = shape.share(mask) * plainWeight * variants.length;
    return {
      id: `${top.socket} ${names[at]}`,
      weight: Number(weight.toPrecision(3)),
      orientations,
      symmetry,
      edges: cellType.bySide((side) => edgeOf(segmentsOf(cellType, template, mask, side))),
      image: needsOwnArt ? paint(mask) : evened(tileset, paint(mask), symmetriesOf(mask)),
      ...(own.length > 0 && {
        images: Object.fromEntries(
          own.map((turn) => [turn, paint(orientMask(cellType, mask, turn))]),
        ),
      }),
    };
  });

  const plain = (terrain: PreparedTerrain): Tile[] => {
    if (!terrain.paint) return [];
    const edges = cellType.bySide(() => [terrain.socket]);
    const { socket: id, art: image } = terrain;
    return [{ id, ...TILE_DEFAULTS, weight: plainWeight, edges, image }];
  };
  // A path is never wide enough for a plain tile of its own.
  const plains = [...plain(ground), ...(template === 'edge' ? [] : plain(top))];
  return appendTiles(prepared, [...plains, ...tiles]);
}

/** Whether the pixels round the rim of the cell are all alike. */
function meetsWhenTurned(projection: Projection, art: Raster): boolean {
  const rim = art.pixels.filter((_, index) => {
    const pixel = pointAt(art, index);
    return projection.covers(pixel) && !isWellInside(projection, pixel);
  });
  return new Set(rim).size === 1;
}
