import { EMPTY } from '../../document/layout';
import type { Layout } from '../../document/layout';
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { megabytes } from '../../words';
import type { MapExporter } from '../export/exporter';
import { withNames } from '../export/omissions';

export const CSV_EXPORTER: MapExporter = {
  subject: 'map',
  label: 'Table of names',
  extension: '.csv',
  options: [],
  dropsMarkers: true,
  plan: ({ tiles }) => ({
    omissions: withNames(
      'An apostrophe goes before each name that a spreadsheet could misread',
      tiles.map(({ id }) => id).filter(needsApostrophe),
    ),
    sides: [],
    contents: ({ layout }) => printCsv(layout),
  }),
};

/** A name that starts with an apostrophe gets another, so that a reader can always drop the first. */
function needsApostrophe(name: string): boolean {
  return /^(['\t\r\n]|\s*[=+\-@＝＋－＠])/.test(name);
}

/** A line for each row, and a variant's name for each cell. */
function printCsv({ width, height, variants, cells }: Layout): string {
  const fields = variants.map(fieldOf);
  const fieldAt = (variant: number): string => (variant === EMPTY ? '' : fields[variant]);
  if (cells.reduce((sum, variant) => sum + fieldAt(variant).length + 1, 0) > LIMITS.fileBytes) {
    throw new InputError(`The CSV would be past the limit of ${megabytes(LIMITS.fileBytes)}.`);
  }
  return Array.from(
    { length: height },
    (_, y) => `${Array.from(cells.subarray(y * width, (y + 1) * width), fieldAt).join()}\n`,
  ).join('');
}

function fieldOf(name: string): string {
  const text = needsApostrophe(name) ? `'${name}` : name;
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
