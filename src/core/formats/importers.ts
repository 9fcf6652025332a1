/** Every format that can be imported, but for images, which the host decodes. */
import { within } from '../errors';
import type { Importer, ImportSource, SourceFile } from './import/importer';
import { LDTK_IMPORTER } from './ldtk/read/levels';
import { MXGMN_IMPORTER } from './mxgmn/importer';
import { TILED_IMPORTER } from './tiled/read/importer';

/** They are asked in turn, so one of a binary format goes before those that read text. */
export const IMPORTERS: readonly Importer[] = [LDTK_IMPORTER, TILED_IMPORTER, MXGMN_IMPORTER];

export const IMPORT_EXTENSIONS: readonly string[] = [
  ...new Set(IMPORTERS.flatMap(({ extensions }) => extensions)),
];

/** Tells what a file is by what it holds. Nothing for other JSON, such as one of our tilesets. */
export function recognize(file: SourceFile): ImportSource | undefined {
  let text: string | undefined;
  for (const importer of IMPORTERS) {
    const source = within(file.path, () => importer.open(file, () => (text ??= file.text())));
    if (source) return source;
  }
  return undefined;
}
