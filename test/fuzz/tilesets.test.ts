/** Our own file, and other programs' tilesets and maps. */
import { writeFileSync } from 'node:fs';
import { deflateSync, gzipSync } from 'node:zlib';
import { it } from 'vitest';
import { mainWangSet } from '../../src/core/formats/import/own-tiles';
import { MAP_USES, placeLevels, placeWithOwnTiles } from '../../src/core/formats/import/place';
import { resolveLevels } from '../../src/core/formats/import/levels';
import { recognize } from '../../src/core/formats/importers';
import { loadDecompress } from '../../src/main/files/import';
import { beginLog, extendLog } from '../../src/main/files/record-log';
import { DiskSources } from '../../src/main/files/source-files';
import { readTileset } from '../../src/main/files/tileset';
import { Journal } from '../../src/main/services/journal';
import { JournalRun } from '../../src/protocol/journal';
import { pack } from '../../src/protocol/wire';
import { exportLayout, exportTileset, filled } from '../support/exporting';
import { importTileset } from '../support/importing';
import { scratch } from '../support/scratch';
import { SHEET, SHORE, tmx, tsx } from '../support/tiled-files';
import { fuzz, TEST_OPTIONS, unlessRefused } from './fuzz';
import { mutateBytes, mutateFile, mutateJson, mutateTree, pick } from './mutations';
import { HALLS, LEARNED } from './originals';
import { use } from './use';

const TILES = `<transformations hflip="1" rotate="1"/>
  <tile id="1" class="wet" probability="0.5"><properties><property name="a" value="1"/></properties></tile>`;
const TERRAINS = `<terraintypes><terrain name="grass"/><terrain name="sea"/></terraintypes>
  <tile id="0" terrain="0,0,0,0"/><tile id="2" terrain="0,1,,1"/>`;
const COLLECTION = [0, 2].map(
  (x) => `<tile id="${x}" x="${x}" width="2" height="2"><image source="sheet.png"/></tile>`,
);

/** A folder of tilesets, some of them exported and some written as Tiled does. */
function folder() {
  const disk = scratch({
    'halls.json': HALLS,
    'learned.json': LEARNED,
    'sheet.png': SHEET,
    'yard.tsx': tsx(TILES + SHORE, 'margin="0" spacing="0"'),
    'terrains.tsx': tsx(TERRAINS, '', '<image source="sheet.png" trans="ff00ff"/>'),
    'collection.tsx': tsx(COLLECTION.join(''), '', ''),
  });
  const halls = readTileset(disk.path('halls.json'));
  const level = filled(halls, ['rock@0 end@2', 'bend@1 end@0']);
  for (const format of ['tsx', 'tsj'])
    exportTileset(halls, format, disk.path(`${format}.${format}`));
  for (const format of ['tmx', 'tmj']) exportLayout(halls, level, disk.path(`${format}.${format}`));
  exportTileset(halls, 'mxgmn', disk.path('set.xml'));
  return { disk, halls };
}

it.each([
  ['tileset files', 150, ['halls.json', 'learned.json'], readTileset],
  ['mxgmn sets', 40, ['set.xml'], (path) => importTileset(path).tileset],
  [
    'Tiled tilesets',
    100,
    ['yard.tsx', 'terrains.tsx', 'collection.tsx', 'tsx.tsx', 'tsj.tsj'],
    (path) => importTileset(path).tileset,
  ],
])('reads or refuses mutated %s', TEST_OPTIONS, (_, rounds, names, read) => {
  const { disk } = folder();
  const originals = names.map((name) => [disk.path(name), disk.bytes(name)]);
  return fuzz(rounds, (random) => {
    const [path, bytes] = pick(random, originals);
    writeFileSync(path, mutateFile(random, bytes));
    const tileset = unlessRefused(() => read(path));
    return tileset && use(random, tileset, disk);
  });
});

const ENCODINGS = [
  ['UTF-8', (text) => Buffer.from(text)],
  ['UTF-8', (text) => Buffer.from(`\uFEFF${text}`)],
  ['ISO-8859-1', (text) => Buffer.from(text)],
  ['ISO-8859-1', (text) => Buffer.from(text, 'latin1')],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
];

it('reads or refuses mutated embedded images and text encodings', TEST_OPTIONS, () => {
  const disk = scratch();
  return fuzz(60, (random) => {
    const stage = pick(random, ['image', 'markup', 'bytes']);
    const data = (stage === 'image' ? mutateFile(random, SHEET) : SHEET).toString('base64');
    const image = `<image format="png"><data encoding="base64">${data}</data></image>`;
    const original = pick(random, [
      tsx(SHORE, '', image),
      tsx(`<tile id="0">${image}</tile>`, '', ''),
      JSON.stringify({ name: 'Yard', tilewidth: 2, tileheight: 2, image: `data:;base64,${data}` }),
    ]).replace('Yard', 'Forêt');
    const text = stage === 'markup' ? `${mutateFile(random, Buffer.from(original))}` : original;
    const [name, encode] = pick(random, ENCODINGS);
    const bytes = text.startsWith('<')
      ? encode(`<?xml version="1.0" encoding="${name}"?>${text}`)
      : Buffer.from(text);
    writeFileSync(disk.path('set'), stage === 'bytes' ? mutateBytes(random, bytes) : bytes);
    const tileset = unlessRefused(() => importTileset(disk.path('set')).tileset);
    return tileset && use(random, tileset, disk);
  });
});

it('recovers or refuses mutated journals', TEST_OPTIONS, () => {
  const { disk, halls } = folder();
  const journal = new Journal(disk.folder, { grantAccess: (opened) => opened });
  const run = new JournalRun();
  const entries = [halls, { ...halls, name: 'Later' }].map((tileset) => run.next(tileset));
  const path = disk.path('0.journal');
  return fuzz(40, (random) => {
    const stage = pick(random, ['entries', 'text', 'record', 'log']);
    const [first, last] = stage === 'entries' ? mutateTree(random, entries) : entries;
    const record = pack(stage === 'text' ? { ...last, text: mutateJson(random, last.text) } : last);
    beginLog(path, pack(first));
    extendLog(path, stage === 'record' ? mutateBytes(random, record) : record);
    if (stage === 'log') writeFileSync(path, mutateBytes(random, disk.bytes('0.journal')));
    const [{ id }] = journal.listRecoverable();
    const opened = unlessRefused(() => journal.readRecoverable(id));
    return opened && use(random, opened.tileset, disk);
  });
});

const GIDS = [1, 3, 0x80000002, 2];
const RAW = Buffer.from(Uint32Array.from(GIDS).buffer);
const PACKED = {
  '': RAW,
  zlib: deflateSync(RAW),
  gzip: gzipSync(RAW),
  zstd: Buffer.from('KLUv/QRYnQAAUAEAAAADAAIAAIACAO2ZlAygCC6fnWE=', 'base64'),
};
const CSV = `<data encoding="csv">${GIDS}</data>`;
const ABOVE = `<group name="Top" offsetx="0"><layer visible="1"><data encoding="csv">0,4,0,0</data></layer></group>
  <objectgroup><object class="exit" x="2" y="0" width="2" height="2"/></objectgroup>`;
const level = (data) => tmx(2, 2, `<layer name="Ground" width="2">${data}</layer>${ABOVE}`);
const chunk = (x) => `<chunk x="${x}" y="0" width="2" height="2">${GIDS}</chunk>`;

function packedLevel(random, change) {
  const [compression, bytes] = pick(random, Object.entries(PACKED));
  const data = change(bytes).toString('base64');
  const layer = { type: 'tilelayer', width: 2, encoding: 'base64', compression, data };
  const sizes = { width: 2, height: 2, tilewidth: 2, tileheight: 2 };
  return pick(random, [
    level(`<data encoding="base64" compression="${compression}">${data}</data>`),
    JSON.stringify({ ...sizes, tilesets: [{ firstgid: 1, source: 'yard.tsx' }], layers: [layer] }),
  ]);
}

it('reads or refuses mutated Tiled maps in each encoding', TEST_OPTIONS, async () => {
  const { disk, halls } = folder();
  const inflate = await loadDecompress();
  const originals = [
    level(CSV),
    level(`<data>${GIDS.map((gid) => `<tile gid="${gid}"/>`).join('')}</data>`),
    tmx(2, 2, `<layer><data encoding="csv">${chunk(-2)}${chunk(0)}</data></layer>`, 'infinite="1"'),
    disk.text('tmx.tmx'),
    disk.text('tmj.tmj'),
  ];
  return fuzz(150, (random) => {
    const mutated = (text) => mutateFile(random, Buffer.from(text));
    const makeFile = pick(random, [
      () => mutated(pick(random, originals)),
      () => mutated(pick(random, originals)),
      () => mutated(packedLevel(random, (bytes) => bytes)),
      () => packedLevel(random, (bytes) => mutateBytes(random, bytes)),
    ]);
    writeFileSync(disk.path('level'), makeFile());
    const placed = unlessRefused(() => {
      const file = new DiskSources().file(disk.path('level'));
      const found = recognize(file);
      if (found?.kind !== 'map') return undefined;
      const [levels, as] = [resolveLevels(found.read(inflate)), pick(random, MAP_USES)];
      if (random.below(4) === 0) return placeLevels(levels, as, halls);
      return placeWithOwnTiles(levels, as, mainWangSet(levels));
    });
    return placed && use(random, placed.tileset, disk);
  });
});
