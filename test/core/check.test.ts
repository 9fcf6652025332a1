import { describe, expect, it } from 'vitest';
import { applyFix } from '../../src/core/diagnostics/fixes';
import { allLayers, isFlat } from '../../src/core/document/layers';
import { duplicateTile } from '../../src/core/edits/tiles/tiles';
import { rgba } from '../../src/core/pixels/color';
import { orientRaster, rasterFrom } from '../../src/core/pixels/raster';
import { Rules } from '../../src/core/rules/rules';
import { readGallery } from '../../src/main/services/gallery';
import { check, drawn } from '../support/checking';
import { example } from '../support/examples';
import { legalPairs, tile, tileset } from '../support/tilesets';

const SIZE = { width: 8, height: 8 };
const [GREEN, BLUE, RED] = [rgba(60, 160, 60, 255), rgba(40, 80, 200, 255), rgba(200, 0, 0, 255)];
const flat = (color) => rasterFrom(SIZE, () => color);
const dotted = (x, y) => rasterFrom(SIZE, (u, v) => (u === x && v === y ? RED : GREEN));
const lines = (set, kind?) =>
  check(set, kind).map(({ severity, message }) => `${severity}: ${message}`);
const open = tile('open', 'a');

describe('edges that nothing fits', () => {
  it('names the edge once for all of a tile’s turns', () => {
    const set = tileset([open, tile('stray', 'a x,y a a', { orientations: 'rotate' })]);
    expect(lines(set)).toEqual(['error: Nothing fits the east edge of “stray” (x, y).']);
    const fixed = applyFix(set, check(set)[0].fixes[0]);
    expect(fixed.tiles).toHaveLength(3);
    expect(lines(fixed)).toEqual([]);
  });

  it('takes unmarked edges together, unless rules give them neighbours', () => {
    const tiles = [open, tile('bare', '- a - a')];
    expect(lines(tileset(tiles))).toEqual([
      'error: Nothing fits the north and south edges of “bare”, which are unmarked.',
    ]);
    const rules = [{ kind: 'allow', from: 'bare', to: 'open' }];
    expect(lines(tileset(tiles, { rules }))).toEqual([]);
  });

  it('tells a ban from a missing tile, and lifts it', () => {
    const rules = [{ kind: 'ban', from: 'open', side: 'east', to: 'open', exact: true }];
    const set = tileset([open], { rules });
    expect(lines(set)).toEqual([
      'error: Every tile that fits the east and west edges of “open” is banned there.',
    ]);
    expect(applyFix(set, check(set)[0].fixes[0]).rules).toEqual([]);
  });

  it('lets an edge serve a border, on that side only', () => {
    const tiles = [open, tile('top', 'sky a a a')];
    const bordered = (border, set = tiles) => lines(tileset(set, { maps: [{ border }] }));
    expect(bordered({ north: 'sky' })).toEqual([]);
    expect(bordered({ south: 'sky' })).toEqual([expect.stringMatching(/^error.*north edge/)]);
    const turning = [open, tile('top', 'x,y a a a', { orientations: 'rotate' })];
    const sockets = ['a', 'x', 'y'].map((id) => ({ id }));
    const maps = [{ border: { north: 'out' } }];
    expect(
      lines(tileset(turning, { maps, sockets: [...sockets, { id: 'out', matches: ['x', 'y'] }] })),
    ).toEqual([expect.stringMatching(/^note.*top \(turned right\)/)]);
  });

  it('only warns of a tile that just presets place', () => {
    const set = tileset([open, tile('gate', 'z a a a', { weight: 0 })]);
    expect(lines(set)).toEqual([expect.stringMatching(/^warning/)]);
  });
});

describe('tiles that can never stand inside a map', () => {
  const chain = [tile('third', 'a c a a'), tile('second', 'a b a c'), tile('first', 'a z a b')];

  it('puts the root cause before one finding for all that comes of it', () => {
    expect(lines(tileset([open, ...chain]))).toEqual([
      'error: Nothing fits the east edge of “first” (z).',
      'warning: “third” and “second” can never stand inside a map, because “first” cannot.',
    ]);
  });

  it('finds a corner that nothing fills, and fills it', () => {
    const set = tileset([
      open,
      tile('nw', 'a r r a'),
      tile('ne', 'a a s r'),
      tile('sw', 'r s a a'),
    ]);
    const closed = [...set.tiles, tile('end-w', 'a a a s'), tile('end-n', 's a a a')];
    const cornered = tileset(closed);
    const [root] = check(cornered);
    expect(root.message).toBe(
      '“nw” can never stand inside a map: no tile fits at its south-east corner.',
    );
    const fixed = applyFix(cornered, root.fixes[0]);
    expect(fixed.tiles.at(-1)!.edges).toMatchObject({ north: ['s'], west: ['s'] });
    expect(lines(fixed).join()).not.toContain('“nw”');
  });

  it('warns when a map switches off the only neighbour, unless a preset brings it back', () => {
    const tiles = [open, tile('left', 'a b a a'), tile('right', 'a a a b')];
    const subsets = [{ id: 'some', tiles: ['open', 'left'] }];
    const inMap = (fields) => check(tileset(tiles, { subsets, maps: [{ id: 'm', ...fields }] }));
    expect(inMap({ subset: 'some' })).toMatchObject([
      { message: '“left” can never stand inside map “m”.', advice: expect.stringMatching(/east/) },
    ]);
    expect(inMap({ subset: 'some', presets: [{ x: 1, y: 1, tiles: ['right'] }] })).toEqual([]);
  });
});

describe('false symmetries', () => {
  const full = { symmetry: 'full', orientations: 'all' };

  it('offers the one that the sockets have, and keeps what presets mean', () => {
    const maps = [{ presets: [{ x: 0, y: 0, tiles: ['liar@3'] }] }];
    const set = tileset([open, tile('liar', 'b b a a', full)], { maps });
    const [first] = check(set);
    expect(first).toMatchObject({ severity: 'error', fixes: [{ symmetry: 'diagonal-up' }] });
    const fixed = applyFix(set, first.fixes[0]);
    expect(allLayers(fixed)[0].presets[0].tiles).toEqual(['liar@0']);
    expect(lines(fixed)).toEqual([]);
  });

  it('weighs the art by where it differs, and by whether turns are lost', () => {
    const withArt = (image, shape) =>
      lines(drawn([tile('t', 'a', shape)], { t: image }), 'false-symmetry');
    const striped = rasterFrom(SIZE, (x) => (x < 3 ? BLUE : GREEN));
    expect(withArt(striped, full)).toEqual([expect.stringMatching(/^warning.*edge pixels/)]);
    expect(withArt(dotted(3, 4), full)).toEqual([expect.stringMatching(/^note.*art/)]);
    expect(withArt(dotted(3, 4), { symmetry: 'full' })).toEqual([]);
  });

  it('looks at the passages', () => {
    const passages = [['north', 'east']];
    expect(lines(tileset([tile('t', 'door', { ...full, passages })]))).toEqual([
      'warning: “t” has symmetry “full”, but its passages do not.',
    ]);
  });
});

describe('seams that clash', () => {
  const ids = ['p', 'q', 'r', 's'];
  const meadow = Object.fromEntries(ids.map((id, at) => [id, dotted(3 + (at % 2), 3 + (at >> 1))]));
  const plains = ids.map((id) => tile(id, 'a'));

  it('blames the one bad edge, whichever way it is turned', () => {
    const bad = rasterFrom(SIZE, (x, y) => (x === 7 && y > 1 && y < 6 ? BLUE : GREEN));
    const set = drawn([tile('bad', 'a', { orientations: 'all' }), ...plains], { ...meadow, bad });
    expect(lines(set, 'seam-clash')).toEqual([
      expect.stringMatching(/^warning: The pixels on the east edge of “bad” clash/),
    ]);
  });

  it('reads the two sides of a seam in opposite directions', () => {
    const shore = rasterFrom(SIZE, (_, y) => (y < 3 ? BLUE : GREEN));
    const seams = (orientations) =>
      lines(drawn([tile('shore', 'n a s a', { orientations })], { shore }), 'seam-clash');
    expect(seams('flip-x')).toEqual([]);
    expect(seams('flip-y')).toHaveLength(1);
  });

  it('bans a pair only if both keep other neighbours', () => {
    const two = drawn([open, tile('pond', 'a')], { open: flat(GREEN), pond: flat(BLUE) });
    const fixed = applyFix(two, check(two)[0].fixes[0]);
    expect(legalPairs(new Rules(fixed), 'east')).toEqual(['open@0 open@0', 'pond@0 pond@0']);
    expect(check(fixed, 'seam-clash')).toEqual([]);

    const half = rasterFrom(SIZE, (x) => (x < 4 ? BLUE : GREEN));
    const [hopeless] = check(drawn([open, tile('half', 'b a b a')], { open: flat(GREEN), half }));
    expect(hopeless).toMatchObject({ kind: 'seam-clash', fixes: [] });
  });

  it('says once that a set of flat colours does not join up, and nothing of single pixels', () => {
    const tiles = Array.from({ length: 12 }, (_, at) => tile(`t${at}`, 'a'));
    const colored = (size) =>
      Object.fromEntries(
        tiles.map(({ id }, at) => [
          id,
          rasterFrom(size, () => rgba(at * 23, at % 2 ? 0 : 255, 0, 255)),
        ]),
      );
    expect(lines(drawn(tiles, colored(SIZE)))).toEqual([expect.stringMatching(/^note: The art/)]);
    const set = drawn(tiles, colored(SIZE));
    const edges = { north: [null], east: [null], south: [null], west: [null] };
    const unmarked = [...set.tiles, ...set.tiles].map((it, at) => ({ ...it, id: `u${at}`, edges }));
    expect(lines({ ...set, tiles: [...set.tiles, ...unmarked] }, 'seam-clash')).toHaveLength(1);
    expect(lines(drawn(tiles, colored({ width: 1, height: 1 })))).toEqual([]);
  });

  it('catches a wrong socket in each bundled set, and blames no other tile', () => {
    for (const { tileset: set } of readGallery()) {
      if (set.patterns || set.grid === 'cube' || !set.maps.every(isFlat)) continue;
      const [first] = set.tiles;
      const unlike = set.tiles.findLast(({ edges }) => !edges.north.includes(first.edges.east[0]));
      const east = (unlike ?? set.tiles.at(-1)!).edges.north.toReversed();
      const wrong = { ...first, edges: { ...first.edges, east } };
      const found = check({ ...set, tiles: set.tiles.with(0, wrong) }, 'seam-clash');
      expect(found, set.name).toMatchObject([{ places: [{ id: first.id }] }]);
    }
  });
});

describe('idle rules and sockets', () => {
  it('says why each rule is idle, and spares the first of two', () => {
    const rules = [
      { kind: 'ban', from: 'open@1', to: 'open' },
      { kind: 'allow', from: 'open', to: 'open' },
      { kind: 'allow', from: 'open', side: 'east', to: 'sea' },
      { kind: 'allow', from: 'sea', side: 'west', to: 'open' },
      { kind: 'allow', from: 'sea', side: 'north', to: 'open' },
      { kind: 'ban', from: 'sea', side: 'north', to: 'open' },
      { kind: 'ban', from: 'sea', side: 'south', to: 'open' },
    ];
    const found = check(tileset([open, tile('sea', 'b')], { rules }));
    expect(
      found.map(({ places: [place], message }) => [
        place['index'],
        message.split('” ').slice(2).join('” '),
      ]),
    ).toEqual([
      [0, 'does nothing: there is no “open@1”.'],
      [4, 'is overruled by a ban.'],
      [1, 'changes nothing: their sockets already fit.'],
      [3, 'repeats what other rules say.'],
      [6, 'changes nothing: their sockets do not fit anyway.'],
    ]);
  });

  it('does not call a ban idle while it keeps a bad example from being learned', () => {
    const rules = [{ kind: 'ban', from: 'sea', side: 'east', to: 'open' }];
    const idle = (row) =>
      check(tileset([open, tile('sea', 'b')], { rules, examples: [example([row])] })).filter(
        ({ kind }) => kind === 'idle-rule',
      );
    expect(idle('sea open')).toEqual([]);
    expect(idle('open sea')).toHaveLength(1);
  });

  it('counts borders and seams as uses of a socket', () => {
    const sockets = ['a', 'rim', 'road', 'spare'].map((id) => ({ id }));
    const seams = [{ x: 0, y: 0, side: 'east', socket: 'road' }];
    expect(lines(tileset([open], { sockets, maps: [{ border: { west: 'rim' }, seams }] }))).toEqual(
      ['note: No tile, border or seam uses the socket “spare”.'],
    );
    expect(lines(tileset([], { sockets }))).toEqual([]);
  });

  it('fails a tag that no tile has only where the map depends on it', () => {
    const presets = [
      { x: 0, y: 0, tag: 'wet' },
      { x: 1, y: 0, tag: 'dry', tiles: ['open'] },
    ];
    const counts = [
      { tag: 'boss', min: 1 },
      { tag: 'trap', max: 2 },
    ];
    expect(lines(tileset([open], { maps: [{ presets, counts }] }))).toEqual(
      [/^error.*wet/, /^error.*boss/, /^warning.*dry/, /^warning.*trap/].map((it) =>
        expect.stringMatching(it),
      ),
    );
  });
});

describe('duplicates', () => {
  it('merges a copy that has rules, with its weight and presets', () => {
    const rules = [{ kind: 'ban', from: 'rock', to: 'rock' }];
    const one = drawn([open, tile('rock', 'a', { weight: 2 })], { rock: dotted(3, 3) }, { rules });
    const maps = tileset([tile('twin', 'a')], {
      maps: [{ presets: [{ x: 0, y: 0, tiles: ['twin@0'] }] }],
    }).maps;
    const set = { ...duplicateTile(one, one.tiles[1], 'twin'), maps };
    expect(lines(set, 'duplicate')).toEqual(['warning: “twin” is a copy of “rock”.']);
    const merged = applyFix(set, check(set)[0].fixes[0]);
    expect(merged.tiles).toMatchObject([{ id: 'open' }, { id: 'rock', weight: 4 }]);
    expect(merged.rules).toEqual(one.rules);
    expect(allLayers(merged)[0].presets[0].tiles).toEqual(['rock@0']);
  });

  it('merges turned copies into one tile that turns', () => {
    const across = rasterFrom(SIZE, (_, y) => (y === 3 || y === 4 ? BLUE : GREEN));
    const maps = [{ presets: [{ x: 0, y: 0, tiles: ['down'] }] }];
    const art = { across, down: orientRaster(across, 1) };
    const set = drawn([tile('across', 'a w a w'), tile('down', 'w a w a')], art, { maps });
    expect(lines(set)).toContain('note: “down” is a turned or mirrored copy of “across”.');
    const merged = applyFix(set, check(set, 'duplicate')[0].fixes[0]);
    expect(new Rules(merged).variants.names).toEqual(['across@0', 'across@1']);
    expect(allLayers(merged)[0].presets[0].tiles).toEqual(['across@1']);
  });

  it.each([
    ['a tag', { tags: ['secret'] }, {}],
    ['a rule', {}, { rules: [{ kind: 'ban', from: 'twin', to: 'twin' }] }],
    ['a count', {}, { maps: [{ counts: [{ tile: 'twin', max: 1 }] }] }],
    ['a subset', {}, { subsets: [{ id: 's', tiles: ['twin'] }] }],
    ['its passages', { passages: [['north', 'south']] }, {}],
  ])('leaves apart a tile that differs by %s', (_, own, fields) => {
    const plain = tile('plain', 'door');
    expect(check(tileset([plain, tile('twin', 'door')]), 'duplicate')).toHaveLength(1);
    expect(check(tileset([plain, tile('twin', 'door', own)], fields), 'duplicate')).toEqual([]);
  });
});
