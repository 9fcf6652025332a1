/** The steps of bringing a picture in to learn from. Nothing changes until a dialog is confirmed. */
import { DEFAULT_PATTERNS } from '../../../../core/document/defaults';
import type { Sheet } from '../../../../core/formats/sheet/sheet';
import { tilesetOfPicture } from '../../../../core/learn/picture';
import { replaceSample, resizeSample } from '../../../../core/learn/picture-edits';
import type { Raster } from '../../../../core/pixels/raster';
import type { Edit } from '../../../session/document.svelte';
import type { Editor } from '../../../session/session.svelte';
import { replaceWith } from '../../files/open-save';
import ResizeDialog from './ResizeDialog.svelte';
import SampleDialog from './SampleDialog.svelte';

export async function learnFrom(editor: Editor, { name, image, warnings }: Sheet): Promise<void> {
  editor.notices.clear('file');
  const tileset = await editor.dialogs.ask(SampleDialog, {
    title: `Learn from ${name}`,
    action: 'Learn',
    picture: image,
    settings: DEFAULT_PATTERNS,
    learn: (sample: Raster) => tilesetOfPicture(name, sample),
  });
  await replaceWith(editor, tileset && { tileset, warnings }, true);
}

export function replaceFrom(editor: Editor, { name, image, warnings }: Sheet): Promise<void> {
  editor.notices.clear('file');
  if (warnings.length > 0) editor.notices.show('warning', warnings.join('\n'), 'file');
  return offer(editor, {
    title: `Replace the sample with ${name}`,
    action: 'Replace',
    picture: image,
  });
}

export function reduce(editor: Editor): Promise<void> {
  const picture = editor.selection.subject!.art!;
  return offer(editor, { title: 'Reduce colours', action: 'Reduce', picture, reduces: true });
}

export async function resize(editor: Editor): Promise<void> {
  const answer = await editor.dialogs.ask(ResizeDialog, { initial: editor.selection.sample! });
  if (answer)
    editSample(editor, 'Resize sample', (set) => resizeSample(set, answer.size, answer.refit));
}

async function offer(
  editor: Editor,
  props: { title: string; action: string; picture: Raster; reduces?: boolean },
): Promise<void> {
  const { tileset } = editor;
  const changed = await editor.dialogs.ask(SampleDialog, {
    ...props,
    settings: tileset.patterns!,
    learn: (sample: Raster) => replaceSample(tileset, sample),
  });
  if (!changed || !editSample(editor, `${props.action} sample`, () => changed)) return;
  const { drawing, selection } = editor;
  const art = selection.subject!.art!;
  if (!art.pixels.includes(drawing.color)) drawing.takeColorFrom(art);
}

function editSample(editor: Editor, label: string, edit: Edit): boolean {
  let changesMaps = false;
  const isDone = editor.edit(label, (before) => {
    const after = edit(before);
    changesMaps = after.maps !== before.maps;
    return after;
  });
  if (isDone && changesMaps) {
    const text =
      'Removed the presets, seams, borders and counts of colours that the sample no longer has. Undo brings them back.';
    editor.notices.show('warning', text, 'edit');
  }
  return isDone;
}
