import { describe, expect, it } from 'vitest';
import { allLayers } from '../../src/core/document/layers';
import { edgePartsAt } from '../../src/core/document/tiles/edge-brush';
import { passagesHaveSymmetry } from '../../src/core/document/tiles/passages';
import { searchTiles } from '../../src/core/document/tiles/tile-filters';
import { paintEdgeParts } from '../../src/core/edits/tiles/edges';
import { markingsOf, pasteMarkings } from '../../src/core/edits/tiles/markings';
import {
  closeSegments,
  joinSegments,
  resetPassages,
  splitSegments,
} from '../../src/core/edits/tiles/passages';
import {
  deleteTiles,
  reshapeTiles,
  setSharedTags,
  setWeights,
} from '../../src/core/edits/tiles/tiles';
import { findFaults } from '../../src/core/formats/tileset-file/references';
import { SQUARE } from '../../src/core/grid/square/square-cell';
import { tile, tileset } from '../support/tilesets';

describe('the brushes', () => {
  const sidesOf = ({ edges }) => Object.values(edges).join(' ');
  const paint = (sides, brush, [x, y], { heading, ...fields } = {}) => {
    const [old] = tileset([tile('t', sides, fields)]).tiles;
    return sidesOf(
      paintEdgeParts(
        old,
        edgePartsAt({}, old, { followsSymmetry: true, ...brush }, { x, y }, heading),
        'x',
      ),
    );
  };

  it.each([
    ['a,a,a', { shape: 'segment' }, [0.2, 0.95], 'a,a,a a,a,a a,a,x a,a,a'],
    ['a', { shape: 'segment', segments: 3 }, [1.1, 0.5], 'a a,x,a a a'],
    ['a,b', { shape: 'side' }, [0.4, 0], 'x,x a,b a,b a,b'],
    ['a', { shape: 'corner' }, [-0.1, -0.1], 'x,a a a a,x'],
    ['a,a,a', { shape: 'corner' }, [0.62, 0.62], 'a,a,a a,a,x x,a,a a,a,a'],
    ['x', { shape: 'corner' }, [0, 0], 'x x x x'],
    ['a', { shape: 'tile' }, [0.5, 0.5], 'x x x x'],
    ['a', { shape: 'side' }, [0.5, 0.5], 'a a a a'],
  ])('paint %s with %j at %j', (sides, brush, point, expected) => {
    expect(paint(sides, brush, point)).toBe(expected);
  });

  it('follow the symmetry if asked to', () => {
    const mirrored = { symmetry: 'mirror-x' };
    expect(paint('a', { shape: 'corner' }, [0, 0], mirrored)).toBe('x,x x,a a a,x');
    expect(paint('a', { shape: 'corner', followsSymmetry: false }, [0, 0], mirrored)).toBe(
      'x,a a a a,x',
    );
  });

  it('keep to the side that a drag runs along, near a corner', () => {
    const near = (heading) => paint('a', { shape: 'side' }, [0, 0.1], { heading });
    expect([undefined, 'level', 'unknown'].map(near)).toEqual(['a a a x', 'x a a a', 'a a a a']);
  });
});

describe('passages', () => {
  const [N, E, S, W] = ['north', 'east', 'south', 'west'].map((side) => ({ side, index: 0 }));
  const crossing = tileset([tile('t', 'door', { symmetry: 'full' })]);
  const bridge = joinSegments(crossing, 't', [S, N]);
  const passagesOf = ({ tiles }) => tiles[0].passages;

  it('make a bridge of a crossing, and a crossing of a bridge', () => {
    expect(passagesOf(bridge)).toEqual([
      ['north', 'south'],
      ['east', 'west'],
    ]);
    expect(joinSegments(bridge, 't', [E, W])).toBe(bridge);
    expect(passagesOf(joinSegments(bridge, 't', [N, E]))).toBeUndefined();
    expect(passagesOf(resetPassages(bridge, ['t']))).toBeUndefined();
  });

  it('part, close and take back a segment', () => {
    expect(passagesOf(splitSegments(crossing, 't', [E]))).toEqual([
      ['north', 'south', 'west'],
      ['east'],
    ]);
    const closed = closeSegments(crossing, 't', [E]);
    expect(passagesOf(closed)).toEqual([['north', 'south', 'west']]);
    expect(passagesOf(joinSegments(closed, 't', [E, W]))).toBeUndefined();
    expect(passagesOf(closeSegments(crossing, 't', [N, E, S, W]))).toEqual([]);
  });

  it('name segments only where a side is in two of them', () => {
    const lanes = tileset([tile('t', 'door,wall,door wall,door wall wall')]);
    const joined = joinSegments(lanes, 't', [
      { ...N, index: 2 },
      { ...E, index: 1 },
    ]);
    expect(passagesOf(joined)).toEqual([['north.0'], ['north.2', 'east']]);
    expect(findFaults(joined)).toEqual([]);
  });

  it('may lack the tile’s symmetry', () => {
    const agrees = ({ tiles, sockets }) => passagesHaveSymmetry(SQUARE, tiles[0], sockets);
    expect([bridge, joinSegments(crossing, 't', [N, E])].map(agrees)).toEqual([true, false]);
  });
});

describe('many tiles', () => {
  const set = tileset(
    [
      tile('Bridge', 'door', {
        passages: [['north']],
        symmetry: 'mirror-x',
        orientations: 'flips',
        tags: ['way', 'wet'],
      }),
      tile('bend', 'wall', { orientations: 'rotate', weight: 3, tags: ['way'] }),
      tile('rock', 'wall'),
    ],
    {
      rules: [{ kind: 'ban', from: 'bend', to: 'rock' }],
      maps: [{ presets: [{ x: 0, y: 0, tiles: ['bend@1'] }] }],
    },
  );
  const markings = markingsOf(set, set.tiles[0]);

  it('take markings, and keep their names, weights and presets', () => {
    const pasted = pasteMarkings(set, ['bend', 'rock'], markings);
    expect(pasted.tiles[1]).toEqual({ ...set.tiles[0], id: 'bend', weight: 3, tags: ['way'] });
    expect(allLayers(pasted)[0].presets[0].tiles).toEqual(['bend']);
    expect(pasteMarkings(pasted, ['bend', 'rock'], markings)).toBe(pasted);
  });

  it('get the sockets of markings from another tileset', () => {
    const pasted = pasteMarkings(tileset([tile('t', 'sand')]), ['t'], markings);
    expect(pasted.sockets).toMatchObject([{ id: 'sand' }, { id: 'door', walkable: true }]);
    expect(findFaults(pasted)).toEqual([]);
  });

  it('change the tags that they share, and keep their own', () => {
    const { tiles } = setSharedTags(set, ['Bridge', 'bend'], ['road']);
    expect(tiles.map(({ tags }) => tags)).toEqual([['road', 'wet'], ['road'], undefined]);
  });

  it('are weighted, turned and deleted at once', () => {
    const ids = ['Bridge', 'rock'];
    expect(setWeights(set, ids, 0).tiles.map(({ weight }) => weight)).toEqual([0, 3, 0]);
    const turned = reshapeTiles(set, ids, { orientations: 'all' });
    expect(turned.tiles.map(({ orientations }) => orientations)).toEqual(['all', 'rotate', 'all']);
    expect(deleteTiles(set, ids)).toMatchObject({ tiles: [{ id: 'bend' }], rules: [] });
  });

  it('are found by every word, in name or tags', () => {
    const found = (query) => searchTiles(set.tiles, query).map(({ id }) => id);
    expect(['WAY', ' way br', 'dry'].map(found)).toEqual([['Bridge', 'bend'], ['Bridge'], []]);
  });
});
