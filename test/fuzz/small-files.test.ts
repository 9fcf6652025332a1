/** Images, palettes, stamps, settings and the wire's messages. */
import { writeFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { decode, encode } from '@msgpack/msgpack';
import { expect, it, onTestFinished, vi } from 'vitest';
import { parsePalette } from '../../src/core/formats/palette/palette';
import { firstGrid } from '../../src/core/formats/sheet/sheet';
import { sliceSheet } from '../../src/core/formats/sheet/slice';
import { decodeSheets } from '../../src/main/files/images';
import { decodeSheet, encodePng } from '../../src/main/files/png';
import { pngChunk } from '../../src/main/files/png-chunks';
import { stamped } from '../../src/main/files/stamps';
import { Writer } from '../../src/main/files/writer';
import { createSession } from '../../src/main/services/session';
import { Settings } from '../../src/main/services/settings';
import { THEMES } from '../../src/protocol/calls';
import { connect } from '../../src/protocol/wire';
import * as ase from '../support/aseprite';
import { picture } from '../support/pictures';
import { scratch } from '../support/scratch';
import { SHEET, tsx } from '../support/tiled-files';
import { tileset } from '../support/tilesets';
import { fuzz, TEST_OPTIONS, unlessRefused } from './fuzz';
import { mutateBytes, mutateChunks, mutateFile, mutateTree, pick } from './mutations';
import { HALLS } from './originals';

const ART = picture('ab', 'c.');

function readsImage(name, bytes) {
  const sheets = unlessRefused(() => decodeSheets(name, bytes));
  for (const sheet of sheets ?? []) {
    const { width, height, pixels } = sheet.image;
    expect(pixels).toHaveLength(width * height);
    if (pixels.length > 10_000) continue;
    unlessRefused(() => sliceSheet(sheet.image, firstGrid(sheet)));
    expect(decodeSheet(encodePng(sheet.image))).toMatchObject({ width, height });
  }
  return sheets;
}

it('reads or refuses mutated PNG images', TEST_OPTIONS, () => {
  const chunks = {
    IHDR: Buffer.from([0, 0, 0, 2, 0, 0, 0, 2, 4, 3, 0, 0, 1]),
    PLTE: Buffer.from([1, 2, 3, 4, 5, 6]),
    tRNS: Buffer.from([128]),
    IDAT: deflateSync(Buffer.from([0, 0x10, 0, 0, 0, 0x01])),
    IEND: Buffer.alloc(0),
  };
  const parts = Object.entries(chunks).map(([name, data]) => pngChunk(name, data));
  const interlaced = Buffer.concat([SHEET.subarray(0, 8), ...parts]);
  expect(decodeSheet(interlaced).width).toBe(2);
  return fuzz(300, (random) =>
    readsImage('a.png', mutateFile(random, pick(random, [SHEET, interlaced]))),
  );
});

it('reads or refuses mutated Aseprite files', TEST_OPTIONS, () =>
  fuzz(300, (random) => {
    const bits = pick(random, [8, 16, 32]);
    const art = { ...ART, bytes: Buffer.from(ART.pixels.buffer, 0, bits / 2) };
    const chunks = [
      ase.palette([0, 0xff0000ff]),
      ase.tilesetChunk(0, 'Ground', [art, art]),
      ase.layer('Group', { isGroup: true, opacity: 128 }),
      ase.layer('Art', { depth: 1 }),
      ase.layer('Map', { tileset: 0 }),
      ase.layer('Linked'),
      ase.cel(1, art, { x: 1, isRaw: random.below(2) === 0 }),
      ase.tilemapCel(2, [1, 2 + ase.FLIP.diagonal]),
      ase.linkedCel(3, 1),
    ];
    const file = (first) =>
      ase.sprite({ width: 4, height: 2, bits, grid: [0, 0, 2, 2] }, first, [ase.cel(3, art)]);
    const change = (chunk) =>
      ase.chunk(chunk.readUInt16LE(4), mutateBytes(random, chunk.subarray(6)));
    const bytes = random.below(4)
      ? file(mutateChunks(random, chunks, change))
      : mutateBytes(random, file(chunks));
    return readsImage('a.aseprite', bytes);
  }),
);

it('reads or refuses mutated palettes', TEST_OPTIONS, () => {
  const originals = ['GIMP Palette\nChannels: RGBA\n#\n0 10 255 128 Sky\n', '4fb0e8\r\n#102030\n'];
  return fuzz(200, (random) => {
    const text = mutateBytes(random, pick(random, originals)).toString();
    const palette = unlessRefused(() => parsePalette(text));
    return palette && tileset([], { palette });
  });
});

it('never writes over a stamped file whose contents were changed', TEST_OPTIONS, () => {
  const disk = scratch();
  const xml = (text) => (stamp) => `<map><!--${stamp}-->${text}</map>`;
  const files = [ART, xml('old')].map((contents) => stamped(contents, 'level.tmx').bytes);
  const file = { path: disk.path('side'), owner: 'level.tmx' };
  const withoutStamp = (bytes) => bytes.toString('latin1').replace(/tilewright-export:[\w:-]+/, '');
  return fuzz(150, (random) => {
    const original = pick(random, files);
    const bytes = mutateBytes(random, original);
    writeFileSync(disk.path('side'), bytes);
    const verdict = unlessRefused(() => new Writer().check([file]));
    if (verdict && bytes.length > 0) expect(withoutStamp(bytes)).toBe(withoutStamp(original));
    return verdict;
  });
});

it('makes usable settings of any file', TEST_OPTIONS, () => {
  const disk = scratch();
  const original = JSON.stringify({ theme: 'light', recent: ['a.json', 'b.json'], other: [1] });
  return fuzz(40, (random) => {
    writeFileSync(disk.path('settings.json'), mutateFile(random, Buffer.from(original)));
    const settings = new Settings(disk.folder);
    settings.noteRecent('new.json');
    const { theme, recent } = settings.read();
    expect(THEMES).toContain(theme);
    expect(recent[0]).toBe('new.json');
    return theme === 'light';
  });
});

it('answers each mutated call, and outlives any message', TEST_OPTIONS, () => {
  const disk = scratch();
  vi.stubEnv('TILEWRIGHT_CONFIG_DIR', disk.path('config'));
  vi.spyOn(console, 'error').mockImplementation(() => {});
  const session = createSession({ kind: 'browser', chooseFile: async () => null });
  onTestFinished(() => session.close());
  let deliver;
  const answers = new Map();
  const send = (bytes) => answers.set(decode(bytes).i, decode(bytes));
  connect({ send, onMessage: (receive) => (deliver = receive) }, session.calls);

  const dropped = [
    { name: 'yard.tsx', bytes: Buffer.from(tsx()) },
    { name: 'sheet.png', bytes: SHEET },
  ];
  const calls = [
    ['decodeSheet', 'a.png', SHEET],
    ['saveAs', { ...HALLS, tiles: [{ id: 'rock' }] }, null],
    ['openRecent', 'a.json'],
    ['readSheet', 'a.png'],
    ['setTheme', 'light'],
    ['importDropped', dropped],
  ];
  const answerTo = async (id, bytes) => {
    answers.clear();
    deliver(bytes);
    await vi.waitUntil(() => id === undefined || answers.has(id), { interval: 1, timeout: 30_000 });
    return answers.get(id);
  };
  return fuzz(80, async (random) => {
    const [name, ...args] = pick(random, calls);
    const call = { t: 'q', i: 'call', m: name, a: args };
    await answerTo(undefined, mutateBytes(random, encode(call)));
    await answerTo(undefined, encode(mutateTree(random, call)));
    const answer = await answerTo(
      'last',
      encode({ ...call, i: 'last', a: mutateTree(random, args) }),
    );
    return !answer.e;
  });
});
