import { viewCommands } from '../app/commands';
import type { ViewCommandId } from '../app/commands';
import { editCommands } from '../app/edit-commands';
import type { EditCommandId } from '../app/edit-commands';
import { helpCommands } from '../app/help-commands';
import type { HelpCommandId } from '../app/help-commands';
import { explainCommands } from '../features/diagnostics/explain/commands';
import type { ExplainCommandId } from '../features/diagnostics/explain/commands';
import { problemsCommands } from '../features/diagnostics/problems/commands';
import type { ProblemsCommandId } from '../features/diagnostics/problems/commands';
import { drawCommands } from '../features/draw/commands';
import type { DrawCommandId } from '../features/draw/commands';
import { pixelCommands } from '../features/draw/selection-commands';
import type { PixelCommandId } from '../features/draw/selection-commands';
import { fileCommands } from '../features/files/commands';
import type { FileCommandId } from '../features/files/commands';
import { openRecent } from '../features/files/open-save';
import { intakeCommands } from '../features/import/commands';
import type { IntakeCommandId } from '../features/import/commands';
import { patternCommands } from '../features/learn/patterns/commands';
import type { PatternCommandId } from '../features/learn/patterns/commands';
import { sampleCommands, suits } from '../features/learn/sample/commands';
import type { SampleCommandId } from '../features/learn/sample/commands';
import { brushCommands } from '../features/map/brush-commands';
import type { BrushCommandId } from '../features/map/brush-commands';
import { mapCommands } from '../features/map/commands';
import type { MapCommandId } from '../features/map/commands';
import { reportCommands } from '../features/report/commands';
import type { ReportCommandId } from '../features/report/commands';
import { socketCommands } from '../features/sockets/commands';
import type { SocketCommandId } from '../features/sockets/commands';
import { markCommands } from '../features/sockets/sheet/commands';
import type { MarkCommandId } from '../features/sockets/sheet/commands';
import { tileCommands } from '../features/tiles/commands';
import type { TileCommandId } from '../features/tiles/commands';
import { subsetCommands } from '../features/tiles/subset-commands';
import type { SubsetCommandId } from '../features/tiles/subset-commands';
import { watchCommands } from '../features/watch/commands';
import type { WatchCommandId } from '../features/watch/commands';
import type { Command } from './command';
import { hasDraft, isTextField, keysOf } from './keys';
import type { Topic } from './notices.svelte';
import type { Editor } from './session.svelte';

export type CommandId =
  | FileCommandId
  | IntakeCommandId
  | EditCommandId
  | TileCommandId
  | SocketCommandId
  | DrawCommandId
  | PixelCommandId
  | MarkCommandId
  | SampleCommandId
  | PatternCommandId
  | SubsetCommandId
  | MapCommandId
  | BrushCommandId
  | ExplainCommandId
  | ProblemsCommandId
  | ReportCommandId
  | WatchCommandId
  | ViewCommandId
  | HelpCommandId;

/** Followed by a path, it names the opening of a recent file. */
export const OPEN_RECENT = 'recent:';

export class Commands {
  readonly table: Readonly<Record<CommandId, Command>>;

  constructor(private readonly editor: Editor) {
    this.table = {
      ...fileCommands(editor),
      ...intakeCommands(editor),
      ...editCommands(editor),
      ...tileCommands(editor),
      ...socketCommands(editor),
      ...drawCommands(editor),
      ...pixelCommands(editor),
      ...markCommands(editor),
      ...sampleCommands(editor),
      ...patternCommands(editor),
      ...subsetCommands(editor),
      ...mapCommands(editor),
      ...brushCommands(editor),
      ...explainCommands(editor),
      ...problemsCommands(editor),
      ...reportCommands(editor),
      ...watchCommands(editor),
      ...viewCommands(editor),
      ...helpCommands(editor),
    };
  }

  /** One that is not is left out of the menus, and its keys are free. */
  isOffered(id: CommandId): boolean {
    return suits(this.editor, id);
  }

  isEnabled(id: CommandId): boolean {
    return this.isOffered(id) && (this.table[id].enabled?.() ?? true);
  }

  run(id: CommandId): void {
    if (this.isEnabled(id))
      this.attempt(this.table[id].run, id.startsWith('file.') ? 'file' : 'edit');
  }

  /** For menus, whose entries are plain data. */
  runNamed(name: string): void {
    const isTyping = this.editor.dialogs.stack.length > 0 || hasDraft(document.activeElement);
    if (isHistory(name) && isTyping) {
      // On macOS a text field's own undo key arrives by way of the menu.
      document.execCommand(name.slice('edit.'.length));
    } else if (name.startsWith(OPEN_RECENT)) {
      this.attempt(() => openRecent(this.editor, name.slice(OPEN_RECENT.length)), 'file');
    } else if (Object.hasOwn(this.table, name)) {
      this.run(name as CommandId);
    }
  }

  handleKey(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    const keys = keysOf(event);
    const id = (Object.keys(this.table) as CommandId[]).find(
      (candidate) => this.table[candidate].keys?.includes(keys) && this.isOffered(candidate),
    );
    if (!id) return;
    if (this.editor.dialogs.stack.length > 0) {
      // Or the browser would answer Ctrl+S and its like with a dialog of its own.
      if (id.startsWith('file.')) event.preventDefault();
      return;
    }
    if (this.table[id].yieldsKeys?.() || belongsToControl(event.target, keys, id)) return;
    if (this.table[id].yieldsToText && isTextField(event.target)) return;
    event.preventDefault();
    if (!event.repeat || this.table[id].repeats) this.run(id);
  }

  private attempt(work: () => unknown, topic: Topic): void {
    const { document: open, dialogs, notices, workspace } = this.editor;
    if (open.isBusy || dialogs.stack.length > 0) return;
    // Leaving a field commits it, so that Save includes what has just been typed.
    const focused = document.activeElement;
    if (isTextField(focused) && (hasDraft(focused) || workspace.wantedField)) focused.blur();
    notices.attempt(work, topic);
  }
}

function isHistory(name: string): boolean {
  return name === 'edit.undo' || name === 'edit.redo';
}

function belongsToControl(target: EventTarget | null, keys: string, id: CommandId): boolean {
  if (isTextField(target)) return !keys.startsWith('Mod+') || (isHistory(id) && hasDraft(target));
  const isInMenu = target instanceof Element && target.closest('[role="menu"]') !== null;
  return isInMenu && !keys.startsWith('Mod+');
}
