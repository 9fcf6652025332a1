/** Checks what the parts of a well-shaped tileset say about one another. */
import { mapById } from '../../collections';
import { canBePicture, isPicture } from '../../document/images';
import { ownPatterns } from '../../document/layer-patterns';
import { isFlat, layersOf } from '../../document/layers';
import { exceededLimit } from '../../document/limits';
import { borderSockets } from '../../document/maps/presets';
import type {
  KeptMap,
  MapLayer,
  MapSpec,
  PatternSettings,
  Tile,
  Tileset,
} from '../../document/model';
import { footprintOf, footprintOn } from '../../document/tiles/footprint';
import { parsePassagePart, passagesHolding } from '../../document/tiles/passages';
import { projectionOf } from '../../document/tiles/projection';
import { subsetOf } from '../../document/tiles/tile-filters';
import { canonicalOrientation, parseVariantName } from '../../document/tiles/variants';
import type { CellType } from '../../grid/cell-type';
import { cellTypeOf, gridOf } from '../../grid/grids';
import { nameStackedSize } from '../../grid/levels';
import type { Size } from '../../points';
import { counted, eitherOf, sizeOf } from '../../words';
import type { Fault } from './fault';
import { gridFaultsOfMap } from './grid-fields';
import { areaFaults, blockFaults, placeFaults, rowFaults } from './place-faults';

const MOST_FAULTS = 1000;

type Faults = Generator<Fault, void>;
type Path = Fault['path'];

export function findFaults(tileset: Tileset<unknown>): Fault[] {
  // First, since the other checks would take long over what is too large.
  const excess = exceededLimit(tileset);
  return excess
    ? [{ path: [], message: excess }]
    : firstFaults(new ReferenceCheck(tileset).faults());
}

export function findFaultsOfMap(tileset: Tileset<unknown>, map: MapSpec): Fault[] {
  return firstFaults(new ReferenceCheck(tileset).map([], map));
}

function firstFaults(faults: Faults): Fault[] {
  const first: Fault[] = [];
  for (const fault of faults) if (first.push(fault) === MOST_FAULTS) break;
  return first;
}

class ReferenceCheck {
  private readonly socketIds: Set<string>;
  private readonly tiles: Map<string, Tile<unknown>>;

  constructor(private readonly tileset: Tileset<unknown>) {
    this.socketIds = new Set(tileset.sockets.map(({ id }) => id));
    this.tiles = mapById(tileset.tiles);
  }

  *faults(): Faults {
    const { sockets, tiles, rules, subsets = [], patterns, maps } = this.tileset;
    if (isPicture(this.tileset) && !canBePicture(this.tileset)) {
      const message = 'a picture needs 1×1 tiles, none of them big, "patterns" and an example';
      yield { path: ['kind'], message };
    }
    yield* repeatedIds(['sockets'], sockets);
    yield* repeatedIds(['tiles'], tiles);
    yield* repeatedIds(['subsets'], subsets);
    yield* repeatedIds(['maps'], maps);
    for (const [index, { matches }] of sockets.entries()) {
      for (const id of matches ?? []) yield* this.socket(['sockets', index, 'matches'], id);
    }
    for (const [index, tile] of tiles.entries()) yield* this.tile(['tiles', index], tile);
    for (const [index, rule] of rules.entries()) {
      yield* this.tileName(['rules', index, 'from'], rule.from);
      yield* this.tileName(['rules', index, 'to'], rule.to);
    }
    for (const [index, subset] of subsets.entries()) {
      for (const id of subset.tiles) yield* this.tileId(['subsets', index, 'tiles'], id);
    }
    for (const list of ['examples', 'stamps'] as const) {
      const stored = this.tileset[list] ?? [];
      yield* repeatedIds([list], stored);
      for (const [index, cells] of stored.entries()) yield* this.kept([list, index], cells, cells);
    }
    yield* this.patterns(['patterns'], patterns);
    for (const [index, map] of maps.entries()) yield* this.map(['maps', index], map);
  }

  private *patterns(path: Path, settings?: PatternSettings): Faults {
    for (const [index, { cells }] of settings?.weights.entries() ?? []) {
      for (const name of new Set(cells))
        yield* this.tileName([...path, 'weights', index, 'cells'], name);
    }
  }

  private *socket(path: Path, id: string | null | undefined): Faults {
    if (typeof id === 'string' && !this.socketIds.has(id)) {
      yield { path, message: `socket "${id}" is not declared in "sockets"` };
    }
  }

  private *tileId(path: Path, id: string): Faults {
    if (!this.tiles.has(id)) yield { path, message: `there is no tile "${id}"` };
  }

  private *tileName(path: Path, name: string): Faults {
    const { tileId, orientation = 0 } = parseVariantName(name);
    const last = cellTypeOf(this.tileset).orientations.length - 1;
    if (orientation > last)
      yield { path, message: `must be a tile id, alone or followed by @0 to @${last}` };
    yield* this.tileId(path, tileId);
  }

  private *tile(path: Path, tile: Tile<unknown>): Faults {
    const { tileSize } = this.tileset;
    if (!projectionOf(this.tileset).canTake(tile.orientations)) {
      yield {
        path: [...path, 'orientations'],
        message: `"${tile.orientations}" needs square tiles, and these are ${sizeOf(tileSize)}`,
      };
    }
    for (const side of cellTypeOf(this.tileset).sides) {
      for (const id of new Set(tile.edges[side])) yield* this.socket([...path, 'edges', side], id);
    }
    for (const id of new Set(tile.origin?.map((it) => it?.source))) {
      if (id === undefined || this.tileset.sources?.some((source) => source.id === id)) continue;
      yield { path: [...path, 'origin'], message: `there is no source "${id}"` };
    }
    yield* footprintFaults(this.tileset, path, tile);
    yield* passageFaults(cellTypeOf(this.tileset), [...path, 'passages'], tile);
  }

  *map(path: Path, map: MapSpec): Faults {
    const layers = layersOf(map);
    const misfits = [...gridFaultsOfMap(path, map, this.tileset)];
    if (misfits.length > 0) return yield* misfits;
    yield* repeatedIds([...path, 'layers'], map.layers);
    if (layers.every(({ hidden }) => hidden))
      yield {
        path: [...path, 'layers'],
        message: 'every layer is hidden, so there is nothing to draw',
      };
    const ground = layers.find(({ hidden }) => !hidden);
    if (ground) yield* placeFaults(path, ground, ['markers']);
    for (const [index, layer] of layers.entries()) {
      const place = isFlat(map) ? path : [...path, 'layers', index];
      yield* this.layer(place, layer);
      yield* stackFaults(place, layers, index);
    }
  }

  private *layer(path: Path, map: MapLayer): Faults {
    yield* this.subset(path, map);
    yield* this.patterns([...path, 'patterns'], ownPatterns(map));
    yield* this.examples([...path, 'patterns', 'examples'], ownPatterns(map)?.examples);
    yield* this.examples([...path, 'like', 'examples'], map.like?.examples);
    for (const { border, socket } of borderSockets(map))
      yield* this.socket([...path, 'border', border], socket);
    yield* areaFaults([...path, 'mask'], map, map.mask);
    yield* placeFaults(path, map, ['presets', 'seams']);
    yield* blockFaults([...path, 'built'], map);
    for (const [index, { socket }] of map.seams.entries()) {
      yield* this.socket([...path, 'seams', index, 'socket'], socket);
    }
    yield* repeatedIds([...path, 'zones'], map.zones);
    for (const [index, zone] of map.zones.entries()) {
      const place = [...path, 'zones', index];
      yield* this.subset(place, zone);
      for (const { tile } of zone.weights) yield* this.tileId([...place, 'weights'], tile);
      yield* areaFaults([...place, 'area'], map, zone.area);
    }
    for (const [index, { zone }] of map.counts.entries()) {
      if (zone !== undefined && !map.zones.some(({ id }) => id === zone))
        yield { path: [...path, 'counts', index, 'zone'], message: `there is no zone "${zone}"` };
    }
    const taken = new Set<string>();
    for (const [index, preset] of map.presets.entries()) {
      const place = [...path, 'presets', index];
      const cell = gridOf(map).nameOf(preset);
      if (taken.has(cell)) yield { path: place, message: `${cell} already has a preset` };
      taken.add(cell);
      for (const name of preset.tiles) yield* this.presetName([...place, 'tiles'], name);
    }
    for (const [index, { tile }] of map.counts.entries()) {
      if (tile !== undefined) yield* this.tileId([...path, 'counts', index, 'tile'], tile);
    }
    for (const [index, { socket, tile }] of map.fields?.entries() ?? []) {
      yield* this.socket([...path, 'fields', index, 'socket'], socket);
      if (tile !== undefined) yield* this.tileId([...path, 'fields', index, 'tile'], tile);
    }
    if (map.base) yield* this.kept([...path, 'base'], map, map.base);
    if (map.base?.over) {
      const { labels, rows } = map.base.over;
      yield* rowFaults([...path, 'base', 'over'], map, rows, 'labels', labels.length);
    }
    if (map.kept) yield* this.kept([...path, 'kept'], map, map.kept);
  }

  private *examples(path: Path, ids: readonly (string | null)[] = []): Faults {
    for (const id of ids) {
      if (id === null || this.tileset.examples?.some((example) => example.id === id)) continue;
      yield { path, message: `there is no example "${id}"` };
    }
  }

  private *subset(path: Path, choice: Pick<MapLayer, 'subset'>): Faults {
    if (choice.subset === undefined || subsetOf(this.tileset, choice)) return;
    yield { path: [...path, 'subset'], message: `there is no subset "${choice.subset}"` };
  }

  /** Unlike a rule, which just lies idle, a preset cannot do without its variant. */
  private *presetName(path: Path, name: string): Faults {
    yield* this.tileName(path, name);
    const { tileId, orientation, offset } = parseVariantName(name);
    const tile = this.tiles.get(tileId);
    if (!tile || orientation === undefined) return;
    if (canonicalOrientation(cellTypeOf(this.tileset), tile, orientation) === undefined) {
      const message = `there is no "${name}": the tile's orientations are "${tile.orientations}"`;
      yield { path, message };
    } else if (offset) {
      const footprint = footprintOn(this.tileset, tile, orientation);
      if (footprint.covers(footprint.placeOf(offset))) return;
      const [size, cell] = [nameStackedSize(footprint.size), Object.values(offset).join(', ')];
      const message = `there is no "${name}": as placed, the ${size} tile has no cell (${cell})`;
      yield { path, message };
    }
  }

  private *kept(path: Path, map: Size, { variants, rows }: KeptMap): Faults {
    for (const name of variants) yield* this.tileName([...path, 'variants'], name);
    yield* rowFaults(path, map, rows, 'variants', variants.length);
  }
}

function* stackFaults(path: Path, layers: readonly MapLayer[], index: number): Faults {
  const { scale = 1, hidden, zones, like } = layers[index];
  for (const id of like?.over ?? []) {
    if (layers.slice(0, index).some(({ layerId }) => layerId === id)) continue;
    yield { path: [...path, 'like', 'over'], message: `there is no earlier layer "${id}"` };
  }
  if (scale > 1 && !hidden)
    yield { path: [...path, 'scale'], message: 'is only for a layer with "hidden": true' };
  for (const [at, { where, area }] of zones.entries()) {
    if (!where) continue;
    const place = [...path, 'zones', at];
    if (area.length > 0) yield { path: place, message: 'must have either "area" or "where"' };
    const source = layers.findIndex(({ layerId }) => layerId === where.layer);
    if (source >= 0 && source < index) continue;
    const earlier = layers.slice(0, index).map(({ layerId }) => `"${layerId}"`);
    const choice = earlier.length > 0 ? `name ${eitherOf(earlier)}` : 'give the zone an "area"';
    const message =
      source < 0
        ? `there is no layer "${where.layer}"; add it before this one, or ${choice}`
        : `"${where.layer}" is not solved before this layer; ${source > index ? 'move it before this one, or ' : ''}${choice}`;
    yield { path: [...place, 'where', 'layer'], message };
  }
}

function* footprintFaults(tileset: Tileset<unknown>, path: Path, tile: Tile<unknown>): Faults {
  const size = footprintOf(tile);
  yield* areaFaults([...path, 'holes'], size, tile.holes ?? [], 'tile');
  if (typeof tile.blocks === 'object')
    yield* areaFaults([...path, 'blocks'], size, tile.blocks, 'tile');
  const fault = footprintOn(tileset, tile).faultWith(tile.symmetry);
  if (fault) yield { path, message: fault };
}

function* repeatedIds(list: Path, items: readonly { id: string }[]): Faults {
  const seen = new Set<string>();
  for (const [index, { id }] of items.entries()) {
    if (seen.has(id)) yield { path: [...list, index, 'id'], message: `"${id}" is used twice` };
    seen.add(id);
  }
}

function* passageFaults(
  cellType: CellType,
  path: Path,
  { passages = [], edges }: Tile<unknown>,
): Faults {
  for (const part of passages.flat()) {
    const { side, segment = 0 } = parsePassagePart(part);
    if (segment < edges[side].length) continue;
    const message = `there is no "${part}": that side has ${counted(edges[side].length, 'segment')}`;
    yield { path, message };
  }
  for (const side of cellType.sides) {
    for (const segment of edges[side].keys()) {
      if (passagesHolding(passages, side, segment).length < 2) continue;
      yield { path, message: `"${side}.${segment}" is in two passages; join them into one` };
    }
  }
}
