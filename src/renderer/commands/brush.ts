import Eraser from '@lucide/svelte/icons/eraser';
import Flag from '@lucide/svelte/icons/flag';
import LogIn from '@lucide/svelte/icons/log-in';
import MapPin from '@lucide/svelte/icons/map-pin';
import RotateCw from '@lucide/svelte/icons/rotate-cw';
import ScanSearch from '@lucide/svelte/icons/scan-search';
import Shuffle from '@lucide/svelte/icons/shuffle';
import Stamp from '@lucide/svelte/icons/stamp';
import { variantOrientations } from '../../core/tileset/variants';
import type { Editor } from '../state/editor.svelte';
import type { MapTool } from '../state/workspace.svelte';
import type { Command } from './command';

export type BrushCommandId =
  `brush.${MapTool | 'nextVariant' | 'previousVariant' | 'anyOrientation'}`;

export function brushCommands(editor: Editor): Record<BrushCommandId, Command> {
  const { workspace } = editor;

  const mapTool = (tool: MapTool): Pick<Command, 'checked' | 'run'> => ({
    checked: () => workspace.mapTool === tool,
    run: () => (workspace.mapTool = tool),
  });

  const stepVariant = (step: number): Pick<Command, 'enabled' | 'run'> => {
    const choices = (): ReturnType<typeof variantOrientations> =>
      editor.selection.tile ? variantOrientations(editor.selection.tile) : [];
    return {
      enabled: () => choices().length > 1,
      run() {
        const next = (choices().indexOf(editor.selection.orientation) + step) % choices().length;
        editor.selection.selectOrientation(choices().at(next)!);
      },
    };
  };

  return {
    'brush.preset': {
      label: 'Paint presets',
      hint: 'The right button erases, and Alt picks a tile from the map.',
      icon: Stamp,
      keys: ['P'],
      ...mapTool('preset'),
    },
    'brush.erase': {
      label: 'Erase presets and markers',
      icon: Eraser,
      keys: ['Shift+E'],
      ...mapTool('erase'),
    },
    'brush.inspect': {
      label: 'Inspect',
      hint: 'Click a cell or a seam to see what may stand there, and why.',
      icon: ScanSearch,
      keys: ['Shift+I'],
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
    'brush.nextVariant': { label: 'Next variant', icon: RotateCw, keys: ['Z'], ...stepVariant(1) },
    'brush.previousVariant': { label: 'Previous variant', keys: ['Shift+Z'], ...stepVariant(-1) },
    'brush.anyOrientation': {
      label: 'Any orientation',
      hint: 'Presets name just the tile, and the solver turns it to fit.',
      icon: Shuffle,
      keys: ['A'],
      checked: () => editor.selection.anyOrientation,
      run: () => (editor.selection.anyOrientation = !editor.selection.anyOrientation),
    },
  };
}
