import { DEFAULT_NAME, DEFAULT_TILE_SIZE, newTileset } from '../../core/document/defaults';
import type { Tileset } from '../../core/document/model';
import { withSomeMap } from '../../core/edits/maps/maps';
import type { FileVersion } from '../../protocol/files';

export type Edit = (tileset: Tileset) => Tileset;

/** What follows from an edit, and is part of its undo step. */
export type AfterEditHook = Edit;

/** Versions share structure. */
export interface UndoStep {
  readonly label: string;
  readonly before: Tileset;
  readonly after: Tileset;
}

/**
 * How the user came by a document. 'art' is an import of a sheet, models or another program's
 * tileset, and 'level' one of a level or a scene. 'none' is the blank one of the start screen.
 */
export type DocumentOrigin = 'none' | 'new' | 'file' | 'gallery' | 'art' | 'level';

/** Many changes that become one undo step, or none at all. */
export interface Transaction {
  apply(edit: Edit): void;
  commit(): void;
  cancel(): void;
}

/** The open tileset, its history, and whether it is saved. */
export class OpenDocument {
  tileset: Tileset;
  origin: DocumentOrigin;
  /** As it was when it was last read or written. */
  file?: FileVersion = $state.raw();
  /** True while the file is gone, or holds something else. */
  changedOnDisk: boolean = $state(false);
  /** Whether this window has written it. */
  hasSaved: boolean = $state(false);
  /** True from the start of a transaction to its end. */
  isBusy: boolean = $state(false);
  /** Called just before each edit or transaction. */
  afterEditHook: () => AfterEditHook = () => (tileset) => tileset;
  private transactionHook?: AfterEditHook;
  private saved?: Tileset = $state.raw();
  private past: readonly UndoStep[] = $state.raw([]);
  private future: readonly UndoStep[] = $state.raw([]);

  constructor(
    tileset: Tileset,
    origin: DocumentOrigin,
    { file, unsaved }: { file?: FileVersion; unsaved?: boolean } = {},
  ) {
    this.tileset = $state.raw(withSomeMap(tileset));
    this.origin = $state(origin);
    this.file = file;
    this.saved = unsaved ? undefined : this.tileset;
  }

  static blank(): OpenDocument {
    return new OpenDocument(newTileset(DEFAULT_NAME, DEFAULT_TILE_SIZE), 'none');
  }

  /** The steps that can be undone, oldest first. */
  get history(): readonly UndoStep[] {
    return this.past;
  }

  /** As it was opened. */
  get first(): Tileset {
    return this.past.at(0)?.before ?? this.tileset;
  }

  /** A set from the gallery, with no file and its tiles and examples as they came. */
  get isDemo(): boolean {
    const { tiles, examples } = this.first;
    const isAsItCame = tiles === this.tileset.tiles && examples === this.tileset.examples;
    return this.origin === 'gallery' && !this.file && isAsItCame;
  }

  get path(): string | undefined {
    return this.file?.path;
  }

  get isEdited(): boolean {
    return this.tileset !== this.saved;
  }

  /** Whether closing the window would lose something. */
  get unsaved(): boolean {
    return this.isEdited || this.changedOnDisk;
  }

  get undoLabel(): string | undefined {
    return this.past.at(-1)?.label;
  }

  get redoLabel(): string | undefined {
    return this.future.at(-1)?.label;
  }

  edit(label: string, edit: Edit): void {
    const before = this.tileset;
    const hook = this.isBusy ? this.transactionHook! : this.afterEditHook();
    const after = edit(before);
    if (after !== before) this.tileset = hook(after);
    // In mid-gesture the change joins the gesture's step.
    if (!this.isBusy) this.record(label, before);
  }

  /** Adds to the last undo step something that follows from it, but was only found out later. */
  amend(edit: Edit): void {
    const after = edit(this.tileset);
    this.past = this.past.map((step) => (step === this.past.at(-1) ? { ...step, after } : step));
    this.tileset = after;
  }

  /** One undo step to a version from the disk, which is taken just as it is. */
  replace(label: string, tileset: Tileset): void {
    const before = this.tileset;
    this.tileset = withSomeMap(tileset);
    this.record(label, before);
  }

  begin(label: string): Transaction {
    const before = this.tileset;
    this.transactionHook = this.afterEditHook();
    this.isBusy = true;
    return {
      apply: (edit) => this.edit(label, edit),
      commit: () => {
        this.isBusy = false;
        this.record(label, before);
      },
      cancel: () => {
        this.isBusy = false;
        this.tileset = before;
      },
    };
  }

  undo(): void {
    [this.past, this.future] = this.travel(this.past, this.future, 'before');
  }

  redo(): void {
    [this.future, this.past] = this.travel(this.future, this.past, 'after');
  }

  /** Takes the version that was written, since edits may have been made in the meantime. */
  markSaved(tileset: Tileset, file: FileVersion): void {
    this.saved = tileset;
    this.file = file;
    this.changedOnDisk = false;
  }

  private record(label: string, before: Tileset): void {
    if (this.tileset === before) return;
    this.past = [...this.past, { label, before, after: this.tileset }];
    this.future = [];
  }

  private travel(
    from: readonly UndoStep[],
    to: readonly UndoStep[],
    version: 'before' | 'after',
  ): [readonly UndoStep[], readonly UndoStep[]] {
    const step = from.at(-1);
    if (!step || this.isBusy) return [from, to];
    this.tileset = step[version];
    return [from.slice(0, -1), [...to, step]];
  }
}
