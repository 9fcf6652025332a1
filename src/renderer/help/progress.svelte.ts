import type { OpenDocument } from '../state/document.svelte';

/** What the checklist must know of a document, and cannot read from its tileset. */
export class Progress {
  hasExported: boolean = $state(false);
  private readonly isFromGallery: boolean;

  constructor(private readonly document: OpenDocument) {
    this.isFromGallery =
      document.path === undefined && !document.unsaved && document.tileset.tiles.length > 0;
  }

  /** A bundled tileset ticks no step, until it is saved as the user’s own. */
  get isOwnWork(): boolean {
    return this.document.path !== undefined || !this.isFromGallery;
  }
}
