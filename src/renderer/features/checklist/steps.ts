/** The steps from a document's start to an exported map, for each way of starting. */
import { isKept } from '../../../core/document/layers';
import type { Layer, Tile, Tileset } from '../../../core/document/model';
import { cellTypeOf } from '../../../core/grid/grids';
import { lacksSockets } from '../../../core/inference/infer';
import { plainTiles, terrainToPaint } from '../../../core/templates/terrain';
import type { CommandId, Commands } from '../../session/commands';
import type { Session } from '../../session/session.svelte';
import {
  builds,
  changesJump,
  changesMesh,
  draws,
  marks,
  movesExit,
  paints,
  rerolls,
  rerollsLayer,
  resizes,
  weighs,
} from './changes';
import type { Change } from './changes';

export interface ChecklistStep {
  readonly name: string;
  /** Short enough for one line in a small window. */
  readonly how: string;
  /** For one of two parts: what is left once the first is done. */
  readonly rest?: (session: Session) => string | undefined;
  /** What the button that does `go` says. */
  readonly action: string;
  /** There may be no map until it is done. */
  readonly comesFirst?: boolean;
  /** For one that only some documents need. */
  readonly applies?: (session: Session) => boolean;
  readonly isDone: (session: Session, hasExported: boolean) => boolean;
  readonly go: (commands: Commands, session: Session) => void;
}

export interface ChecklistPath {
  readonly title: string;
  readonly steps: readonly ChecklistStep[];
  /** A look at a set that was already made, which leaves the checklist for the next start. */
  readonly isTour?: boolean;
}

const did =
  (change: Change): ChecklistStep['isDone'] =>
  ({ document }) =>
    document.history.some(change);
const run =
  (id: CommandId): ChecklistStep['go'] =>
  (commands) =>
    commands.run(id);
const isGenerated = ({ selection }: Session): boolean => !isKept(selection.wholeMap);
/** An empty set may yet get them from the template. */
const hasBlocks = ({ cellType, tileset: { tiles } }: Session): boolean =>
  cellType.isSolid && (tiles.every(({ model }) => !model) || tiles.some(({ corners }) => corners));

/** Those that can be rerolled over one that is drawn. */
function upperLayers({ selection }: Session): Layer[] {
  const drawn = selection.savedMap.layers.filter(({ hidden }) => !hidden);
  return drawn.slice(1).filter(({ kept }) => !kept);
}

/** The last plain tile that has an earlier one's socket, and so can stand wherever that can. */
function copyIn(tileset: Tileset): Tile | undefined {
  const tiles = plainTiles(tileset);
  const sockets = tiles.map(({ edges }) => edges[cellTypeOf(tileset).sides[0]][0]);
  return tiles.findLast((_, at) => sockets.indexOf(sockets[at]) < at);
}

const terrain: ChecklistStep = {
  name: 'Terrain',
  how: 'Add water and sand from the template. The map appears at once.',
  rest: ({ tileset }) =>
    tileset.sockets.length === 2 ? 'Now open it again, and add grass on top.' : undefined,
  action: 'Open the template',
  comesFirst: true,
  isDone: ({ tileset }) => tileset.sockets.length > 2 && plainTiles(tileset).length > 0,
  go: run('tile.template'),
};

const modules: ChecklistStep = {
  ...terrain,
  name: 'Modules',
  rest: undefined,
  how: 'Add houses or terrain from the template, or drop .vox or .glb files here.',
  isDone: ({ tileset }) => tileset.tiles.some(({ model }) => model),
};

const draw: ChecklistStep = {
  name: 'Draw',
  how: 'Name a copy of a plain tile, and draw a flower on it. The map follows.',
  action: 'Draw on a copy',
  isDone: did(draws),
  go(commands, { tileset, selection }) {
    const copy = copyIn(tileset);
    selection.selectTile((copy ?? plainTiles(tileset).at(-1) ?? tileset.tiles[0]).id);
    commands.run('tool.pencil');
    if (!copy) commands.run('tile.duplicate');
  },
};

const sculpt: ChecklistStep = {
  ...draw,
  how: 'Select a module, and click on it to add a voxel. The map follows.',
  action: 'Take the pencil',
  go: run('voxel.add'),
};

const drawSample: ChecklistStep = {
  ...sculpt,
  how: 'Draw on the sample. The map takes after each stroke.',
  go: run('tool.pencil'),
};

const sockets: ChecklistStep = {
  name: 'Sockets',
  how: 'Sockets say which sides may touch. Infer them, or mark them by hand.',
  action: 'Infer them',
  comesFirst: true,
  applies: ({ tileset }) => lacksSockets(tileset),
  isDone: did(marks),
  go: run('tile.infer'),
};

const weigh: ChecklistStep = {
  name: 'Weight',
  how: 'Select a tile and change its weight, to see more of it or less.',
  action: 'Go to its weight',
  isDone: did(weighs),
  go: run('tile.weight'),
};

const weighCopy: ChecklistStep = {
  ...weigh,
  how: 'Make your tile rare: type a weight of 1, and press Enter.',
  go(commands, { tileset, selection }) {
    const copy = copyIn(tileset);
    if (copy) selection.selectTile(copy.id);
    commands.run('tile.weight');
  },
};

const reroll: ChecklistStep = {
  name: 'Reroll',
  how: 'Each seed gives another map. Press R until you like one.',
  action: 'Try another seed',
  applies: isGenerated,
  isDone: did(rerolls),
  go: run('map.reroll'),
};

const resize: ChecklistStep = {
  name: 'Size',
  how: 'New levels can have any size. Type a width, and press Enter.',
  action: 'Go to the size',
  applies: (session) => isGenerated(session) && session.grid.has('resize'),
  isDone: did(resizes),
  go: run('map.resize'),
};

const paint: ChecklistStep = {
  name: 'Paint',
  how: 'Select a tile and paint it on the map. The rest is generated round it.',
  action: 'Take the brush',
  applies: (session) => isGenerated(session) && !hasBlocks(session),
  isDone: did(paints),
  go(commands, { tileset, selection }) {
    // A stroke of a corner or an edge would clash with itself.
    const isPlain = plainTiles(tileset).some((tile) => tile === selection.tile);
    const plain = isPlain ? undefined : terrainToPaint(tileset, selection.map);
    if (plain) selection.selectTile(plain.id);
    commands.run('brush.preset');
  },
};

const paintLake: ChecklistStep = {
  ...paint,
  how: 'Drag on the map to paint a lake. Its shore is generated round it.',
  go(commands, { tileset, selection }) {
    selection.selectTile((plainTiles(tileset).at(0) ?? tileset.tiles[0]).id);
    commands.run('brush.preset');
  },
};

const build: ChecklistStep = {
  name: 'Build',
  how: 'Click the map to add a block, and right-click to remove one.',
  action: 'Take the tool',
  applies: hasBlocks,
  isDone: did(builds),
  go: run('brush.build'),
};

const moveExit: ChecklistStep = {
  name: 'Exit',
  how: 'Click the map to move the exit. The way to it follows.',
  action: 'Take the exit',
  applies(session) {
    const { markers, connect } = session.selection.wholeMap;
    return (
      isGenerated(session) && connect !== 'none' && markers.some(({ kind }) => kind === 'exit')
    );
  },
  isDone: did(movesExit),
  go: run('brush.exit'),
};

const jump: ChecklistStep = {
  name: 'Jump',
  how: 'Change how high one jumps. The level is made to suit it.',
  action: 'Open the settings',
  applies: (session) => isGenerated(session) && !!session.selection.wholeMap.movement,
  isDone: did(changesJump),
  go: run('map.settings'),
};

const remesh: ChecklistStep = {
  name: 'Mesh',
  how: 'The same tiles fill any mesh of quads.',
  action: 'Try another mesh',
  applies: (session) =>
    isGenerated(session) &&
    !hasBlocks(session) &&
    session.selection.wholeMap.mesh?.seed !== undefined,
  isDone: did(changesMesh),
  go: run('map.nextMesh'),
};

const rerollLayer: ChecklistStep = {
  name: 'Layer',
  how: 'Select a layer and reroll it alone. Those below it stay as they are.',
  action: 'Reroll a layer',
  applies: (session) => upperLayers(session).length > 0,
  isDone: did(rerollsLayer),
  go(commands, session) {
    const { selection } = session;
    const layers = upperLayers(session);
    if (!layers.includes(selection.layers.item!)) selection.selectLayer(layers[0].id);
    commands.run('layer.reroll');
  },
};

const save: ChecklistStep = {
  name: 'Save',
  how: 'One file holds the art, the rules and the maps.',
  action: 'Save the tileset',
  isDone: ({ document }) => document.hasSaved,
  go: run('file.save'),
};

const exporting: ChecklistStep = {
  name: 'Export',
  how: 'Take the map to your engine or editor, or the whole tileset to your game.',
  action: 'Choose a format',
  isDone: (_, hasExported) => hasExported,
  go: run('file.export'),
};

function path(title: string, ...steps: ChecklistStep[]): ChecklistPath {
  return { title, steps: [...steps, save, exporting] };
}

const PATHS = {
  tiles: path('Make tiles', terrain, draw, weighCopy, paintLake),
  modules: path('Make modules', modules, sculpt, build, paint),
  sheet: path('Bring a sheet', sockets, reroll, weigh, paint),
  models: path('Bring models', sockets, reroll, weigh),
  level: path('Bring a level', sockets, reroll, resize, paint),
  sample: path('Learn from a picture', drawSample, reroll),
  tour: {
    ...path('Try this set', sockets, reroll, build, paint, moveExit, jump, remesh, rerollLayer),
    isTour: true,
  },
  sampleTour: { ...path('Try this set', reroll, drawSample), isTour: true },
} satisfies Record<string, ChecklistPath>;

export function pathFor({ document, selection, cellType }: Session): ChecklistPath {
  const { origin, first } = document;
  const isReadyMade = (origin === 'gallery' || origin === 'file') && first.tiles.length > 0;
  if (selection.hasSample) return isReadyMade ? PATHS.sampleTour : PATHS.sample;
  if (isReadyMade) return PATHS.tour;
  if (origin === 'level') return PATHS.level;
  if (origin === 'art') return cellType.isSolid ? PATHS.models : PATHS.sheet;
  return cellType.isSolid ? PATHS.modules : PATHS.tiles;
}
