import type { Tileset } from '../../core/document/model';
import { withSomeMap } from '../../core/edits/maps/maps';
import type { FileVersion } from '../../protocol/files';

export type Edit = (tileset: Tileset) => Tileset;

/** What follows from an edit, and is part of its undo step. */
export type AfterEditHook = Edit;

interface Step {
  readonly label: string;
  /** The document that undoing or redoing the step gives. Versions share structure. */
  readonly tileset: Tileset;
}

/** Many changes that become one undo step, or none at all. */
export interface Transaction {
  apply(edit: Edit): void;
  commit(): void;
  cancel(): void;
}

/** The open tileset, its history, and whether it is saved. */
export class OpenDocument {
  tileset: Tileset;
  /** As it was when it was last read or written. */
  file?: FileVersion = $state.raw();
  /** True while the file is gone, or holds something else. */
  changedOnDisk: boolean = $state(false);
  /** True from the start of a transaction to its end. */
  isBusy: boolean = $state(false);
  /** Called just before each edit or transaction. */
  afterEditHook: () => AfterEditHook = () => (tileset) => tileset;
  private transactionHook?: AfterEditHook;
  private saved?: Tileset = $state.raw();
  private past: readonly Step[] = $state.raw([]);
  private future: readonly Step[] = $state.raw([]);

  constructor(tileset: Tileset, origin: { file?: FileVersion; unsaved?: boolean } = {}) {
    this.tileset = $state.raw(withSomeMap(tileset));
    this.file = origin.file;
    this.saved = origin.unsaved ? undefined : this.tileset;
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
    this.tileset = edit(this.tileset);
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
    [this.past, this.future] = this.travel(this.past, this.future);
  }

  redo(): void {
    [this.future, this.past] = this.travel(this.future, this.past);
  }

  /** Takes the version that was written, since edits may have been made in the meantime. */
  markSaved(tileset: Tileset, file: FileVersion): void {
    this.saved = tileset;
    this.file = file;
    this.changedOnDisk = false;
  }

  private record(label: string, before: Tileset): void {
    if (this.tileset === before) return;
    this.past = [...this.past, { label, tileset: before }];
    this.future = [];
  }

  private travel(from: readonly Step[], to: readonly Step[]): [readonly Step[], readonly Step[]] {
    const step = from.at(-1);
    if (!step || this.isBusy) return [from, to];
    const back = { label: step.label, tileset: this.tileset };
    this.tileset = step.tileset;
    return [from.slice(0, -1), [...to, back]];
  }
}
