import { describe, expect, it } from 'vitest';
import { UNINTERRUPTED } from '../../src/core/checkpoint';
import { obstaclesTo } from '../../src/core/diagnostics/conflict/explain';
import { CellOptions } from '../../src/core/diagnostics/map/cell-options';
import { reasonsForPair } from '../../src/core/diagnostics/map/pair-reasons';
import { Rules } from '../../src/core/rules/rules';
import { mapOf } from '../support/solving';
import { grid, rulesOf, tile, tileset } from '../support/tilesets';

const TILES = [
  tile('sea', 'water'),
  tile('meadow', 'grass', { weight: 3, orientations: 'rotate', symmetry: 'full' }),
  tile('daisy', 'grass', { orientations: 'rotate', symmetry: 'full' }),
  tile('shore', 'grass grass,water water water,grass'),
  tile('blank', '-'),
  tile('statue', 'grass', { weight: 0 }),
];

describe('the reasons for a pair', () => {
  const ban = { kind: 'ban', from: 'meadow', side: 'north', to: 'daisy' };
  const allow = { kind: 'allow', from: 'sea', side: 'east', to: 'meadow', exact: true };
  const AGREE = 'The sockets agree: grass fits grass.';

  it.each([
    ['meadow east daisy', [], [AGREE]],
    ['shore east shore', [], ['The sockets agree: grass fits grass and water fits water.']],
    ['shore east meadow', [], ['The sockets clash: water does not fit grass.']],
    ['sea east blank', [], ['The sockets clash: an unmarked segment fits nothing.']],
    ['blank east blank', [], ['Neither has a socket here.']],
    [
      'daisy west meadow',
      [ban],
      ['A rule bans daisy north of meadow, however the pair is turned.', AGREE],
    ],
    [
      'meadow north daisy',
      [
        { ...ban, kind: 'allow' },
        { ...ban, exact: true },
      ],
      ['A rule bans daisy north of meadow.', AGREE],
    ],
    ['meadow east daisy', [{ ...ban, exact: true }], [AGREE]],
    [
      'meadow west sea',
      [allow],
      ['A rule allows meadow east of sea.', 'The sockets clash: grass does not fit water.'],
    ],
  ])('%s, with the rules %j', (pair, exceptions, reasons) => {
    const set = tileset(TILES, { rules: exceptions });
    const rules = new Rules(set);
    const [near, side, far] = pair.split(' ');
    const [from, to] = [near, far].map((name) => rules.variants.named(name)[0]);
    expect(reasonsForPair(rules, set.rules, { from, side, to })).toEqual(reasons);
  });
});

describe('a cell', () => {
  const rules = rulesOf(TILES);

  it('has the candidates that fit its neighbours, with their chances, and reasons against the rest', () => {
    const { map, cells } = grid(rules, ['meadow meadow']);
    const survey = new CellOptions(
      rules,
      map,
      { ...map, variants: rules.variants.names, cells },
      { x: 1, y: 0 },
    );
    const against = (name) => survey.reasonsAgainst(rules.variants.named(name)[0]);
    expect(survey.candidates.map(({ variant, chance }) => [variant.tileId, chance])).toEqual([
      ['meadow', 0.75],
      ['daisy', 0.25],
    ]);
    expect(against('sea')).toEqual(['Its west is water, but meadow has grass.']);
    expect(against('statue')).toEqual(['Its weight is 0, so it needs a preset.']);
  });

  it.each([
    ['sea@0', 'It is kept out by daisy at (4, 0).'],
    ['blank@0', 'The other tiles cannot fill the map round it.'],
  ])('says what keeps %s out, however far away that is', (variant, message) => {
    const presets = [
      { x: 0, y: 0, tiles: ['meadow'] },
      { x: 4, y: 0, tiles: ['daisy'] },
    ];
    const map = mapOf(5, 1, { presets });
    expect(obstaclesTo(rules, map, presets[0], variant, UNINTERRUPTED).message).toBe(message);
  });
});
