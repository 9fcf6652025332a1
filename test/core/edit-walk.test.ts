import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { convertArt } from '../../src/core/document/images';
import { allLayers, layerKey } from '../../src/core/document/layers';
import { InputError } from '../../src/core/errors';
import {
  parseTilesetFile,
  printTilesetFile,
} from '../../src/core/formats/tileset-file/tileset-file';
import { newSample } from '../../src/core/learn/starter-picture';
import { decodeTileset, encodeTileset } from '../../src/main/files/tileset';
import { OpenDocument } from '../../src/renderer/session/document.svelte';
import { editsOf } from '../support/edits';
import {
  foreignFieldsOf,
  jsonIn,
  VERSION_1,
  VERSION_2,
  withForeignFields,
} from '../support/frozen';

const WALKS = 40;
const WALKS_BY_GRID = 4;
const STEPS = 30;

const opened = (text) => decodeTileset(Buffer.from(text), VERSION_1);
const LEARNED = opened(JSON.stringify(withForeignFields(jsonIn(VERSION_1))));
const STACKED = opened(JSON.stringify(withForeignFields(jsonIn(VERSION_2))));
const STARTS = [
  LEARNED,
  { ...LEARNED, patterns: undefined },
  { ...LEARNED, maps: [LEARNED.maps[0]] },
  STACKED,
  { ...STACKED, maps: [STACKED.maps.at(-1)] },
  { ...STACKED, patterns: undefined, maps: [STACKED.maps.at(-1)] },
];

const OTHER_GRIDS = ['hex-pointy', 'hex-flat', 'isometric', 'mesh'].map((name) =>
  opened(readFileSync(join(dirname(VERSION_1), `${name}.tileset.json`))),
);

/** Quicker than PNG, which the end of each walk goes through. */
const withArtAsText = (set) => convertArt(set, ({ width, pixels }) => `${width}:${pixels.join()}`);

function picker(seed) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 997 });
  let used = 0;
  return (items) => items[numbers[used++ % numbers.length] % items.length];
}

function namedEdits(set, pick) {
  return Object.entries(editsOf(set, pick)).flatMap(([group, edits]) =>
    edits.map((run, index) => ({ name: `${group}[${index}]`, run })),
  );
}

function resultOf({ run }, set) {
  try {
    return run() ?? set;
  } catch (error) {
    if (error instanceof InputError) return set;
    throw error;
  }
}

it(
  'saves and reopens equal after any edits on any grid, and undoes and redoes through every version',
  { timeout: 180_000 },
  () => {
    const idle = new Set();
    const effective = new Set();
    const starts = [
      ...Array.from({ length: WALKS }, (_, seed) =>
        seed % 20 === 0 ? newSample('Picture') : STARTS[seed % STARTS.length],
      ),
      ...OTHER_GRIDS.flatMap((start) => Array(WALKS_BY_GRID).fill(start)),
    ];
    for (const [seed, start] of starts.entries()) {
      const pick = picker(seed);
      const document = new OpenDocument(start, 'file');
      // As text, which an edit that changed an earlier version in place would leave behind.
      const versions = [JSON.stringify(withArtAsText(start))];
      for (let step = 0; step < STEPS; step++) {
        const before = document.tileset;
        const edits = namedEdits(before, pick);
        for (const { name } of edits) if (!effective.has(name)) idle.add(name);
        // Every other step tries an edit that has changed nothing so far.
        const edit = (step % 2 && pick(edits.filter(({ name }) => idle.has(name)))) || pick(edits);
        document.edit(edit.name, (set) => resultOf(edit, set));
        if (document.tileset === before) continue;
        idle.delete(edit.name);
        effective.add(edit.name);
        const stored = withArtAsText(document.tileset);
        versions.push(JSON.stringify(stored));
        expect(parseTilesetFile(printTilesetFile(stored)), `seed ${seed}, ${edit.name}`).toEqual(
          stored,
        );
      }
      const end = document.tileset;
      expect(withArtAsText(opened(encodeTileset(end, VERSION_1)))).toEqual(withArtAsText(end));

      for (const text of versions.toReversed()) {
        expect(JSON.stringify(withArtAsText(document.tileset))).toBe(text);
        document.undo();
      }
      expect(document.tileset).toBe(start);
      expect(document.unsaved).toBe(false);
      while (document.redoLabel) document.redo();
      expect(document.tileset).toBe(end);
    }
    expect([...idle].join()).toBe('');
  },
);

it('keeps the unknown fields of whatever an edit leaves in place', () => {
  const named = (items) => items?.map((item) => [item.id ?? item.kind ?? item.tile, item]) ?? [];
  const partsOf = (set) =>
    new Map(
      [
        ['set', set],
        ['size', set.tileSize],
        ['patterns', set.patterns],
        ...['sockets', 'subsets', 'examples'].flatMap((list) =>
          named(set[list]).map(([id, it]) => [[list, id], it]),
        ),
        ...set.tiles.flatMap((it) => [
          [['tile', it.id], it],
          [['edges', it.id], it.edges],
        ]),
        ...allLayers(set).flatMap((map) => [
          [['map', map.id], map],
          ...['border', 'base', 'kept'].map((field) => [[field, layerKey(map)], map[field]]),
          ...[
            map.zones,
            map.zones[0]?.weights,
            map.markers.filter(({ kind }) => kind !== 'waypoint'),
          ]
            .flatMap(named)
            .map(([id, it]) => [['in', layerKey(map), id], it]),
        ]),
      ].map(([key, part]) => [String(key), part]),
    );
  const losses = new Set();
  expect(foreignFieldsOf(LEARNED).length).toBeGreaterThan(50);
  for (let seed = 0; seed < 12; seed++) {
    const start = STARTS[seed % STARTS.length];
    const before = partsOf(start);
    for (const edit of namedEdits(start, picker(seed))) {
      for (const [key, part] of partsOf(resultOf(edit, start))) {
        if (part && before.get(key)?.foreign && !part.foreign) losses.add(`${edit.name}: ${key}`);
      }
    }
  }
  expect([...losses].join()).toBe('');
});
