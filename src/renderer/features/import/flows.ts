/** Hands what is chosen or dropped to the flow for its kind. */
import { InputError } from '../../../core/errors';
import type { ImportKind, Incoming } from '../../../protocol/calls';
import { isImportable, isModelName, isOtherModelName } from '../../../protocol/files';
import { noteDrop } from '../../host/connect';
import { learnFrom } from '../learn/sample/flows';
import { learnFromScene } from '../learn/scenes/commands';
import { filesOf, readAll } from './dropped';
import { takeLevels } from './levels/flows';
import MissingDialog from './MissingDialog.svelte';
import { takeModels } from './models/flows';
import { takeImages, takeSheet } from './sheets/flows';
import type { ImportContext } from './target';
import { takeTileset } from './tilesets/flows';
import SubsetDialog from './tilesets/SubsetDialog.svelte';

/** A file that is not a tileset is imported. */
export async function openFile(context: ImportContext): Promise<void> {
  await take(context, await context.session.host.open());
}

export async function importFile(context: ImportContext, kind: ImportKind): Promise<void> {
  const incoming = await context.session.host.chooseImport(kind);
  await (kind === 'level' && incoming?.kind === 'sheet'
    ? learnFrom(context.fileManager, incoming.file.sheets[0])
    : take(context, incoming));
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
  if (!hasTileset && !files.some(isModel)) {
    if (files.length === 0) throw new InputError(`${given[0].name}: has no images or models in it`);
    const folder = given.find(({ name }) => !files.some((it) => it.name === name));
    return takeImages(context, files, folder?.name);
  }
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
      await context.fileManager.replaceWith(incoming.opened, incoming.isImported ? 'art' : 'file');
      return;
    case 'tileset':
      return takeTileset(context.fileManager, incoming);
    case 'sheet':
      return takeSheet(context, incoming.file);
    case 'models':
      return takeModels(context.fileManager, incoming.read);
    case 'map':
      return takeLevels(context, incoming);
    case 'scene':
      return learnFromScene(context.fileManager, incoming.file);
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
