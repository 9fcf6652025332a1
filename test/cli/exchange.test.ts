import { expect, it } from 'vitest';
import { tilewright } from '../support/cli';
import { png, pngRows, pngUrl } from '../support/pictures';
import { scratch } from '../support/scratch';
import { tile, tilesetJson } from '../support/tilesets';

it('exports every variant and legal pair, with an atlas of their art', () => {
  const tiles = [
    tile('rock', 'wall', { image: pngUrl('r.', 'rr') }),
    tile('end', 'door wall wall wall', {
      weight: 2,
      orientations: 'rotate',
      image: pngUrl('ab', 'cd'),
      images: { 2: pngUrl('wx', 'yz') },
    }),
  ];
  const rules = [{ kind: 'ban', from: 'rock', side: 'east', to: 'rock' }];
  const tileSize = { width: 2, height: 2 };
  const disk = scratch({ 'a.json': tilesetJson(tiles, { tileSize, rules }), 'game/x': '' });
  const args = ['export', 'a.json', '--format', 'runtime', '--out', 'game/set.json'];
  expect(tilewright(disk.folder, ...args)).toMatchObject({
    status: 0,
    stdout: '',
    stderr: 'game/set.json: warning: The format has no place for what is walkable.\n',
  });

  const { variants, adjacency, atlas } = disk.json('game/set.json');
  expect(variants).toMatchObject([
    { id: 'rock@0', tile: 'rock', orientation: 0, weight: 1 },
    ...[0, 1, 2, 3].map((k) => ({ id: `end@${k}`, tile: 'end', orientation: k, weight: 0.5 })),
  ]);
  expect(adjacency).toEqual({
    east: [[1, 2, 3], [0, 1, 2, 3], [4], [0, 1, 2, 3], [0, 1, 2, 3]],
    south: [[0, 2, 3, 4], [0, 2, 3, 4], [0, 2, 3, 4], [1], [0, 2, 3, 4]],
  });

  const rows = pngRows(disk.bytes(`game/${atlas.image}`));
  expect(atlas).toMatchObject({ width: rows[0].length, height: rows.length });
  const cut = ({ x, y }) => [rows[y], rows[y + 1]].map((row) => row.slice(x, x + 2)).join('/');
  expect(variants.map(cut)).toEqual(['r./rr', 'ab/cd', 'ca/db', 'wx/yz', 'bd/ac']);
});

it('imports a subset, with warnings, into a file that generates without the source', () => {
  const source = scratch({
    'Board.xml': `<set>
      <tiles><tile name="black"/><tile name="white"/><tile name="red"/></tiles>
      <neighbors>
        <neighbor left="black" right="white"/>
        <neighbor left="red" right="red"/>
        <neighbor left="blue" right="red"/>
      </neighbors>
      <subsets><subset name="Chess"><tile name="black"/><tile name="white"/></subset></subsets>
    </set>`,
    'Board/black.png': png('b'),
    'Board/white.png': png('w'),
  });
  const disk = scratch();
  const args = ['import', 'Board.xml', '--subset', 'Chess', '--out', disk.path('a.tileset.json')];
  expect(tilewright(source.folder, ...args)).toMatchObject({
    status: 0,
    stderr:
      'Board.xml: warning: The pairs with "blue" are left out, since it is not a declared tile.\n',
  });

  tilewright(disk.folder, 'generate', 'a.tileset.json', '--size', '3x2', '--out', 'm.png');
  expect(['bwb/wbw', 'wbw/bwb']).toContain(pngRows(disk.bytes('m.png')).join('/'));
});
