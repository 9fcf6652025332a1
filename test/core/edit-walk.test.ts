import fc from 'fast-check';
import { expect, it } from 'vitest';
import { InputError } from '../../src/core/errors';
import { applyLesson, DEFAULT_CHOICES } from '../../src/core/examples/apply-lesson';
import { toggleBadPair } from '../../src/core/examples/bad-pairs';
import { blankExample, exampleOfLayout } from '../../src/core/examples/from-layout';
import { lessonOf } from '../../src/core/examples/lesson';
import { withSocketsParted } from '../../src/core/examples/part-sockets';
import { parseTilesetFile, printTilesetFile } from '../../src/core/formats/tileset-file';
import { clipped } from '../../src/core/tileset/areas';
import { DEFAULT_MAP, DEFAULT_PATTERNS } from '../../src/core/tileset/defaults';
import * as areas from '../../src/core/tileset/edits/areas';
import { rerolled } from '../../src/core/tileset/edits/base';
import { paintSegments, setSegmentCount } from '../../src/core/tileset/edits/edges';
import * as examples from '../../src/core/tileset/edits/examples';
import * as maps from '../../src/core/tileset/edits/maps';
import { addRule, deleteRule } from '../../src/core/tileset/edits/rules';
import { withoutSeams, withSeams } from '../../src/core/tileset/edits/seams';
import * as sockets from '../../src/core/tileset/edits/sockets';
import { orientStamp, stamped, stampOf } from '../../src/core/tileset/edits/stamps';
import { setTileSize } from '../../src/core/tileset/edits/tile-size';
import * as tiles from '../../src/core/tileset/edits/tiles';
import { updateMap } from '../../src/core/tileset/edits/update';
import * as zones from '../../src/core/tileset/edits/zones';
import { toKept } from '../../src/core/tileset/layout';
import { MARKER_KINDS, WRAPS } from '../../src/core/tileset/model';
import { ORIENTATION_SETS, SIDES, SYMMETRIES } from '../../src/core/tileset/orientation';
import { Variants } from '../../src/core/tileset/variants';
import { tile, tileset } from '../support/tilesets';

const START = tileset(
  [
    tile('a', 'door,wall,door', { passages: [['north.0', 'east'], ['north.2']], tag: 'mine' }),
    tile('b', 'wall', { orientations: 'flips' }),
  ],
  {
    rules: [{ kind: 'ban', from: 'a', to: 'b@4' }],
    examples: [{ id: 'e', width: 2, height: 1, variants: ['a@0', 'b@2'], rows: ['0 1'] }],
    maps: [
      {
        width: 3,
        height: 3,
        presets: [{ x: 1, y: 1, tiles: ['a', 'b@2'] }],
        zones: [{ id: 'z', area: [{ x: 0, y: 0, width: 2, height: 2 }] }],
      },
    ],
  },
);
const NAMES = ['a', 'b', 'door', 'c d', 'é"\\', '__proto__', '1', '', 'x@1'];

/** The edits that the editor could offer on `set`, with `pick` choosing their arguments. */
function editsOf(set, pick) {
  const [name, side, map] = [pick(NAMES), pick(SIDES), pick(set.maps)];
  const [chosen, socket] = [pick(set.tiles), pick(set.sockets)];
  const variants = new Variants(set).names;
  const point = { x: pick([-1, 0, 1, 2, 3]), y: pick([0, 1, 2]) };
  const size = { width: pick([1, 2, 4]), height: pick([2, 4]) };
  const inMap = (change) => () => updateMap(set, map.id, change);
  const [area, zone] = [[{ ...point, ...size }], pick(map.zones)];
  const layoutOf = ({ width, height }) => {
    const cells = new Int32Array(width * height).map(() => pick([-1, ...variants.keys()]));
    return { width, height, variants, cells };
  };
  const stampOver = (old) => {
    const stamp = stampOf(layoutOf(old), area);
    return stamp
      ? stamped(old, orientStamp(new Variants(set), stamp, pick([0, 1, 4])), point)
      : old;
  };
  const always = [
    () => tiles.addTile(set, name),
    () => sockets.addSocket(set, name),
    () => deleteRule(set, pick(set.rules)),
    () => setTileSize(set, size),
    () => maps.addMap(set, { ...DEFAULT_MAP, ...size, id: name }),
    () => maps.renameMap(set, map.id, name),
    () => maps.deleteMap(set, map.id),
    inMap((old) => maps.resized(old, size)),
    inMap((old) => maps.withBorder(old, [side], socket?.id)),
    inMap((old) => maps.withMarker(old, pick(MARKER_KINDS), point)),
    inMap((old) => ({ ...old, kept: toKept(layoutOf(old)) })),
    inMap((old) => ({ ...old, wrap: pick(WRAPS) })),
    inMap((old) => maps.reseeded(old, point.x)),
    inMap((old) => rerolled(old, layoutOf(old), clipped(area, old))),
    inMap((old) => areas.pinned(old, layoutOf(old), area)),
    inMap((old) => pick([areas.unpinned, areas.erased, areas.masked, areas.unmasked])(old, area)),
    inMap(stampOver),
    inMap((old) => withoutSeams(old, [{ ...point, side }])),
    inMap((old) => zones.addZone(old, name)),
  ];
  const withSocket = [
    () => sockets.renameSocket(set, socket.id, name),
    () => sockets.deleteSocket(set, socket.id),
    () => sockets.setSocketsFit(set, socket, pick(set.sockets), pick([true, false])),
    inMap((old) => withSeams(old, [{ ...point, side }], socket.id)),
  ];
  const withTile = [
    () => tiles.renameTile(set, chosen.id, name),
    () => tiles.duplicateTile(set, chosen, name),
    () => tiles.deleteTile(set, chosen.id),
    () => tiles.moveTile(set, chosen.id, point.x),
    () => tiles.setWeight(set, chosen.id, pick([0, 0.1, 1, 1e12])),
    () => tiles.reshapeTiles(set, [chosen.id], { symmetry: pick(Object.keys(SYMMETRIES)) }),
    () =>
      tiles.reshapeTiles(set, [chosen.id], { orientations: pick(Object.keys(ORIENTATION_SETS)) }),
    () => setSegmentCount(set, chosen.id, [side], pick([1, 2, 3, 5])),
    () => paintSegments(set, chosen.id, [{ side, index: 0 }], socket?.id ?? null),
    () => addRule(set, { kind: 'ban', from: chosen.id, side, to: pick(variants), exact: false }),
    inMap((old) => maps.withPresets(old, [point], pick(variants))),
    inMap((old) => areas.painted(old, area, { tiles: [chosen.id, pick(variants)] })),
  ];
  const withZone = [
    inMap((old) => zones.renameZone(old, zone.id, name)),
    inMap((old) => zones.deleteZone(old, zone.id)),
    inMap((old) => zones.withZoneOver(old, zone.id, area)),
    inMap((old) => zones.withoutZones(old, area)),
    inMap((old) => zones.setZoneSubset(old, zone.id, pick(set.subsets ?? [])?.id)),
    inMap((old) => zones.setZoneWeight(old, zone.id, chosen.id, pick([0, 2, undefined]))),
    () => zones.addZoneSubset(set, map.id, zone.id, [chosen.id]),
  ];
  const example = pick(set.examples ?? []);
  const weights = [{ cells: ['a', 'a', 'b@2', 'a'], weight: 0 }];
  const learning = [
    () => examples.addExample(set, blankExample(name, size)),
    () => examples.addExample(set, exampleOfLayout(name, layoutOf(map), area)),
    () => examples.withPatterns(set, { ...DEFAULT_PATTERNS, n: 2, weights }),
    () => examples.withoutPatterns(set),
    () => withSocketsParted(set),
  ];
  const withExample = [
    () => examples.renameExample(set, example.id, name),
    () => examples.resizeExample(set, example.id, size),
    () => examples.deleteExample(set, example.id),
    () => examples.paintExample(set, example.id, area, pick([undefined, ...variants])),
    () => {
      const { list } = new Variants(set);
      return toggleBadPair(set, { from: pick(list), side, to: pick(list) });
    },
    () => {
      const choices = { ...DEFAULT_CHOICES, forbidsUnseen: pick([true, false]), dropsAbsent: true };
      return applyLesson(lessonOf(set), choices).tileset;
    },
  ];
  return [
    ...always,
    ...learning,
    ...(chosen && example ? withExample : []),
    ...(socket ? withSocket : []),
    ...(chosen ? withTile : []),
    ...(chosen && zone ? withZone : []),
  ];
}

function applyOne(set, numbers) {
  let used = 0;
  const pick = (items) => items[numbers[used++ % numbers.length] % items.length];
  try {
    return pick(editsOf(set, pick))();
  } catch (error) {
    if (error instanceof InputError) return set;
    throw error;
  }
}

it('leaves a document that saves and reopens equal after any edits, and the old one as it was', () => {
  const step = fc.array(fc.noBias(fc.nat()), { minLength: 16, maxLength: 16 });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 50, size: 'max' }), (steps) => {
      let set = START;
      let text = printTilesetFile(set);
      for (const numbers of steps) {
        const next = applyOne(set, numbers);
        expect(printTilesetFile(set)).toBe(text);
        [set, text] = [next, printTilesetFile(next)];
        expect(parseTilesetFile(text)).toEqual(set);
      }
    }),
    // Shrinking a walk this long takes minutes, and the refusal already names the fault.
    { numRuns: 60, endOnFailure: true },
  );
});
