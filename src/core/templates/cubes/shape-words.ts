/** What a module's shape is called, after its noun: "roof corner", "cliff foot". */
import { hangs, shapeOf } from './columns';
import type { Columns, Half } from './columns';

/** Where some blocks rise above others. By `shapeOf`, turned to have its highest digits first. */
const STEPPED: Readonly<Record<string, string>> = {
  2100: 'step',
  2010: 'diagonal step',
  2110: 'bent step',
  2101: 'corner step',
  2210: 'wide step',
  2120: 'saddle',
  2111: 'corner foot',
  2211: 'foot',
  2121: 'diagonal foot',
  2221: 'inner foot',
};

/** Empty for open air and for level ground. */
export function shapeWords(columns: Columns): string {
  const [lower, upper] = [planOf(columns, 'lower'), planOf(columns, 'upper')];
  if (columns.some(hangs)) return lower ? `${upper} over ${lower}` : upper;
  if (!upper) return lower === 'middle' ? '' : lower;
  return STEPPED[shapeOf(columns)] ?? { edge: 'side', middle: 'core' }[upper] ?? upper;
}

function planOf(columns: Columns, half: Half): string {
  const { length } = columns.filter((column) => column[half]);
  if (length === 2 && columns[0][half] === columns[2][half]) return 'diagonal';
  return ['', 'corner', 'edge', 'inner corner', 'middle'][length];
}
