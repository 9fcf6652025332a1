/** Reads each level of an LDtk project as a map. */
import { getOrInsert } from '../../../collections';
import type { GameFile, GameLayer, GameTile } from '../../../document/game-data';
import { MARKER_KINDS } from '../../../document/model';
import type { Marker } from '../../../document/model';
import { InputError, within } from '../../../errors';
import { LIMITS } from '../../../limits';
import { sumOf } from '../../../numbers';
import { multiplied, over, rgba } from '../../../pixels/color';
import { blankRaster, orientRaster } from '../../../pixels/raster';
import type { Raster } from '../../../pixels/raster';
import { RasterMap } from '../../../pixels/raster-caches';
import { contains, indexAt, pointAt, samePoint } from '../../../points';
import type { Size } from '../../../points';
import { counted, sizeOf, uniqueNamer } from '../../../words';
import type { Importer, SourceFile } from '../../import/importer';
import { hasTiles, NO_TILE, toGid } from '../../import/model';
import type { ImportedLayer, ImportedMap, ImportedTile, MapTileset } from '../../import/model';
import { PixelBudget } from '../../import/sizes';
import { leftOut, quoted } from '../../import/wording';
import {
  byUid,
  FLIPS,
  INT_GRID,
  instanceOf,
  isProject,
  layerSize,
  levelsOf,
  loadLevel,
  parseProject,
  ruleSourceOf,
  tilesetOfLayer,
} from '../project';
import type {
  LayerDef,
  LdtkLayer,
  LdtkLevel,
  LdtkProject,
  LdtkRect,
  LdtkTile,
  TilesetDef,
} from '../schema';
import { EntityReader } from './entities';
import { cutOut, imageOf, tilesOf, valueTiles } from './tilesets';

const LABEL = 'an LDtk project';

export const LDTK_IMPORTER: Importer = {
  name: 'LDtk',
  description: LABEL,
  noun: LABEL,
  extensions: ['.ldtk'],
  maps: { label: LABEL, extensions: ['.ldtk'] },
  open(file, text) {
    if (!/\.ldtk$/i.test(file.path) && !isProject(text())) return undefined;
    return {
      kind: 'map',
      label: LABEL,
      read: () => new ProjectReader(parseProject(text()), file).maps(),
    };
  },
};

/** A tileset that grows as the levels are read. */
interface GrowingTileset extends MapTileset {
  readonly firstGid: number;
  readonly tiles: ImportedTile[];
}

/** Each tileset has this many gids, so that it can grow. */
const GID_RANGE = 2 * LIMITS.tiledTiles;

class ProjectReader {
  private readonly sets = new Map<unknown, GrowingTileset>();
  private readonly sources: GameFile[] = [];
  private readonly images = new Map<TilesetDef, Raster>();
  private readonly drawn = new Map<GrowingTileset, RasterMap<number>>();
  private readonly budget = new PixelBudget();
  private readonly sourceId = uniqueNamer();
  private cells = 0;

  constructor(
    private readonly project: LdtkProject,
    private readonly file: SourceFile,
  ) {
    this.addSource(file.stem);
  }

  maps(): ImportedMap[] {
    const levels = levelsOf(this.project).map((level) => loadLevel(level, this.file));
    const maps = levels.map((level) =>
      within(`level ${quoted(level.identifier)}`, () => this.mapOf(level)),
    );
    const filled = maps.filter(({ layers }) => layers.some(({ gids }) => hasTiles(gids)));
    if (filled.length === 0) throw new InputError('has no level with a tile or a value in it');
    const blank = maps.filter((it) => !filled.includes(it)).map(({ name }) => quoted(name));
    const shared = { tilesets: [...this.sets.values()], sources: this.sources };
    return filled.map((map) => ({
      ...map,
      ...shared,
      warnings: [...map.warnings, ...leftOut('level', blank, ' without tiles')],
    }));
  }

  private mapOf(level: LdtkLevel): Omit<ImportedMap, 'tilesets' | 'sources'> {
    const { project } = this;
    const all = project.defs.layers.toReversed().flatMap((def) => {
      const layer = instanceOf(level, def);
      return layer ? { def, layer } : [];
    });
    const cellsOn = (grid: number): number =>
      sumOf(
        all.map(({ def, layer }) =>
          def.gridSize === grid
            ? layer.gridTiles.length + layer.intGridCsv.filter(Boolean).length
            : 0,
        ),
      );
    const [side] = [project.defaultGridSize, ...all.map(({ def }) => def.gridSize)].sort(
      (a, b) => cellsOn(b) - cellsOn(a),
    );
    const size = { width: Math.ceil(level.pxWid / side), height: Math.ceil(level.pxHei / side) };
    if (Math.max(size.width, size.height) > LIMITS.mapSide)
      throw new InputError(`is ${sizeOf(size)}; the limit is ${LIMITS.mapSide} cells a side`);
    const taken = all.filter(({ def }) => def.gridSize === side || def.type === 'Entities');
    const reader = new EntityReader(project, level, (rect) => this.pictureOf(rect));
    const markers: Marker[] = [];
    const [values, others] = [[] as ImportedLayer[], [] as ImportedLayer[]];

    for (const { def, layer } of taken) {
      const [id, look] = [def.identifier, lookOf(def, layer)];
      if (def.type === 'Entities') {
        const objects = reader
          .objectsOf(layer.entityInstances, def)
          .filter(({ properties, ...object }) => {
            const kind = MARKER_KINDS.find((it) => it === object.kind!.toLowerCase());
            const { x, y, width, height } = object.box;
            const cell = {
              x: Math.floor((x + width / 2) / side),
              y: Math.floor((y + height / 2) / side),
            };
            if (!kind || !contains(size, cell) || markers.some((it) => samePoint(it, cell)))
              return true;
            const box = { x: x - cell.x * side, y: y - cell.y * side, width, height };
            markers.push({ kind, ...cell, properties, layer: id, object: { ...object, box } });
            return false;
          });
        others.push({ id, game: { ...look, holds: 'objects', objects } });
        continue;
      }
      if (def.type === 'IntGrid') {
        // What is drawn from values must come after them, and hides them.
        const isDrawn = taken.some((it) => ruleSourceOf(project, it.def) === def);
        const game = { ...look, kind: INT_GRID, invisible: isDrawn || look.invisible };
        (isDrawn ? values : others).push({
          id,
          game,
          gids: this.valuesOf(level, def, layer, size),
        });
      }
      const tileset = tilesetOfLayer(project, def, layer);
      const source = ruleSourceOf(project, def);
      if (tileset && source) {
        const game = { ...look, name: id, drawnFrom: source.identifier };
        const gids = this.baked(def, tileset, layer.autoLayerTiles, size);
        others.push({ id: source === def ? `${id} tiles` : id, game, gids });
      } else if (def.type === 'Tiles') {
        // A cell may hold a stack of tiles, so there is a layer for each height.
        const stack = tileset
          ? this.stacked(def, tileset, layer.gridTiles, size)
          : [this.blank(size)];
        others.push(
          ...stack.map((gids, at) => ({
            id: at > 0 ? `${id} ${at + 1}` : id,
            game: { ...look, name: id },
            gids,
          })),
        );
      }
    }
    const lost = all.filter((it) => !taken.includes(it)).map(({ def }) => quoted(def.identifier));
    const layers = [...values, ...others];
    if (layers.length > LIMITS.mapLayers)
      throw new InputError(`has more than the limit of ${counted(LIMITS.mapLayers, 'layer')}`);
    return {
      name: level.identifier,
      ...size,
      cell: { width: side, height: side },
      layers,
      markers,
      game: {
        level: level.iid,
        background: level.__bgColor?.toLowerCase(),
        properties: reader.propertiesOf(level.fieldInstances),
      },
      settings: {},
      warnings: leftOut('layer', lost, ` whose cells are not ${side} pixels wide`),
    };
  }

  private valuesOf(level: LdtkLevel, def: LayerDef, layer: LdtkLayer, size: Size): Uint32Array {
    const { firstGid } = this.tileset(def.uid, def.identifier, () => ({ tiles: valueTiles(def) }));
    const [gids, grid] = [this.blank(size), layerSize(level, def, layer)];
    layer.intGridCsv.forEach((value, at) => {
      const cell = pointAt(grid, at);
      if (value > 0 && contains(size, cell)) gids[indexAt(size, cell)] = firstGid + value;
    });
    return gids;
  }

  private stacked(
    def: LayerDef,
    tileset: TilesetDef,
    tiles: readonly LdtkTile[],
    size: Size,
  ): Uint32Array[] {
    const layers = [this.blank(size)];
    for (const { px, t, f } of tiles) {
      const cell = { x: Math.floor(px[0] / def.gridSize), y: Math.floor(px[1] / def.gridSize) };
      if (!contains(size, cell)) continue;
      const at = indexAt(size, cell);
      if (layers.at(-1)![at] !== NO_TILE) layers.push(this.blank(size));
      layers.find((gids) => gids[at] === NO_TILE)![at] = toGid(
        this.sheet(tileset).firstGid + t,
        FLIPS[f],
      );
    }
    return layers;
  }

  /** Rules stack their tiles and shift them off the grid, so each cell becomes the picture that it shows. */
  private baked(
    def: LayerDef,
    tileset: TilesetDef,
    tiles: readonly LdtkTile[],
    size: Size,
  ): Uint32Array {
    const [side, gids] = [def.gridSize, this.blank(size)];
    const pictures = new Map<number, Raster>();
    for (const { px, t, f, a } of tiles) {
      const image = this.sheet(tileset).tiles.at(t)?.image;
      const [art, veil] = [
        image && orientRaster(image, FLIPS[f]),
        rgba(255, 255, 255, Math.round(255 * a)),
      ];
      art?.pixels.forEach((color, at) => {
        const [x, y] = [
          Math.round(px[0]) + (at % art.width),
          Math.round(px[1]) + Math.floor(at / art.width),
        ];
        const cell = { x: Math.floor(x / side), y: Math.floor(y / side) };
        if (color >>> 24 === 0 || !contains(size, cell)) return;
        const index = indexAt(size, cell);
        if (!pictures.has(index)) {
          this.budget.spend({ width: side, height: side });
          pictures.set(index, blankRaster({ width: side, height: side }));
        }
        const [{ pixels }, pixel] = [pictures.get(index)!, (x % side) + (y % side) * side];
        pixels[pixel] = over(multiplied(color, veil), pixels[pixel]);
      });
    }
    const set = this.tileset(`drawn ${def.uid}`, `${def.identifier} drawn`, () => ({ tiles: [] }));
    for (const [cell, picture] of pictures) gids[cell] = set.firstGid + this.idOf(set, picture);
    return gids;
  }

  private pictureOf({ tilesetUid, x, y, w, h }: LdtkRect): GameTile | undefined {
    const def = byUid(this.project.defs.tilesets, tilesetUid);
    if (!def?.relPath || w * h === 0) return undefined;
    const set = this.tileset('entities', 'entities', () => {
      const source = this.sourceId('entities');
      this.sources.push({ id: source, reference: this.file.stem, tileset: 'entities' });
      return { tiles: [], source };
    });
    this.budget.spend({ width: w, height: h });
    return {
      source: set.source!,
      id: this.idOf(set, cutOut(this.image(def), { x, y, width: w, height: h })),
    };
  }

  private idOf(set: GrowingTileset, image: Raster): number {
    const id = getOrInsert(this.drawn, set, () => new RasterMap()).getOrInsert(
      image,
      set.tiles.length,
    );
    if (id < set.tiles.length) return id;
    this.budget.count(1);
    return set.tiles.push({ id, name: `tile ${id}`, probability: 1, tags: [], image }) - 1;
  }

  private sheet(def: TilesetDef): GrowingTileset {
    return this.tileset(def.uid, def.identifier, () => ({
      tiles: tilesOf(def, this.image(def), this.budget),
      source: this.addSource(def.identifier, String(def.uid)),
    }));
  }

  private image(def: TilesetDef): Raster {
    return getOrInsert(this.images, def, () => imageOf(def, this.file));
  }

  private tileset(
    key: unknown,
    name: string,
    read: () => Pick<GrowingTileset, 'tiles' | 'source'>,
  ): GrowingTileset {
    if (!this.sets.has(key)) {
      const firstGid = 1 + this.sets.size * GID_RANGE;
      this.sets.set(key, {
        name,
        firstGid,
        orientations: 'fixed',
        wangSets: [],
        warnings: [],
        ...read(),
      });
    }
    return this.sets.get(key)!;
  }

  private addSource(name: string, tileset?: string): string {
    const { wholePath: path, stem } = this.file;
    const id = this.sourceId(name);
    this.sources.push({ id, ...(path ? { path } : { reference: stem }), tileset });
    return id;
  }

  private blank({ width, height }: Size): Uint32Array {
    this.cells += width * height;
    if (this.cells <= LIMITS.layerCells) return new Uint32Array(width * height);
    throw new InputError(
      `is past the limit of ${counted(LIMITS.layerCells, 'cell')} in all layers`,
    );
  }
}

function lookOf(def: LayerDef, layer: LdtkLayer): GameLayer {
  const offset = { x: def.pxOffsetX + layer.pxOffsetX, y: def.pxOffsetY + layer.pxOffsetY };
  const parallax = { x: 1 - def.parallaxFactorX, y: 1 - def.parallaxFactorY };
  return {
    opacity: def.displayOpacity < 1 ? def.displayOpacity : undefined,
    invisible: !layer.visible || undefined,
    offset: offset.x || offset.y ? offset : undefined,
    parallax: parallax.x !== 1 || parallax.y !== 1 ? parallax : undefined,
  };
}
