import { inflateSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { redrawFrame } from '../../src/core/edits/tiles/frames';
import { asepriteSheets } from '../../src/core/formats/aseprite/sheets';
import { tilesetOfImages } from '../../src/core/formats/sheet/add-images';
import { reloadSheet } from '../../src/core/formats/sheet/reload';
import { keptCuts, sliceAnimated } from '../../src/core/formats/sheet/slice';
import { cel, layer, sprite } from '../support/aseprite';
import { picture, rowsOf } from '../support/pictures';

const grid = { tileSize: { width: 1, height: 1 }, margin: 0, spacing: 0 };

function sheetOf(...rows) {
  const frames = rows.map((row, at) => [...(at === 0 ? [layer('art')] : []), cel(0, picture(row))]);
  return asepriteSheets('s', sprite({ width: 3, height: 1 }, ...frames), (data) =>
    inflateSync(data),
  )[0];
}

const sheet = sheetOf('aa.', 'ab.', 'abc');
const set = tilesetOfImages('s', keptCuts(sliceAnimated(sheet, grid)), {
  path: 's.aseprite',
  sheet,
  grid,
});
const films = ({ tiles }) =>
  tiles.map(({ frames }) =>
    frames?.map(({ image, duration }) => `${rowsOf(image)}${duration}`).join(' '),
  );

it('animates the cells that change, even those that begin clear or like another', () => {
  expect(films(set)).toEqual([undefined, 'a100 b200', '.200 c100']);
});

it('reloads a later frame of a linked sprite, unless that tile was animated here too', () => {
  const next = sheetOf('aa.', 'ad.', 'abd');
  expect(reloadSheet(set, set.links[0], sheet).tileset).toBe(set);
  const edited = redrawFrame(set, 'tile 2', 1, picture('e'));
  const { tileset, redrawn, contested } = reloadSheet(edited, set.links[0], next);
  expect(films(tileset)).toEqual([undefined, 'a100 d100 b100', '.200 e100']);
  expect([redrawn, contested]).toEqual([['tile 1'], ['tile 2']]);
});
