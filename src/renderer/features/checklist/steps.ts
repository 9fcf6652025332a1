/** The first tileset, step by step. docs/getting-started.md has the same steps. */
import { drawnArt } from '../../../core/art/art';
import { allLayers } from '../../../core/document/layers';
import type { Tile, Tileset } from '../../../core/document/model';
import { cellTypeOf } from '../../../core/grid/grids';
import { sameRaster } from '../../../core/pixels/raster';
import { plainTiles } from '../../../core/templates/terrain';
import type { Commands } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import type { ChecklistState } from './checklist.svelte';

export interface ChecklistStep {
  readonly name: string;
  readonly how: string;
  /** What the button that does `go` says. */
  readonly action: string;
  /** The step that must be done first. */
  readonly needs?: ChecklistStep;
  readonly isDone: (session: Session, checklist: ChecklistState) => boolean;
  readonly go: (session: Session, commands: Commands) => void;
}

/** Plain tiles that have an earlier one's socket, and so can stand wherever it can. */
function twinsIn(tileset: Tileset): { twin: Tile; original: Tile }[] {
  const originals = new Map<string | null, Tile>();
  return plainTiles(tileset).flatMap((twin) => {
    const [socket] = twin.edges[cellTypeOf(tileset).sides[0]];
    const original = originals.get(socket);
    if (!original) originals.set(socket, twin);
    return original ? { twin, original } : [];
  });
}

const start: ChecklistStep = {
  name: 'New',
  how: 'Make a terrain tileset of your own in five minutes. Start with a name and a tile size.',
  action: 'Start a tileset',
  isDone: ({ selection }, checklist) => checklist.isOwnWork() && !selection.hasSample,
  go: (_, commands) => commands.run('file.new'),
};

const terrain: ChecklistStep = {
  name: 'Terrain',
  how: 'Add water and sand from the template. Then open it once more, and add grass.',
  action: 'Open the template',
  needs: start,
  isDone: ({ tileset }) => tileset.sockets.length > 2 && plainTiles(tileset).length > 0,
  go: (_, commands) => commands.run('tile.template'),
};

const draw: ChecklistStep = {
  name: 'Draw',
  how: 'Duplicate a plain tile, name the copy, and draw a flower on it. The map follows each stroke.',
  action: 'Draw on a copy',
  needs: terrain,
  isDone: ({ tileset }) =>
    twinsIn(tileset).some(
      ({ twin, original }) =>
        !sameRaster(drawnArt(tileset, twin, 0)!, drawnArt(tileset, original, 0)!),
    ),
  go({ tileset, selection }, commands) {
    const twin = twinsIn(tileset).at(-1)?.twin;
    selection.selectTile((twin ?? plainTiles(tileset).at(-1)!).id);
    commands.run('tool.pencil');
    if (!twin) commands.run('tile.duplicate');
  },
};

const weigh: ChecklistStep = {
  name: 'Weight',
  how: 'Your tile is as common as the plain one. Make it rare: type a weight of 1, and press Enter.',
  action: 'Go to its weight',
  needs: draw,
  isDone: ({ tileset }) =>
    twinsIn(tileset).some(({ twin, original }) => twin.weight < original.weight),
  go({ tileset, selection }, commands) {
    selection.selectTile(twinsIn(tileset).at(-1)!.twin.id);
    commands.run('tile.weight');
  },
};

const preset: ChecklistStep = {
  name: 'Preset',
  how: 'Select a tile and drag on the map to paint it as presets. The rest is generated round them.',
  action: 'Take the brush',
  needs: terrain,
  isDone: ({ tileset }) => allLayers(tileset).some(({ presets }) => presets.length > 0),
  go({ tileset, selection }, commands) {
    selection.selectTile(plainTiles(tileset)[0].id);
    commands.run('brush.preset');
  },
};

const save: ChecklistStep = {
  name: 'Save',
  how: 'One file holds the art, the sockets and the maps.',
  action: 'Save the tileset',
  needs: start,
  isDone: ({ document }) => document.path !== undefined,
  go: (_, commands) => commands.run('file.save'),
};

const exporting: ChecklistStep = {
  name: 'Export',
  how: 'Take the map to Tiled or to a picture, or the whole tileset to your game.',
  action: 'Choose a format',
  needs: terrain,
  isDone: (_, checklist) => checklist.hasExported(),
  go: (_, commands) => commands.run('file.export'),
};

const TILE_STEPS: readonly ChecklistStep[] = [start, terrain, draw, weigh, preset, save, exporting];

const modules: ChecklistStep = {
  name: 'Modules',
  how: 'Add houses or terrain from the template, or drop .vox or .glb files on the window.',
  action: 'Open the template',
  needs: start,
  isDone: ({ tileset }) => tileset.tiles.some(({ model }) => model),
  go: (_, commands) => commands.run('tile.template'),
};

const sculpt: ChecklistStep = {
  name: 'Draw',
  how: 'Select a module and click on it to add a voxel. The map follows each stroke.',
  action: 'Take the pencil',
  needs: modules,
  isDone: (_, checklist) => checklist.hasDrawnVoxels(),
  go: (_, commands) => commands.run('voxel.add'),
};

const build: ChecklistStep = {
  name: 'Build',
  how: 'Click the map to add a block, and right-click to remove one. Modules settle round them.',
  action: 'Take the tool',
  needs: modules,
  isDone: ({ tileset }) => allLayers(tileset).some(({ built }) => built?.length),
  go: (_, commands) => commands.run('brush.build'),
};

const presetModule: ChecklistStep = {
  ...preset,
  how: 'Select a module and click the map to place it as a preset. The rest is generated round it.',
  needs: modules,
  go: (_, commands) => commands.run('brush.preset'),
};

const MODULE_STEPS: readonly ChecklistStep[] = [
  start,
  modules,
  sculpt,
  build,
  { ...save, how: 'One file holds the models, the sockets and the maps.' },
  {
    ...exporting,
    needs: modules,
    how: 'Take the map to your game or to Blender, as a glTF scene.',
  },
];

export function stepsFor(tileset: Tileset): readonly ChecklistStep[] {
  if (!cellTypeOf(tileset).isSolid) return TILE_STEPS;
  const { tiles } = tileset;
  const isAllMeshes =
    tiles.length > 0 && tiles.every((it) => it.empty || it.model?.kind === 'mesh');
  // Meshes cannot be drawn on, and a kit without corners has no blocks.
  const hasBlocks = tiles.every(({ model }) => !model) || tiles.some(({ corners }) => corners);
  return MODULE_STEPS.filter((step) => step !== sculpt || !isAllMeshes).map((step) =>
    step === build && !hasBlocks ? presetModule : step,
  );
}
