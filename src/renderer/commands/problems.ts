import type { Editor } from '../state/editor.svelte';
import type { Command } from './command';

export type ProblemsCommandId = never;

export function problemsCommands(editor: Editor): Record<ProblemsCommandId, Command> {
  void editor;
  return {};
}
