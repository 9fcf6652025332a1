/** Our tiles as a TileSet, with their collision, terrains, animation and custom data. */
import { variantFrames } from '../../art/art';
import { variantCollision } from '../../art/collision';
import { getOrInsert, mapById } from '../../collections';
import type { PlainValue } from '../../document/game-data';
import type { Tile, Tileset } from '../../document/model';
import type { Variant, Variants } from '../../document/tiles/variants';
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { blankRaster, blit } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { pointAt } from '../../points';
import type { Point, Size } from '../../points';
import { sizeOf, uniqueNamer } from '../../words';
import { Atlas } from '../export/atlas';
import { checkRepeatedText } from '../export/exporter';
import type { SideFile } from '../export/exporter';
import type { GodotLayout } from './layout';
import { GodotTerrainSet } from './terrain-set';
import { call, float, listCall, points, section, text, variant as printed } from './text-scene';
import type { Fields } from './text-scene';

/** Where a variant's tile is. */
export interface AtlasPlace extends Point {
  readonly source: number;
}

interface DataLayer {
  readonly name: string;
  readonly type: number;
  /** As written, or nothing if the tile has none. */
  valueOf(tile: Tile): string | undefined;
}

/** Of `Variant.Type`. Nil lets a layer hold any. */
const TYPES = { any: 0, boolean: 1, integer: 2, float: 3, string: 4, strings: 34 };
/** In pixels, which every graphics card takes. */
const LONGEST_TEXTURE = 16_384;

export const TILE_SET = call('SubResource', text('TileSet'));

export class GodotTileSet {
  readonly atlas: Atlas;
  /** The stills, and then the animations if there are any. */
  readonly sides: readonly SideFile[];
  /** By variant. */
  readonly places: (AtlasPlace | undefined)[];
  private readonly tiles: ReadonlyMap<string, Tile>;
  private readonly films: readonly { variant: Variant; frames: NonNullable<Tile['frames']> }[];
  private readonly data: readonly DataLayer[];
  private readonly terrains: GodotTerrainSet;

  constructor(
    private readonly tileset: Tileset,
    private readonly variants: Variants,
    name: string,
    private readonly layout: GodotLayout,
  ) {
    checkRepeatedText(tileset, ({ properties, tags, collision }) => [properties, tags, collision]);
    this.tiles = mapById(tileset.tiles);
    this.atlas = new Atlas(tileset, variants, { turns: false, extrude: 0 });
    this.data = dataLayersOf(tileset.tiles);
    this.terrains = new GodotTerrainSet(tileset, variants, layout.cellType);
    // Godot takes a tile's frames from the cells beside it, so each has a row of another picture.
    this.films = variants.list.flatMap((variant) => {
      const frames = variantFrames(tileset, this.tiles.get(variant.tileId)!, variant);
      return frames ? { variant, frames } : [];
    });
    this.places = this.atlas.placings.map(
      (it) => it && { source: 0, ...pointAt(this.atlas.grid, it.cell) },
    );
    this.films.forEach(({ variant }, y) => (this.places[variant.index] = { source: 1, x: 0, y }));
    this.sides = [
      { name: `${name}.png`, contents: () => this.atlas.picture() },
      ...(this.films.length > 0
        ? [{ name: `${name}.frames.png`, contents: () => this.filmPicture() }]
        : []),
    ];
  }

  static textureOf(source: number): string {
    return call('ExtResource', text(String(source + 1)));
  }

  sections(): string[] {
    const size = ({ width, height }: Size): string => call('Vector2i', width, height);
    const sourceId = (source: number): string => text(`TileSetAtlasSource_${source}`);
    return [
      ...this.sides.map(({ name }, at) =>
        section('ext_resource', [
          ['type', text('Texture2D')],
          ['path', text(name)],
          ['id', text(String(at + 1))],
        ]),
      ),
      ...this.sides.map((_, source) =>
        section(
          'sub_resource',
          [
            ['type', text('TileSetAtlasSource')],
            ['id', sourceId(source)],
          ],
          [
            ['texture', GodotTileSet.textureOf(source)],
            ['texture_region_size', size(this.tileset.tileSize)],
            ...this.variants.list
              .filter(({ index }) => this.places[index]?.source === source)
              .flatMap((it) => this.tileFields(it)),
          ],
        ),
      ),
      section(
        'sub_resource',
        [
          ['type', text('TileSet')],
          ['id', text('TileSet')],
        ],
        [
          ...this.layout.fields,
          ['physics_layer_0/collision_layer', '1'],
          ...this.terrains.fields(),
          ...this.data.flatMap(({ name, type }, at): Fields => [
            [`custom_data_layer_${at}/name`, text(name)],
            [`custom_data_layer_${at}/type`, String(type)],
          ]),
          ...this.sides.map(
            (_, source) => [`sources/${source}`, call('SubResource', sourceId(source))] as const,
          ),
        ],
      ),
    ];
  }

  private tileFields(variant: Variant): Fields {
    const { tileset } = this;
    const [tile, { x, y, source }] = [this.tiles.get(variant.tileId)!, this.places[variant.index]!];
    const { width, height } = tileset.tileSize;
    const { middle } = this.layout;
    const origin = [middle.x - width / 2, middle.y - height / 2].map(Math.round);
    const frames = source > 0 ? this.films[y].frames : [];
    const fields: Fields = [
      ...frames.map(
        ({ duration }, at) => [`animation_frame_${at}/duration`, float(duration / 1000)] as const,
      ),
      ['0', '0'],
      ['0/texture_origin', origin.some(Boolean) ? call('Vector2i', ...origin) : undefined],
      ...this.terrains.fieldsOf(variant).map(([name, value]) => [`0/${name}`, value] as const),
      ...variantCollision(tileset, tile, variant).map((polygon, at) => {
        const corners = polygon.map((it) => ({ x: it.x - middle.x, y: it.y - middle.y }));
        return [`0/physics_layer_0/polygon_${at}/points`, points(corners)] as const;
      }),
      ...this.data.map((layer, at) => [`0/custom_data_${at}`, layer.valueOf(tile)] as const),
    ];
    return fields.map(([name, value]) => [`${x}:${y}/${name}`, value]);
  }

  private filmPicture(): Raster {
    const { width, height } = this.tileset.tileSize;
    const longest = Math.max(...this.films.map(({ frames }) => frames.length));
    const size = { width: longest * width, height: this.films.length * height };
    if (
      Math.max(size.width, size.height) > LONGEST_TEXTURE ||
      size.width * size.height > LIMITS.pixels
    )
      throw new InputError(
        `The frames would fill a picture of ${sizeOf(size)}, which is too large for Godot.`,
      );
    const picture = blankRaster(size);
    this.films.forEach(({ frames }, row) =>
      frames.forEach(({ image }, at) => blit(picture, image, { x: at * width, y: row * height })),
    );
    return picture;
  }
}

/** One for each property, and then the tile's name and its tags. */
function dataLayersOf(tiles: readonly Tile[]): DataLayer[] {
  const byName = new Map<string, PlainValue[]>();
  for (const [name, value] of tiles.flatMap(({ properties = {} }) => Object.entries(properties))) {
    getOrInsert(byName, name, () => []).push(value);
  }
  const unique = uniqueNamer(byName.keys());
  const own = [...byName].map(([name, values]): DataLayer => {
    const type = typeOf(values);
    const valueOf = ({ properties = {} }: Tile): string | undefined => {
      if (!Object.hasOwn(properties, name)) return undefined;
      return type === TYPES.float ? float(Number(properties[name])) : printed(properties[name]);
    };
    return { name, type, valueOf };
  });
  return [
    ...own,
    { name: unique('tile'), type: TYPES.string, valueOf: ({ id }) => text(id) },
    {
      name: unique('tags'),
      type: TYPES.strings,
      valueOf: ({ tags }) => tags && listCall('PackedStringArray', tags.map(text)),
    },
  ];
}

function typeOf(values: readonly PlainValue[]): number {
  if (values.some((value) => typeof value !== typeof values[0])) return TYPES.any;
  if (typeof values[0] !== 'number')
    return typeof values[0] === 'string' ? TYPES.string : TYPES.boolean;
  return values.every(Number.isSafeInteger) ? TYPES.integer : TYPES.float;
}
