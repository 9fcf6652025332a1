/** Gets the bytes of dropped files ready for the host. */
import { InputError } from '../../../core/errors';
import { checkImageCount } from '../../../core/formats/sheet/add-images';
import { LIMITS } from '../../../core/limits';
import type { DroppedFile } from '../../../protocol/calls';
import { isImageName } from '../../../protocol/files';

/** The files, and the images directly in any folder. A drop can be read only during its event. */
export async function filesOf({ items }: DataTransfer): Promise<File[]> {
  const lists = [...items].map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return imagesIn(entry as FileSystemDirectoryEntry);
    return file ? [file] : [];
  });
  return (await Promise.all(lists)).flat();
}

async function imagesIn(folder: FileSystemDirectoryEntry): Promise<File[]> {
  const reader = folder.createReader();
  const images: FileSystemFileEntry[] = [];
  const next = (): Promise<FileSystemEntry[]> =>
    new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    const found = batch.filter(({ isFile, name }) => isFile && isImageName(name));
    checkImageCount(images.push(...(found as FileSystemFileEntry[])));
  }
  return Promise.all(
    images.map((entry) => new Promise<File>((resolve, reject) => entry.file(resolve, reject))),
  );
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
