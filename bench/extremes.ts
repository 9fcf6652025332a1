/** Gives the command line the costliest files that we know of, on both sides of each limit. */
import { randomFillSync } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { LIMITS } from '../src/core/limits';
import { rgba } from '../src/core/pixels/color';
import { rasterFrom } from '../src/core/pixels/raster';
import { encodePng } from '../src/main/files/png';
import { CLI, inScratchFolder, usageOf } from './usage';

/** The first file is given to each command. */
type Case = [commands: string[], files: () => Record<string, string | Buffer>];

const OPEN = 'generate --size 2x2';
const IMPORT = 'import --out out.tileset.json';
/** Opens the file, adds a map of one cell, and saves it. */
const SAVE = 'import --out out.tileset.json level.tmx --with';
const ALL = [OPEN, 'check', 'export --format runtime --out out.json'];

const repeated = (text: string, count: number): string => `${text},`.repeat(count).slice(0, -1);
const listOf = <T>(length: number, make: (index: number) => T): T[] =>
  Array.from({ length }, (_, index) => make(index));
const square = (side: number): Buffer =>
  encodePng(rasterFrom({ width: side, height: side }, () => rgba(0, 128, 0, 255)));

const noise = (side: number): Buffer =>
  encodePng({ width: side, height: side, pixels: randomFillSync(new Uint32Array(side * side)) });
const NOISE = noise(256);

const EDGES = { north: 'a', east: 'a', south: 'a', west: 'a' };
const plainTiles = (count: number, fields: object = {}): object[] =>
  listOf(count, (index) => ({ id: `t${index}`, edges: EDGES, ...fields }));

/** One wide character doubles the memory that the text takes. */
function tileset(fields: object, raw: string = '"x":0'): Record<string, string> {
  const head = { format: 'tilewright', version: 1, name: '☃', sockets: [{ id: 'a' }] };
  const text = JSON.stringify({ ...head, tiles: plainTiles(1, { image: 'sheet.png' }), ...fields });
  return { 'set.json': `${text.slice(0, -1)},${raw}}`, ...tmx(1, csvLayer(1)) };
}

const TSX = '<tileset firstgid="1" name="🌲" tilewidth="16" tileheight="16">';
const SHEET = `${TSX}<image source="sheet.png"/></tileset>`;

function tmx(side: number, body: string): Record<string, string | Buffer> {
  const size = `width="${side}" height="${side}" tilewidth="16" tileheight="16"`;
  return { 'level.tmx': `<map ${size}>${SHEET}${body}</map>`, 'sheet.png': square(16) };
}

function tmj(side: number, layers: string): Record<string, string | Buffer> {
  const size = { tilewidth: 16, tileheight: 16 };
  const tilesets = [{ firstgid: 1, image: 'sheet.png', ...size }];
  const head = JSON.stringify({ width: side, height: side, ...size, tilesets }).slice(0, -1);
  return { 'level.tmj': `${head},"layers":[${layers}]}`, 'sheet.png': square(16) };
}

const csvLayer = (side: number): string =>
  `<layer><data encoding="csv">${repeated('1', side * side)}</data></layer>`;

function noisyTiles(count: number): object {
  const tileSize = { width: 256, height: 256 };
  const image = `data:image/png;base64,${NOISE.toString('base64')}`;
  return { tileSize, tiles: plainTiles(count, { image }) };
}

function wholeTileRules(count: number): object {
  const rules = listOf(count, (index) => {
    return { kind: 'ban', from: `t${index % 1024}`, to: `t${index >> 10}` };
  });
  return { tiles: plainTiles(1024, { orientations: 'all' }), rules };
}

function keptMaps(count: number): object {
  const kept = { variants: ['t0@0'], rows: listOf(2048, () => '0 '.repeat(2048)) };
  const mask = [{ x: 0, y: 0, width: 1, height: 1 }];
  return { maps: listOf(count, (id) => ({ id: `${id}`, width: 2048, height: 2048, mask, kept })) };
}

const { fileBytes, jsonBytes, jsonValues, jsonFields, jsonContainers, xmlBytes, xmlElements } =
  LIMITS;
const ROOM = 1000;

const CASES: Record<string, Case> = {
  'file too large': [[OPEN], () => ({ 'set.json': Buffer.alloc(fileBytes + 1) })],
  'largest file of art': [
    [OPEN, SAVE],
    () => ({
      ...tileset(noisyTiles(380)),
      'level.tmx': `${tmx(1, csvLayer(1))['level.tmx']}`.replaceAll('16', '256'),
      'sheet.png': NOISE,
    }),
  ],
  'line breaks, then a fault': [[OPEN], () => tileset({}, `${'\n'.repeat(jsonBytes - ROOM)}x`)],
  'too many objects': [[OPEN], () => tileset({}, `"x":[${repeated('{}', 4e7)}]`)],
  'too deep': [[OPEN], () => tileset({}, `"x":${'['.repeat(1e8)}`)],
  'most values': [
    [OPEN, SAVE],
    () => tileset({}, `"x":[{},${repeated('0.5', jsonValues - ROOM)}]`),
  ],
  'most unknown fields': [
    [OPEN, SAVE],
    () => tileset({}, listOf(jsonFields - ROOM, (at) => `"k${at}":0`).join()),
  ],
  'most unknown fields of tiles': [
    [OPEN, SAVE],
    () => {
      const fields = Object.fromEntries(listOf(jsonFields / 4000 - 10, (at) => [`k${at}`, 0]));
      return tileset({ tiles: plainTiles(4000, { ...fields, image: 'sheet.png' }) });
    },
  ],
  'most of everything': [
    [OPEN],
    () => {
      const objects = listOf(jsonContainers - ROOM, (at) => `{"${at}☃":"${'☃'.padEnd(30)}"}`);
      return tileset(noisyTiles(270), `"x":[${objects.join()},${repeated('0.5', 29e4)}]`);
    },
  ],
  'most faults': [
    [OPEN],
    () => tileset({}, `"maps":[{"seams":[${repeated('{}', jsonContainers - ROOM)}]}]`),
  ],
  'most presets': [
    [...ALL, SAVE],
    () => {
      const presets = listOf(2 ** 18, (at) => ({ x: at % 512, y: at >> 9, tiles: ['t0@0'] }));
      return tileset({ maps: [{ width: 512, height: 512, presets }] });
    },
  ],
  'long id': [[OPEN], () => tileset({ tiles: plainTiles(1, { id: 'x'.repeat(3e7) }) })],
  'most segments': [
    ALL,
    () => {
      const edge = listOf(LIMITS.segments, () => 'a');
      const edges = { north: edge, east: edge, south: edge, west: edge };
      return tileset({ tiles: plainTiles(4096, { orientations: 'flip-x', edges }) });
    },
  ],
  'most pairs under rules': [ALL, () => tileset(wholeTileRules(4096))],
  'most legal pairs': [ALL, () => tileset({ tiles: plainTiles(2896) })],
  'too many pairs under rules': [[OPEN], () => tileset(wholeTileRules(LIMITS.rules))],
  'most kept maps': [[OPEN, 'check'], () => tileset(keptMaps(3))],
  'one image for every tile': [
    [OPEN, 'check'],
    () => ({
      ...tileset({
        tileSize: { width: 256, height: 256 },
        tiles: plainTiles(2048, { image: 'tile.png' }),
      }),
      'tile.png': Buffer.concat([square(256), Buffer.alloc(fileBytes / 2)]),
    }),
  ],
  'XML too large': [[IMPORT], () => tmx(1, '<a/>'.repeat(3e7))],
  'too many elements': [[IMPORT], () => tmx(1, '<a/>'.repeat(5e6))],
  'most elements': [
    [IMPORT],
    () => {
      const object = `<object id="1" x="0" y="0"/>${' '.repeat(50)}`;
      return tmx(
        1,
        `${csvLayer(1)}<objectgroup>${object.repeat(xmlElements - ROOM)}</objectgroup>`,
      );
    },
  ],
  'most XML': [[IMPORT], () => tmx(2000, csvLayer(2000).repeat(xmlBytes / 8e6))],
  'most JSON cells': [
    [IMPORT],
    () => tmj(2000, repeated(`{"type":"tilelayer","data":[${repeated('1', 4e6)}]}`, 2)),
  ],
  'most JSON objects': [
    [IMPORT],
    () => {
      const objects = repeated('{}', jsonContainers - ROOM);
      return tmj(1, `{"type":"tilelayer","data":[1]},{"objects":[${objects}]}`);
    },
  ],
  'most packed cells': [
    [IMPORT],
    () => {
      const data = deflateSync(new Uint32Array(2048 * 2048).fill(1)).toString('base64');
      const layer = `<layer><data encoding="base64" compression="zlib">${data}</data></layer>`;
      return tmx(2048, layer.repeat(8));
    },
  ],
  'one tileset many times': [
    [IMPORT],
    () => ({
      ...tmx(1, csvLayer(1) + '<tileset firstgid="9" source="big.tsx"/>'.repeat(250)),
      'big.tsx': `${TSX}${'<tile id="0"/>'.repeat(1e5)}</tileset>`,
    }),
  ],
  'tiny tiles many times': [
    [IMPORT],
    () => ({
      ...tmx(1, csvLayer(1) + '<tileset firstgid="9" source="tiny.tsx"/>'.repeat(250)),
      'tiny.tsx': '<tileset tilewidth="1" tileheight="1"><image source="tiny.png"/></tileset>',
      'tiny.png': square(256),
    }),
  ],
  'too many mxgmn tiles': [
    [IMPORT],
    () => {
      const tiles = listOf(1e5, (at) => `<tile name="${at}"/>`);
      const images = listOf(5000, (at) => [`${at}.png`, square(1)] as const);
      return {
        'set.xml': `<set><tiles>${tiles.join('')}</tiles></set>`,
        ...Object.fromEntries(images),
      };
    },
  ],
  'largest sheet': [
    [`${IMPORT} --tile 64x64`, 'learn --out out.tileset.json'],
    () => ({ 'sheet.png': noise(4096) }),
  ],
};

/** A row for each command and file. `only` picks files by their names. */
export function extremes(only: RegExp = /./): Record<string, object> {
  const table: Record<string, object> = {};
  for (const [name, [commands, makeFiles]] of Object.entries(CASES)) {
    if (!only.test(name)) continue;
    console.error(`extremes: ${name}`);
    inScratchFolder((folder) => {
      const files = makeFiles();
      for (const [file, bytes] of Object.entries(files)) writeFileSync(join(folder, file), bytes);
      for (const command of commands) {
        const [verb, ...flags] = command.split(' ');
        const [file] = Object.keys(files);
        const args = command === SAVE ? [verb, ...flags, file] : [verb, file, ...flags];
        const { status, stderr, seconds, megabytes } = usageOf(folder, CLI, args);
        if (status === null) process.exitCode = 1;
        table[`${name}: ${command === SAVE ? 'save' : verb}`] = {
          status: status ?? 'CRASHED',
          seconds: Number(seconds.toFixed(1)),
          MB: Math.round(megabytes),
          says: status === 2 ? stderr.trim().slice(-70) : '',
        };
      }
    });
  }
  return table;
}
