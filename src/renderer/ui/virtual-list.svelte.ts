import { untrack } from 'svelte';
import type { Size } from '../../core/points';

const PADDING = 10;
/** A list up to this long is all in the page. */
const SHORT_LIST = 128;
const SPARE_ROWS = 3;

/** Which entries of a long list are in the page: the browser spends time on each, on every frame. */
export class VirtualList {
  width: number = $state(0);
  height: number = $state(0);
  scrollTop: number = $state(0);
  readonly columns: number;
  readonly rowHeight: number;
  readonly rows: number;
  readonly firstRow: number;
  private readonly endRow: number;

  /** `entry` includes the gap after it, in CSS pixels. Entries widen to fill their row. */
  constructor(count: () => number, entry: Size) {
    this.rowHeight = entry.height;
    this.columns = $derived(Math.max(1, Math.floor((this.width - PADDING) / entry.width)));
    const rowAt = (y: number): number => Math.floor(y / entry.height);
    const isShort = (): boolean => count() <= SHORT_LIST;
    this.rows = $derived(Math.ceil(count() / this.columns));
    this.firstRow = $derived(
      isShort() ? 0 : Math.max(0, Math.min(this.rows, rowAt(this.scrollTop)) - SPARE_ROWS),
    );
    this.endRow = $derived(
      isShort() ? this.rows : rowAt(this.scrollTop + this.height) + 1 + SPARE_ROWS,
    );
  }

  get first(): number {
    return this.firstRow * this.columns;
  }

  get end(): number {
    return this.endRow * this.columns;
  }

  /** The nearest place to scroll to that has an entry in sight. */
  scrollTopFor(index: number): number {
    const top = Math.floor(index / this.columns) * this.rowHeight;
    return Math.min(top, Math.max(this.scrollTop, top + this.rowHeight + 2 - this.height));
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
