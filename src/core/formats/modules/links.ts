/** Keeps modules in step with the .vox and .glb files that they came from. */
import type { Tileset } from '../../document/model';
import { patch, revise } from '../../document/patch';
import { isEditedHere, modelLinkOf, modelLinksOf } from '../../document/tiles/model-links';
import { checkLimits } from '../../edits/update';
import { modelDigest } from '../../models/digest';
import type { Model } from '../../models/model';
import { textureSharer } from '../../models/shared-textures';
import { centredIn } from '../../models/voxel-transforms';
import { someListed } from '../../words';
import type { ModelSource } from './add-modules';

/** A file's model, unless it has this digest. */
export type ModelRequest = ModelSource & { readonly digest?: string };

/** It has `model` or `fault`. */
export interface LinkedModel extends ModelSource {
  readonly model?: Model;
  readonly fault?: string;
  /** To be shown if the model is taken. */
  readonly warnings?: readonly string[];
}

export interface ModelReload {
  readonly tileset: Tileset;
  /** Tile ids. */
  readonly reloaded: readonly string[];
  /** Those whose file has changed, but which were edited here too. */
  readonly kept: readonly string[];
  /** Those of the models that were taken. */
  readonly warnings: readonly string[];
}

export function sameSource(a: ModelSource, b: ModelSource): boolean {
  return a.path === b.path && a.object === b.object;
}

/** Markings stay. With `overwrites`, the files' models also replace what was edited here. */
export function reloadModels(
  tileset: Tileset,
  read: readonly LinkedModel[],
  overwrites: boolean = false,
): ModelReload {
  const [reloaded, kept]: string[][] = [[], []];
  const share = textureSharer(tileset.tiles.flatMap(({ model }) => model ?? []));
  const tiles = revise(tileset.tiles, (tile) => {
    const link = modelLinkOf(tile);
    const given = link && read.find((it) => it.model && sameSource(it, link))?.model;
    if (!given) return tile;
    if (!tile.modelLink) {
      if (modelDigest(given) === link.digest) return tile;
      reloaded.push(tile.id);
      return { ...tile, model: share({ ...given, file: { ...given.file!, path: link.path } }) };
    }
    const padded = paddedLike(given, tile.model);
    const hasChanged = ![given, padded].some((it) => modelDigest(it) === link.digest);
    const isEdited = isEditedHere(tile);
    if (!hasChanged && !(isEdited && overwrites)) return tile;
    const model = isRescaled(given, tile.model) ? given : padded;
    const modelLink = { ...link, digest: modelDigest(model) };
    if (tile.model && modelDigest(tile.model) === modelLink.digest) return { ...tile, modelLink };
    (isEdited && !overwrites ? kept : reloaded).push(tile.id);
    return isEdited && !overwrites ? tile : { ...tile, model: share(model), modelLink };
  });
  const next = patch(tileset, { tiles });
  const taken = modelLinksOf({ tiles: tiles.filter(({ id }) => reloaded.includes(id)) });
  const warnings = read
    .filter((it) => taken.some((link) => sameSource(it, link)))
    .flatMap((it) => it.warnings ?? []);
  return {
    tileset: next === tileset ? next : checkLimits(next),
    reloaded,
    kept,
    warnings: [...new Set(warnings)],
  };
}

/** As an import does, since MagicaVoxel can trim a model to its voxels. */
function paddedLike(model: Model, old?: Model): Model {
  const areVoxels = model.kind === 'voxels' && old?.kind === 'voxels';
  return areVoxels ? centredIn(model, old.width, old.height) : model;
}

function isRescaled(model: Model, old?: Model): boolean {
  if (model.kind !== 'voxels' || old?.kind !== 'voxels') return false;
  const sides = ['height', 'levels'] as const;
  return sides.every((side) => model[side] * old.width === old[side] * model.width);
}

/** Empty if nothing was. */
export function describeModelReload({ reloaded }: ModelReload): string {
  return someListed(reloaded.map((id) => `“${id}”`));
}

export function modelReloadWarnings({ kept, warnings }: ModelReload, remedy: string): string[] {
  if (kept.length === 0) return [...warnings];
  const names = someListed(kept.map((id) => `“${id}”`));
  return [...warnings, `Kept ${names}, edited both in Tilewright and in the file. ${remedy}`];
}

/** `move` gives a link's new path, or nothing to end it. The modules keep their models. */
export function relinkModels(
  tileset: Tileset,
  move: (path: string) => string | undefined,
): Tileset {
  const tiles = revise(tileset.tiles, (tile) => {
    const link = modelLinkOf(tile);
    const path = link && move(link.path);
    if (!link || path === link.path) return tile;
    const model = tile.model?.file?.path
      ? { ...tile.model, file: { ...tile.model.file, path: undefined, isOwn: undefined } }
      : tile.model;
    return patch(tile, { model, modelLink: path === undefined ? undefined : { ...link, path } });
  });
  return patch(tileset, { tiles });
}
