import { untrack } from 'svelte';
import type { Size } from '../../core/points';
import { HEADING_HEIGHT, layOutRows } from './virtual-rows';
import type { ListRow } from './virtual-rows';

const PADDING = 12;
/** A list up to this long is all in the page. */
const SHORT_LIST = 128;
const SPARE_ROWS = 3;
const NO_HEADINGS: ReadonlySet<number> = new Set();

/** Which entries of a long list are in the page: the browser spends time on each, on every frame. */
export class VirtualList {
  width: number = $state(0);
  height: number = $state(0);
  scrollTop: number = $state(0);
  readonly columns: number;
  readonly rows: readonly ListRow[];
  private readonly firstRow: number;
  private readonly endRow: number;

  /**
   * `entry` includes the gap after it, in CSS pixels. Entries widen to fill their row. Those whose
   * indices are `headings` have a row each.
   */
  constructor(
    count: () => number,
    entry: () => Size,
    headings: () => ReadonlySet<number> = () => NO_HEADINGS,
  ) {
    const entryHeight = $derived(entry().height);
    this.columns = $derived(Math.max(1, Math.floor(this.room.width / entry().width)));
    this.rows = $derived(layOutRows(count(), headings(), this.columns, entryHeight));
    const rowAt = (y: number): number => this.rows.findLastIndex(({ top }) => top <= y);
    const isShort = (): boolean => count() <= SHORT_LIST;
    this.firstRow = $derived(isShort() ? 0 : Math.max(0, rowAt(this.scrollTop) - SPARE_ROWS));
    this.endRow = $derived(
      isShort() ? this.rows.length : rowAt(this.scrollTop + this.height) + 1 + SPARE_ROWS,
    );
  }

  /** For the entries that are in sight at once. */
  get room(): Size {
    return { width: this.width - PADDING, height: this.height };
  }

  /** Those that are in the page. */
  get shownRows(): readonly ListRow[] {
    return this.rows.slice(this.firstRow, this.endRow);
  }

  get first(): number {
    return this.shownRows.at(0)?.first ?? 0;
  }

  get end(): number {
    return this.shownRows.at(-1)?.end ?? 0;
  }

  /** The nearest place to scroll to that has an entry in sight, and any heading just above it. */
  scrollTopFor(index: number): number {
    const { top, height } = this.rows.findLast(({ first }) => first <= index)!;
    return Math.min(top - HEADING_HEIGHT, Math.max(this.scrollTop, top + height + 2 - this.height));
  }
}

/** How many places a key moves through a list that wraps into rows. */
export function gridStep({
  key,
  currentTarget,
}: KeyboardEvent & { currentTarget: HTMLElement }): number | undefined {
  const columns = getComputedStyle(currentTarget).gridTemplateColumns.split(' ').length;
  const steps: Partial<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
    Home: -Infinity,
    End: Infinity,
  };
  return steps[key];
}

/**
 * Like `$derived`, for a value with hundreds of readers. Svelte visits every reader of a derived
 * value whenever its sources change; these are left alone until the value itself does.
 */
export function stableDerived<T>(read: () => T): () => T {
  let value = $state.raw(untrack(read));
  $effect.pre(() => {
    value = read();
  });
  return () => value;
}
