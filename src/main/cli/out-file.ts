/** How commands write the file that `--out` names. */
import type { Tileset } from '../../core/document/model';
import { InputError } from '../../core/errors';
import { STAMP_FIELD } from '../../core/formats/export/exporter';
import type { ExportPlan } from '../../core/formats/export/exporter';
import { hasExtension } from '../../protocol/files';
import { Export } from '../files/export';
import type { ExportItems } from '../files/export';
import { ReplacedFiles } from '../files/replaced-files';
import { digestOf, readStamp, stamped } from '../files/stamps';
import { filesReadBy } from '../files/tileset';
import {
  digestOfArt,
  encodeTilesetFiles,
  readTilesetFiles,
  removeUnusedArt,
  writeTilesetFiles,
} from '../files/tileset-files';
import type { TilesetFiles } from '../files/tileset-files';
import { checkFolderOf, contentsOf, Writer } from '../files/writer';
import type { WriterOptions } from '../files/writer';
import { Backups } from '../services/backups';
import { Settings } from '../services/settings';
import { report, reportWarnings } from './output';

/** One owner for all, so that a tileset's bytes do not depend on its name. */
const TILESET_OWNER = 'a tileset';

export const FORCE = [
  '--force',
  'replace files that were edited or made by hand, and keep copies of them',
] as const;

export const ART_FILES = [
  '--art-files',
  'keep the art as files in a folder beside the tileset, and not inside it',
] as const;

export interface OutOptions {
  readonly out: string;
  readonly force?: boolean;
}

interface ExportJob<Input> extends OutOptions {
  /** The tileset's file, and the game's files that the plan has read. */
  readonly inputs: readonly string[];
  readonly tileset: Tileset;
  readonly plan: ExportPlan<Input>;
  readonly batch?: readonly string[];
}

/** `items` is read only once every file has been checked. */
export async function writeExport<Input>(
  { inputs, tileset, plan, out, force, batch }: ExportJob<Input>,
  items: ExportItems<Input>,
): Promise<void> {
  const files = await Export.of(plan, out, { ...writerOptions(inputs, tileset, force), batch });
  const { written, copies } = await files.carryOut(items);
  if (written > 0) reportWarnings(out, [...plan.omissions, ...files.warnings]);
  reportCopies(out, copies);
}

/** For the tileset that `import` or `learn` has made. */
export function writeNewTileset(
  made: Tileset,
  { out, force, artFiles }: OutOptions & { readonly artFiles?: boolean },
): void {
  checkFolderOf(out);
  const tileset = artFiles ? { ...made, artFiles } : made;
  const old = contentsOf(out) && readTilesetFiles(out);
  const files = withStamp(encodeTilesetFiles(tileset, out, { old }));
  const conflict =
    old && hasEditedArt(old) ? 'has art that was edited since it was written' : undefined;
  const options = writerOptions([], tileset, force);
  const json = { path: out, owner: TILESET_OWNER, conflict };
  reportCopies(out, writeTilesetFiles(files, old, options, json));
  if (old) removeUnusedArt(old, [...files.art.keys(), ...filesReadBy(tileset)]);
}

/** Saves as the editor does. Our own unedited output stays that, so that a script can remake it. */
export function updateTileset(path: string, tileset: Tileset): void {
  const old = readTilesetFiles(path);
  const plain = encodeTilesetFiles(tileset, path, { old, continues: true });
  const isOutput = readStamp(old.json)?.isEdited === false && !hasEditedArt(old);
  const [files, inputs] = [isOutput ? withStamp(plain) : plain, filesReadBy(tileset, false)];
  writeTilesetFiles(files, old, { inputs });
  const backups = new Backups(new Settings().folder, (message) => reportWarnings(path, [message]));
  backups.supersede(old, files, inputs);
}

export function refuseToOverwrite(source: string, out: string): void {
  new Writer({ inputs: [source] }).checkInput(out);
}

/** A tileset must not take the place of an image, a map or an export's side file. */
export function checkTilesetName(out: string, command: string): void {
  if (hasExtension(out, '.json')) return;
  throw new InputError(`${out}: ${command} writes a tileset, so --out must end in .json`);
}

function writerOptions(
  sources: readonly string[],
  tileset: Tileset,
  force?: boolean,
): WriterOptions {
  return {
    inputs: [...sources, ...filesReadBy(tileset)],
    backup: force ? new ReplacedFiles(new Settings().folder) : undefined,
  };
}

/** The stamp covers the files of its art too. */
function withStamp(files: TilesetFiles): TilesetFiles {
  const insert = (stamp: string): string =>
    files.json.toString().replace(/"version": \d+,(\s*)/, `$&"${STAMP_FIELD}": "${stamp}",$1`);
  return { ...files, json: stamped(insert, TILESET_OWNER, digestOfArt(files)).bytes };
}

function hasEditedArt(files: TilesetFiles): boolean {
  return files.art.size > 0 && readStamp(files.json)?.numbering !== digestOf(digestOfArt(files));
}

function reportCopies(out: string, folder?: string): void {
  if (folder) report(`${out}: what it replaced is kept in ${folder}`);
}
