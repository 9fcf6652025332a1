/** The steps of importing a Tiled tileset. Nothing changes until the dialog is confirmed. */
import { convertTileset, likelyGridOf } from '../../../../core/formats/import/convert';
import { linkSheet } from '../../../../core/formats/sheet/link';
import type { Incoming } from '../../../../protocol/calls';
import { stemOf } from '../../../../protocol/files';
import { attempted } from '../../../ui/attempted';
import type { FileManager } from '../../files/file-manager.svelte';
import { offerInference } from '../../infer/commands';
import TiledTilesetDialog from './TiledTilesetDialog.svelte';

export async function takeTileset(
  fileManager: FileManager,
  { fileName, source, link }: Extract<Incoming, { kind: 'tileset' }>,
): Promise<void> {
  const { session } = fileManager;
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
  const isShown = await fileManager.begin({ ...tileset, name: stemOf(fileName) }, 'art');
  if (isShown && !answer.isMarked) await offerInference(session);
}
