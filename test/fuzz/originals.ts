/** The files that are mutated. They are small, so that a change often lands on something that counts. */
import { pngUrl } from '../support/pictures';
import { tile, tilesetJson } from '../support/tilesets';

const art = (...rows) => ({ image: pngUrl(...rows) });
const cell = (x, y) => ({ x, y, width: 1, height: 1 });
const CELLS = { variants: ['rock@0', 'end@0', 'end@2'], rows: ['0 2 0', '0 1 0', '0 0 .'] };

export const HALLS = tilesetJson(
  [
    tile('rock', 'wall', { ...art('aa', 'aa'), symmetry: 'full', weight: 3, tags: ['solid'] }),
    tile('end', 'wall,door,wall wall wall wall', {
      ...art('bb', 'aa'),
      orientations: 'rotate',
      symmetry: 'mirror-x',
      images: { 2: pngUrl('aa', 'cc') },
    }),
    tile('bend', 'wall,door,wall wall,door,wall wall wall', {
      ...art('bb', 'ab'),
      orientations: 'all',
      symmetry: 'diagonal-up',
      passages: [['north.1', 'east']],
      tunedBy: 2,
    }),
    tile('plug', 'plug wall jack wall', { orientations: 'flips', weight: 0.5 }),
  ],
  {
    name: 'Halls',
    tileSize: { width: 2, height: 2 },
    palette: ['#102030'],
    sheetColumns: 2,
    sockets: [
      { id: 'wall', color: '#808080' },
      { id: 'door', walkable: true },
      { id: 'plug', matches: ['jack'] },
      { id: 'jack', matches: [] },
    ],
    rules: [
      { kind: 'ban', from: 'end@1', side: 'east', to: 'end@3', exact: true },
      { kind: 'allow', from: 'plug', to: 'rock' },
    ],
    subsets: [{ id: 'plain', tiles: ['rock', 'end', 'bend'] }],
    examples: [{ id: 'sketch', width: 3, height: 3, ...CELLS }],
    maps: [
      {
        id: 'level',
        width: 5,
        height: 4,
        seed: 7,
        subset: 'plain',
        connect: 'markers',
        order: 'fewest',
        recovery: 'backtrack',
        border: { north: 'wall' },
        presets: [
          { x: 1, y: 1, tiles: ['bend@1'] },
          { x: 4, y: 0, tag: 'solid' },
        ],
        seams: [{ x: 0, y: 0, side: 'east', socket: 'wall' }],
        zones: [
          { id: 'z', subset: 'plain', weights: [{ tile: 'end', weight: 4 }], area: [cell(2, 2)] },
        ],
        mask: [cell(4, 3)],
        markers: [
          { kind: 'entrance', x: 1, y: 1 },
          { kind: 'exit', x: 2, y: 2 },
        ],
        counts: [{ tag: 'solid', min: 1, max: 12 }],
      },
      { id: 'kept', width: 3, height: 3, kept: CELLS },
      { id: 'edited', width: 3, height: 3, wrap: 'both', base: { ...CELLS, roll: 1 } },
    ],
    links: [
      {
        path: 'sheet.png',
        tileSize: { width: 2, height: 2 },
        cells: [{ x: 0, y: 0, digest: '0', variant: 'rock' }],
      },
    ],
  },
);

export const LEARNED = {
  ...HALLS,
  patterns: {
    n: 2,
    orientations: 'flip-x',
    wrapInput: true,
    ground: false,
    keepProportions: true,
    weights: [{ cells: ['rock@0', 'rock@0', 'rock@0', 'rock@0'], weight: 2 }],
  },
};
