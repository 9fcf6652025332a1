import type { Editor } from '../state/editor.svelte';
import type { Command } from './command';

export type WatchCommandId = never;

export function watchCommands(editor: Editor): Record<WatchCommandId, Command> {
  void editor;
  return {};
}
