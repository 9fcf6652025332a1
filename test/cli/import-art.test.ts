import { symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { encodePng } from '../../src/main/files/png';
import { readTileset } from '../../src/main/files/tileset';
import { tilewright } from '../support/cli';
import { soleLayer } from '../support/layered';
import { png } from '../support/pictures';
import { scratch } from '../support/scratch';
import { encodeJpeg, enlarged, spritesAndTerrain } from '../support/sheets';
import { layer, SHEET, tmx, tsx } from '../support/tiled-files';

const GIF = Buffer.from('GIF89a\x01\0\x01\0\x80\0\0', 'latin1');

function run(disk, line) {
  const { status, stderr } = tilewright(disk.folder, ...line.split(' '), '--out', 'o.json');
  return { status, stderr, tileset: status === 0 ? readTileset(disk.path('o.json')) : undefined };
}

describe('kinds of image', () => {
  const photo = encodeJpeg(enlarged('gb', 32, 16));

  it.each(['a.jpg', 'a.JPEG', 'a.png'])('reads a JPEG called %s', (name) => {
    const { tileset } = run(scratch({ [name]: photo }), `import ${name} --tile 16x16`);
    const colors = tileset.tiles.map(({ image }) => new Uint8Array(image.pixels.buffer, 0, 4));
    const expected = [0x40, 0xa0, 0x40, 255, 0x30, 0x60, 0xd0, 255];
    expect(colors.flatMap((it) => [...it])).toEqual(expected.map((it) => expect.closeTo(it, -1)));
  });

  it.each([
    ['import a.gif', 'a.gif: is an image in GIF format, which is not read here; save it as PNG'],
    ['learn a.gif', 'a.gif: is an image in GIF format'],
    ['import gif.png', 'gif.png: is an image in GIF format'],
    ['import a.svg', 'a.svg: is an image in SVG format'],
    ['import cut.jpg', 'cut.jpg: is a JPEG image that cannot be read'],
    ['import huge.jpg', 'huge.jpg: is past the limit of 16,777,216 pixels'],
  ])('names the cause for %s', (line, message) => {
    const huge = Buffer.from(photo);
    huge.writeUInt32BE(0x7fff7fff, huge.indexOf('\xff\xc0', 0, 'latin1') + 5);
    const files = { 'a.gif': GIF, 'gif.png': GIF, 'a.svg': '<svg/>', 'huge.jpg': huge };
    const disk = scratch({ ...files, 'cut.jpg': photo.subarray(0, 100) });
    expect(run(disk, line)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  it('takes or names each image of a folder', () => {
    const disk = scratch({
      'art/a.png': encodePng(enlarged('g', 16)),
      'art/b.jpg': encodeJpeg(enlarged('b', 16)),
      'art/c.gif': GIF,
      'art/preview.jpg': photo,
    });
    const { tileset, stderr } = run(disk, 'import art');
    expect(tileset.tiles.map(({ id }) => id)).toEqual(['a', 'b']);
    expect(stderr).toMatch(/c\.gif: it is an image in GIF[^]*preview\.jpg: it is 32×16, not 16×16/);
  });
});

describe('tiles past the limit', () => {
  const big = encodePng(enlarged('gb/bg', 300));
  const set = (body) => `<tileset name="Big" tilewidth="300" tileheight="300">${body}</tileset>`;
  const files = {
    'art/a.png': big,
    'sheet.tsx': set('<image source="art/a.png"/>'),
    'yard.tsx': set('<tile id="0"><image source="art/a.png"/></tile>'),
    'level.tmx': tmx(2, 2, layer([1, 1, 1, 1])),
    'art.xml': '<set><tiles><tile name="a"/></tiles></set>',
  };

  it.each([
    'import art',
    'import art/a.png --tile 300x300',
    'import sheet.tsx',
    'import yard.tsx',
    'import level.tmx',
    'learn level.tmx --n 2',
    'import art.xml',
  ])('are shrunk by %s', (line) => {
    const { tileset, stderr } = run(scratch(files), line);
    expect(stderr).toContain('importing shrinks 300×300 to 150×150');
    expect(tileset.tiles.map(({ image }) => image)).toEqual([enlarged('gb/bg', 150)]);
  });

  it.each(['art/a.png --tile 300x300', 'sheet.tsx'])('cannot be linked: %s', (source) => {
    expect(run(scratch(files), `import ${source} --link`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/--link .* shrunk/),
    });
  });
});

describe('--infer', () => {
  const placed = (disk, seed) => {
    const map = JSON.parse(tilewright(disk.folder, 'generate', 'o.json', '--seed', seed).stdout);
    return new Set(map.cells.map((at) => map.variants[at].split('@')[0]));
  };

  it('lets tiles turn with --turn', () => {
    const disk = scratch({
      'art/bend.png': encodePng(enlarged('grg/grr/ggg', 12)),
      'art/field.png': encodePng(enlarged('g', 12)),
    });
    expect(run(disk, 'import art --infer').stderr).toContain('--turn lets every tile turn');
    expect(run(disk, 'import art --infer --turn').stderr).not.toContain('--turn');
    expect(placed(disk, 1)).toEqual(new Set(['bend', 'field']));
  });

  it('switches off sprites that share a sheet with terrain', () => {
    const disk = scratch({ 'a.png': encodePng(spritesAndTerrain()) });
    const { tileset, stderr } = run(disk, 'import a.png --tile 16x16 --infer');
    expect(stderr).toContain('Switched off 5 tiles that can never meet the others: "tile 0"');
    const subset = tileset.subsets.find(({ id }) => id === soleLayer(tileset.maps[0]).subset);
    expect(subset.tiles).toEqual(['tile 5', 'tile 6', 'tile 7']);
    expect(tileset.tiles).toHaveLength(8);
  });
});

describe('an image from outside the source’s folder', () => {
  const from = (source) => tsx('', '', `<image source="${source}"/>`);
  const files = {
    'private/a.png': SHEET,
    'private/one.png': png('a'),
    'in/sub/a.png': SHEET,
    'in/inside.tsx': from('../in/sub/a.png'),
    'in/yard.tsx': from('../private/a.png'),
    'in/level.tmx': tmx(2, 2, layer([1, 1, 1, 1])),
    'in/set.xml': '<set><tiles><tile name="one"/></tiles></set>',
  };

  it.each(['import in/yard.tsx', 'import in/level.tmx', 'learn in/level.tmx --n 2'])(
    'is named by %s',
    (line) => {
      const disk = scratch(files);
      const note = `Took 1 image from outside its folder: ${disk.path('private/a.png')}.`;
      expect(run(disk, line).stderr).toContain(note);
    },
  );

  it.skipIf(process.platform === 'win32').each(['in', 'in/set.xml'])(
    'is named when a symbolic link leads to it from %s',
    (source) => {
      const disk = scratch(files);
      symlinkSync('../private/one.png', disk.path('in/one.png'));
      expect(run(disk, `import ${source}`).stderr).toContain(disk.path('private/one.png'));
    },
  );

  it('is not one that a path reaches by a detour', () => {
    expect(run(scratch(files), 'import in/inside.tsx')).toMatchObject({ status: 0, stderr: '' });
  });
});

it('passes over the blank subsets of an mxgmn set', () => {
  const subsets = `<subset name=""/><subset/><subset name="Later"><tile name=""/></subset>
    <subset name="One"><tile name="a"/><tile/></subset>`;
  const disk = scratch({
    'set.xml': `<set><tiles><tile name="a"/><tile name="b"/></tiles><subsets>${subsets}</subsets></set>`,
    'a.png': png('a'),
    'b.png': png('b'),
  });
  expect(run(disk, 'import set.xml').tileset.tiles).toHaveLength(2);
  expect(run(disk, 'import set.xml --subset One').tileset.tiles).toHaveLength(1);
});
