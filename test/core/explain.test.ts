import { describe, expect, it } from 'vitest';
import { explain } from '../../src/core/diagnostics/conflict/explain';
import { rankMissingTiles } from '../../src/core/diagnostics/conflict/ranking';
import { withoutDemand } from '../../src/core/diagnostics/demands';
import { applyFix, describeFix } from '../../src/core/diagnostics/fixes';
import { failureOf } from '../../src/core/diagnostics/map/failure';
import { diagnoseFaults, faultsOfKept } from '../../src/core/diagnostics/map/faults';
import { allLayers } from '../../src/core/document/layers';
import { deleteTiles } from '../../src/core/edits/tiles/tiles';
import { Rules } from '../../src/core/rules/rules';
import { readTileset } from '../../src/main/files/tileset';
import { generated, HALLS, mapOf, solved, walled } from '../support/solving';
import { tile, tileset } from '../support/tilesets';

const [MEADOW, LAGOON] = [tile('meadow', 'grass'), tile('lagoon', 'water')];
const SHORE = tile('shore', 'grass grass grass water');
const preset = (x, y, name) => ({ x, y, tiles: [name] });
const ACROSS = [preset(3, 0, 'lagoon'), preset(5, 0, 'meadow')];
const strip = (tiles, map, fields = {}) =>
  tileset(tiles, { ...fields, maps: [{ id: 'm', width: 6, height: 1, ...map }] });

const outcomeOf = (set, map = allLayers(set)[0]) => solved(new Rules(set), map).outcome;
function explained(set) {
  const [map] = allLayers(set);
  return explain(set, map, failureOf(generated(new Rules(set), map), map));
}

describe('an impossible map', () => {
  const ends = [
    { kind: 'entrance', x: 0, y: 0 },
    { kind: 'exit', x: 5, y: 0 },
  ];
  const ban = { rules: [{ kind: 'ban', from: 'shore', side: 'east', to: 'meadow' }] };
  const CASES = [
    [
      'lagoon at (3, 0) and meadow at (5, 0) need a tile with water on its west and grass on its east.',
      strip([MEADOW, LAGOON], { presets: [preset(0, 0, 'lagoon'), ...ACROSS] }),
      'fill-gap',
    ],
    [
      'lagoon at (3, 0) and meadow at (4, 0) cannot lie side by side. At their seam, water meets grass.',
      strip([MEADOW, LAGOON], { presets: [preset(3, 0, 'lagoon'), preset(4, 0, 'meadow')] }),
      'allow-pair',
    ],
    [
      'shore at (3, 0) and meadow at (4, 0) cannot lie side by side. A rule bans the pair.',
      strip(
        [MEADOW, LAGOON, SHORE, tile('daisy', 'grass')],
        { presets: [preset(3, 0, 'shore'), preset(4, 0, 'meadow')] },
        ban,
      ),
      'allow-pair',
    ],
    [
      'The edges of shore fit, but a rule bans it there.',
      strip([MEADOW, LAGOON, SHORE], { presets: ACROSS }, ban),
      'fill-gap',
    ],
    [
      'The tile shore would do, but it is off in the subset "plain".',
      strip(
        [MEADOW, LAGOON, SHORE],
        { presets: ACROSS, subset: 'plain' },
        { subsets: [{ id: 'plain', tiles: ['meadow', 'lagoon'] }] },
      ),
      'switch-on',
    ],
    [
      'meadow at (1, 0) and the water border on the west need a tile with water on its west and grass on its east.',
      strip([MEADOW, LAGOON], { presets: [preset(1, 0, 'meadow')], border: { west: 'water' } }),
      'fill-gap',
    ],
    [
      'meadow at (0, 0) and the water border on the west cannot stand together. At their seam, grass meets water. It helps to open the west border.',
      strip([MEADOW, LAGOON], { presets: [preset(0, 0, 'meadow')], border: { west: 'water' } }),
      'open-border',
    ],
    [
      'It helps to turn the preset, or move the preset, or open the west border.',
      strip([MEADOW, LAGOON, { ...SHORE, orientations: 'rotate' }], {
        presets: [preset(0, 0, 'shore@2')],
        border: { west: 'water' },
      }),
      'turn-preset',
    ],
    [
      'At their seam, grass meets water. It helps to move the preset, or open the west border.',
      strip([MEADOW, LAGOON, SHORE], {
        presets: [preset(0, 0, 'meadow')],
        border: { west: 'water' },
      }),
      'move-preset',
    ],
    [
      'meadow at (2, 0) and the water seam east of (2, 0) cannot stand together. At their seam, grass meets water. It helps to erase the painted seam.',
      strip([MEADOW, LAGOON], {
        presets: [preset(2, 0, 'meadow')],
        seams: [{ x: 2, y: 0, side: 'east', socket: 'water' }],
      }),
      'remove-demand',
    ],
    [
      'that joins the entrance at (0, 0) and the exit at (5, 0), given rock at (2, 0).',
      strip(HALLS, { presets: [preset(2, 0, 'rock')], markers: ends, connect: 'markers' }),
    ],
    [
      'the exit at (5, 0) stands on rock, which cannot be walked on.',
      strip(HALLS, { presets: [preset(5, 0, 'rock')], markers: ends, connect: 'markers' }),
    ],
    [
      'A map can be made with none tagged "tower", or with 1 to 6 tagged "tower".',
      strip([MEADOW, tile('keep', 'stone', { tags: ['tower'] })], {
        counts: [{ tag: 'tower', min: 1, max: 1 }],
      }),
      'ease-demand',
    ],
    [
      'that has at least 7 of "meadow". The map has only 6 cells. A map can be made with at least 6 of "meadow".',
      strip([MEADOW], { counts: [{ tile: 'meadow', min: 7 }] }),
      'ease-demand',
    ],
  ];

  it.each(CASES)('is told as: %s', (words, set, kind) => {
    const { kind: reason, message, places, fixes } = explained(set);
    expect(reason).toBe('impossible');
    expect(message.slice(-words.length)).toBe(words);
    expect(fixes.at(0)?.kind).toBe(kind);
    for (const fix of fixes) expect(outcomeOf(applyFix(set, fix))).toBe('solved');
    expect(outcomeOf(set, places.reduce(withoutDemand, allLayers(set)[0]))).toBe('solved');
  });

  it('does not blame a preset for the lack of the weight-0 tile that another supplies', () => {
    const rare = [
      tile('key', 'grass bit grass grass', { weight: 0 }),
      tile('lock', 'grass grass grass bit', { weight: 0 }),
    ];
    const presets = [
      preset(0, 0, 'key'),
      preset(1, 0, 'lock'),
      preset(4, 0, 'meadow'),
      preset(5, 0, 'lagoon'),
    ];
    const set = strip([MEADOW, LAGOON, SHORE, tile('bank', 'grass water grass grass'), ...rare], {
      presets,
    });
    expect(explained(set).places.map(({ preset }) => preset.x)).toEqual([4, 5]);
  });

  it.each([
    ['grass', 'The tile keep would do, but it has weight 0.'],
    ['stone', 'Only presets can meet the count, since keep has weight 0.'],
  ])('names the weight of a counted tile of %s as the cause', (socket, words) => {
    const counts = [{ tile: 'keep', min: 1, max: 1 }];
    const set = strip([MEADOW, tile('keep', socket, { weight: 0 })], { counts });
    expect(explained(set).message).toContain(words);
  });

  it('opens every border that no tile can meet, and leaves the others', () => {
    const border = { north: 'lava', east: 'lava', south: 'lava', west: 'grass' };
    const sockets = [{ id: 'grass' }, { id: 'lava' }];
    const set = strip([MEADOW], { height: 4, border }, { sockets });
    const fix = explained(set).fixes.find(({ kind }) => kind === 'open-border');
    expect(fix).toMatchObject({ label: 'Open 3 borders', isEnough: true });
    expect(allLayers(applyFix(set, fix))[0].border).toEqual({ west: 'grass' });
  });

  it('offers a fix for each kind of illegal seam of a kept map', () => {
    const set = strip(
      [MEADOW, LAGOON, SHORE],
      {
        width: 3,
        border: { west: 'grass' },
        seams: [{ x: 2, y: 0, side: 'east', socket: 'water' }],
        kept: { variants: ['lagoon@0', 'shore@0', 'meadow@0'], rows: ['0 1 2'] },
      },
      ban,
    );
    const faultsOf = (source) => {
      const [rules, [map]] = [new Rules(source), allLayers(source)];
      const made = generated(rules, map);
      const checked = { source, map, variants: rules.variants.list, layout: made.layout };
      return diagnoseFaults(faultsOfKept(made), checked);
    };
    const fixes = faultsOf(set).map((it) => it.fixes[0]);
    expect(fixes.map(({ kind }) => kind)).toEqual(['allow-pair', 'open-border', 'remove-demand']);
    expect(fixes.map((it) => describeFix(it).hint.includes('whole tileset'))).toEqual([
      true,
      false,
      false,
    ]);
    expect(faultsOf(fixes.reduce(applyFix, set))).toEqual([]);
  });

  it('says when one fix leaves another conflict', () => {
    const presets = [preset(0, 0, 'meadow'), preset(1, 0, 'lagoon'), preset(2, 0, 'lava')];
    const tiles = [MEADOW, LAGOON, tile('lava', 'fire')];
    expect(explained(strip(tiles, { presets })).fixes).toMatchObject([
      { kind: 'exempt-presets', isEnough: true },
      { kind: 'allow-pair', isEnough: false },
    ]);
    const counts = [{ tile: 'lava', max: 0 }];
    const { message, fixes } = explained(strip(tiles, { presets, counts }));
    expect(message).toContain('The map may need more than this one fix.');
    expect(fixes).toMatchObject([{ isEnough: false }]);
  });

  it('claims no minimum when the search without a demand gives up', () => {
    // Dominoes cannot cover an odd board, which no search this short can prove.
    const presets = [preset(4, 4, 'half@1'), preset(5, 4, 'half@0')];
    const { isMinimal, message } = explained(
      strip([tile('half', 'join rim rim rim', { orientations: 'rotate' })], {
        width: 11,
        height: 11,
        border: walled('rim'),
        presets,
      }),
    );
    expect(isMinimal).toBe(false);
    expect(message).toContain('Fewer of these may conflict too: that search gave up.');
  });
});

describe('a bundled set without a tile that it needs', () => {
  const without = (name, id) => deleteTiles(readTileset(`tilesets/${name}.tileset.json`), [id]);

  it('gets its map back from the missing tile', () => {
    const set = without('dungeon', 'corner');
    const { kind: reason, fixes } = explained(set);
    expect(reason).toBe('impossible');
    expect(outcomeOf(applyFix(set, fixes[0]))).toBe('solved');
  });

  it('blames nothing when the search only gave up, and still offers a tile that worked', () => {
    const set = without('pipes', 'reducer');
    const { kind: reason, message, places, fixes } = explained(set);
    expect({ reason, places }).toEqual({ reason: 'budget', places: [] });
    expect(message).toMatch(
      /^No map was found.* a tile with copper on its west and steel on its east\.$/,
    );
    expect(outcomeOf(applyFix(set, fixes[0]))).toBe('solved');
  });
});

describe('the ranking of missing tiles', () => {
  const map = mapOf(8, 8, { order: 'random' });

  it('lists the tiles that save repairs, the greatest saving first', () => {
    const set = tileset(HALLS.slice(0, 3));
    const { repairs, runs, tiles } = rankMissingTiles(set, map);
    const repairsWith = (tried) =>
      Array.from({ length: runs }, (_, run) =>
        solved(tried, { ...map, seed: map.seed + run }),
      ).reduce((sum, { contradictions }) => sum + contradictions, 0);
    const added = tiles.map(
      ({ gap }) => new Rules(applyFix(set, { kind: 'fill-gap', layer: map, gap })),
    );
    expect(added.map(({ tiles }) => tiles.at(-1).id)).toEqual(
      expect.arrayContaining(['door end', 'door fork']),
    );
    expect(repairsWith(new Rules(set))).toBe(repairs);
    const left = tiles.map((it) => it.repairs);
    expect(left).toEqual(left.toSorted((a, b) => a - b));
    expect(repairsWith(added[0])).toBeLessThan(repairs / 2);
  });

  it('is empty for a set that never needs a repair', () => {
    expect(rankMissingTiles(tileset([MEADOW]), map)).toMatchObject({ repairs: 0, tiles: [] });
  });
});
