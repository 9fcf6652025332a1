/** The steps of bringing a picture in to learn from. Nothing changes until a dialog is confirmed. */
import { DEFAULT_PATTERNS } from '../../../../core/document/defaults';
import type { Sheet } from '../../../../core/formats/sheet/sheet';
import { tilesetOfPicture } from '../../../../core/learn/picture';
import { replaceSample, resizeSample } from '../../../../core/learn/picture-edits';
import type { Raster } from '../../../../core/pixels/raster';
import type { Edit } from '../../../session/document.svelte';
import type { Session } from '../../../session/session.svelte';
import type { Drawing } from '../../draw/drawing.svelte';
import type { FileManager } from '../../files/file-manager.svelte';
import ResizeDialog from './ResizeDialog.svelte';
import SampleDialog from './SampleDialog.svelte';

export async function learnFrom(
  fileManager: FileManager,
  { name, image, warnings }: Sheet,
): Promise<void> {
  fileManager.session.notices.clear('file');
  const tileset = await fileManager.session.dialogs.ask(SampleDialog, {
    title: `Learn from ${name}`,
    action: 'Learn',
    picture: image,
    settings: DEFAULT_PATTERNS,
    learn: (sample: Raster) => tilesetOfPicture(name, sample),
  });
  await fileManager.replaceWith(tileset && { tileset, warnings }, 'art');
}

export function replaceFrom(drawing: Drawing, { name, image, warnings }: Sheet): Promise<void> {
  drawing.session.notices.clear('file');
  if (warnings.length > 0) drawing.session.notices.show('warning', warnings.join('\n'), 'file');
  return offer(drawing, {
    title: `Replace the sample with ${name}`,
    action: 'Replace',
    picture: image,
  });
}

export function reduce(drawing: Drawing): Promise<void> {
  const picture = drawing.target!.art!;
  return offer(drawing, { title: 'Reduce colours', action: 'Reduce', picture, reduces: true });
}

export async function resize(session: Session): Promise<void> {
  const answer = await session.dialogs.ask(ResizeDialog, { initial: session.selection.sample! });
  if (answer)
    editSample(session, 'Resize sample', (set) => resizeSample(set, answer.size, answer.refit));
}

async function offer(
  drawing: Drawing,
  props: { title: string; action: string; picture: Raster; reduces?: boolean },
): Promise<void> {
  const { tileset } = drawing.session;
  const changed = await drawing.session.dialogs.ask(SampleDialog, {
    ...props,
    settings: tileset.patterns!,
    learn: (sample: Raster) => replaceSample(tileset, sample),
  });
  if (!changed || !editSample(drawing.session, `${props.action} sample`, () => changed)) return;
  const art = drawing.target!.art!;
  if (!art.pixels.includes(drawing.color)) drawing.takeColorFrom(art);
}

function editSample(session: Session, label: string, edit: Edit): boolean {
  let changesMaps = false;
  const isDone = session.edit(label, (before) => {
    const after = edit(before);
    changesMaps = after.maps !== before.maps;
    return after;
  });
  if (isDone && changesMaps) {
    const text =
      'Removed the presets, seams, borders and counts of colours that the sample no longer has. Undo brings them back.';
    session.notices.show('warning', text, 'edit');
  }
  return isDone;
}
