/** Tiled's tilesets and maps in the shape of its JSON. xml.ts prints the same data as XML. */
import { isFlat } from '../../../document/layers';
import { EMPTY } from '../../../document/layout';
import type { MapSpec, Tile, Tileset } from '../../../document/model';
import type { Variant } from '../../../document/variants';
import type { Rect } from '../../../points';
import type { Atlas } from '../../export/atlas';
import { checkRepeatedText } from '../../export/exporter';
import { NO_TILE, toGid } from '../../import/model';
import { BLOCKS_PROPERTY, VARIANT_PROPERTY } from '../read/schema';

/** Later versions read it too. */
const VERSION = '1.8';
const FIRST_ID = 1;

export interface TiledProperty {
  readonly name: string;
  readonly type: 'string' | 'bool' | 'int' | 'float';
  readonly value: string | boolean | number;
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

export interface TiledMap<Reference> {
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
  readonly tilesets: readonly [Reference & { firstgid: number }];
  readonly layers: readonly (TiledTileLayer | TiledObjectLayer)[];
}

export function property(name: string, value: TiledProperty['value']): TiledProperty {
  if (typeof value === 'string') return { name, type: 'string', value };
  if (typeof value === 'boolean') return { name, type: 'bool', value };
  // Tiled's whole numbers have 32 bits.
  return { name, type: value === (value | 0) ? 'int' : 'float', value };
}

function tileProperties({ name, blocks }: Variant, own: Tile['properties']): TiledProperty[] {
  const values = Object.entries({ ...(blocks && { [BLOCKS_PROPERTY]: true }), ...own });
  return [
    property(VARIANT_PROPERTY, name),
    ...values.filter(([key]) => key !== VARIANT_PROPERTY).map((entry) => property(...entry)),
  ];
}

export function tiledTileset(
  atlas: Atlas,
  tileset: Tileset,
  { image, wangSet }: { image: string; wangSet?: TiledWangSet },
): TiledTileset {
  checkRepeatedText(tileset, ({ properties }) => properties);
  const { name, tiles } = tileset;
  const propertiesOf = new Map(tiles.map(({ id, properties }) => [id, properties]));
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
    tiles: [...atlas.cells].map(([id, variant]) => ({
      id,
      probability: variant.weight,
      properties: tileProperties(variant, propertiesOf.get(variant.tileId)),
    })),
    ...(wangSet && { wangsets: [wangSet] }),
  };
}

/** With a colon in its first part, Tiled would take the path for a URL. */
export function relative(fileName: string): string {
  return fileName.includes(':') ? `./${fileName}` : fileName;
}

export function tiledMap<Reference>(
  { tileSize, placings }: Atlas,
  tileset: Reference,
  map: MapSpec,
  drawn: readonly { id: string; cells: Int32Array }[],
): TiledMap<Reference> {
  const { width, height } = map;
  const gids = placings.map((it) => (it ? toGid(FIRST_ID + it.cell, it.turn) : NO_TILE));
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
  const layers: (TiledTileLayer | TiledObjectLayer)[] = drawn.map(({ id, cells }, index) => ({
    type: 'tilelayer',
    id: index + 1,
    name: isFlat(map) ? map.id : id,
    ...plain,
    width,
    height,
    data: Array.from(cells, (variant) => (variant === EMPTY ? NO_TILE : gids[variant])),
  }));
  if (objects.length > 0) {
    const [id, draworder] = [layers.length + 1, 'topdown'] as const;
    layers.push({ type: 'objectgroup', id, name: 'markers', ...plain, draworder, objects });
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
