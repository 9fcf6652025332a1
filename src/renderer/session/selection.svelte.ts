/* eslint-disable svelte/prefer-svelte-reactivity -- The sets here are replaced, never changed. */
import { sameRuleSource } from '../../core/document/images';
import { layerKey, layersOf } from '../../core/document/layers';
import { pieceOf } from '../../core/document/maps/pieces';
import type {
  Example,
  Layer,
  MapLayer,
  MapSpec,
  SavedStamp,
  Socket,
  Tile,
  Tileset,
} from '../../core/document/model';
import { searchTiles } from '../../core/document/tiles/tile-filters';
import { canonicalOrientation, variantName } from '../../core/document/tiles/variants';
import type { Orientation } from '../../core/grid/cell-type';
import { cellTypeOf } from '../../core/grid/grids';
import { sampleOf } from '../../core/learn/picture-edits';
import { ORIGIN } from '../../core/points';
import type { Point, Rect } from '../../core/points';
import { tileWeightsByZone } from '../../core/rules/zones';
import type { OpenDocument } from './document.svelte';

/** One item of a list. If its id goes, by renaming, deleting or undo, the item at its index is taken. */
class Choice<Item extends { id: string }> {
  private id?: string = $state();
  private place = 0;

  /** Only an item that `isDefault` accepts is taken without having been selected. */
  constructor(
    private readonly items: () => readonly Item[],
    private readonly isDefault: (item: Item) => boolean = () => true,
  ) {}

  get item(): Item | undefined {
    const items = this.items();
    const index = items.findIndex(({ id }) => id === this.id);
    if (index >= 0) return items[(this.place = index)];
    const isNext = (item: Item, at: number): boolean => at >= this.place && this.isDefault(item);
    return items.find(isNext) ?? items.findLast(this.isDefault);
  }

  select(id: string): void {
    this.id = id;
  }

  /** Selects the item that is new since `before`, or the only one changed, or next to one gone. */
  selectChanged(before: readonly Item[]): void {
    const items = this.items();
    const earlier = new Map(before.map((item) => [item.id, item]));
    const changed = items.filter((item) => earlier.get(item.id) !== item);
    const gone = before.findIndex(({ id }, index) => items[index]?.id !== id);
    const subject =
      changed.find(({ id }) => !earlier.has(id)) ??
      (items.length < before.length ? items.at(Math.max(0, gone - 1)) : undefined) ??
      (changed.length === 1 ? changed[0] : undefined);
    if (subject) this.select(subject.id);
  }
}

/** What the panes show and the brushes hold. It always names things that exist. */
export class Selection {
  readonly tiles: Choice<Tile>;
  readonly sockets: Choice<Socket>;
  readonly maps: Choice<MapSpec>;
  readonly layers: Choice<Layer>;
  readonly examples: Choice<Example>;
  readonly stamps: Choice<SavedStamp>;
  /** The part of an endless map that is made, shown and edited. The map canvas keeps it round the view. */
  frame: Rect = $state.raw({ x: 0, y: 0, width: 1, height: 1 });
  /** The north-west cell of it that is in sight. */
  corner: Point = $state.raw(ORIGIN);
  /** Stands in for the frame while that rectangle is exported. */
  exported?: Rect = $state.raw();
  private readonly framed: MapSpec = $derived.by(() =>
    this.savedMap.endless ? pieceOf(this.savedMap, this.exported ?? this.frame) : this.savedMap,
  );
  /** Whether a preset leaves the orientation to the solver. */
  anyOrientation: boolean = $state(false);
  /** What is typed above the tile list. */
  search: string = $state('');
  private readonly drawnFrom = new WeakMap<Tileset, [tile: string, Orientation]>();
  private readonly tileByLayer = new Map<string, string>();
  private wantedOrientation: Orientation = $state(0);
  /** Counts only while it holds `tile`, so that selecting another tile in any way ends it. */
  private group: ReadonlySet<string> = $state.raw(new Set());
  /** Where a range begins. */
  private anchor?: string;

  private readonly document: OpenDocument;

  /** Present when the document learns from a picture. */
  readonly sample?: Example = $derived.by(() => sampleOf(this.document.tileset));
  readonly hasSample: boolean = $derived(this.sample !== undefined);

  /** The tiles that the search finds. */
  readonly listed: readonly Tile[] = $derived.by(() =>
    searchTiles(this.document.tileset.tiles, this.search),
  );

  constructor(document: OpenDocument) {
    this.document = document;
    this.tiles = new Choice(() => document.tileset.tiles);
    this.sockets = new Choice(() => document.tileset.sockets);
    this.maps = new Choice(() => document.tileset.maps);
    this.layers = new Choice(
      () => this.savedMap.layers,
      ({ hidden }) => !hidden,
    );
    this.examples = new Choice(() => document.tileset.examples ?? []);
    this.stamps = new Choice(() => document.tileset.stamps ?? []);
  }

  /** The one that the panes show. Of several, it is one that the search finds. */
  get tile(): Tile | undefined {
    const { group, listed } = this;
    const tile = this.tiles.item;
    if (!tile || !group.has(tile.id) || listed.includes(tile)) return tile;
    return listed.find(({ id }) => group.has(id)) ?? tile;
  }

  /** False when the search hides all that is selected. */
  get isListed(): boolean {
    return this.tile !== undefined && this.listed.includes(this.tile);
  }

  /** `tile`, and the other selected tiles that the search finds, in the order of the list. */
  get chosenTiles(): readonly Tile[] {
    const { tile, group } = this;
    if (!tile) return [];
    return group.has(tile.id) && this.isListed
      ? this.listed.filter(({ id }) => group.has(id))
      : [tile];
  }

  get chosenIds(): string[] {
    return this.chosenTiles.map(({ id }) => id);
  }

  get socket(): Socket | undefined {
    return this.sockets.item;
  }

  /** The current map, as the document has it. */
  get savedMap(): MapSpec {
    return this.maps.item!;
  }

  /** The same with all its layers, but of an endless map only the `frame`. */
  get wholeMap(): MapSpec {
    return this.framed;
  }

  /** The current layer of the current map. */
  get map(): MapLayer {
    return layersOf(this.wholeMap)[this.layerIndex];
  }

  /** From the bottom. */
  get layerIndex(): number {
    return this.savedMap.layers.indexOf(this.layers.item!);
  }

  /** The window speaks of layers only where a map has several. */
  get hasLayers(): boolean {
    return this.wholeMap.layers.length > 1;
  }

  get orientation(): Orientation {
    return (
      (this.tile &&
        canonicalOrientation(
          cellTypeOf(this.document.tileset),
          this.tile,
          this.wantedOrientation,
        )) ??
      0
    );
  }

  /** The name that the preset brush paints. */
  get brush(): string | undefined {
    const orientation = this.anyOrientation || this.hasSample ? undefined : this.orientation;
    return this.tile && variantName(this.tile.id, orientation);
  }

  selectTile(id: string, orientation: Orientation = 0): void {
    this.tiles.select(id);
    this.wantedOrientation = orientation;
    this.anchor = id;
    if (this.group.size > 0) this.group = new Set();
  }

  /** The brush takes one of the layer's tiles: the one that it last had there, or the first. */
  selectLayer(id: string): void {
    if (this.tile) this.tileByLayer.set(layerKey(this.map), this.tile.id);
    this.layers.select(id);
    const zones = tileWeightsByZone(this.document.tileset, this.map);
    const own = this.listed.filter((it) => !it.empty && zones.some((on) => on.has(it.id)));
    const last = this.listed.find((it) => it.id === this.tileByLayer.get(layerKey(this.map)));
    const tile = last ?? own.find((it) => it === this.tile) ?? own.at(0);
    if (tile && tile !== this.tile) this.selectTile(tile.id);
  }

  /** The panes show `shown` if it is among them. An empty list changes nothing. */
  selectTiles(ids: readonly string[], shown?: string): void {
    this.selectGroup(ids, shown);
    this.reveal(ids);
  }

  /** Tiles that the search hides stay selected, so that a group can be gathered over several. */
  toggleTile(id: string): void {
    const { tile, group } = this;
    const ids = tile && group.has(tile.id) ? [...group] : this.isListed ? this.chosenIds : [];
    this.anchor = id;
    if (!ids.includes(id)) this.selectGroup([...ids, id], id);
    else if (this.chosenTiles.length > 1) this.selectGroup(ids.filter((other) => other !== id));
    this.reveal([id]);
  }

  /** Selects the range of `listed` from the tile that was clicked last to this one. */
  extendTo(id: string, listed: readonly Tile[]): void {
    const ids = listed.map((tile) => tile.id);
    const chosen = this.chosenIds;
    this.anchor =
      [this.anchor, this.tile?.id].find((it) => it && chosen.includes(it) && ids.includes(it)) ??
      id;
    const ends = [ids.indexOf(this.anchor), ids.indexOf(id)];
    this.selectTiles(ids.slice(Math.min(...ends), Math.max(...ends) + 1), id);
  }

  /** The next edit may be a stroke, which can reach many tiles and does not say where it was made. */
  noteDrawing(): void {
    if (this.tile) this.drawnFrom.set(this.document.tileset, [this.tile.id, this.orientation]);
  }

  /** Shows what has changed since `before`. Changes spread from sockets to tiles to maps. */
  followChange(before: Tileset, direction: 'undo' | 'redo'): void {
    const now = this.document.tileset;
    const { sockets, tiles, maps } = now;
    const drawn = this.drawnFrom.get(direction === 'undo' ? now : before);
    if (this.hasSample && now.examples !== before.examples) return;
    if (sockets !== before.sockets) this.sockets.selectChanged(before.sockets);
    else if (drawn && tiles !== before.tiles && sameRuleSource(now, before))
      this.selectTile(...drawn);
    else if (tiles !== before.tiles) this.tiles.selectChanged(before.tiles);
    else if (now.examples !== before.examples) this.examples.selectChanged(before.examples ?? []);
    else if (maps !== before.maps) this.maps.selectChanged(before.maps);
    const earlier = before.maps.find(({ id }) => id === this.savedMap.id);
    if (earlier) this.layers.selectChanged(earlier.layers);
  }

  selectOrientation(orientation: Orientation): void {
    this.wantedOrientation = orientation;
    this.anyOrientation = false;
  }

  private selectGroup(ids: readonly string[], shown: string | undefined = this.tile?.id): void {
    if (ids.length === 0) return;
    this.tiles.select(ids.find((id) => id === shown) ?? ids[0]);
    this.group = new Set(ids);
  }

  /** The sheet and the map can pick tiles that the search hides. */
  private reveal(ids: readonly string[]): void {
    const listed = new Set(this.listed.map(({ id }) => id));
    if (!ids.every((id) => listed.has(id))) this.search = '';
  }
}
