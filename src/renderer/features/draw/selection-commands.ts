import FlipY from '@lucide/svelte/icons/flip-horizontal-2';
import FlipX from '@lucide/svelte/icons/flip-vertical-2';
import Turn from '@lucide/svelte/icons/rotate-cw-square';
import type { Orientation } from '../../../core/grid/cell-type';
import { pasted, reoriented } from '../../../core/pixels/floating';
import type { Command } from '../../session/command';
import type { Editor } from '../../session/session.svelte';
import { PixelClipboard } from './clipboard';
import { clearSelected, selectedPixels, showFloating, transformSelected } from './selected-pixels';
import { artWriter } from './strokes';

export type PixelCommandId =
  `pixels.${'all' | 'none' | 'cut' | 'copy' | 'paste' | 'clear' | 'flipX' | 'flipY' | 'turn'}`;

export function pixelCommands(editor: Editor): Record<PixelCommandId, Command> {
  const clipboard = new PixelClipboard(editor.host);
  const enabled = (): boolean =>
    editor.selection.subject !== undefined && editor.workspace.tileMode === 'draw';
  const hasSelection = (): boolean => enabled() && editor.marquee.rect !== undefined;
  const onKey = (key: string): Partial<Command> => ({ keys: [key], yieldsToText: true, enabled });
  const reorient = (label: string, orientation: Orientation): Command => ({
    label,
    hint: 'Of the selection, or else of the whole picture. A tile’s sockets stay where they are.',
    enabled,
    run: () => transformSelected(editor, label, (floating) => reoriented(floating, orientation)),
  });

  return {
    'pixels.all': {
      label: 'Select all pixels',
      ...onKey('Mod+A'),
      run() {
        editor.drawing.tool = 'select';
        editor.marquee.select({ x: 0, y: 0, ...editor.selection.subject!.size });
      },
    },
    'pixels.none': {
      label: 'Select no pixels',
      keys: ['Mod+Shift+A'],
      enabled: hasSelection,
      run: () => editor.marquee.select(undefined),
    },
    'pixels.cut': {
      label: 'Cut pixels',
      ...onKey('Mod+X'),
      enabled: hasSelection,
      run() {
        const written = clipboard.write(selectedPixels(editor));
        clearSelected(editor, 'Cut pixels');
        return written;
      },
    },
    'pixels.copy': {
      label: 'Copy pixels',
      ...onKey('Mod+C'),
      run: () => clipboard.write(selectedPixels(editor)),
    },
    'pixels.paste': {
      label: 'Paste pixels',
      ...onKey('Mod+V'),
      async run() {
        const { piece, at } = await clipboard.read();
        if (!enabled() || editor.document.isBusy) return;
        editor.drawing.tool = 'select';
        const floating = pasted(artWriter(editor).art, piece, at);
        showFloating(editor, 'Paste pixels', floating, editor.tileset);
      },
    },
    'pixels.clear': {
      label: 'Clear pixels',
      enabled: hasSelection,
      run: () => clearSelected(editor, 'Clear pixels'),
    },
    'pixels.flipX': { ...reorient('Flip left to right', 4), icon: FlipX, keys: ['Shift+H'] },
    'pixels.flipY': { ...reorient('Flip top to bottom', 6), icon: FlipY, keys: ['Shift+V'] },
    'pixels.turn': { ...reorient('Turn clockwise', 1), icon: Turn, keys: ['Shift+R'] },
  };
}
