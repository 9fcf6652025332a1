import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { oriented, png, pngUrl } from '../support/pictures';
import type { Designer } from './designer';
import { expect, test } from './fixtures';

const CLEAR = Array(6).fill('......');
const ART = ['ab....', 'c.....', '......', '......', '....aa', '....aa'];
const edges = { north: 'p', east: 'q', south: 'p', west: 'q' };
const setOf = (rows: string[], first = {}) => ({
  tileSize: { width: 6, height: 6 },
  sockets: [{ id: 'p' }, { id: 'q' }],
  // The letter x, as test/support/pictures.ts writes it.
  palette: ['#780000'],
  tiles: [
    { id: 'one', edges, image: pngUrl(...rows), ...first },
    { id: 'two', edges, image: pngUrl(...rows), weight: 2 },
  ],
  maps: [{ width: 4, height: 4, presets: [{ x: 0, y: 0, tiles: ['one@0'] }] }],
});

/** The tile as the canvas shows it, with a letter for each opaque pixel's red. */
function shownArt({ tile }: Designer) {
  return tile.element.evaluate((surface: HTMLElement) => {
    const [left, top, size] = surface.dataset.grid!.split(' ').map(Number);
    const pen = surface.querySelector('canvas')!.getContext('2d')!;
    const letterAt = (x: number, y: number) => {
      const at = [left + (x + 0.5) * size, top + (y + 0.5) * size].map(
        (it) => it * devicePixelRatio,
      );
      const [red, , , alpha] = pen.getImageData(at[0], at[1], 1, 1).data;
      return alpha === 255 ? String.fromCharCode(red) : '.';
    };
    const range = [0, 1, 2, 3, 4, 5];
    return range.map((y) => range.map((x) => letterAt(x, y)).join(''));
  });
}

const expectArt = (designer: Designer, rows: string[]) =>
  expect.poll(() => shownArt(designer)).toEqual(rows);
const rowsFrom = (text: string) => text.split(' ');
const pathFrom = (text: string) => text.split(' ').map(([x, y]) => [Number(x), Number(y)] as const);

async function copy(designer: Designer) {
  const { page } = designer;
  await page.evaluate(() => navigator.clipboard.writeText('not yet'));
  await designer.press('Mod+C');
  await expect
    .poll(() => page.evaluate(async () => (await navigator.clipboard.read())[0]?.types))
    .toEqual(['image/png']);
}

test('each tool draws, is cancelled by Esc, and is undone in one step', async ({ start }) => {
  const designer = await start(setOf(ART));
  const { tile, page } = designer;
  await designer.chooseColor('#780000');
  const toggle = (name: string) => () => designer.button(name).click();
  const dither = (name: string) => () => page.getByLabel('Dither').selectOption(name);
  const cases: [
    key: string,
    path: string,
    result: string,
    set?: () => Promise<unknown>,
    reset?: () => Promise<unknown>,
  ][] = [
    ['b', '02 53', 'ab.... c..... xxx... ...xxx ....aa ....aa'],
    ['b', '20 30 31 41 42', 'abx... c..x.. ....x. ...... ....aa ....aa', toggle('Pixel-perfect')],
    [
      'b',
      '22',
      'ab.... c.x... .xxx.. ..x... ....aa ....aa',
      () => designer.press('.', '.'),
      () => designer.press(',', ','),
    ],
    ['e', '00 55', '.b.... c..... ...... ...... .....a ....a.'],
    ['l', '05 33 50', 'ab...x c...x. ...x.. ..x... .x..aa x...aa'],
    ['u', '11 55 33', 'ab.... cxxx.. .x.x.. .xxx.. ....aa ....aa'],
    ['o', '10 43', 'abxx.. cx..x. .x..x. ..xx.. ....aa ....aa'],
    ['o', '10 43', 'abxx.. cxxxx. .xxxx. ..xx.. ....aa ....aa', toggle('Filled shapes')],
    ['g', '44', 'ab.... c..... ...... ...... ....xx ....xx'],
    ['g', '33', 'abx.x. cx.x.x x.x.x. .x.x.x x.x.aa .x.xaa', dither('Dither ½'), dither('Solid')],
    ['h', '00', 'xb.... c..... ...... ...... ....xx ....xx'],
  ];
  for (const [key, path, result, set, reset = set] of cases) {
    await designer.press(key);
    await set?.();
    await tile.hold(pathFrom(path));
    await expectArt(designer, rowsFrom(result));
    await designer.press('Escape');
    await page.mouse.up();
    await expectArt(designer, ART);
    await expect(designer.button('Undo')).toBeDisabled();

    await tile.drag(pathFrom(path));
    await expectArt(designer, rowsFrom(result));
    await designer.press('Mod+Z');
    await expectArt(designer, ART);
    await reset?.();
  }
});

test('a selection moves, flips, turns and confines strokes, and undo takes it back', async ({
  start,
}) => {
  const designer = await start(setOf(ART));
  const { tile, page } = designer;
  await designer.press('m');
  await tile.drag(pathFrom('00 11'));
  await tile.hold(pathFrom('00 22'));
  await designer.press('Escape');
  await page.mouse.up();
  await expectArt(designer, ART);

  await tile.drag(pathFrom('00 44'));
  await expectArt(designer, rowsFrom('...... ...... ...... ...... ....ab ....ca'));
  await tile.drag(pathFrom('44 21'));
  await designer.press('ArrowDown', 'Shift+H');
  await expectArt(designer, rowsFrom('...... ...... ..ba.. ...c.. ....aa ....aa'));
  await designer.press('Shift+R', 'Shift+V');
  await expectArt(designer, rowsFrom('...... ...... ..ca.. ...b.. ....aa ....aa'));

  await designer.press(...Array(6).fill('Mod+Z'));
  await expectArt(designer, ART);
  await designer.chooseColor('#780000');
  await tile.drag(pathFrom('01 51'));
  await expectArt(designer, ART.with(1, 'xx....'));
  await designer.press('Delete');
  await expectArt(designer, ART.with(0, '......').with(1, '......'));
});

test('pixels go through the system clipboard, both ways', async ({ start }) => {
  const designer = await start(setOf(ART));
  const { tile, page } = designer;
  if (test.info().project.name === 'browser')
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const clipboardWidth = async () => {
    const [item] = await navigator.clipboard.read();
    return (
      item?.types.includes('image/png') &&
      (await createImageBitmap(await item.getType('image/png'))).width
    );
  };
  await designer.press('m');
  await tile.drag(pathFrom('34 55'));
  await designer.press('Mod+X');
  await expect.poll(() => page.evaluate(clipboardWidth)).toBe(3);
  await expectArt(designer, [...ART.slice(0, 4), ...CLEAR.slice(4)]);
  await designer.press('Mod+V');
  await expectArt(designer, ART);

  await page.evaluate(
    async (bytes) => {
      const image = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      await navigator.clipboard.write([new ClipboardItem({ 'image/png': image })]);
    },
    [...png('yz')],
  );
  await designer.press('Mod+V');
  await expectArt(designer, ART.with(0, 'yz....'));
  await tile.drag(pathFrom('00 22'));
  await expectArt(designer, ART.with(2, '..yz..'));

  await page.evaluate(() => navigator.clipboard.writeText('words'));
  await designer.press('Mod+V');
  await expect(page.getByText('The clipboard holds no image.')).toBeVisible();
});

test('strokes follow the symmetry and linked edges, and one undo takes back all tiles', async ({
  start,
}) => {
  const designer = await start(setOf(CLEAR, { symmetry: 'mirror-x' }));
  await designer.chooseColor('#780000');
  await designer.press('y', 'x');
  await designer.tile.drag(pathFrom('10 11'));
  await expectArt(designer, rowsFrom('.x..x. .x..x. ...... ...... ...... .x..x.'));
  await designer.selectTile('two');
  await expectArt(designer, rowsFrom('.x..x. ...... ...... ...... ...... .x..x.'));
  await designer.press('Mod+Z');
  await expectArt(designer, CLEAR);

  await designer.press('x', 'h');
  await designer.page.getByLabel('Where to replace').selectOption('all tiles');
  await designer.tile.click([2, 2]);
  await designer.selectTile('one');
  await expectArt(designer, Array(6).fill('xxxxxx'));
});

test('a click cycles a neighbour, a drag from one draws, and the map follows', async ({
  start,
}) => {
  const designer = await start(setOf(ART));
  const { tile, map, page } = designer;
  const readout = page.getByLabel('Pixel under the pointer');
  await tile.hover([6, 0]);
  await expect(readout).toContainText('two · 1 of 2');
  await tile.click([6, 0]);
  await expect(readout).toContainText('one · 2 of 2');
  await expect(designer.button('Undo')).toBeDisabled();

  await designer.chooseColor('#780000');
  await designer.press('.', '.', '.');
  await tile.hold([
    [-1, 2],
    [3, 2],
  ]);
  await expect.poll(() => tile.colorAt([6, 2], 1)).toBe('#780000ff');
  await expect.poll(() => map.colorAt([0, 0])).toBe('#780000ff');
});

test('a turned variant is drawn as it is shown, in the shared art or its own', async ({
  start,
}) => {
  const designer = await start(setOf(CLEAR, { orientations: 'rotate' }));
  await designer.chooseColor('#780000');
  await designer.press('z');
  await designer.tile.click([5, 0]);
  await designer.page.getByLabel('Own art when turned right').check();
  await designer.tile.click([4, 0]);
  await expectArt(designer, CLEAR.with(0, '....xx'));
  await designer.press('Shift+Z');
  await expectArt(designer, CLEAR.with(0, 'x.....'));
  await designer.press('z', 'Mod+Z', 'Mod+Z');
  await expect(designer.page.getByLabel('Own art when turned right')).not.toBeChecked();
});

test('colours come from hex, the picker, files and the art; half-clear ones blend once a stroke', async ({
  start,
  folder,
}) => {
  const designer = await start(setOf(ART));
  const { tile, page, shell } = designer;
  const hex = page.getByLabel('Hex colour');
  await designer.type('Hex colour', '00f8');
  await tile.drag(pathFrom('44 54 44'));
  await expect.poll(() => tile.colorAt([4, 4])).toBe('#2d0088ff');

  await designer.button('Colour').click();
  await page.getByLabel('Opacity').press('End');
  await page.getByLabel('Hue').press('Home');
  await expect(hex).toHaveValue('#ff0000');
  await page.getByLabel('Saturation and brightness').click();
  await expect(hex).toHaveValue(/^#(7f|80)(3f|40)(3f|40)$/);
  await designer.press('Escape');

  const swatches = page.getByRole('radiogroup', { name: 'Palette' }).getByRole('radio');
  writeFileSync(join(folder, 'duo.hex'), '\uFEFF112233\r\nAABBCC\r\n');
  await shell.chooseFile(() => shell.menu('Draw', 'Load palette…'), join(folder, 'duo.hex'));
  await expect(swatches).toHaveCount(2);
  await shell.menu('Draw', 'Take palette from the art');
  await expect(swatches).toHaveCount(4);
  await designer.press('Mod+Z');
  expect((await designer.save()).palette).toEqual(['#112233', '#aabbcc']);
});

test('a new tile size can keep the pixels, and is one undo step', async ({ start }) => {
  const designer = await start({ ...setOf(['ab', 'cd']), tileSize: { width: 2, height: 2 } });
  const { page, shell } = designer;
  await shell.menu('Edit', 'Tileset properties…');
  await page.getByLabel('Existing art').selectOption('crop');
  await designer.draft('Tile width', 6);
  await designer.type('Tile height', 6);
  await expectArt(designer, CLEAR.with(2, '..ab..').with(3, '..cd..'));
  await designer.press('Mod+Z');
  await expect(designer.button('Undo')).toBeDisabled();
});

test('floating pixels outlast other edits, and leave no trace on linked edges', async ({
  start,
}) => {
  const designer = await start(setOf(ART.with(1, 'c.yz..')));
  await designer.press('x', 'm');
  await designer.tile.drag(pathFrom('21 31'));
  await designer.button('Flip left to right').click();
  await designer.press('ArrowUp', 'r', 'ArrowLeft');
  await expectArt(designer, rowsFrom('azy... c..... ...... ...... ....aa .zy.aa'));
  await designer.tile.click([1, 0]);
  await designer.press('ArrowDown');
  await expectArt(designer, ART.with(1, 'czy...'));

  await designer.selectTile('two');
  await expectArt(designer, ART.with(1, 'c.yz..'));
  await designer.press('Mod+Z');
  await expect(designer.page.getByLabel('Tile name')).toHaveValue('one');
});

test('pixels paste into a tile that was picked in the list, and Delete clears only them', async ({
  start,
}) => {
  const designer = await start(setOf(ART));
  const { page } = designer;
  if (test.info().project.name === 'browser')
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await designer.press('Shift+H');
  await copy(designer);
  await designer.selectTile('two');
  await designer.press('Mod+V');
  await expectArt(designer, rowsFrom('ab..ba c....c ...... ...... aa..aa aa..aa'));
  await designer.press('Delete');
  await expectArt(designer, ART);
  await expect(designer.tileNames).toHaveCount(2);
});

test('an oblong tile comes back whole after four turns', async ({ start }) => {
  const designer = await start({
    ...setOf(['abcdef', 'ghijkl']),
    tileSize: { width: 6, height: 2 },
  });
  await designer.press(...Array(4).fill('Shift+R'));
  await expect
    .poll(async () => (await shownArt(designer)).slice(0, 2))
    .toEqual(['abcdef', 'ghijkl']);
});

test('a mirrored fill spares other colours', async ({ start }) => {
  const designer = await start(setOf(ART.with(0, 'aa..ba'), { symmetry: 'mirror-x' }));
  await designer.chooseColor('#780000');
  await designer.press('y', 'g');
  await designer.tile.click([0, 0]);
  await expectArt(designer, ART.with(0, 'xx..bx'));
  await designer.tile.click([5, 5], 'right');
  await expectArt(designer, rowsFrom('xx..bx c..... ...... ...... ...... ......'));
  await designer.press('Mod+Z');
  await designer.tile.click([2, 2]);
  await expectArt(designer, rowsFrom('xxxxbx cxxxxx xxxxxx xxxxxx xxxxaa xxxxaa'));
});

test('what is done to a whole tile reaches no linked edge', async ({ start }) => {
  const designer = await start(setOf(ART));
  const { tile, page } = designer;
  if (test.info().project.name === 'browser')
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await designer.press('x', 'm');
  const cases: [act: () => Promise<unknown>, result: string[]][] = [
    [() => designer.button('Flip left to right').click(), oriented(ART, 4)],
    [() => designer.press('Shift+V'), oriented(ART, 6)],
    [() => designer.press('Shift+R'), oriented(ART, 1)],
    [() => designer.press('Mod+A', 'Shift+H'), oriented(ART, 4)],
    [
      () => designer.press('Mod+A').then(() => tile.drag(pathFrom('22 23'))),
      ['......', ...ART.slice(0, 5)],
    ],
    [() => designer.press('Mod+A', 'Delete'), CLEAR],
    [
      async () => {
        await designer.press('Shift+H');
        await copy(designer);
        await designer.press('Mod+Z', 'Mod+V');
      },
      rowsFrom('ab..ba c....c ...... ...... aa..aa aa..aa'),
    ],
  ];
  for (const [act, result] of cases) {
    await tile.element.focus();
    await act();
    await expectArt(designer, result);
    await designer.selectTile('two');
    await expectArt(designer, ART);
    await designer.press('Mod+Z', 'Escape');
    await expect(page.getByLabel('Tile name')).toHaveValue('one');
  }
});

test('a paste lands on the tile, wherever it was copied', async ({ start }) => {
  const designer = await start(setOf(ART));
  const { tile, page, shell } = designer;
  if (test.info().project.name === 'browser')
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await designer.press('m');
  await tile.drag(pathFrom('44 55'));
  await copy(designer);
  await shell.menu('Edit', 'Tileset properties…');
  await page.getByLabel('Existing art').selectOption('crop');
  await designer.draft('Tile width', 4);
  await designer.type('Tile height', 4);
  const corner = async () => (await shownArt(designer)).slice(2, 4).map((row) => row.slice(0, 4));
  await expect.poll(corner).toEqual(['....', '...a']);
  await designer.press('Mod+V');
  await expect.poll(corner).toEqual(['..aa', '..aa']);

  await designer.press(...Array(4).fill('ArrowRight'));
  await designer.chooseColor('#780000');
  await tile.click([3, 2]);
  await expect.poll(corner).toEqual(['...x', '...a']);
});

test('shapes and selections are made without a pointer', async ({ start }) => {
  const designer = await start(setOf(CLEAR));
  await designer.chooseColor('#780000');
  await designer.tile.element.focus();
  const arrows = (way: string, times: number) => Array(times).fill(`Arrow${way}`);
  const toCorner = () => designer.press(...arrows('Left', 5), ...arrows('Up', 5));
  const across = [...arrows('Right', 3), ...arrows('Down', 2)];
  for (const [key, end, result] of [
    ['l', 'Escape', CLEAR.join(' ')],
    ['l', 'Enter', 'x..... .xx... ...x.. ...... ...... ......'],
    ['u', 'Space', 'xxxx.. x..x.. xxxx.. ...... ...... ......'],
    ['o', 'Shift+Enter', '.xx... x..x.. x..x.. .xx... ...... ......'],
  ]) {
    await toCorner();
    await designer.press(key, 'Enter', ...across, end);
    await expectArt(designer, rowsFrom(result));
    await designer.press('Mod+Z');
    await expectArt(designer, CLEAR);
  }

  await toCorner();
  await designer.press('b', 'Enter', 'm', 'Enter', ...across, 'Enter');
  const readout = designer.page.getByLabel('Pixel under the pointer');
  await expect(readout).toContainText('4×3 selected');
  await expectArt(designer, CLEAR.with(0, 'x.....'));
  await designer.press('ArrowDown');
  await expectArt(designer, CLEAR.with(1, 'x.....'));
  await designer.press('Escape', 'Enter', 'ArrowLeft', 'Escape');
  await expect(readout).not.toContainText('selected');
  await designer.press('Mod+Z');
  await expectArt(designer, CLEAR.with(0, 'x.....'));
});
