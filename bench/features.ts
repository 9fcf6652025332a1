/**
 * The time and memory of each feature at its usual size and at ten times that, each in a new process.
 * FEATURES picks some by a regular expression, and TIMES gives another factor.
 */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Size } from '../src/core/points';
import { cubeFile, hillTiles, towerTiles } from '../test/support/cube-sets';
import { gentleRoadTiles, gridFile, roadTiles } from '../test/support/grid-sets';
import { layeredFile } from '../test/support/layered';
import { corners, PLAYABLE_CASES } from '../test/support/playable';
import {
  asFile,
  builtTown,
  gallery,
  keptGallery,
  kit,
  larger,
  longer,
  saved,
  SET,
  stampsAndDismissals,
} from './feature-files';
import type { Files } from './feature-files';
import { largeSet } from './large-set';
import { LAYER_TILES } from './layers';
import { CLI, inScratchFolder, usageOf } from './usage';
import type { Usage } from './usage';

interface Case {
  readonly files: Files;
  /** Commands that turn the files into the input, and are not measured. */
  readonly before?: string;
  /** Of the command line, or after "editor" an operation of editor-step.ts. */
  readonly command: string;
}

type Feature = [usual: string, caseAt: (times: number) => Case];

const EDITOR_STEP = fileURLToPath(new URL('editor-step.mjs', import.meta.url));
const TIMES = Number(process.env.TIMES ?? 10);
const CHOSEN = new RegExp(process.env.FEATURES ?? '');
const MOST_SECONDS = 120;

const GENERATE = `generate ${SET} --threads 1`;
const OUT = '--out out.tileset.json';

/** Generates a map whose area grows. */
function generating(
  name: string,
  width: number,
  height: number,
  filesOf: (size: Size, times: number) => Files,
  flags: string = '',
): Feature {
  return [
    `${name}, ${width}×${height}`,
    (times) => {
      const size = larger({ width, height }, times);
      return {
        files: filesOf(size, times),
        command: `${GENERATE} --size ${size.width}x${size.height} ${flags}`,
      };
    },
  ];
}

function ofGallery(name: string, width: number, height: number, flags?: string): Feature {
  return generating(name, width, height, () => gallery(name), flags);
}

function ofLayers(tilesByLayer: object, settings?: object): Feature {
  return generating('corner tiles', 128, 128, (size) =>
    asFile(layeredFile(tilesByLayer, size, settings)),
  );
}

/** Its markers stay in the corners. */
function ofMaze(
  name: keyof typeof PLAYABLE_CASES,
  changes: (times: number) => object = () => ({}),
): Feature {
  const file = PLAYABLE_CASES[name];
  const [map] = file.maps;
  return generating('maze', map.width, map.height, (size, times) => {
    const markers = map.markers?.map((it: object, at: number) =>
      'tag' in it ? it : corners(size.width, size.height)[at],
    );
    return asFile({ ...file, maps: [{ ...map, ...size, markers, ...changes(times) }] });
  });
}

function ofMesh(name: string, filesOf: (times: number) => Files): Feature {
  return [
    `${name}, 5 rings`,
    (times) => ({ files: filesOf(times), command: `${GENERATE} --rings ${longer(5, times)}` }),
  ];
}

/** Lone presets, 20 cells apart, of which the piece shows a few. */
function paintedWorld(times: number): Case {
  const side = longer(20, times);
  const presets = Array.from({ length: side * side }, (_, at) => ({
    x: 20 * (at % side),
    y: 20 * Math.floor(at / side),
    tiles: ['chest'],
  }));
  const map = { endless: true, width: 128, height: 128, presets };
  return { files: asFile(gridFile('square', roadTiles('square'), map)), command: GENERATE };
}

function exporting(name: string, width: number, height: number, format: string): Feature {
  return [
    `${name}, ${width}×${height}`,
    (times) => ({
      files: keptGallery(name, larger({ width, height }, times)),
      command: `${GENERATE} --out level.${format}`,
    }),
  ];
}

/** Learns from what the other feature exports. */
function learning([usual, caseAt]: Feature): Feature {
  return [
    usual,
    (times) => {
      const { files, command } = caseAt(times);
      return { files, before: command, command: `learn ${command.split(' ').at(-1)} ${OUT}` };
    },
  ];
}

function importing(usual: string, filesOf: (times: number) => Files, flags: string = ''): Feature {
  return [usual, (times) => ({ files: filesOf(times), command: `import kit ${OUT} ${flags}` })];
}

function editing(usual: string, operation: string, filesOf: (times: number) => Files): Feature {
  return [usual, (times) => ({ files: filesOf(times), command: `editor ${operation}` })];
}

const { ground, props, barn, house, keep } = LAYER_TILES;
const level = (format: string): Feature => exporting('overworld', 64, 48, format);
const scene = (format: string): Feature => exporting('lighthouse', 20, 20, format);
const joinedRoads = (grid: string, tiles: object[]): Feature =>
  generating('roads', 64, 64, (size) => asFile(gridFile(grid, tiles, { ...size, connect: 'all' })));

const FEATURES: Record<string, Feature> = {
  'Layers and plans': ofGallery('overworld', 64, 48),
  'Number of layers': [
    '4 layers, 64×64',
    (times) => {
      const file = layeredFile({ ground, props }, { width: 64, height: 64 });
      const above = Array.from({ length: 4 * times - 1 }, (_, at) => ({
        id: `${at}`,
        subset: 'props',
      }));
      file.maps[0].layers.splice(1, 1, ...above);
      return { files: asFile(file), command: GENERATE };
    },
  ],
  'Big tiles': ofLayers({ ground: [...ground, house, keep] }),
  Props: ofLayers({ ground, props: [...props, barn] }),
  Fields: ofGallery('islands', 48, 36),
  Roads: generating('roads', 64, 64, (size) =>
    asFile(
      gridFile('square', roadTiles('square'), {
        ...size,
        constraints: [{ kind: 'joined', tag: 'road' }],
      }),
    ),
  ),
  Routes: ofMaze('long route', (times) => ({
    constraints: [{ kind: 'route', min: longer(90, times), max: longer(110, times) }],
  })),
  Locks: ofMaze('two locks'),
  'No loops': ofMaze('no loops'),
  'No dead ends': ofMaze('no dead ends'),
  'Counted rooms': ofMaze('six rooms', (times) => ({
    counts: [{ tag: 'corner', min: 24 * times, max: 24 * times }],
  })),
  'Rooms and dead ends as places': ofGallery('vault', 32, 24),
  Jumps: [
    'side view, 60×18',
    (times) => {
      const file = PLAYABLE_CASES['platformer, no pits'];
      const [map] = file.maps;
      const stretched = (it: { x: number }): object => ({ ...it, x: it.x && 60 * times - 1 });
      const [presets, markers] = [map.presets.map(stretched), map.markers.map(stretched)];
      return {
        files: asFile({ ...file, maps: [{ ...map, width: 60 * times, presets, markers }] }),
        command: GENERATE,
      };
    },
  ],
  Apart: ofMaze('apart', (times) => ({ counts: [{ tag: 'chest', min: 6 * times }] })),
  Run: ofMaze('run'),
  Mirror: ofMaze('mirror, joined'),
  'Endless map': ofGallery('overworld', 64, 48, '--map world'),
  'Presets in an endless map': ['400 presets', paintedWorld],
  Hexagons: ofGallery('realm', 34, 34),
  'Joined hexagons': joinedRoads('hex-pointy', gentleRoadTiles('hex-pointy')),
  Isometric: ofGallery('hamlet', 22, 22),
  Mesh: ofMesh('old-town', () => gallery('old-town')),
  Cubes: generating('hills, 10 levels', 32, 32, (size) =>
    asFile(cubeFile(hillTiles(), { ...size, levels: 10 })),
  ),
  'Joined cubes': generating('towers, 6 levels', 20, 20, (size) =>
    asFile(cubeFile(towerTiles(), { ...size, levels: 6, connect: 'all' })),
  ),
  'Cubes with fields and walks': ofGallery('lighthouse', 20, 20),
  'Built town': ['harbour, 5 rings', (times) => ({ files: builtTown(times), command: GENERATE })],
  'Build click': editing('harbour, 5 rings', 'build', builtTown),
  'Tiled export': level('tmx'),
  'LDtk export': level('ldtk'),
  'Godot export': level('tscn'),
  'glTF export': scene('glb'),
  '.vox export': scene('vox'),
  'PNG of a scene': scene('png'),
  'Learning a level': learning(exporting('vault', 32, 24, 'tmx')),
  'Learning a scene': learning(exporting('lighthouse', 14, 14, 'vox')),
  '.vox import': importing('50 modules of 16³', (times) => kit('vox', 50 * times, 16)),
  '.glb import': importing('50 modules of 600 triangles', (times) => kit('glb', 50 * times, 8)),
  'Inference, more modules': importing(
    '25 modules of 16³',
    (times) => kit('vox', 25 * times, 16),
    '--infer',
  ),
  'Inference, finer meshes': importing(
    '25 modules of 600 triangles',
    (times) => kit('glb', 25, longer(8, times)),
    '--infer',
  ),
  'Saving as changes': editing('overworld, 64×48', 'changes', (times) =>
    keptGallery('overworld', larger({ width: 64, height: 48 }, times)),
  ),
  'Stamps and dismissed findings': editing('20 and 100', 'reopen', stampsAndDismissals),
  'Saving art as files': editing('50 tiles', 'art', (times) =>
    saved(largeSet({ tiles: 50 * times, tileSide: 32, mapSide: 64 })),
  ),
};

/** The seconds are of the work alone, without `startUp`. */
function measure({ files, before, command }: Case, startUp: number): Usage {
  return inScratchFolder((folder) => {
    for (const [name, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), bytes);
    }
    const run = (script: string, args: string): Usage =>
      usageOf(folder, script, args.trim().split(' '), MOST_SECONDS);
    const [, operation] = /^editor (.*)/.exec(command) ?? [];
    if (before) run(CLI, before);
    const usage = operation ? run(EDITOR_STEP, operation) : run(CLI, command);
    return { ...usage, seconds: operation ? Number(usage.stderr) / 1000 : usage.seconds - startUp };
  });
}

export function features(): Record<string, object> {
  const startUp = Math.min(...[1, 2, 3].map(() => usageOf('.', CLI, ['--version']).seconds));
  const table: Record<string, object> = {};
  for (const [name, [usual, caseAt]] of Object.entries(FEATURES)) {
    if (!CHOSEN.test(name)) continue;
    const [small, large] = [1, TIMES].map((times) => measure(caseAt(times), startUp));
    const failed = [small, large].find(({ status }) => status !== 0);
    if (failed) process.exitCode = 1;
    console.error(
      `features: ${name}${failed ? ` FAILED ${failed.stderr.trim().slice(-300)}` : ''}`,
    );
    table[name] = {
      usual,
      'its seconds': Number(small.seconds.toPrecision(2)),
      [`seconds at ${TIMES}×`]: failed ? 'FAILED' : Number(large.seconds.toPrecision(2)),
      'time ratio': Number((large.seconds / small.seconds).toFixed(1)),
      [`MB at ${TIMES}×`]: Math.round(large.megabytes),
      'memory ratio': Number((large.megabytes / small.megabytes).toFixed(1)),
    };
  }
  return table;
}
