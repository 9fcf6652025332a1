/** Where an import goes: to a new tileset, or to the open one. */
import { DEFAULT_NAME } from '../../../core/document/defaults';
import type { Tileset } from '../../../core/document/model';
import { patch } from '../../../core/document/patch';
import type { Edit } from '../../session/document.svelte';
import type { Session } from '../../session/session.svelte';
import type { Drawing } from '../draw/drawing.svelte';
import type { FileManager } from '../files/file-manager.svelte';
import type { MapEditor } from '../map/map-editor.svelte';

/** The features that an import may change. */
export interface ImportContext {
  readonly session: Session;
  readonly fileManager: FileManager;
  readonly drawing: Drawing;
  readonly mapEditor: MapEditor;
}

/** The tileset that an import may join. A learned picture has colours where others have tiles. */
export function joinable({ hasDocument, selection, tileset }: Session): Tileset | undefined {
  return hasDocument && !selection.hasSample ? tileset : undefined;
}

/** Adds art to the open set. One that was empty counts as imported, and takes a name if it has none. */
export function addArt({ document }: Session, label: string, name: string, edit: Edit): void {
  const isEmpty = document.tileset.tiles.length === 0;
  const isUnnamed = isEmpty && !document.file && document.tileset.name === DEFAULT_NAME;
  document.edit(label, (tileset) => patch(edit(tileset), isUnnamed ? { name } : {}));
  if (isEmpty) document.origin = 'art';
}
