/** Gets the bytes of dropped files ready for the host. */
import { InputError } from '../../../core/errors';
import { checkImageCount } from '../../../core/formats/sheet/add-images';
import { LIMITS } from '../../../core/limits';
import type { DroppedFile } from '../../../protocol/calls';
import { isImageName, isModelName } from '../../../protocol/files';

/**
 * The files, and the images and models directly in any folder. A folder of models also gives the
 * images one folder further down, which are their textures. A drop can be read only during its event.
 */
export async function filesOf({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return artIn(entry);
    return file ? [file] : [];
  });
  return (await Promise.all(lists)).flat();
}

async function artIn(folder: FileSystemEntry): Promise<File[]> {
  const entries = await entriesIn(folder);
  const models = entries.filter(({ isFile, name }) => isFile && isModelName(name));
  const inner = models.length > 0 ? entries.filter(({ isDirectory }) => isDirectory) : [];
  const images = [entries, ...(await Promise.all(inner.map(entriesIn)))]
    .flat()
    .filter(({ isFile, name }) => isFile && isImageName(name));
  checkImageCount(images.length);
  return Promise.all(
    ([...models, ...images] as FileSystemFileEntry[]).map(
      (entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject)),
    ),
  );
}

async function entriesIn(folder: FileSystemEntry): Promise<FileSystemEntry[]> {
  const reader = (folder as FileSystemDirectoryEntry).createReader();
  const entries: FileSystemEntry[] = [];
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next()) entries.push(...batch);
  return entries;
}

export async function readAll(files: readonly File[]): Promise<DroppedFile[]> {
  if (files.reduce((sum, { size }) => sum + size, 0) > LIMITS.imageBytes) {
    const most = `${LIMITS.imageBytes / 2 ** 20} MB`;
    throw new InputError(`The dropped files are past the limit of ${most}; use File ▸ Import.`);
  }
  const read = async (file: File): Promise<DroppedFile> => {
    const bytes = await file.arrayBuffer().catch(() => {
      throw new InputError(`${file.name}: cannot be read`);
    });
    return { name: file.name, bytes: new Uint8Array(bytes) };
  };
  return Promise.all(files.map(read));
}
