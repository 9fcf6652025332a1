import { EMPTY } from '../../document/layout';
import type { Layout } from '../../document/layout';
import { parseVariantName } from '../../document/variants';
import { InputError } from '../../errors';
import { gridOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import { megabytes } from '../../words';
import { drawnLayers } from '../export/exporter';
import type { FilledMap, MapExporter } from '../export/exporter';
import { withNames } from '../export/omissions';

export const CSV_EXPORTER: MapExporter = {
  subject: 'map',
  label: 'Table of names',
  extension: '.csv',
  options: [],
  dropsMarkers: true,
  plan: ({ tiles }, _, { layers }) => ({
    omissions: withNames(
      'An apostrophe goes before each name that a spreadsheet could misread',
      [...tiles, ...layers].map(({ id }) => id).filter(needsApostrophe),
    ),
    sides: [],
    contents: (filled) =>
      printCsv(filled, new Set(tiles.filter((it) => it.empty).map(({ id }) => id))),
  }),
};

/** A name that starts with an apostrophe gets another, so that a reader can always drop the first. */
function needsApostrophe(name: string): boolean {
  return /^(['\t\r\n]|\s*[=+\-@＝＋－＠])/.test(name);
}

/**
 * A line for each row or quad, and a variant's name for each cell. Several layers follow one another,
 * each under a line with its name, with a blank line between them.
 */
function printCsv(filled: FilledMap, emptyTiles: ReadonlySet<string>): string {
  const layers = drawnLayers(filled);
  const fields = filled.layouts[0].variants.map((name) =>
    emptyTiles.has(parseVariantName(name).tileId) ? '' : fieldOf(name),
  );
  const fieldAt = (variant: number): string => (variant === EMPTY ? '' : fields[variant]);
  let length = 0;
  for (const { layout } of layers) {
    length = layout.cells.reduce((sum, variant) => sum + fieldAt(variant).length + 1, length);
  }
  if (length > LIMITS.fileBytes) {
    throw new InputError(`The CSV would be past the limit of ${megabytes(LIMITS.fileBytes)}.`);
  }
  const tableOf = (layout: Layout): string => {
    const { cells } = layout;
    const width = gridOf(layout).rows?.width ?? 1;
    return Array.from(
      { length: cells.length / width },
      (_, y) => `${Array.from(cells.subarray(y * width, (y + 1) * width), fieldAt).join()}\n`,
    ).join('');
  };
  if (layers.length === 1) return tableOf(layers[0].layout);
  return layers.map(({ id, layout }) => `${fieldOf(id)}\n${tableOf(layout)}`).join('\n');
}

function fieldOf(name: string): string {
  const text = needsApostrophe(name) ? `'${name}` : name;
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
