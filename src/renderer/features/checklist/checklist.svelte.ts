import type { OpenDocument } from '../../session/document.svelte';

/** What the checklist must know of a document, and cannot read from its tileset. */
export class Progress {
  hasExported: boolean = $state(false);
  /** A bundled tileset ticks no step, or merely saving it would tick nearly all. */
  readonly isOwnWork: boolean;

  constructor({ path, unsaved, tileset }: OpenDocument) {
    this.isOwnWork = path !== undefined || unsaved || tileset.tiles.length === 0;
  }
}
