/** Tiled's tilesets and maps in the shape of its JSON. xml.ts prints the same data as XML. */
import { EMPTY } from '../../../document/layout';
import type { MapLayer } from '../../../document/model';
import type { Rect } from '../../../points';
import type { Atlas } from '../../export/atlas';
import { NO_TILE, toGid } from '../../import/model';
import { VARIANT_PROPERTY } from '../read/schema';

/** Later versions read it too. */
const VERSION = '1.8';
const FIRST_ID = 1;

export interface TiledProperty {
  readonly name: string;
  readonly type: 'string' | 'bool';
  readonly value: string | boolean;
}

interface WangColor {
  readonly name: string;
  readonly color: string;
  readonly tile: number;
  readonly probability: number;
  readonly properties?: readonly TiledProperty[];
}

export interface TiledWangSet {
  readonly name: string;
  readonly type: 'corner' | 'edge' | 'mixed';
  readonly tile: number;
  readonly colors: readonly WangColor[];
  readonly wangtiles: readonly { tileid: number; wangid: readonly number[] }[];
}

export interface TiledTileset {
  readonly type: 'tileset';
  readonly version: string;
  readonly name: string;
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly spacing: number;
  readonly margin: number;
  readonly tilecount: number;
  readonly columns: number;
  readonly image: string;
  readonly imagewidth: number;
  readonly imageheight: number;
  readonly properties?: readonly TiledProperty[];
  readonly tiles: readonly {
    id: number;
    probability: number;
    properties: readonly TiledProperty[];
  }[];
  readonly wangsets?: readonly TiledWangSet[];
}

interface Layer {
  readonly id: number;
  readonly name: string;
  readonly x: 0;
  readonly y: 0;
  readonly opacity: 1;
  readonly visible: true;
}

export interface TiledTileLayer extends Layer {
  readonly type: 'tilelayer';
  readonly width: number;
  readonly height: number;
  readonly data: readonly number[];
}

export interface TiledObjectLayer extends Layer {
  readonly type: 'objectgroup';
  readonly draworder: 'topdown';
  readonly objects: readonly (Rect & { id: number; name: string; type: string })[];
}

export interface TiledMap<Tileset> {
  readonly type: 'map';
  readonly version: string;
  readonly orientation: 'orthogonal';
  readonly renderorder: 'right-down';
  readonly width: number;
  readonly height: number;
  readonly tilewidth: number;
  readonly tileheight: number;
  readonly infinite: false;
  readonly nextlayerid: number;
  readonly nextobjectid: number;
  readonly properties: readonly TiledProperty[];
  readonly tilesets: readonly [Tileset & { firstgid: number }];
  readonly layers: readonly (TiledTileLayer | TiledObjectLayer)[];
}

export function property(name: string, value: string): TiledProperty {
  return { name, type: 'string', value };
}

export function tiledTileset(
  atlas: Atlas,
  { name, image, wangSet }: { name: string; image: string; wangSet?: TiledWangSet },
): TiledTileset {
  return {
    type: 'tileset',
    version: VERSION,
    name,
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
    tiles: atlas.cells.map((variant, id) => ({
      id,
      probability: variant.weight,
      properties: [property(VARIANT_PROPERTY, variant.name)],
    })),
    ...(wangSet && { wangsets: [wangSet] }),
  };
}

/** With a colon in its first part, Tiled would take the path for a URL. */
export function relative(fileName: string): string {
  return fileName.includes(':') ? `./${fileName}` : fileName;
}

export function tiledMap<Tileset>(
  { tileSize, placings }: Atlas,
  tileset: Tileset,
  map: MapLayer,
  cells: Int32Array,
): TiledMap<Tileset> {
  const { width, height } = map;
  const gids = placings.map(({ cell, turn }) => toGid(FIRST_ID + cell, turn));
  const data = Array.from(cells, (variant) => (variant === EMPTY ? NO_TILE : gids[variant]));
  const objects = map.markers.map(({ kind, x, y }, index) => ({
    id: index + 1,
    name: kind,
    type: kind,
    x: x * tileSize.width,
    y: y * tileSize.height,
    width: tileSize.width,
    height: tileSize.height,
    rotation: 0,
    visible: true,
  }));

  const plain = { x: 0, y: 0, opacity: 1, visible: true } as const;
  const layers: (TiledTileLayer | TiledObjectLayer)[] = [
    { type: 'tilelayer', id: 1, name: map.id, ...plain, width, height, data },
  ];
  if (objects.length > 0) {
    const draworder = 'topdown';
    layers.push({ type: 'objectgroup', id: 2, name: 'markers', ...plain, draworder, objects });
  }
  return {
    type: 'map',
    version: VERSION,
    orientation: 'orthogonal',
    renderorder: 'right-down',
    width,
    height,
    tilewidth: tileSize.width,
    tileheight: tileSize.height,
    infinite: false,
    nextlayerid: layers.length + 1,
    nextobjectid: objects.length + 1,
    // Tiled's whole numbers are too short for a seed.
    properties: [property('seed', String(map.seed)), property('wrap', map.wrap)],
    tilesets: [{ firstgid: FIRST_ID, ...tileset }],
    layers,
  };
}
