/** Gives each of a level's layers a definition, and each definition its cells. */
import { getOrInsert } from '../../../collections';
import { EMPTY } from '../../../document/maps/layout';
import type { Tileset } from '../../../document/model';
import type { Variants } from '../../../document/tiles/variants';
import { toHex } from '../../../pixels/color';
import { contains, indexAt, pointAt } from '../../../points';
import type { Size } from '../../../points';
import { flattened } from '../../export/level';
import type { Level, LevelLayer, LevelObject } from '../../export/level';
import {
  byUid,
  INT_GRID,
  instanceOf,
  layerSize,
  ruleSourceOf,
  tileCorner,
  tilesetOfLayer,
  VALUE_PROPERTY,
} from '../project';
import type { LayerDef, LdtkLayer, LdtkLevel, LdtkTile, TilesetDef } from '../schema';
import { autoTilesOf } from './auto-rules';
import type { BaseProject } from './base';
import { identifierFor } from './definitions';
import type { Definitions } from './definitions';
import type { ProjectSheets } from './sheets';

/** What the map gives one definition. */
interface Filling {
  readonly visible: boolean;
  /** By cell of the map. */
  values?: readonly number[];
  readonly tiles: LdtkTile[];
  readonly objects: LevelObject[];
}

export interface LayerContext {
  readonly tileset: Tileset;
  readonly variants: Variants;
  readonly base: BaseProject;
  readonly definitions: Definitions;
  readonly sheets: ProjectSheets;
}

const VALUE_COLOR = '#c0504d';

/** Whether the author's project draws the layer by its own rules, or holds it as values. */
export function needsNoArt(
  { name, kind, drawnFrom }: Pick<LevelLayer, 'name' | 'kind' | 'drawnFrom'>,
  { project }: BaseProject,
): boolean {
  const def = project.defs.layers.find(({ identifier }) => identifier === name);
  return kind === INT_GRID || (!!drawnFrom && !!def && !!ruleSourceOf(project, def));
}

export class LayerWriter {
  readonly fillings = new Map<LayerDef, Filling>();
  private readonly side: number;
  private top?: LayerDef;

  constructor(
    private readonly level: Level,
    private readonly context: LayerContext,
  ) {
    this.side = context.tileset.tileSize.width;
    const layers = flattened(level.layers);
    for (const layer of layers) {
      if (layer.holds === 'objects') this.filling(layer, 'Entities').objects.push(...layer.objects);
      else if (layer.holds !== 'tiles') continue;
      else if (layer.kind === INT_GRID) this.addValues(layer, layer.cells);
      else if (needsNoArt(layer, context.base)) this.top = this.authors(layer);
      else this.addTiles(layer, layer.cells);
    }
    if (!context.base.template)
      this.addCollision(layers.flatMap((it) => (it.holds === 'tiles' ? [it.cells] : [])));
  }

  /** All but its entities. `biomes` gives the values of one of the level's fields. */
  instanceOf(
    def: LayerDef,
    size: Pick<LdtkLevel, 'pxWid' | 'pxHei'>,
    seed: number,
    biomes: (uid: number) => unknown[],
  ): LdtkLayer {
    const { base, definitions } = this.context;
    const project = { ...base.project, defs: definitions.defs };
    const known = instanceOf(base.template, def);
    const own = {
      pxOffsetX: 0,
      pxOffsetY: 0,
      optionalRules: [],
      overrideTilesetUid: null,
      visible: true,
      ...known,
    };
    const [grid, filling] = [layerSize(size, def, own), this.fillings.get(def)];
    const [tileset, source] = [tilesetOfLayer(project, def, own), ruleSourceOf(project, def)];
    const earlier = base.isTemplate ? known : undefined;
    // A layer on another grid did not come in, and stays as it was.
    const isForeign = def.gridSize !== this.side;
    const layer = { ...own, seed: earlier?.seed ?? seed };
    const wasOver = source && earlier && instanceOf(base.template, source)?.intGridCsv;
    const killer = byUid(definitions.defs.layers, def.autoTilesKilledByOtherLayerUid);
    const autoLayerTiles =
      source && tileset && !isForeign
        ? autoTilesOf({
            ...layer,
            ...grid,
            def,
            tileset,
            source,
            values: this.valuesOn(grid, source),
            biomes: def.biomeFieldUid ? biomes(def.biomeFieldUid) : undefined,
            cleared: new Set(killer && this.fillings.get(killer)?.tiles.map(({ d }) => d[0])),
            earlier:
              wasOver?.length === grid.width * grid.height
                ? { values: wasOver, tiles: earlier!.autoLayerTiles }
                : undefined,
          })
        : [];
    const cells = {
      intGridCsv: def.type === 'IntGrid' ? this.valuesOn(grid, def) : [],
      autoLayerTiles,
      gridTiles: filling?.tiles ?? [],
    };
    return {
      ...layer,
      __identifier: def.identifier,
      __type: def.type,
      __cWid: grid.width,
      __cHei: grid.height,
      __gridSize: def.gridSize,
      __opacity: def.displayOpacity,
      __pxTotalOffsetX: def.pxOffsetX + own.pxOffsetX,
      __pxTotalOffsetY: def.pxOffsetY + own.pxOffsetY,
      __tilesetDefUid: tileset?.uid ?? null,
      __tilesetRelPath: tileset?.relPath ?? null,
      layerDefUid: def.uid,
      visible: source === def ? own.visible : (filling?.visible ?? own.visible),
      ...cells,
      ...(isForeign &&
        earlier && {
          intGridCsv: earlier.intGridCsv,
          autoLayerTiles: earlier.autoLayerTiles,
          gridTiles: earlier.gridTiles,
        }),
      entityInstances: [],
    };
  }

  private valuesOn(grid: Size, def: LayerDef): number[] {
    const values = this.fillings.get(def)?.values;
    return Array.from({ length: grid.width * grid.height }, (_, at) => {
      const cell = pointAt(grid, at);
      return values && contains(this.level, cell) ? values[indexAt(this.level, cell)] : 0;
    });
  }

  /** A tile that stands for no value yet gets a new one. */
  private addValues(layer: LevelLayer, cells: Int32Array): void {
    const filling = this.filling(layer, 'IntGrid');
    const { intGridValues } = this.top!;
    const { tileset, variants } = this.context;
    const valueOf = (variant: number): number => {
      const tile = tileset.tiles.find(({ id }) => id === variants.list[variant]?.tileId);
      if (!tile || tile.empty) return 0;
      const identifier = identifierFor(tile.id, []);
      const given =
        tile.properties?.[VALUE_PROPERTY] ??
        intGridValues.find((it) => it.identifier === identifier)?.value;
      const value =
        Number.isInteger(given) && Number(given) > 0
          ? Number(given)
          : Math.max(0, ...intGridValues.map((it) => it.value)) + 1;
      if (!intGridValues.some((it) => it.value === value))
        intGridValues.push({
          value,
          identifier,
          color: tile.image ? toHex(tile.image.pixels[0]).slice(0, 7) : VALUE_COLOR,
          tile: null,
          groupUid: 0,
        });
      return value;
    };
    const values = new Map([...new Set(cells)].map((variant) => [variant, valueOf(variant)]));
    filling.values = Array.from(cells, (variant) => values.get(variant)!);
  }

  /** A layer of LDtk's has one tileset, so ours may become several. */
  private addTiles(layer: LevelLayer, cells: Int32Array): void {
    const fillings = new Map<TilesetDef, Filling>();
    cells.forEach((variant, cell) => {
      const shown = variant === EMPTY ? undefined : this.context.sheets.tiles[variant];
      if (!shown) return;
      if (!fillings.has(shown.def))
        fillings.set(shown.def, this.filling(layer, 'Tiles', shown.def));
      const [{ x, y }, source] = [pointAt(this.level, cell), tileCorner(shown.def, shown.id)];
      const px: LdtkTile['px'] = [x * this.side, y * this.side];
      fillings.get(shown.def)!.tiles.push({
        px,
        src: [source.x, source.y],
        f: shown.flips,
        t: shown.id,
        d: [cell],
        a: 1,
      });
    });
    if (fillings.size === 0 && !this.authors(layer)) this.filling(layer, 'Tiles');
  }

  /** Games made with LDtk read what is solid from an IntGrid. */
  private addCollision(layers: readonly Int32Array[]): void {
    const { list } = this.context.variants;
    if (
      !list.some(({ blocks }) => blocks) ||
      [...this.fillings.values()].some(({ values }) => values)
    )
      return;
    const filling = this.filling({ name: 'Collision', opacity: 0.4, invisible: true }, 'IntGrid');
    this.top!.intGridValues.push({
      value: 1,
      identifier: 'solid',
      color: VALUE_COLOR,
      tile: null,
      groupUid: 0,
    });
    filling.values = Array.from(layers[0], (_, cell) =>
      Number(layers.some((cells) => list[cells[cell]]?.blocks)),
    );
  }

  private authors({ name }: Pick<LevelLayer, 'name'>): LayerDef | undefined {
    const def = this.context.base.project.defs.layers.find(({ identifier }) => identifier === name);
    return byUid(this.context.definitions.defs.layers, def?.uid);
  }

  /** Of the author's layer of that name if it can hold this, or else of a new one above the last. */
  private filling(
    layer: Pick<LevelLayer, 'name' | 'opacity' | 'invisible' | 'offset' | 'parallax'>,
    type: LayerDef['type'],
    tileset?: TilesetDef,
  ): Filling {
    const { base, definitions } = this.context;
    const { name, opacity = 1, invisible, offset, parallax } = layer;
    const own = this.authors(layer);
    const suits =
      own?.type === type &&
      (!tileset ||
        tilesetOfLayer(base.project, own, instanceOf(base.template, own))?.uid === tileset.uid);
    const look = {
      displayOpacity: opacity,
      pxOffsetX: Math.round(((offset?.x ?? 0) * this.side) / this.level.space.cell.width),
      pxOffsetY: Math.round(((offset?.y ?? 0) * this.side) / this.level.space.cell.height),
      parallaxFactorX: 1 - (parallax?.x ?? 1),
      parallaxFactorY: 1 - (parallax?.y ?? 1),
    };
    this.top = suits
      ? own
      : definitions.addLayer(
          name,
          { type, gridSize: this.side, tilesetDefUid: tileset?.uid ?? null, ...look },
          this.top,
        );
    return getOrInsert(this.fillings, this.top, () => ({
      visible: !invisible,
      tiles: [],
      objects: [],
    }));
  }
}
