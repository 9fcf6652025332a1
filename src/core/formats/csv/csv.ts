import { EMPTY } from '../../document/maps/layout';
import { parseVariantName } from '../../document/tiles/variants';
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
 * each under a line with its name, with a blank line between them. So do levels, from the lowest.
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
  const tables = layers.flatMap(({ id, layout }) => {
    const { plan, levels } = gridOf(layout);
    const width = plan.rows?.width ?? 1;
    return Array.from({ length: levels }, (_, level) => {
      const cells = layout.cells.subarray(level * plan.cellCount, (level + 1) * plan.cellCount);
      const title = [
        ...(layers.length > 1 ? [fieldOf(id)] : []),
        ...(levels > 1 ? [`level ${level}`] : []),
      ];
      const rows = Array.from({ length: cells.length / width }, (_, y) =>
        Array.from(cells.subarray(y * width, (y + 1) * width), fieldAt),
      );
      return [...(title.length > 0 ? [title] : []), ...rows].map((it) => `${it.join()}\n`).join('');
    });
  });
  return tables.join('\n');
}

function fieldOf(name: string): string {
  const text = needsApostrophe(name) ? `'${name}` : name;
  return /[",;\s]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
