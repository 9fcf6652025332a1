/** Our own tiles as a Tiled tileset, with their properties, tags, collision and frames. */
import { variantCollision } from '../../../art/collision';
import { mapById } from '../../../collections';
import { turnsBySixths } from '../../../document/game/game-turns';
import { outlineKey } from '../../../document/game/tile-digest';
import type { Tile, Tileset } from '../../../document/model';
import { projectionOf } from '../../../document/tiles/projection';
import type { Variant } from '../../../document/tiles/variants';
import { boundsOfPoints, cornersOf } from '../../../polygons';
import type { Polygon } from '../../../polygons';
import type { Atlas } from '../../export/atlas';
import { checkRepeatedText } from '../../export/exporter';
import { offsetOfArt } from '../../import/art-frame';
import { GRID_PROPERTY, SIDE_PROPERTY } from '../grids';
import { BLOCKS_PROPERTY, FRAME_PROPERTY, VARIANT_PROPERTY } from '../read/schema';
import { printTags, TAGS_PROPERTY } from '../tags';
import { property, relative, VERSION } from './documents';
import type {
  TiledObject,
  TiledProperty,
  TiledTile,
  TiledTileset,
  TiledWangSet,
} from './documents';

export function ownTileset(
  atlas: Atlas,
  tileset: Tileset,
  { image, wangSet }: { image: string; wangSet?: TiledWangSet },
): TiledTileset {
  checkRepeatedText(tileset, ({ properties, tags, collision }) => [properties, tags, collision]);
  const tiles = mapById(tileset.tiles);
  const tileOf = ([id, variant]: [number, Variant]): TiledTile => {
    const tile = tiles.get(variant.tileId)!;
    const objects = variantCollision(tileset, tile, variant).map(shapeOf);
    return {
      id,
      type: variant.tags.at(0),
      probability: variant.weight,
      properties: tileProperties(variant, tile.properties),
      objectgroup: objects.length > 0 ? { ...COLLISION_LAYER, objects } : undefined,
      animation: atlas.frames.get(id)?.map(({ cell, duration }) => ({ tileid: cell, duration })),
    };
  };
  return {
    type: 'tileset',
    version: VERSION,
    name: tileset.name,
    tilewidth: atlas.tileSize.width,
    tileheight: atlas.tileSize.height,
    spacing: atlas.spacing,
    margin: atlas.margin,
    // Tiled counts the blank cells at the end of the last row too.
    tilecount: atlas.grid.width * atlas.grid.height,
    columns: atlas.grid.width,
    image: relative(image),
    imagewidth: atlas.size.width,
    imageheight: atlas.size.height,
    ...cellFields(tileset),
    tiles: [
      ...[...atlas.cells].map(tileOf),
      ...[...atlas.frameCells.keys()].map((id) => ({
        id,
        probability: 0,
        properties: [property(FRAME_PROPERTY, true)],
      })),
    ],
    wangsets: wangSet && [wangSet],
  };
}

/** How the art lies on a cell that it does not fill. */
function cellFields(tileset: Tileset): Pick<TiledTileset, 'tileoffset' | 'grid' | 'properties'> {
  const { cell, cellType, fillsCell } = projectionOf(tileset);
  if (fillsCell) return {};
  const { x, y } = offsetOfArt(tileset);
  const isHexagonal = turnsBySixths(cellType);
  const orientation = isHexagonal ? 'orthogonal' : 'isometric';
  return {
    tileoffset: x === 0 && y === 0 ? undefined : { x, y },
    grid: { orientation, width: cell.width, height: cell.height },
    properties: isHexagonal
      ? [property(GRID_PROPERTY, tileset.grid!), property(SIDE_PROPERTY, cell.side!)]
      : undefined,
  };
}

const COLLISION_LAYER = {
  type: 'objectgroup',
  name: '',
  draworder: 'index',
  x: 0,
  y: 0,
  opacity: 1,
  visible: true,
} as const;

/** The tile's own properties win over those that stand for its flags. */
function tileProperties({ name, blocks, tags }: Variant, own: Tile['properties']): TiledProperty[] {
  const values = Object.entries({
    ...(blocks && { [BLOCKS_PROPERTY]: true }),
    ...(tags.length > 0 && { [TAGS_PROPERTY]: printTags(tags) }),
    ...own,
  });
  return [
    property(VARIANT_PROPERTY, name),
    ...values.filter(([key]) => key !== VARIANT_PROPERTY).map((entry) => property(...entry)),
  ];
}

/** A box goes out as a rectangle, which more engines take. */
function shapeOf(polygon: Polygon, index: number): TiledObject {
  const box = boundsOfPoints(polygon);
  const { x, y } = box;
  const plain = { id: index + 1, name: '', type: '', rotation: 0, visible: true };
  if (outlineKey(cornersOf(box)) === outlineKey(polygon)) return { ...plain, ...box };
  const points = polygon.map((point) => ({ x: point.x - x, y: point.y - y }));
  return { ...plain, x, y, width: 0, height: 0, polygon: points };
}
