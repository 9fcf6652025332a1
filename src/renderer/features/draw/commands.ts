import Circle from '@lucide/svelte/icons/circle';
import Eraser from '@lucide/svelte/icons/eraser';
import Film from '@lucide/svelte/icons/film';
import Grid from '@lucide/svelte/icons/grid-3x3';
import Hexagon from '@lucide/svelte/icons/hexagon';
import Neighbours from '@lucide/svelte/icons/layout-grid';
import Link from '@lucide/svelte/icons/link-2';
import Minus from '@lucide/svelte/icons/minus';
import PaintBucket from '@lucide/svelte/icons/paint-bucket';
import Solid from '@lucide/svelte/icons/paintbrush-vertical';
import Pencil from '@lucide/svelte/icons/pencil';
import Pipette from '@lucide/svelte/icons/pipette';
import Plus from '@lucide/svelte/icons/plus';
import Replace from '@lucide/svelte/icons/replace';
import Scan from '@lucide/svelte/icons/scan';
import ScanSearch from '@lucide/svelte/icons/scan-search';
import Slash from '@lucide/svelte/icons/slash';
import Spline from '@lucide/svelte/icons/spline';
import Square from '@lucide/svelte/icons/square';
import SquareDashed from '@lucide/svelte/icons/square-dashed';
import Mirror from '@lucide/svelte/icons/square-split-horizontal';
import { allArt, ownArtKey } from '../../../core/art/art';
import { isBig } from '../../../core/document/tiles/footprint';
import { dropOwnArt, giveOwnArt } from '../../../core/edits/tiles/art';
import { duplicateFrame } from '../../../core/edits/tiles/frames';
import { InputError } from '../../../core/errors';
import { voxelColors } from '../../../core/models/voxel-brush';
import { clamp } from '../../../core/numbers';
import { fromHex, toHex } from '../../../core/pixels/color';
import { DEFAULT_PALETTE, paletteOf } from '../../../core/pixels/palette';
import { choiceInMode, toggle } from '../../session/commands';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import { LARGEST_BRUSH } from './drawing.svelte';
import type { Drawing, DrawTool } from './drawing.svelte';

type DrawCommandId =
  | `tool.${DrawTool}`
  | 'frame.add'
  | `view.${'pixelGrid' | 'fitTile'}`
  | `draw.${'larger' | 'smaller' | 'pixelPerfect' | 'filled' | 'paletteColor' | 'mirror' | 'keepInCell' | 'linkEdges' | 'context' | 'ownArt' | 'loadPalette' | 'paletteFromArt'}`;

export function drawCommands(session: Session, drawing: Drawing): Record<DrawCommandId, Command> {
  const tool = (
    name: DrawTool,
    label: string,
    icon: Command['icon'],
    key: string,
    hint?: string,
  ): Command => ({
    label,
    icon,
    hint,
    keys: [key],
    ...choiceInMode(session, 'draw', [drawing, 'tool', name]),
  });
  const resize = (by: number): Pick<Command, 'repeats' | 'run'> => ({
    repeats: true,
    run: () => (drawing.size = clamp(drawing.size + by, 1, LARGEST_BRUSH)),
  });
  const hasOwnArt = (): boolean => {
    const { tile, orientation } = session.selection;
    return tile !== undefined && ownArtKey(session.tileset, tile, orientation) !== undefined;
  };
  const colors = (): readonly string[] => session.tileset.palette ?? DEFAULT_PALETTE;
  const placeInPalette = (): number => colors().findIndex((hex) => fromHex(hex) === drawing.color);
  const setPalette = (palette: string[]): unknown =>
    session.edit('Change palette', (tileset) => ({ ...tileset, palette }));

  return {
    'tool.pencil': tool(
      'pencil',
      'Pencil',
      Pencil,
      'B',
      'The right button erases, Alt picks a colour, and Shift-click draws a line.',
    ),
    'tool.eraser': tool('eraser', 'Eraser', Eraser, 'E'),
    'tool.line': tool('line', 'Line', Slash, 'L', 'Shift keeps its steps even.'),
    'tool.rectangle': tool('rectangle', 'Rectangle', Square, 'U', 'Shift makes a square.'),
    'tool.ellipse': tool('ellipse', 'Ellipse', Circle, 'O', 'Shift makes a circle.'),
    'tool.fill': tool('fill', 'Fill', PaintBucket, 'G'),
    'tool.replace': tool(
      'replace',
      'Replace colour',
      Replace,
      'H',
      'Click a colour to change it wherever it is.',
    ),
    'tool.picker': tool('picker', 'Colour picker', Pipette, 'I'),
    'tool.select': tool(
      'select',
      'Select pixels',
      SquareDashed,
      'M',
      'Drag to select, then drag inside to move.',
    ),
    'tool.pattern': tool(
      'pattern',
      'Find a pattern',
      ScanSearch,
      'Q',
      'Click the sample to select the pattern there.',
    ),

    'frame.add': {
      label: 'Add a frame',
      hint: 'Copies this one, to animate the tile.',
      icon: Film,
      enabled: () => !!session.selection.tile && !session.selection.hasSample,
      run: () => {
        const [{ id }, { frame = 0 }] = [session.selection.tile!, drawing];
        if (session.edit('Add frame', (set) => duplicateFrame(set, id, frame)))
          drawing.wantedFrame = frame + 1;
      },
    },
    'view.pixelGrid': { label: 'Pixel grid', icon: Grid, ...toggle(drawing, 'showsPixelGrid') },
    'view.fitTile': {
      get label() {
        return session.selection.hasSample ? 'Fit the sample' : 'Fit the tile';
      },
      icon: Scan,
      run: () => drawing.viewport.fit(),
    },
    'draw.larger': { label: 'Larger brush', keys: ['.'], ...resize(1) },
    'draw.smaller': { label: 'Smaller brush', keys: [','], ...resize(-1) },
    'draw.pixelPerfect': {
      label: 'Pixel-perfect',
      hint: 'Leaves out the doubled pixels where a thin stroke turns.',
      icon: Spline,
      ...toggle(drawing, 'isPixelPerfect'),
    },
    'draw.filled': { label: 'Filled shapes', icon: Solid, ...toggle(drawing, 'fillsShapes') },
    'draw.mirror': {
      label: 'Mirror strokes',
      hint: 'Repeats each stroke as the tile’s symmetry says, or across a sample.',
      icon: Mirror,
      keys: ['Y'],
      ...toggle(drawing, 'mirrors'),
    },
    'draw.keepInCell': {
      label: 'Keep strokes in the cell',
      hint: 'Switch it off to draw what stands above the cell, or hangs over it.',
      icon: Hexagon,
      ...toggle(drawing, 'keepsInCell'),
      offered: () => !session.projection.fillsCell,
    },
    'draw.linkEdges': {
      label: 'Linked edges',
      hint: 'Repeats the outermost pixels of a stroke on every edge with the same sockets, so that seams cannot break. Big tiles take no part.',
      icon: Link,
      keys: ['X'],
      ...toggle(drawing, 'linksEdges'),
      enabled: () => !isBig(session.selection.tile ?? {}),
    },
    'draw.context': {
      get label() {
        return session.selection.hasSample ? 'Repeat the sample' : 'Show neighbours';
      },
      get hint() {
        return session.selection.hasSample
          ? 'Shows it round itself, when it wraps.'
          : 'Shows tiles that may lie round this one. Click one for the next. Not for big tiles.';
      },
      enabled: () =>
        session.selection.hasSample ? drawing.target!.wraps : !isBig(session.selection.tile ?? {}),
      icon: Neighbours,
      keys: ['C'],
      ...toggle(drawing, 'showsContext'),
    },
    'draw.ownArt': {
      label: 'Variant has its own art',
      hint: 'For shadows and perspective, which must not turn with the tile.',
      enabled: () => session.selection.orientation !== 0 || hasOwnArt(),
      checked: hasOwnArt,
      run() {
        const { tile, orientation } = session.selection;
        const [label, change] = hasOwnArt()
          ? ['Share art', dropOwnArt]
          : ['Separate art', giveOwnArt];
        session.edit(label, (tileset) => change(tileset, tile!.id, orientation));
      },
    },
    'draw.paletteColor': {
      get label() {
        return placeInPalette() < 0
          ? 'Add this colour to the palette'
          : 'Remove this colour from the palette';
      },
      get icon() {
        return placeInPalette() < 0 ? Plus : Minus;
      },
      run() {
        const place = placeInPalette();
        setPalette(place < 0 ? [...colors(), toHex(drawing.color)] : colors().toSpliced(place, 1));
      },
    },
    'draw.loadPalette': {
      label: 'Load palette…',
      async run() {
        const palette = await session.host.openPalette();
        if (palette) setPalette(palette);
      },
    },
    'draw.paletteFromArt': {
      label: 'Take palette from the art',
      run() {
        const palette = paletteOf(
          session.tileset.tiles.flatMap((tile) =>
            tile.model?.kind === 'voxels' ? voxelColors(tile.model) : allArt(tile),
          ),
        );
        if (palette.length === 0) throw new InputError('There is no art to take colours from.');
        setPalette(palette);
      },
    },
  };
}
