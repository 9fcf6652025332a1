/** Finds how a layer's lists, areas and stored cells differ from those in its file. */
import { areaOf, clipped, flagsOf, shifted } from '../../document/areas';
import { EMPTY, fromKept } from '../../document/maps/layout';
import type { Layout } from '../../document/maps/layout';
import type { Area, Base, KeptLayer, KeptMap, Underlay } from '../../document/model';
import { parseVariantName } from '../../document/tiles/variants';
import { fromUnderlay } from '../../layers/underlay';
import type { Point, Rect, Size } from '../../points';
import { KEYS } from './changes';
import type { CellRun, LayerContent, MapChange } from './changes';
import type { Regions } from './regions';

/** A field with more differences than this is written afresh, as is one that is a third outdated. */
const MOST_CHANGES = 2 ** 14;
/** So few outdated entries or cells are never a reason for that. */
const FEW = 64;

export interface ChangeLine extends Point {
  readonly region: number;
  readonly change: MapChange;
}

export function isWorthRecording(changes: number, outdated: number, all: number): boolean {
  return changes <= MOST_CHANGES && (outdated <= FEW || 3 * outdated <= all);
}

/** Each method gives the value to write, and adds lines for how the layer differs from that. */
export class LayerRecorder {
  readonly lines: ChangeLine[] = [];

  constructor(
    private readonly size: Size,
    private readonly regions: Regions,
    private readonly tileIds: ReadonlySet<string>,
    private readonly earlier: readonly MapChange[],
  ) {}

  content(layer: LayerContent, old: LayerContent, start?: Base): Partial<LayerContent> {
    const { base, kept } = layer;
    return {
      presets: this.placed(layer.presets, old.presets, KEYS.preset, (preset) => ({ preset })),
      seams: this.placed(layer.seams, old.seams, KEYS.seam, (seam) => ({ seam })),
      mask: this.area(layer.mask, old.mask, (mask) => ({ mask })),
      zones: layer.zones.map(({ id, area }, index) => ({
        ...layer.zones[index],
        area: this.area(area, old.zones.find((it) => it.id === id)?.area, (rect) => ({
          zone: { ...rect, id },
        })),
      })),
      base: base && this.base(base, old.base ?? old.kept ?? start),
      kept: kept && this.kept(kept, old.kept ?? old.base ?? start),
    };
  }

  private base(base: Base, old?: Base): Base {
    const cells = this.variants(base, old, (run) => ({ base: run }));
    if (!cells) return base;
    return {
      ...base,
      ...cells,
      editedArea:
        base.editedArea &&
        this.area(base.editedArea, old?.editedArea, (editedArea) => ({ editedArea })),
      over: base.over && this.over(base.over, old?.over),
      roll: this.roll(base.roll, old?.roll),
    };
  }

  private kept(kept: KeptLayer, old?: KeptLayer): KeptLayer {
    const cells = this.variants(kept, old, (run) => ({ kept: run }));
    if (!cells) return kept;
    const painted = kept.painted && this.area(kept.painted, [], (rect) => ({ painted: rect }));
    return { ...kept, ...cells, painted: painted?.length ? painted : undefined };
  }

  private over(over: Underlay, old?: Underlay): Underlay {
    if (!old) return over;
    const [now, was] = [over, old].map((it) => fromUnderlay(it, this.size));
    const isRecorded = this.cells(now, was, (run) => ({ over: run }));
    return isRecorded ? { ...over, labels: old.labels, rows: old.rows } : over;
  }

  /** A new one goes where the cells have changed, so that two branches can each reroll a part. */
  private roll(value?: number, old?: number): number | undefined {
    if (value === undefined || value <= (old ?? 0)) return value;
    const rolls = this.earlier.flatMap(({ roll }) => (roll && roll.value <= value ? roll : []));
    if (!rolls.some((roll) => roll.value === value)) {
      const known = new Set(this.earlier.map(({ base }) => JSON.stringify(base)));
      const fresh = this.lines.find(
        ({ change }) => change.base && !known.has(JSON.stringify(change.base)),
      );
      rolls.push({ x: fresh?.x ?? 0, y: fresh?.y ?? 0, value });
    }
    const latest = new Map(rolls.map((roll) => [this.regions.indexOf(roll, this.size), roll]));
    for (const roll of latest.values()) this.add(roll, { roll });
    return old;
  }

  private placed<Item extends Point>(
    items: readonly Item[],
    old: readonly Item[],
    keyOf: (item: Item) => string,
    changeOf: (item: Item) => MapChange,
  ): readonly Item[] {
    const [texts, keys] = [new Set(old.map((it) => JSON.stringify(it))), new Set(items.map(keyOf))];
    const added = items.filter((item) => !texts.has(JSON.stringify(item)));
    const removed = old.filter((item) => !keys.has(keyOf(item)));
    const outdated = old.length - (items.length - added.length);
    const isRecorded = isWorthRecording(added.length + removed.length, outdated, old.length);
    if (!isRecorded || keys.size < items.length) return items;
    for (const item of removed) this.add(item, { remove: true, ...changeOf(item) });
    for (const item of added) this.add(item, changeOf(item));
    return old;
  }

  private area(area: Area, old: Area | undefined, changeOf: (rect: Rect) => MapChange): Area {
    if (!old || area.length === 0 || JSON.stringify(area) === JSON.stringify(old)) return area;
    const [now, was] = [area, old].map((it) => flagsOf(this.size, clipped(it, this.size)));
    const rectsOf = (isIn: Uint8Array, isOut: Uint8Array): Rect[] =>
      this.regions.within(this.size).flatMap((region) => {
        const flags = new Uint8Array(region.width * region.height).map((_, at) => {
          const [x, y] = [region.x + (at % region.width), region.y + Math.floor(at / region.width)];
          return isIn[x + y * this.size.width] & ~isOut[x + y * this.size.width];
        });
        return shifted(areaOf(region, flags), region);
      });
    const [added, removed] = [rectsOf(now, was), rectsOf(was, now)];
    if (added.length + removed.length > MOST_CHANGES) return area;
    for (const rect of removed) this.add(rect, { remove: true, ...changeOf(rect) });
    for (const rect of added) this.add(rect, changeOf(rect));
    return old;
  }

  /** Nothing if the cells are to be written afresh. */
  private variants(
    stored: KeptMap,
    old: KeptMap | undefined,
    changeOf: (run: CellRun) => MapChange,
  ): KeptMap | undefined {
    if (!old) return undefined;
    // A tile that was renamed or deleted gives its index to whatever stands in its place.
    const [now, was] = [stored, old].map((it) => fromKept(it, this.size));
    const variants = old.variants.flatMap((name, index) =>
      this.tileIds.has(parseVariantName(name).tileId)
        ? name
        : (now.variants[now.cells[was.cells.indexOf(index)]] ?? []),
    );
    const isWhole = variants.length === old.variants.length;
    return isWhole && this.cells(now, { ...was, variants }, changeOf)
      ? { variants, rows: old.rows }
      : undefined;
  }

  /** Whether it has recorded them. */
  private cells(stored: Layout, old: Layout, changeOf: (run: CellRun) => MapChange): boolean {
    const { width } = this.size;
    const [now, was] = [stored.cells, old.cells];
    const changed: number[] = [];
    for (let cell = 0; cell < now.length; cell++)
      if (stored.variants[now[cell]] !== old.variants[was[cell]]) changed.push(cell);
    if (!isWorthRecording(changed.length, changed.length, now.length)) return false;

    let run: (Point & { cells: (string | null)[]; region: number }) | undefined;
    for (const cell of changed) {
      const [x, y] = [cell % width, Math.floor(cell / width)];
      const region = this.regions.indexOf({ x, y }, this.size);
      if (run?.y !== y || run.x + run.cells.length !== x || run.region !== region) {
        run = { x, y, cells: [], region };
        this.add(run, changeOf({ x, y, cells: run.cells }));
      }
      run.cells.push(now[cell] === EMPTY ? null : stored.variants[now[cell]]);
    }
    return true;
  }

  private add({ x, y }: Point, change: MapChange): void {
    this.lines.push({ x, y, change, region: this.regions.indexOf({ x, y }, this.size) });
  }
}
