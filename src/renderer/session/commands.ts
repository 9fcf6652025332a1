import { createContext } from 'svelte';
import type { Component } from 'svelte';
import type { GridFeature } from '../../core/grid/features';
import type { MenuCommand } from '../../protocol/calls';
import { hasDraft, isTextField, keysOf } from './keyboard';
import type { Topic } from './notices.svelte';
import type { TileMode } from './panes.svelte';
import type { Session } from './session.svelte';

/** One action. Menus, buttons, shortcuts and the palette all come from these. */
export interface Command {
  readonly label: string;
  /** Added to the label in tooltips. */
  readonly hint?: string;
  readonly icon?: Component<{ size?: number }>;
  /** Such as "Mod+Shift+S". The first is the one shown. */
  readonly keys?: readonly string[];
  /** More keys for the Level layout, where the tile's tools leave theirs free. */
  readonly levelKeys?: readonly string[];
  /** Whether holding the key down repeats it. */
  readonly repeats?: boolean;
  /** Whether a text field needs the same keys. */
  readonly yieldsToText?: boolean;
  /** While this holds, its keys are left to whatever has the keyboard. */
  readonly yieldsKeys?: () => boolean;
  /** It is not offered where the current map's grid lacks this. */
  readonly needs?: GridFeature;
  /** For a command that only some documents have any use for. */
  readonly offered?: () => boolean;
  readonly enabled?: () => boolean;
  readonly checked?: () => boolean;
  readonly run: () => unknown;
}

/** Every command, by its id. app/features.ts declares the ids, so that all uses are type-checked. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface CommandTable {}

export type CommandId = keyof CommandTable;

/** For a command that switches a setting on and off. */
export function toggle<Key extends string>(
  owner: Record<NoInfer<Key>, boolean>,
  key: Key,
): Pick<Command, 'checked' | 'run'> {
  return { checked: () => owner[key], run: () => (owner[key] = !owner[key]) };
}

/** For a command that leads to one mode of the tile pane. */
export function modeSwitch({ panes }: Session, mode: TileMode): Pick<Command, 'checked' | 'run'> {
  return { checked: () => panes.tileMode === mode, run: () => (panes.tileMode = mode) };
}

/** For a command that chooses a tool or a view within one mode, and so leads to that mode too. */
export function choiceInMode<Owner, Key extends keyof Owner>(
  { panes }: Session,
  mode: TileMode,
  [owner, key, value]: [Owner, Key, Owner[Key]],
): Pick<Command, 'checked' | 'run'> {
  return {
    checked: () => panes.tileMode === mode && owner[key] === value,
    run() {
      panes.tileMode = mode;
      owner[key] = value;
    },
  };
}

export interface CommandScopes {
  /** Whether it makes sense for the kind of document that is open, or for none. */
  suitsDocument(id: CommandId): boolean;
  /** Whether it acts on something that only the Tiles layout shows. */
  needsTilePane(id: CommandId): boolean;
  /** Whether it acts on something that only the lists show. */
  needsLists(id: CommandId): boolean;
}

/** The prefix of the menu id that opens a recent file. The path follows. */
export const OPEN_RECENT = 'recent:';

export class Commands {
  constructor(
    private readonly session: Session,
    readonly table: CommandTable,
    private readonly scopes: CommandScopes,
    private readonly openRecent: (path: string) => unknown,
  ) {}

  /** A command that is not offered has no menu entry or button, and its keys are free. */
  isOffered(id: CommandId): boolean {
    const { needs, offered }: Command = this.table[id];
    return (
      this.scopes.suitsDocument(id) &&
      (!needs || this.session.grid.has(needs)) &&
      (offered?.() ?? true)
    );
  }

  isEnabled(id: CommandId): boolean {
    return this.isOffered(id) && (this.table[id].enabled?.() ?? true);
  }

  /** Those that work in the present layout. The first is the one shown. */
  keysOf(id: CommandId): readonly string[] {
    const { keys = [], levelKeys = [] }: Command = this.table[id];
    if (this.session.panes.layout === 'tiles') return keys;
    return this.scopes.needsTilePane(id) ? [] : [...levelKeys, ...keys];
  }

  menuItem(id: CommandId): MenuCommand {
    const { label, checked } = this.table[id];
    const [shortcut] = this.keysOf(id);
    return { id, label, enabled: this.isEnabled(id), checked: checked?.(), shortcut };
  }

  run(id: CommandId): void {
    if (!this.isEnabled(id)) return;
    const work = (): unknown => {
      if (this.scopes.needsTilePane(id)) this.session.panes.showTile();
      if (this.scopes.needsLists(id)) this.session.panes.collapsed.lists = false;
      return this.table[id].run();
    };
    this.attempt(work, id.startsWith('file.') ? 'file' : 'edit');
  }

  /** For menus, whose entries are plain data. */
  runNamed(name: string): void {
    const isTyping = this.session.dialogs.stack.length > 0 || hasDraft(document.activeElement);
    if (isHistory(name) && isTyping) {
      // On macOS a text field's own undo key arrives by way of the menu.
      document.execCommand(name.slice('edit.'.length));
    } else if (name.startsWith(OPEN_RECENT)) {
      this.attempt(() => this.openRecent(name.slice(OPEN_RECENT.length)), 'file');
    } else if (Object.hasOwn(this.table, name)) {
      this.run(name as CommandId);
    }
  }

  handleKey(event: KeyboardEvent): void {
    if (event.defaultPrevented) return;
    const keys = keysOf(event);
    const id = (Object.keys(this.table) as CommandId[]).find(
      (candidate) => this.keysOf(candidate).includes(keys) && this.isOffered(candidate),
    );
    if (!id) return;
    if (this.session.dialogs.stack.length > 0) {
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
    const { document: open, dialogs, notices, panes } = this.session;
    if (open.isBusy || dialogs.stack.length > 0) return;
    // Leaving a field commits it, so that Save includes what has just been typed.
    const focused = document.activeElement;
    if (isTextField(focused) && (hasDraft(focused) || panes.wantedField)) focused.blur();
    notices.attempt(work, topic);
  }
}

export const [useCommands, provideCommands] = createContext<Commands>();

function isHistory(name: string): boolean {
  return name === 'edit.undo' || name === 'edit.redo';
}

function belongsToControl(target: EventTarget | null, keys: string, id: CommandId): boolean {
  const isTyping = !/^(Mod\+|F\d)/.test(keys);
  if (isTextField(target)) return isTyping || (isHistory(id) && hasDraft(target));
  const isInMenu = target instanceof Element && target.closest('[role="menu"]') !== null;
  return isInMenu && !keys.startsWith('Mod+');
}
