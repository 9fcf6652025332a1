/** The steps of importing tilesets and maps. Nothing changes until the last dialog is confirmed. */
import type { Tileset } from '../../../core/document/model';
import { patch } from '../../../core/document/patch';
import { convertTileset, likelyGridOf } from '../../../core/formats/import/convert';
import type { ImportedMap } from '../../../core/formats/import/model';
import { linkSheet } from '../../../core/formats/sheet/link';
import type { Incoming } from '../../../protocol/calls';
import { isImportable, isModelName, isOtherModelName } from '../../../protocol/files';
import { noteDrop } from '../../host/connect';
import { attempted } from '../../ui/attempted';
import type { FileManager } from '../files/file-manager.svelte';
import { inferSockets, takeDropped, takeSheet } from './sheets/flows';
import type { ImportContext } from './sheets/flows';
import { filesOf, readAll } from './dropped';
import LevelDialog from './levels/LevelDialog.svelte';
import MissingDialog from './MissingDialog.svelte';
import { takeModels } from './models/flows';
import SubsetDialog from './tilesets/SubsetDialog.svelte';
import TiledTilesetDialog from './tilesets/TiledTilesetDialog.svelte';

export async function importFile(context: ImportContext): Promise<void> {
  await take(context, await context.session.host.chooseImport());
}

export async function importModelFolder(context: ImportContext): Promise<void> {
  await take(context, await context.session.host.chooseModels());
}

/** Of anything that is dropped on the window. */
export async function importDropped(context: ImportContext, transfer: DataTransfer): Promise<void> {
  const { host } = context.session;
  const given = [...transfer.files];
  const files = await filesOf(transfer);
  const isModel = ({ name }: File): boolean => isModelName(name) || isOtherModelName(name);
  const hasTileset = given.some(({ name }) => isImportable(name));
  if (!hasTileset && !files.some(isModel)) return takeDropped(context, given);
  noteDrop(given);
  const read = await readAll(files);
  if (hasTileset) return take(context, await host.importDropped(read));
  // Neither their textures, nor the .blend files that they were exported from.
  const isWanted = (name: string): boolean =>
    isModelName(name) || !files.some((it) => it.name === name);
  const names = given.map(({ name }) => name).filter(isWanted);
  const named = names.length > 0 ? names : [files.find(isModel)!.name];
  await take(context, await host.importDroppedModels(named, read));
}

async function take(context: ImportContext, incoming: Incoming | null): Promise<void> {
  if (!incoming) return;
  const { dialogs, host } = context.session;
  context.session.notices.clear('file');
  switch (incoming.kind) {
    case 'opened':
      return context.fileManager.replaceWith(incoming.opened, incoming.isImported);
    case 'tileset':
      return takeTileset(context.fileManager, incoming);
    case 'sheet':
      return takeSheet(context, incoming.file);
    case 'models':
      return takeModels(context.fileManager, incoming.read);
    case 'map':
      return takeLevels(context, incoming.fileName, incoming.maps);
    case 'subsets': {
      const choice = await dialogs.ask(SubsetDialog, incoming);
      return take(context, choice && (await host.importSubset(choice.subset)));
    }
    case 'missing': {
      const answer = await dialogs.ask(MissingDialog, incoming);
      return take(context, answer && (await host.importMissing(await readAll(await answer.files))));
    }
  }
}

async function takeTileset(
  fileManager: FileManager,
  { fileName, source, link }: Extract<Incoming, { kind: 'tileset' }>,
): Promise<void> {
  const { session } = fileManager;
  const { document } = session;
  const { wangSets } = source;
  const isGuessed = !source.layout && likelyGridOf(source) !== 'square';
  const only =
    wangSets.length > 1 || isGuessed
      ? undefined
      : attempted(() => convertTileset(source, wangSets.at(0))).value;
  // With nothing to choose and nothing lost, there is nothing to ask.
  const answer =
    only?.warnings.length === 0
      ? { tileset: only.tileset, isMarked: wangSets.length > 0 }
      : await session.dialogs.ask(TiledTilesetDialog, { fileName, source });
  if (!answer) return;
  const tileset = link ? linkSheet(answer.tileset, link) : answer.tileset;
  await fileManager.replaceWith({ tileset, warnings: [] }, true);
  if (session.document === document || answer.isMarked || (await inferSockets(session))) return;
  session.notices.show('done', 'The tiles have no sockets yet. Mark them, or infer them later.');
}

async function takeLevels(
  context: ImportContext,
  fileName: string,
  maps: readonly ImportedMap[],
): Promise<void> {
  const { session } = context;
  const { document } = session;
  // A learned picture has colours where other sets have tiles, and just the one sample.
  const open = session.selection.hasSample ? undefined : session.tileset;
  const answer = await session.dialogs.ask(LevelDialog, { fileName, maps, open });
  if (!answer) return;
  const {
    tileset,
    ids: [id],
    use,
    isNewSet,
  } = answer;
  if (isNewSet) {
    await context.fileManager.replaceWith({ tileset, warnings: [] }, true);
    if (session.document === document) return;
  } else {
    document.edit('Import map', (set) => withNewest(set, tileset));
  }
  if (use === 'example') {
    session.selection.examples.select(id);
    session.panes.tileMode = 'examples';
  } else {
    session.selection.maps.select(id);
    if (use !== 'more') context.mapEditor.showsViolations = true;
  }
}

/** `grown` is a copy throughout, so the open set takes only what is new in it. */
function withNewest(open: Tileset, grown: Tileset): Tileset {
  const longer = <List extends readonly unknown[] | undefined>(old: List, all: List): List =>
    all?.length === old?.length ? old : (all?.map((it, at) => old?.[at] ?? it) as unknown as List);
  return patch(open, {
    sockets: longer(open.sockets, grown.sockets),
    tiles: longer(open.tiles, grown.tiles),
    subsets: longer(open.subsets, grown.subsets),
    examples: longer(open.examples, grown.examples),
    maps: longer(open.maps, grown.maps),
    sources: grown.sources,
  });
}
