import type { Editor } from '../state/editor.svelte';
import type { Command } from './command';

export type ReportCommandId = never;

export function reportCommands(editor: Editor): Record<ReportCommandId, Command> {
  void editor;
  return {};
}
