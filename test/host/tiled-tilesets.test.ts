import { describe, expect, it } from 'vitest';
import { flatSprite } from '../support/aseprite';
import { importTileset } from '../support/importing';
import { png, rowsOf } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { drawing } from '../support/sheets';
import { ART, SHEET, SHORE, tsx } from '../support/tiled-files';

function read(text, { name = 'yard.tsx', files = {}, wangSet = undefined } = {}) {
  return importTileset(scratch({ [name]: text, 'sheet.png': SHEET, ...files }).path(name), wangSet);
}

const json = (more) => ({ name: 'Yard', tilewidth: 2, tileheight: 2, image: 'sheet.png', ...more });
const sides = ({ edges }) => Object.values(edges).map((edge) => edge.join(''));
const colors = (element, names) => [...names].map((it) => `<${element} name="${it}"/>`).join('');
const wangSet = (type, body) => `<wangsets><wangset name="W" ${type}>${body}</wangset></wangsets>`;
const named = (names) => [...names].map((name) => ({ name }));

describe('Wang sets', () => {
  const labelled = `${colors('wangcolor', 'abcdefgh')}<wangtile tileid="1" wangid="1,2,3,4,5,6,7,8"/>`;
  const CORNERS = ['ab', 'bd', 'dc', 'ca'];

  it.each([
    ['edge', tsx(wangSet('type="edge"', labelled)), ['a', 'c', 'e', 'g']],
    ['corner', tsx(wangSet('type="Corner"', labelled)), ['hb', 'bd', 'df', 'fh']],
    ['mixed', tsx(wangSet('', labelled)), ['hab', 'bcd', 'def', 'fgh']],
    [
      'hexadecimal',
      tsx(wangSet('', `${colors('wangedgecolor', 'ab')}<wangtile tileid="1" wangid="0x2020201"/>`)),
      ['a', 'b', 'b', 'b'],
    ],
    [
      'old JSON',
      json({
        wangsets: [
          {
            edgecolors: named('ab'),
            cornercolors: named('xy'),
            wangtiles: [{ tileid: 1, wangid: [2, 2, 1, 1, 1, 1, 1, 1] }],
          },
        ],
      }),
      ['xby', 'yax', 'xax', 'xax'],
    ],
    [
      'terrain',
      tsx(
        `<terraintypes>${colors('terrain', 'abcd')}</terraintypes><tile id="1" terrain="0,1,2,3"/>`,
      ),
      CORNERS,
    ],
    [
      'JSON terrain',
      json({ terrains: named('abcd'), tiles: { 1: { terrain: [0, 1, 2, 3] } } }),
      CORNERS,
    ],
  ])('of the %s form become sockets that run clockwise', (_, file, expected) => {
    const { tiles } = read(file, { name: typeof file === 'string' ? 'a.tsx' : 'a.tsj' }).tileset;
    expect(tiles.map(sides)).toEqual([expected]);
    expect(rowsOf(tiles[0].image)).toEqual(ART[1]);
  });

  it('treat the lack of a colour as a socket, with a clear tile for it', () => {
    const body = '<wangcolor name="none"/><wangtile tileid="0" wangid="1,0,0,0,0,0,0,0"/>';
    const { tiles, sockets } = read(tsx(wangSet('type="edge"', body))).tileset;
    expect(sockets.map(({ id }) => id)).toEqual(['none (2)', 'none']);
    expect(sides(tiles[1])).toEqual(Array(4).fill('none (2)'));
    expect(rowsOf(tiles[1].image)).toEqual(['..', '..']);
  });

  it('weigh a tile by its probability and that of each colour on it', () => {
    const shore = SHORE.replace('name="water"', 'name="water" probability="0.1"');
    const { tiles } = read(
      tsx(`<tile id="0" probability="0"/><tile id="2" probability="3"/>${shore}`),
    ).tileset;
    expect(tiles.map(({ weight }) => weight)).toEqual([0, 0.0001, 0.03]);
  });

  it('are listed when there are several, and chosen by name', () => {
    const file = tsx(SHORE + wangSet('type="edge"', labelled));
    expect(refusalOf(() => read(file))).toContain('has the Wang sets "Shore" and "W"');
    expect(read(file, { wangSet: 'W' }).warnings).toEqual([
      'Left out 3 tiles that the Wang set "W" does not label: 0, 2 and 3.',
      'Left out 1 other Wang set: "Shore".',
    ]);
  });
});

it.each([
  ['hflip="1"', 'flip-x'],
  ['vflip="1" hflip="0"', 'flip-y'],
  ['hflip="1" vflip="1"', 'flips'],
  ['rotate="1"', 'rotate'],
  ['rotate="1" vflip="1"', 'all'],
])('reads the transformations %s as %s', (attributes, orientations) => {
  const { tiles } = read(tsx(`<transformations ${attributes}/>`)).tileset;
  expect(tiles[0].orientations).toBe(orientations);
});

it('cuts by the image, with its margin, spacing and colour key, and not by stale counts', () => {
  const files = { 'sheet.png': png('xxxxxx', 'xabxcd', 'xbaxdc') };
  const image = '<image source="sheet.png" trans="620000" width="99"/>';
  const { tiles } = read(tsx('', 'margin="1" spacing="1" columns="9"', image), { files }).tileset;
  expect(tiles.map(({ image }) => rowsOf(image))).toEqual([
    ['a.', '.a'],
    ['cd', 'dc'],
  ]);
});

it('takes the commonest size from a collection, whose tiles may be parts of an image', () => {
  const tiles = [
    { id: 3, image: 'big.png' },
    { id: 7, image: 'sheet.png', x: 2, width: 2, height: 2 },
    { id: 9, image: 'a@b.png', class: 'wet' },
  ];
  const files = { 'big.png': png('abc'), 'a@b.png': png('xy', 'yx') };
  const { tileset, warnings } = read(json({ image: undefined, tiles }), { name: 'a.json', files });
  expect(tileset.tiles.map(({ id, tags, image }) => [id, tags, rowsOf(image)])).toEqual([
    ['tile 7', undefined, ART[1]],
    ['a_b', ['wet'], ['xy', 'yx']],
  ]);
  expect(warnings).toEqual(['Left out 1 tile too large for 2×2: 3.']);
});

it.each([
  ['the size of most', ['ab/cd', 'ef/gh', 'i'], ['ab/cd', 'ef/gh', '../i.']],
  ['a size that holds them all', ['ab', 'c/d', 'e'], ['../ab', 'c./d.', '../e.']],
])('pads a collection to %s, at the bottom left', (_, arts, expected) => {
  const files = Object.fromEntries(arts.map((art, id) => [`${id}.png`, png(...art.split('/'))]));
  const tiles = Object.keys(files).map((image, id) => ({ id, image }));
  const { tileset, warnings } = read(json({ image: undefined, tiles }), { name: 'a.tsj', files });
  expect(tileset.tiles.map(({ image }) => rowsOf(image).join('/'))).toEqual(expected);
  expect(warnings).toEqual([expect.stringMatching(/^Padded \d smaller tiles? to 2×2: .*2\.$/)]);
});

it('reads an image that is embedded, as a sheet or as one tile', () => {
  const data = SHEET.toString('base64');
  const wrapped = data.replace(/.{40}/g, '$&\r\n  ');
  const image = `<image format="png"><data encoding="base64">\n ${wrapped}\n</data></image>`;
  expect(read(tsx('', '', image)).tileset.tiles).toEqual(read(tsx()).tileset.tiles);
  const tiles = [{ id: 4, image: `data:image/png;base64,${data}` }];
  const [tile] = read(json({ image: undefined, tiles }), { name: 'a.tsj' }).tileset.tiles;
  expect([tile.id, rowsOf(tile.image)]).toEqual(['tile 4', ['aabcfg.h', 'aadeij..']]);
});

it('cuts an Aseprite file that a tileset names as its image', () => {
  const files = { 'a.aseprite': flatSprite(drawing('rrgg/rrgg')) };
  const { tiles } = read(tsx('', '', '<image source="a.aseprite"/>'), { files }).tileset;
  expect(tiles.map(({ image }) => image)).toEqual(['rr/rr', 'gg/gg'].map(drawing));
});

it('lists the first dozen losses of a kind, and not its own stamp', () => {
  const names = ['tilewright-export', ...'abcdefghijklmnopqrstuvwxyz'];
  const [warning] = read(tsx(`<properties>${colors('property', names)}</properties>`)).warnings;
  expect(warning.match(/(?<=")[\w-]+(?=")/g)).toEqual(['Yard', ...names.slice(1, 13)]);
  expect(warning).toContain('14 more');
});

it('takes a tile’s animation, collision and properties', () => {
  const body = `<tile id="2"><animation><frame tileid="0" duration="80"/><frame tileid="1" duration="90"/></animation>
    <objectgroup><object x="0" y="1" width="2" height="1"/></objectgroup>
    <properties><property name="hot" type="int" value="1"/></properties></tile>`;
  const { tileset, warnings } = read(tsx(body));
  const [first, second, tile] = tileset.tiles;
  expect(warnings).toEqual([]);
  expect(tile.properties).toEqual({ hot: 1 });
  expect(tile.collision[0].map(({ x, y }) => `${x},${y}`)).toEqual(['0,1', '2,1', '2,2', '0,2']);
  expect(tile.frames).toEqual([
    { image: first.image, duration: 80 },
    { image: second.image, duration: 90 },
  ]);
});

describe('files as people save them', () => {
  const NAME = '../<a & "b"> = 草/';
  const windows = (text) => `\uFEFF${text}`.replaceAll('\n', '\r\n');
  const PATH = '..\\ART\\Sheet.PNG';
  const XML = `<?xml version="1.0"?>\n<TileSet TileHeight="2" name='../&lt;a &amp; "b"> = 草/' tileWidth="2">
    ${SHORE.toUpperCase().replace('GRASS', 'grass').replace('WATER', 'water')}
    <Image Source="${PATH}"/></TileSet>`;
  const wangtiles = ['1111', '2222', '2211'].map((corners, tileid) => ({
    wangid: [...corners].flatMap((color) => [0, Number(color)]),
    tileid,
  }));
  const shore = [
    { color: '#00FF00', name: 'grass' },
    { name: 'water', color: '#ff0000ff' },
  ];
  const wangsets = [{ wangtiles, type: 'corner', colors: shore }];

  it.each([
    ['sets/YARD.TSX', XML],
    ['sets/yard.json', JSON.stringify(json({ name: NAME, image: PATH, wangsets }), null, 1)],
  ])('load like clean ones: %s', (name, text) => {
    const { tileset } = read(windows(text), { name, files: { 'art/sheet.png': SHEET } });
    const clean = read(tsx(SHORE)).tileset;
    const tiles = clean.tiles.map((it) => ({ ...it, origin: [{ ...it.origin[0], source: NAME }] }));
    expect(tileset).toEqual({ ...clean, name: NAME, tiles, sources: [expect.anything()] });
  });

  const declaring = (encoding) =>
    `<?xml version="1.0" encoding="${encoding}"?>${tsx().replace('Yard', 'Forêt')}`;

  it.each([
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['ISO-8859-1', (text) => Buffer.from(text, 'latin1')],
  ])('are refused, and not misread, in %s (%#)', (encoding, encode) => {
    expect(() => read(encode(declaring(encoding)))).toThrow(
      'yard.tsx: is not UTF-8 text; save it again as UTF-8',
    );
  });

  it.each(['UTF-16', 'ISO-8859-1'])('load as UTF-8 though they still declare %s', (encoding) => {
    expect(read(declaring(encoding)).tileset.name).toBe('Forêt');
  });

  it('find an image by its whole path, or beside them if that is from another machine', () => {
    const elsewhere = scratch({ 'far.png': png('xy', 'yx') }).path('far.png');
    const count = (source) => read(tsx('', '', `<image source="${source}"/>`)).tileset.tiles.length;
    expect([elsewhere, 'C:\\Art\\sheet.png'].map(count)).toEqual([1, 4]);
  });
});

const withImage = (source) => tsx('', '', `<image source="${source}"/>`);

it.each([
  [withImage('gone.png'), /gone\.png: cannot be read: no such file/],
  [withImage('yard.tsx'), /is not a PNG image/],
  [withImage('\\\\server.invalid\\art\\sheet.png'), /network path or a URL/],
  [withImage('https://art.invalid/sheet.png'), /network path or a URL/],
  [tsx('', '', '<image format="png"><data/></image>'), /embedded image: is empty/],
  [tsx('', '', '<image/>'), /names no file/],
  [tsx('', 'margin="wide"'), /margin: must be a whole number/],
  [tsx().replace('tileheight="2"', ''), /tileheight: is missing/],
  [tsx().replace('"2"', '"300"'), /no 300×2 tile fits/],
  [tsx(SHORE.replace('0,1,0,1,0,1,0,1', '0,3,0,1,0,1,0,1')), /"Shore": tile 0: has colour 3/],
  [tsx(SHORE.replace('0,1,0,1,0,1,0,1', '0,1')), /wangid: must be 8 colour numbers/],
  [tsx().slice(0, -5), /not valid XML/],
  [`<!DOCTYPE t [<!ENTITY a "aaaa">]>${tsx('&a;')}`, /not valid XML/],
  ['<tileset><tiles/></tileset>', /not a Tiled file/],
])('refuses bad file %# with its name and the cause', (text, cause) => {
  const message = refusalOf(() => read(text));
  expect(message).toMatch(cause);
  expect(message).toContain('yard.tsx: ');
});
