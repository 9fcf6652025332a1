import BrickWall from '@lucide/svelte/icons/brick-wall';
import Brush from '@lucide/svelte/icons/brush';
import Circle from '@lucide/svelte/icons/circle';
import Eraser from '@lucide/svelte/icons/eraser';
import Flag from '@lucide/svelte/icons/flag';
import LandPlot from '@lucide/svelte/icons/land-plot';
import Squiggle from '@lucide/svelte/icons/line-squiggle';
import LogIn from '@lucide/svelte/icons/log-in';
import MapPin from '@lucide/svelte/icons/map-pin';
import PaintBucket from '@lucide/svelte/icons/paint-bucket';
import PaintRoller from '@lucide/svelte/icons/paint-roller';
import RotateCw from '@lucide/svelte/icons/rotate-cw';
import Route from '@lucide/svelte/icons/route';
import ScanSearch from '@lucide/svelte/icons/scan-search';
import Scissors from '@lucide/svelte/icons/scissors';
import Shuffle from '@lucide/svelte/icons/shuffle';
import Slash from '@lucide/svelte/icons/slash';
import Square from '@lucide/svelte/icons/square';
import SquareDashed from '@lucide/svelte/icons/square-dashed';
import SplinePointer from '@lucide/svelte/icons/spline-pointer';
import Stamp from '@lucide/svelte/icons/stamp';
import { isPicture } from '../../../core/document/images';
import { variantOrientations } from '../../../core/document/tiles/variants';
import { clamp } from '../../../core/numbers';
import type { Command } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import type { MapEditor } from './map-editor.svelte';
import { hasShape, LARGEST_BRUSH } from './tool-kinds';
import type { BrushShape, MapTool } from './tool-kinds';

type BrushCommandId =
  `brush.${Exclude<MapTool, 'build' | 'grey'> | BrushShape | 'larger' | 'smaller' | 'nextVariant' | 'previousVariant' | 'anyOrientation'}`;

export function brushCommands(
  session: Session,
  mapEditor: MapEditor,
): Record<BrushCommandId, Command> {
  const holdsStamp = (): boolean => mapEditor.tool === 'stamp';
  const hasTiles = (): boolean => !isPicture(session.source);

  const mapTool = (tool: MapTool): Pick<Command, 'checked' | 'run'> => ({
    checked: () => mapEditor.tool === tool && !mapEditor.isWatching,
    run: () => mapEditor.takeTool(tool),
  });

  const shape = (brushShape: BrushShape): Pick<Command, 'checked' | 'run'> => ({
    checked: () => hasShape(mapEditor.tool, brushShape) && mapEditor.shapeInUse === brushShape,
    run() {
      mapEditor.shape = brushShape;
      if (!hasShape(mapEditor.tool, brushShape)) mapEditor.takeTool('preset');
    },
  });

  const resize = (step: 1 | -1): Pick<Command, 'repeats' | 'enabled' | 'run'> => ({
    repeats: true,
    enabled: () => mapEditor.hasSize,
    run: () => (mapEditor.size = clamp(mapEditor.size + step, 1, LARGEST_BRUSH)),
  });

  /** With the stamp tool, the same keys turn the stamp. */
  const stepVariant = (step: 1 | -1): Pick<Command, 'enabled' | 'run'> => {
    const choices = (): ReturnType<typeof variantOrientations> =>
      session.selection.tile ? variantOrientations(session.cellType, session.selection.tile) : [];
    return {
      enabled: () => (holdsStamp() ? mapEditor.brush.stamp !== undefined : choices().length > 1),
      run() {
        if (holdsStamp())
          return mapEditor.brush.stamps.turnBy(step === 1 ? 1 : session.cellType.inverse(1));
        const next = (choices().indexOf(session.selection.orientation) + step) % choices().length;
        session.selection.selectOrientation(choices().at(next)!);
      },
    };
  };

  return {
    'brush.preset': {
      label: 'Paint presets',
      get hint() {
        const what = hasTiles() ? 'A tile, several selected tiles or a tag' : 'The selected colour';
        return `${what}. The right button erases, and Alt picks.`;
      },
      icon: Brush,
      keys: ['P'],
      levelKeys: ['B'],
      ...mapTool('preset'),
      run() {
        // As in Tiled, the brush's key leads back from the fill and the shapes.
        if (mapEditor.tool === 'preset') mapEditor.shape = 'freehand';
        mapEditor.takeTool('preset');
      },
    },
    'brush.terrain': {
      label: 'Paint terrain',
      hint: 'Puts the selected socket on corners. The right button erases, and Alt picks.',
      icon: PaintRoller,
      keys: ['Shift+4'],
      levelKeys: ['T'],
      enabled: hasTiles,
      ...mapTool('terrain'),
    },
    'brush.road': {
      label: 'Draw a road',
      hint: 'Drag from cell to cell. The socket goes on each seam that you cross.',
      icon: Route,
      keys: ['4'],
      enabled: hasTiles,
      ...mapTool('road'),
      run() {
        if (mapEditor.tool !== 'road') offerRoadSocket(session);
        mapEditor.takeTool('road');
      },
    },
    'brush.wall': {
      label: 'Draw a wall',
      hint: 'Drag along the grid’s lines. The socket goes on each seam that you follow.',
      icon: BrickWall,
      keys: ['5'],
      enabled: hasTiles,
      ...mapTool('wall'),
    },
    'brush.zone': {
      label: 'Paint zones',
      hint: 'A zone has its own tiles and weights.',
      icon: LandPlot,
      keys: ['6'],
      ...mapTool('zone'),
    },
    'brush.mask': {
      label: 'Mask cells',
      hint: 'Cuts them out of the map. The right button brings them back.',
      icon: Scissors,
      keys: ['7'],
      offered: () => !session.selection.savedMap.endless,
      ...mapTool('mask'),
    },
    'brush.erase': {
      label: 'Erase from the map',
      hint: 'Presets, markers and painted seams.',
      icon: Eraser,
      keys: ['Shift+E'],
      levelKeys: ['E'],
      ...mapTool('erase'),
    },
    'brush.select': {
      label: 'Select cells',
      hint: 'To reroll them, pin them or copy them as a stamp.',
      icon: SquareDashed,
      keys: ['Shift+M'],
      levelKeys: ['M'],
      ...mapTool('select'),
    },
    'brush.stamp': {
      label: 'Place the stamp',
      hint: 'Puts a copied or saved piece down as presets.',
      icon: Stamp,
      keys: ['Shift+S'],
      levelKeys: ['S', 'Mod+V'],
      yieldsToText: true,
      needs: 'stamps',
      ...mapTool('stamp'),
    },
    'brush.points': {
      label: 'Move points',
      hint: 'Reshapes the mesh. No quad can be folded.',
      icon: SplinePointer,
      keys: ['Alt+P'],
      offered: () => !!session.selection.map.mesh,
      ...mapTool('points'),
    },
    'brush.inspect': {
      label: 'Inspect',
      hint: 'Click a cell or a seam to see what may stand there, and why.',
      icon: ScanSearch,
      keys: ['Shift+I'],
      levelKeys: ['I'],
      ...mapTool('inspect'),
    },
    'brush.entrance': { label: 'Place entrance', icon: LogIn, keys: ['1'], ...mapTool('entrance') },
    'brush.exit': { label: 'Place exit', icon: Flag, keys: ['2'], ...mapTool('exit') },
    'brush.waypoint': {
      label: 'Place waypoint',
      icon: MapPin,
      keys: ['3'],
      ...mapTool('waypoint'),
    },
    'brush.freehand': {
      label: 'Paint freehand',
      icon: Squiggle,
      keys: ['Shift+B'],
      ...shape('freehand'),
    },
    'brush.line': {
      label: 'Paint a line',
      hint: 'Shift keeps it even.',
      icon: Slash,
      keys: ['Shift+L'],
      levelKeys: ['L'],
      ...shape('line'),
    },
    'brush.rectangle': {
      label: 'Paint a rectangle',
      hint: 'Shift makes it a square.',
      icon: Square,
      keys: ['Shift+U'],
      levelKeys: ['U'],
      ...shape('rectangle'),
    },
    'brush.ellipse': {
      label: 'Paint an ellipse',
      hint: 'Shift makes it a circle.',
      icon: Circle,
      keys: ['Alt+U'],
      levelKeys: ['O'],
      ...shape('ellipse'),
    },
    'brush.larger': {
      label: 'Larger map brush',
      keys: ['Shift+>'],
      levelKeys: ['.'],
      ...resize(1),
    },
    'brush.smaller': {
      label: 'Smaller map brush',
      keys: ['Shift+<'],
      levelKeys: [','],
      ...resize(-1),
    },
    'brush.fill': {
      label: 'Fill a patch',
      icon: PaintBucket,
      keys: ['Shift+G'],
      levelKeys: ['G'],
      ...shape('fill'),
    },
    'brush.nextVariant': {
      get label() {
        return holdsStamp() ? 'Turn the stamp clockwise' : 'Next variant';
      },
      icon: RotateCw,
      keys: ['Z'],
      ...stepVariant(1),
    },
    'brush.previousVariant': {
      get label() {
        return holdsStamp() ? 'Turn the stamp anticlockwise' : 'Previous variant';
      },
      keys: ['Shift+Z'],
      ...stepVariant(-1),
    },
    'brush.anyOrientation': {
      label: 'Any orientation',
      hint: 'Presets name just the tile, and the solver turns it to fit.',
      icon: Shuffle,
      keys: ['A'],
      enabled: hasTiles,
      checked: () => session.selection.anyOrientation,
      run: () => (session.selection.anyOrientation = !session.selection.anyOrientation),
    },
  };
}

/** The first socket is selected unasked, and is usually the ground that a road runs over. */
function offerRoadSocket({ selection, tileset: { sockets } }: Session): void {
  const walkable = sockets.find((socket) => socket.walkable);
  if (walkable && selection.socket === sockets[0]) selection.sockets.select(walkable.id);
}
