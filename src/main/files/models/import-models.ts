/** Reads .vox and .glb files as modules, for an import and for links. */
import { statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { getOrInsert } from '../../../core/collections';
import { DEFAULT_NAME } from '../../../core/document/defaults';
import { InputError, messageOf, within } from '../../../core/errors';
import type { SourceFile } from '../../../core/formats/import/importer';
import type { ImportedModule, ImportedModules } from '../../../core/formats/modules/add-modules';
import type { LinkedModel, ModelRequest } from '../../../core/formats/modules/links';
import { LIMITS } from '../../../core/limits';
import { modelDigest } from '../../../core/models/digest';
import type { Model } from '../../../core/models/model';
import type { Box3 } from '../../../core/models/space';
import { counted, someListed } from '../../../core/words';
import { byName, fileNameOf, isModelName, isOtherModelName, stemOf } from '../../../protocol/files';
import { attempt, namesIn } from '../disk';
import { outsideNotes, pathsOutside } from '../images';
import { DiskSources, missingFileOf } from '../source-files';
import { ModelReader } from './model-reader';
import type { ImageLookup, ModelPart } from './model-reader';

/** A folder with such a name says nothing of what is in it, so the tileset takes the name above. */
const PLAIN_FOLDER = /^(models?|modules|meshes|assets|exports?|(vox|glb|gltf)( format)?)$/i;

function isFolder(path: string): boolean {
  return (
    attempt('cannot be read', () => statSync(path, { throwIfNoEntry: false }))?.isDirectory() ??
    false
  );
}

export function hasModels(path: string): boolean {
  return isFolder(path)
    ? shownNamesIn(path).some(isModelName)
    : isModelName(path) || isOtherModelName(path);
}

function shownNamesIn(folder: string): string[] {
  return namesIn(folder)
    .filter((name) => !name.startsWith('.'))
    .sort((a, b) => byName.compare(stemOf(a), stemOf(b)));
}

/** Of files and folders on the disk. See `importModels`. */
export function importModelsAt(
  paths: readonly string[],
  splits?: boolean,
  disk: DiskSources = new DiskSources(),
): ImportedModules {
  const warnings: string[] = [];
  const files = paths.flatMap((path) => {
    if (!isFolder(path)) return path;
    const names = shownNamesIn(path);
    const models = names.filter(isModelName);
    if (models.length === 0) throw new InputError(`${path}: has no .vox or .glb files in it`);
    const stems = new Set(models.map(stemOf));
    const others = names.filter((name) => isOtherModelName(name) && !stems.has(stemOf(name)));
    if (others.length > 0)
      warnings.push(`Left out what is neither .vox nor .glb: ${someListed(others)}.`);
    const found = models.map((name) => join(path, name));
    warnings.push(...outsideNotes(pathsOutside(path, found), 'model'));
    return found;
  });
  const read = importModels(
    files.map((path) => disk.file(path)),
    { splits, skipsFaulty: paths.some(isFolder) },
  );
  const folder = dirname(resolve(files[0]));
  const named = basename(PLAIN_FOLDER.test(basename(folder)) ? dirname(folder) : folder);
  return {
    ...read,
    ...(files.length > 1 && named && { name: named }),
    warnings: [...warnings, ...read.warnings],
  };
}

interface ImportChoices {
  /** Whether each object of a file is a module. By default, if it is one file and they lie apart. */
  readonly splits?: boolean;
  /** A file that cannot be read gives a warning, as long as another can. */
  readonly skipsFaulty?: boolean;
}

export function importModels(
  files: readonly SourceFile[],
  { splits, skipsFaulty }: ImportChoices = {},
): ImportedModules {
  checkCount(files.length);
  const reader = new ModelReader();
  const [modules, faults, outside]: [ImportedModule[], InputError[], string[]] = [[], [], []];
  let isSplit: boolean | undefined;

  const modulesOf = (file: SourceFile): ImportedModule[] => {
    const { stem, wholePath: path } = file;
    if (isOtherModelName(file.path))
      throw new InputError('is a kind of model that is not read; export it as .glb');
    const images: string[] = [];
    const [bytes, lookUp] = [file.bytes(), lookupBeside(file, images)];
    const linked = (object?: string): Pick<ImportedModule, 'source'> =>
      path && isModelName(path) ? { source: { path, ...(object && { object }) } } : {};
    const parts = reader.parts(bytes, lookUp);
    if (parts.length > 1)
      isSplit = splits ?? (files.length === 1 && lieApart(new ModelReader().parts(bytes, lookUp)));
    const isWhole = parts.length < 2 || !isSplit;
    if (!isWhole) checkCount(modules.length + parts.length);
    const found = isWhole
      ? [{ name: stem, model: reader.read(bytes, lookUp), ...linked() }]
      : parts.map((part) => ({
          name: part.isNamed ? part.name : `${stem} ${part.name}`,
          model: within(part.name, part.read),
          ...linked(part.name),
        }));
    if (path) outside.push(...pathsOutside(dirname(path), images));
    return found;
  };

  for (const file of files) {
    try {
      modules.push(...within(file.path, () => modulesOf(file)));
    } catch (error) {
      if (!skipsFaulty || !(error instanceof InputError) || missingFileOf(error)) throw error;
      faults.push(error);
    }
  }
  if (modules.length === 0) throw faults.at(0) ?? new InputError('There is no model to import.');
  const shortened = (fault: InputError): string =>
    files.reduce((text, { path }) => text.replace(path, () => fileNameOf(path)), fault.message);
  return {
    name: files.length === 1 ? files[0].stem : DEFAULT_NAME,
    modules,
    isSplit,
    warnings: [
      ...outsideNotes([...new Set(outside)]),
      ...faults.map((fault) => `Left out ${shortened(fault)}.`),
    ],
  };
}

/** Whether they are laid out side by side, as a kit is, and do not make up one thing. */
function lieApart(parts: readonly ModelPart[]): boolean {
  if (parts.length > LIMITS.tiles) return false;
  const boxes = parts.map((part) => part.box());
  const overlap = (a: Box3, b: Box3): boolean =>
    [0, 2].every((axis) => {
      const slack = 0.01 * Math.min(a.max[axis] - a.min[axis], b.max[axis] - b.min[axis]);
      return Math.min(a.max[axis] - b.min[axis], b.max[axis] - a.min[axis]) > slack;
    });
  return boxes.every((box, at) => boxes.every((other, to) => to >= at || !overlap(box, other)));
}

function checkCount(count: number): void {
  if (count <= LIMITS.tiles) return;
  const most = counted(LIMITS.tiles, 'module');
  throw new InputError(`That is ${counted(count, 'model')}; the limit is ${most}.`);
}

/** Notes in `paths` the images that it finds, and in `wanted` those that it looks for. */
function lookupBeside(file: SourceFile, paths: string[], wanted?: Set<string>): ImageLookup {
  return (reference) => {
    const image = file.beside(reference);
    wanted?.add(image.path);
    const bytes = image.bytes();
    paths.push(image.path);
    return bytes;
  };
}

/**
 * Only those that have changed, or cannot be read. `images` gets, by model, the paths of those that it
 * names.
 */
export function readLinkedModels(
  requests: readonly ModelRequest[],
  images: Map<string, Set<string>> = new Map(),
): LinkedModel[] {
  const [reader, disk] = [new ModelReader(), new DiskSources()];
  const partsByPath = new Map<string, readonly ModelPart[]>();
  const takenByPath = new Map<string, string[]>();
  const known = new Map<string, LinkedModel>();
  const read = (path: string, object?: string): LinkedModel => {
    const file = disk.file(path);
    const taken = getOrInsert(takenByPath, path, () => []);
    const lookUp = lookupBeside(
      file,
      taken,
      getOrInsert(images, path, () => new Set()),
    );
    const noted = (model: Model): LinkedModel => ({
      path,
      object,
      model,
      warnings: outsideNotes(pathsOutside(dirname(path), taken)),
    });
    try {
      if (object === undefined) return noted(reader.read(file.bytes(), lookUp));
      const parts = getOrInsert(partsByPath, path, () => reader.parts(file.bytes(), lookUp));
      const part = parts.find(({ name }) => name === object);
      if (!part) throw new InputError(`has no object "${object}" any more`);
      return noted(within(object, part.read));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { path, object, fault: messageOf(error) };
    }
  };
  const changed = requests.flatMap(({ path, object, digest }) => {
    const key = JSON.stringify([path, object]);
    const found = getOrInsert(known, key, () => read(path, object));
    return found.model && modelDigest(found.model) === digest ? [] : found;
  });
  return [...new Set(changed)];
}
