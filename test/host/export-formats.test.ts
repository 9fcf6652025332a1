import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { Rules } from '../../src/core/rules/rules';
import { drawnSet, exportLayout, exportTileset, filled, pairsByArt } from '../support/exporting';
import { importTileset } from '../support/importing';
import { pngRows } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { legalPairs, tile } from '../support/tilesets';

describe('mxgmn XML', () => {
  const throughXml = (set, disk) => {
    const { omissions } = exportTileset(set, 'mxgmn', disk.path('Set.xml'));
    return { omissions, back: importTileset(disk.path('Set.xml')).tileset };
  };

  it('comes back with the same variants, weights, pairs and art', () => {
    const symmetries = [
      'none',
      'mirror-x',
      'mirror-y',
      'diagonal-up',
      'diagonal-down',
      'mirror-xy',
      'diagonals',
      'full',
    ];
    const shapes = fc.array(
      fc.record({ symmetry: fc.constantFrom(...symmetries), weight: fc.constantFrom(0.3, 1, 5) }),
      { minLength: 3, maxLength: 3 },
    );
    const variant = fc.tuple(fc.nat(2), fc.nat(7)).map(([id, k]) => `t${id}@${k}`);
    const side = fc.constantFrom('east', 'south');
    const rules = fc.array(
      fc.record({ kind: fc.constant('allow'), from: variant, side, to: variant }),
      { minLength: 1 },
    );
    fc.assert(
      fc.property(shapes, rules, fc.boolean(), (shapes, rules, hasOwnArt) => {
        const tiles = shapes.map((shape, at) =>
          tile(`t${at}`, '-', {
            ...shape,
            orientations: 'all',
            image: ['ab/cd', 'ef/gh', 'ij/kl'][at],
            ...(hasOwnArt && at === 0 && { images: { 1: 'wx/yz' } }),
          }),
        );
        const [set, disk] = [drawnSet(tiles, { rules }), scratch()];
        const { omissions, back } = throughXml(set, disk);
        expect(omissions).toEqual([]);
        expect(pairsByArt(back, disk)).toEqual(pairsByArt(set, disk));
      }),
      { seed: 7, numRuns: 15 },
    );
  });

  it('keeps any name as text, and its images in their folder', () => {
    const ids = [
      '../up',
      'a <b> & "c"',
      'x\\y=1',
      'wall 1',
      'wall_1',
      'Wall_1',
      'con',
      ' 草 ',
      '..',
      'é'.repeat(300),
    ];
    const tiles = ids.map((id, at) =>
      tile(id, `s${at % 2}`, { symmetry: 'full', orientations: 'all' }),
    );
    const [set, disk] = [drawnSet(tiles), scratch()];
    const { back } = throughXml(set, disk);
    expect(legalPairs(new Rules(back), 'east')).toEqual(legalPairs(new Rules(set), 'east'));
    expect(disk.list()).toEqual(['Set', 'Set.xml']);
    expect(new Set(disk.list('Set').map((name) => name.toLowerCase())).size).toBe(ids.length);
    expect(disk.text('Set.xml')).not.toMatch(/ name="[^"]*[ /\\]/);
  });

  it('says what changes for tiles that do not turn, have no letter or have no weight', () => {
    const tiles = [
      tile('tree', 'a'),
      tile('zig', 'b', { orientations: 'all', symmetry: 'half-turn', weight: 0 }),
    ];
    expect(throughXml(drawnSet(tiles), scratch()).omissions).toEqual([
      'mxgmn turns and mirrors every tile, so these gain variants: “tree”.',
      'mxgmn has no letter for the symmetry of these, so their variants repeat: “zig”.',
      'mxgmn has no presets, so it cannot place tiles of weight 0: “zig”.',
      'The format has no place for 2 sockets.',
    ]);
  });

  it('counts the pairs that change because they must hold in all orientations', () => {
    const tiles = [tile('t', 'a', { symmetry: 'full' })];
    const rules = [{ kind: 'ban', from: 't', side: 'east', to: 't', exact: true }];
    expect(throughXml(drawnSet(tiles, { rules }), scratch()).omissions[0]).toContain(
      'changes 1 pair',
    );
  });

  it('is refused for tiles that are not square', () => {
    const set = drawnSet([tile('t', 'a')], { tileSize: { width: 3, height: 2 } });
    expect(refusalOf(() => throughXml(set, scratch()))).toContain('square, and these are 3×2');
  });
});

it('lays a sheet out as the editor does, with separate art last and borders extruded', () => {
  const tiles = [
    tile('a', 'a', { orientations: 'rotate', image: 'ab/cd', images: { 2: 'wx/yz' } }),
    tile('e', 'a', { image: 'e./ee' }),
  ];
  const disk = scratch();
  exportTileset(drawnSet(tiles, { sheetColumns: 3 }), 'sheet', disk.path('s.png'), { extrude: 1 });
  expect(pngRows(disk.bytes('s.png'))).toEqual([
    'aabbee..wwxx',
    'aabbee..wwxx',
    'ccddeeeeyyzz',
    'ccddeeeeyyzz',
  ]);
});

it('writes CSV cells that stay text', () => {
  const ids = ['=1+1', '+a', '-a', ' =b', "'c", 'd,"e"\n', 'f;=g', '草'];
  const set = drawnSet(ids.map((id) => tile(id, 'a')));
  const map = filled(set, ['草 草 草', '草 草 草', '草 草 .'], {
    markers: [{ kind: 'exit', x: 0, y: 0 }],
  });
  map.layouts[0].cells.set([...ids.keys()]);
  const disk = scratch();
  const { omissions } = exportLayout(set, map, disk.path('m.csv'));
  expect(disk.text('m.csv')).toBe(
    `'=1+1@0,'+a@0,'-a@0\n"' =b@0",''c@0,"d,""e""\n@0"\n"f;=g@0",草@0,\n`,
  );
  expect(omissions).toEqual([
    expect.stringContaining('1 marker'),
    expect.stringContaining('“=1+1”'),
  ]);
});

describe('a picture', () => {
  const set = drawnSet([
    tile('rock', 'a', { image: 'ab/cd' }),
    tile('hall', 'door', { image: 'hh/hh' }),
  ]);

  it('has a whole scale', () => {
    const disk = scratch();
    exportLayout(set, filled(set, ['rock .']), disk.path('m.png'), { scale: 2 });
    expect(pngRows(disk.bytes('m.png'))).toEqual(['aabb....', 'aabb....', 'ccdd....', 'ccdd....']);
  });

  it('has just the overlays that are asked for', () => {
    const markers = [
      { kind: 'entrance', x: 1, y: 0 },
      { kind: 'exit', x: 3, y: 0 },
    ];
    const map = filled(set, ['rock hall hall hall'], { markers });
    const disk = scratch();
    const spots = { violations: [16, 1], markers: [24, 4], reachability: [40, 7] };
    const colorsWith = (overlays) => {
      exportLayout(set, map, disk.path('m.png'), { scale: 8, overlays });
      const { data, width } = PNG.sync.read(disk.bytes('m.png'));
      const at = ([x, y]) => data.toString('hex', 4 * (x + y * width), 4 * (x + y * width) + 3);
      return Object.values(spots).map(at);
    };
    const plain = '680000';
    expect(colorsWith([])).toEqual([plain, plain, plain]);
    expect(colorsWith(['violations'])).toEqual(['ff4757', plain, plain]);
    expect(colorsWith(['markers'])).toEqual([plain, '5fdc8b', plain]);
    expect(colorsWith(['reachability'])[2]).toBe('ffffff');
  });
});
