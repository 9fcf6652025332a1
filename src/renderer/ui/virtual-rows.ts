/** Lays the entries of a list out in rows, with a row of its own for each heading. */

export const HEADING_HEIGHT = 20;

export interface ListRow {
  /** In CSS pixels. */
  readonly top: number;
  readonly height: number;
  /** The indices of its first entry, and of the one after its last. */
  readonly first: number;
  readonly end: number;
}

export function layOutRows(
  count: number,
  headings: ReadonlySet<number>,
  columns: number,
  entryHeight: number,
): ListRow[] {
  const rows: ListRow[] = [];
  for (let first = 0, top = 0; first < count;) {
    const isHeading = headings.has(first);
    const most = Math.min(count, first + (isHeading ? 1 : columns));
    let end = first + 1;
    while (end < most && !headings.has(end)) end++;
    const height = isHeading ? HEADING_HEIGHT : entryHeight;
    rows.push({ top, height, first, end });
    [first, top] = [end, top + height];
  }
  return rows;
}

export function heightOfRows(rows: readonly ListRow[]): number {
  const last = rows.at(-1);
  return last ? last.top + last.height : 0;
}

/** The entry that a key leads to, passing over those that are no stops. Nothing for other keys. */
export function entryAfterKey(
  rows: readonly ListRow[],
  from: number,
  key: string,
  isStop: (index: number) => boolean = () => true,
): number | undefined {
  const open = rows.filter(({ first }) => isStop(first));
  const at = open.findIndex(({ first, end }) => first <= from && from < end);
  const [start, last] = [open[0].first, open.at(-1)!.end - 1];
  const inRow = (row: ListRow | undefined, otherwise: number): number =>
    row ? Math.min(row.first + from - open[at].first, row.end - 1) : otherwise;
  const moves: Partial<Record<string, () => number>> = {
    ArrowLeft: () => (from > open[at].first ? from - 1 : (open[at - 1]?.end ?? from + 1) - 1),
    ArrowRight: () => (from + 1 < open[at].end ? from + 1 : (open[at + 1]?.first ?? from)),
    ArrowUp: () => inRow(open[at - 1], start),
    ArrowDown: () => inRow(open[at + 1], last),
    Home: () => start,
    End: () => last,
  };
  const move = moves[key];
  return move && (at < 0 && key !== 'End' ? start : move());
}
