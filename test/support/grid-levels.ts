/** Tiled maps on hexagons and diamonds, with art in which any slip of a pixel shows. */
import { range } from '../../src/core/collections';
import { fromKept } from '../../src/core/document/maps/layout';
import { resolveLevels } from '../../src/core/formats/import/levels';
import { mainWangSet } from '../../src/core/formats/import/own-tiles';
import { placeLevels, placeWithOwnTiles } from '../../src/core/formats/import/place';
import { recognize } from '../../src/core/formats/importers';
import { cellTypeOf } from '../../src/core/grid/grids';
import { readMaps } from '../../src/main/files/import';
import { DiskSources } from '../../src/main/files/source-files';
import { picture, png } from './pictures';

/** Rows of letters, about half of them clear. */
function noise(width, height, seed = 1) {
  let state = seed * 7919;
  const next = () => (state = (state * 48271) % 2147483647);
  return range(height).map(() =>
    range(width)
      .map(() => (next() % 2 ? '.' : String.fromCharCode(65 + (next() % 50))))
      .join(''),
  );
}

export const noisyArt = (width, height, seed) => picture(...noise(width, height, seed));

/** How many pixels of `inner` differ from those of `outer`, where it lies at that corner. */
export function differences(inner, outer, { x = 0, y = 0 } = {}) {
  const seen = (color) => (color >>> 24 ? color : 0);
  return inner.pixels.filter((color, at) => {
    const [across, down] = [x + (at % inner.width), y + Math.floor(at / inner.width)];
    return seen(color) !== seen(outer.pixels[across + down * outer.width] ?? 0);
  }).length;
}

/** A sheet with an offset (ids 1 to 3) and a collection of other sizes (10 and 13). */
export function levelFiles(attributes, [width, height], body, sheetBody = '') {
  return {
    'sheet.png': png(...noise(3 * (width + 4), height + 7)),
    'tall.png': png(...noise(width - 3, 2 * height, 2)),
    'wide.png': png(...noise(width + 1, height, 3)),
    'sheet.tsx': `<tileset name="sheet" tilewidth="${width + 4}" tileheight="${height + 7}">
      <tileoffset x="-1" y="2"/><image source="sheet.png"/>${sheetBody}</tileset>`,
    'level.tmx': `<map width="4" height="3" tilewidth="${width}" tileheight="${height}" ${attributes}>
      <tileset firstgid="1" source="sheet.tsx"/>
      <tileset firstgid="10" name="props" tilewidth="${width + 1}" tileheight="${2 * height}" columns="0">
        <tile id="0"><image source="tall.png"/></tile><tile id="3"><image source="wide.png"/></tile>
      </tileset>${body}</map>`,
  };
}

export async function importLevel(path, into = undefined) {
  const file = new DiskSources().file(path);
  const levels = resolveLevels(await readMaps(file, recognize(file)), undefined, into?.sources);
  const { tileset, warnings } = into
    ? placeLevels(levels, 'kept', into)
    : placeWithOwnTiles(levels, 'kept', mainWangSet(levels));
  const map = tileset.maps.at(-1);
  const layouts = map.layers.map(({ kept }) => fromKept(kept, map));
  return { tileset, warnings, map, filled: { map, layouts } };
}

/** A set of one tile that turns every way and one that does not, each cell of whose map shows another variant. */
export function turnedMap(grid, stagger, tileSize, cell, fields = {}) {
  const {
    sides,
    orientations: { length: count },
  } = cellTypeOf({ grid });
  const tileOf = (id, orientations, seed) => ({
    id,
    orientations,
    weight: 1,
    symmetry: 'none',
    edges: Object.fromEntries(sides.map((side, at) => [side, [at || seed > 1 ? 'grass' : 'road']])),
    image: noisyArt(tileSize.width, tileSize.height, seed),
  });
  const variants = [...range(count).map((k) => `turner@${k}`), 'still@0'];
  const shape = { width: 5, height: 3, grid, stagger };
  const layer = {
    id: 'ground',
    border: {},
    presets: [],
    seams: [],
    zones: [],
    mask: [],
    counts: [],
  };
  const map = {
    id: 'map',
    seed: 1,
    wrap: 'none',
    markers: [],
    connect: 'none',
    layers: [layer],
    ...shape,
    ...fields,
  };
  const tileset = {
    name: 'turns',
    grid,
    tileSize,
    cell,
    sockets: ['grass', 'road'].map((id) => ({ id, color: '#336699', walkable: false })),
    tiles: [tileOf('turner', 'all', 1), { ...tileOf('still', 'fixed', 2), blocks: true }],
    rules: [],
    maps: [map],
  };
  const cells = Int32Array.from(range(15), (at) => Math.min(at, count));
  return { tileset, filled: { map, layouts: [{ ...shape, variants, cells }] } };
}

/** Grid, stagger, art and cell. The second of each kind has its cell off the middle of the art. */
export const LAYOUTS = [
  ['hex-pointy', undefined, { width: 16, height: 16 }, undefined],
  [
    'hex-pointy',
    'even-rows',
    { width: 19, height: 24 },
    { x: 1, y: 7, width: 15, height: 14, side: 6 },
  ],
  [
    'hex-flat',
    undefined,
    { width: 20, height: 18 },
    { x: 1, y: 2, width: 18, height: 14, side: 9 },
  ],
  [
    'hex-flat',
    'even-columns',
    { width: 16, height: 22 },
    { x: 0, y: 6, width: 16, height: 14, side: 8 },
  ],
  ['isometric', undefined, { width: 16, height: 20 }, { x: 0, y: 10, width: 16, height: 8 }],
  ['isometric', 'even-rows', { width: 19, height: 20 }, { x: 1, y: 9, width: 16, height: 8 }],
  ['isometric', 'odd-columns', { width: 16, height: 8 }, undefined],
];

/** Six tiles of ground in the cell's outline, with `depth` pixels below it. Two have a tree on them. */
export function shapedArt(grid, tileSize, cell, depth) {
  const cap = (length) => (length - (cell.side ?? 0)) / 2;
  const isInCell = (x, y) => {
    const [across, down] = [
      Math.abs(x - cell.x - cell.width / 2),
      Math.abs(y - cell.y - cell.height / 2),
    ];
    const [toSide, toEnd] = [cell.width / 2 - across, cell.height / 2 - down];
    if (toSide < 0 || toEnd < 0) return false;
    return grid === 'hex-flat'
      ? toSide / cap(cell.width) >= down / (cell.height / 2)
      : toEnd / cap(cell.height) >= across / (cell.width / 2);
  };
  return range(6).map((tile) => {
    const rows = range(tileSize.height).map((y) =>
      range(tileSize.width).map((x) => {
        const isTree = tile % 3 === 2 && y < cell.y + 4 && Math.abs(x - tileSize.width / 2) < 4;
        const isGround = range(depth + 1).some((down) => isInCell(x + 0.5, y + 0.5 - down));
        return isTree || isGround ? 'Ax\u00d0'[(tile + ((x * tile + y) % 7)) % 3] : '.';
      }),
    );
    return picture(...rows.map((row) => row.join('')));
  });
}
