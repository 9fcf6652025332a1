/** Finds each variant a tile in one of the project's tilesets, and adds the tilesets that it lacks. */
import { variantCollision } from '../../../art/collision';
import { markerColor } from '../../../art/maps/marker-badges';
import { mapById } from '../../../collections';
import type { Tile, Tileset } from '../../../document/model';
import { footprintOf } from '../../../document/tiles/footprint';
import type { Variant, Variants } from '../../../document/tiles/variants';
import { pointAt } from '../../../points';
import { Atlas } from '../../export/atlas';
import type { ExportTarget } from '../../export/exporter';
import { referenceTo } from '../../export/game-files';
import type { GameFiles, GameTileset } from '../../export/game-files';
import { COVERED, Origins } from '../../export/origins';
import type { GamePlacing } from '../../export/origins';
import { cellCorner, gridSize } from '../../sheet/slice';
import { byUid, FLIPS, tileCorner, tileIdAt } from '../project';
import type { LdtkRect, TilesetDef } from '../schema';
import type { BaseProject } from './base';
import { identifierFor } from './definitions';
import type { Definitions } from './definitions';

export interface SheetTile {
  readonly def: TilesetDef;
  readonly id: number;
  readonly flips: number;
}

export class ProjectSheets {
  /** By variant. */
  readonly tiles: readonly (SheetTile | undefined)[];
  /** Of the art that no tileset of the game's shows by flipping alone. */
  readonly atlas: Atlas;
  readonly imageName: string;
  readonly warnings: readonly string[];
  private readonly byId: ReadonlyMap<string, Tile>;
  private readonly added = new Map<GameTileset, TilesetDef>();
  private readonly files?: GameFiles;

  /** Only the tiles that `needsArt` get a place. */
  constructor(
    private readonly tileset: Tileset,
    private readonly variants: Variants,
    { name, options, files }: ExportTarget,
    private readonly base: BaseProject,
    private readonly definitions: Definitions,
    needsArt: (tile: Tile) => boolean,
  ) {
    this.files = files;
    this.imageName = `${name}.png`;
    this.byId = mapById(tileset.tiles);
    const tiles = tileset.tiles.map((it) => (needsArt(it) ? it : { ...it, origin: undefined }));
    const origins = new Origins({ ...tileset, tiles }, variants, files, (set) => this.accepts(set));
    const placings = variants.list.map(({ index, tileId }) => {
      const placing = origins.placings[index];
      return placing && placing !== COVERED ? this.gameTile(placing, tileId) : placing;
    });
    const only = (it: Variant): boolean => !placings[it.index] && needsArt(this.tileOf(it));
    this.atlas = new Atlas(tileset, variants, { turns: false, extrude: options.extrude, only });
    const own =
      this.atlas.cells.size > 0 && definitions.addTileset(tileset.name, this.imageName, this.atlas);
    this.tiles = placings.map((placing, index) => {
      const id = this.atlas.placings[index]?.cell;
      if (own && id !== undefined) return { def: own, id, flips: 0 };
      return placing === COVERED ? undefined : placing;
    });
    this.warnings = origins.warnings;

    if (own) own.customData = [...this.atlas.cells].flatMap(([id, it]) => this.dataOf(id, it));
    this.addTags([...this.added.values(), ...(own ? [own] : [])]);
  }

  /** All of a tile's art in one orientation, which lies together on a sheet. */
  rectOf(variant: Variant): LdtkRect | undefined {
    const shown = this.tiles[variant.index];
    if (!shown) return undefined;
    const { uid, tileGridSize, spacing } = shown.def;
    const { offset = { x: 0, y: 0 }, size = footprintOf({}) } = variant.part ?? {};
    const [{ x, y }, step] = [tileCorner(shown.def, shown.id), tileGridSize + spacing];
    return {
      tilesetUid: uid,
      x: Math.max(0, x - offset.x * step),
      y: Math.max(0, y - offset.y * step),
      w: size.width * step - spacing,
      h: size.height * step - spacing,
    };
  }

  private tileOf({ tileId }: Variant): Tile {
    return this.byId.get(tileId)!;
  }

  private authorsDef({ source }: GameTileset): TilesetDef | undefined {
    if (source.path !== this.base.path) return undefined;
    return byUid(this.base.project.defs.tilesets, Number(source.tileset));
  }

  /** LDtk knows neither collections of images nor a colour that stands for transparency. */
  private accepts(set: GameTileset): boolean {
    const { width, height } = set.tileSize;
    const fits = width === this.tileset.tileSize.width && height === width;
    return !!this.authorsDef(set) || (fits && !!set.sheet && set.sheet.key === undefined);
  }

  private gameTile({ set, id, orientation }: GamePlacing, tileId: string): SheetTile | undefined {
    const flips = FLIPS.indexOf(orientation);
    if (flips < 0) return undefined;
    const def = this.authorsDef(set);
    if (def) return { def, id, flips };
    // Its own tileset draws it at an offset.
    if (this.byId.get(tileId)!.origin!.some((it) => it?.fitted)) return undefined;
    const added = this.added.get(set) ?? this.add(set);
    return { def: added, id: renumbered(set, added, id), flips };
  }

  private add(set: GameTileset): TilesetDef {
    const sheet = set.sheet!;
    const relPath = referenceTo({ id: set.name, path: sheet.path }, this.files);
    const def = this.definitions.addTileset(set.name, relPath, sheet);
    def.customData = [...set.tiles].flatMap(([id, it]) => customData(renumbered(set, def, id), it));
    this.added.set(set, def);
    return def;
  }

  private dataOf(id: number, variant: Variant): TilesetDef['customData'] {
    const tile = this.tileOf(variant);
    const collision = tile.collision && variantCollision(this.tileset, tile, variant);
    return customData(id, { properties: tile.properties, collision });
  }

  /** A tileset's tags are the values of one enum. */
  private addTags(defs: readonly TilesetDef[]): void {
    const tagged = new Map<string, SheetTile[]>();
    for (const { index, tags } of this.variants.list) {
      const shown = this.tiles[index];
      if (!shown || !defs.includes(shown.def)) continue;
      for (const tag of tags) tagged.set(tag, [...(tagged.get(tag) ?? []), shown]);
    }
    if (tagged.size === 0) return;
    const ids: string[] = [];
    for (const tag of tagged.keys()) ids.push(identifierFor(tag, ids));
    const values = ids.map((id) => ({ id, color: parseInt(markerColor(id).slice(1), 16) }));
    const uid = this.definitions.addEnum('Tags', values);
    for (const def of defs) {
      def.tagsSourceEnumUid = uid;
      def.enumTags = [...tagged.values()].map((tiles, at) => ({
        enumValueId: ids[at],
        tileIds: [...new Set(tiles.filter((it) => it.def === def).map(({ id }) => id))],
      }));
    }
  }
}

/** The two programs count the columns of a ragged image differently. */
function renumbered({ sheet }: GameTileset, def: TilesetDef, id: number): number {
  return tileIdAt(def, cellCorner(sheet!, pointAt(gridSize(sheet!.size, sheet!), id)));
}

function customData(
  tileId: number,
  { properties, collision }: Pick<Tile, 'properties' | 'collision'>,
): TilesetDef['customData'] {
  const data = JSON.stringify({ collision, ...properties });
  return data === '{}' ? [] : [{ tileId, data }];
}
