import { quoted } from '../../../core/diagnostics/phrases';
import type { SavedStamp } from '../../../core/document/model';
import {
  deleteStamp,
  freeStampId,
  renameStamp,
  saveStamp,
  stampOfSaved,
} from '../../../core/edits/maps/saved-stamps';
import { orientStamp, possibleTurn } from '../../../core/edits/maps/stamps';
import type { Stamp } from '../../../core/edits/maps/stamps';
import { InputError } from '../../../core/errors';
import type { Orientation } from '../../../core/grid/cell-type';
import type { Session } from '../../session/session.svelte';

/** Which stamp is held, and how it lies. It is a saved one, or else the last piece that was copied. */
export class StampBrush {
  private copied?: Stamp = $state.raw();
  private holdsCopy: boolean = $state(false);
  private wantedTurn: Orientation = $state(0);

  /** Read from the document, so that it follows edits and undo. */
  readonly saved?: SavedStamp = $derived.by(() =>
    this.holdsCopy ? undefined : this.session.selection.stamps.item,
  );

  private readonly held?: Stamp = $derived(this.saved ? stampOfSaved(this.saved) : this.copied);

  /** An edit may take away a variant that the turn needs. */
  private readonly turn: Orientation = $derived.by(() =>
    this.held ? possibleTurn(this.session.rules.variants, this.held, this.wantedTurn) : 0,
  );

  readonly turned?: Stamp = $derived.by(() => {
    const { held, turn } = this;
    const stamp = held && orientStamp(this.session.rules.variants, held, turn);
    return stamp?.presets.length ? stamp : undefined;
  });

  constructor(private readonly session: Session) {}

  holdCopy(stamp: Stamp): void {
    [this.copied, this.holdsCopy, this.wantedTurn] = [stamp, true, 0];
  }

  holdSaved(id: string): void {
    this.session.selection.stamps.select(id);
    [this.holdsCopy, this.wantedTurn] = [false, 0];
  }

  /** Saves the held stamp as it lies. Gives whether it was saved. */
  save(): boolean {
    const { session, turned } = this;
    if (!turned) return false;
    const id = freeStampId(session.tileset, turned);
    const isDone = session.edit('Save stamp', (set) => saveStamp(set, id, turned));
    if (isDone) this.holdSaved(id);
    return isDone;
  }

  rename(id: string, newId: string): void {
    const { session } = this;
    if (session.edit('Rename stamp', (set) => renameStamp(set, id, newId)))
      session.selection.stamps.select(newId);
  }

  delete(id: string): void {
    if (id === this.saved?.id) this.wantedTurn = 0;
    this.session.edit('Delete stamp', (set) => deleteStamp(set, id));
  }

  /** Refuses, rather than leave holes in the stamp. */
  turnBy(by: Orientation): void {
    if (!this.held) return;
    const turn = this.session.cellType.compose(this.turn, by);
    const { unturnable } = orientStamp(this.session.rules.variants, this.held, turn);
    if (unturnable.length > 0)
      throw new InputError(
        `The stamp cannot lie that way: no such variant of ${quoted(...unturnable)}.`,
      );
    this.session.notices.clear('edit');
    this.wantedTurn = turn;
  }
}
