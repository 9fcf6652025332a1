import type { Editor } from '../state/editor.svelte';
import type { Command } from './command';

export type ExplainCommandId = never;

export function explainCommands(editor: Editor): Record<ExplainCommandId, Command> {
  void editor;
  return {};
}
