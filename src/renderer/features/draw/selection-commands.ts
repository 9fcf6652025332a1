import FlipY from '@lucide/svelte/icons/flip-horizontal-2';
import FlipX from '@lucide/svelte/icons/flip-vertical-2';
import Turn from '@lucide/svelte/icons/rotate-cw-square';
import { isBig } from '../../../core/document/tiles/footprint';
import { CellFigure } from '../../../core/grid/cell-figure';
import type { Orientation } from '../../../core/grid/cell-type';
import { pasted, reoriented } from '../../../core/pixels/floating';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import { PixelClipboard } from './clipboard';
import type { Drawing } from './drawing.svelte';
import { clearSelected, selectedPixels, showFloating, transformSelected } from './selected-pixels';
import { artWriter } from './strokes';

type PixelCommandId =
  `pixels.${'all' | 'none' | 'cut' | 'copy' | 'paste' | 'clear' | 'flipX' | 'flipY' | 'turn'}`;

export function pixelCommands(session: Session, drawing: Drawing): Record<PixelCommandId, Command> {
  const clipboard = new PixelClipboard(session.host);
  const enabled = (): boolean => drawing.target !== undefined && session.panes.tileMode === 'draw';
  const hasSelection = (): boolean => enabled() && drawing.marquee.rect !== undefined;
  const onKey = (key: string): Partial<Command> => ({ keys: [key], yieldsToText: true, enabled });
  /** Unless it is square, a whole cell turns on the ground, so that it keeps its outline. */
  const turnCell = (label: string, axis?: number): void => {
    const { cellType, projection } = session;
    const figure = new CellFigure(cellType);
    const mirror = cellType.orientations.find(
      (it) => cellType.isMirrored(it) && figure.axisOf(it) === axis,
    );
    session.edit(label, (tileset) => {
      const writer = drawing.target!.writer(tileset, false);
      return writer.redrawn(projection.orient(writer.art, mirror ?? 1));
    });
  };
  const isWholeCell = (): boolean =>
    !session.projection.fillsCell && !drawing.marquee.rect && !isBig(session.selection.tile ?? {});
  /** `axis` is that of a mirror, in degrees from upright. */
  const reorient = (label: string, orientation: Orientation, axis?: number): Command => ({
    label,
    hint: 'Of the selection, or else of the whole picture. A tile’s sockets stay where they are.',
    enabled,
    run: () =>
      isWholeCell()
        ? turnCell(label, axis)
        : transformSelected(drawing, label, (floating) => reoriented(floating, orientation)),
  });

  return {
    'pixels.all': {
      label: 'Select all pixels',
      ...onKey('Mod+A'),
      run() {
        drawing.tool = 'select';
        drawing.marquee.select({ x: 0, y: 0, ...drawing.target!.size });
      },
    },
    'pixels.none': {
      label: 'Select no pixels',
      keys: ['Mod+Shift+A'],
      enabled: hasSelection,
      run: () => drawing.marquee.select(undefined),
    },
    'pixels.cut': {
      label: 'Cut pixels',
      ...onKey('Mod+X'),
      enabled: hasSelection,
      run() {
        const written = clipboard.write(selectedPixels(drawing));
        clearSelected(drawing, 'Cut pixels');
        return written;
      },
    },
    'pixels.copy': {
      label: 'Copy pixels',
      ...onKey('Mod+C'),
      run: () => clipboard.write(selectedPixels(drawing)),
    },
    'pixels.paste': {
      label: 'Paste pixels',
      ...onKey('Mod+V'),
      async run() {
        const { piece, at } = await clipboard.read();
        if (!enabled() || session.document.isBusy) return;
        drawing.tool = 'select';
        const floating = pasted(artWriter(drawing).art, piece, at);
        showFloating(drawing, 'Paste pixels', floating, session.tileset);
      },
    },
    'pixels.clear': {
      label: 'Clear pixels',
      enabled: hasSelection,
      run: () => clearSelected(drawing, 'Clear pixels'),
    },
    'pixels.flipX': { ...reorient('Flip left to right', 4, 0), icon: FlipX, keys: ['Shift+H'] },
    'pixels.flipY': { ...reorient('Flip top to bottom', 6, 90), icon: FlipY, keys: ['Shift+V'] },
    'pixels.turn': { ...reorient('Turn clockwise', 1), icon: Turn, keys: ['Shift+R'] },
  };
}
