import type { Editor } from '../state/editor.svelte';
import type { Topic } from '../state/notices.svelte';
import { brushCommands } from './brush';
import type { BrushCommandId } from './brush';
import type { Command } from './command';
import { drawCommands } from './draw';
import type { DrawCommandId } from './draw';
import { editCommands } from './edit';
import type { EditCommandId } from './edit';
import { explainCommands } from './explain';
import type { ExplainCommandId } from './explain';
import { fileCommands } from './file';
import type { FileCommandId } from './file';
import { openRecent } from './file-flows';
import { helpCommands } from './help';
import type { HelpCommandId } from './help';
import { intakeCommands } from './intake';
import type { IntakeCommandId } from './intake';
import { hasDraft, isTextField, keysOf } from './keys';
import { mapCommands } from './map';
import type { MapCommandId } from './map';
import { markCommands } from './mark';
import type { MarkCommandId } from './mark';
import { patternCommands } from './pattern';
import type { PatternCommandId } from './pattern';
import { pixelCommands } from './pixels';
import type { PixelCommandId } from './pixels';
import { problemsCommands } from './problems';
import type { ProblemsCommandId } from './problems';
import { reportCommands } from './report';
import type { ReportCommandId } from './report';
import { sampleCommands, suits } from './sample';
import type { SampleCommandId } from './sample';
import { socketCommands } from './socket';
import type { SocketCommandId } from './socket';
import { subsetCommands } from './subset';
import type { SubsetCommandId } from './subset';
import { tileCommands } from './tile';
import type { TileCommandId } from './tile';
import { viewCommands } from './view';
import type { ViewCommandId } from './view';
import { watchCommands } from './watch';
import type { WatchCommandId } from './watch';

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
