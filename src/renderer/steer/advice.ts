import type { Editor } from '../state/editor.svelte';

/** What a click on the map does, in a line. */
export function adviceFor(editor: Editor): string {
  const tool = editor.workspace.mapTool;
  if (tool === 'inspect') return 'Click a cell or a seam to see what may stand there, and why.';
  if (tool === 'erase') return 'Click to erase presets and markers.';
  if (tool === 'preset') return `Click to paint ${editor.selection.brush} as a preset.`;
  return `Click to place ${tool === 'waypoint' ? 'a' : 'the'} ${tool}.`;
}
