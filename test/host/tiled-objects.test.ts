import { describe, expect, it } from 'vitest';
import { resolveLevels } from '../../src/core/formats/import/levels';
import { recognize } from '../../src/core/formats/importers';
import { readMaps } from '../../src/main/files/import';
import { DiskSources } from '../../src/main/files/source-files';
import { png } from '../support/pictures';
import { refusalOf } from '../support/refusal';
import { scratch } from '../support/scratch';
import { layer, SHEET, tmx, tsx } from '../support/tiled-files';

const GROUND = layer(Array(25).fill(1));
const DOOR = '<tile id="3" type="exit"/>';

async function read(level, files = {}) {
  const { path } = scratch({ level, 'yard.tsx': tsx(DOOR), 'sheet.png': SHEET, ...files });
  const file = new DiskSources().file(path('level'));
  return (await readMaps(file, recognize(file)))[0];
}

const withObject = (object, attributes?) =>
  tmx(5, 5, `${GROUND}<objectgroup name="Things">${object}</objectgroup>`, attributes);
const EXIT = [{ kind: 'exit', x: 3, y: 1 }];

// Cells are 2 pixels a side, so (3, 1) reaches from 6 to 8 across and from 2 to 4 down.
describe('a marker lands where Tiled draws it', () => {
  it.each([
    ['unspecified', 6, 4],
    ['topleft', 6, 2],
    ['top', 7, 2],
    ['topright', 8, 2],
    ['left', 6, 3],
    ['center', 7, 3],
    ['right', 8, 3],
    ['bottomleft', 6, 4],
    ['bottom', 7, 4],
    ['bottomright', 8, 4],
  ])('aligned %s', async (alignment, x, y) => {
    const files = { 'yard.tsx': tsx(DOOR, `objectalignment="${alignment}"`) };
    for (const nudge of [-0.9, 0.9]) {
      const object = `<object gid="4" x="${x + nudge}" y="${y + nudge}"/>`;
      expect((await read(withObject(object), files)).markers).toMatchObject(EXIT);
    }
  });

  it.each([
    '<object gid="4" x="6" y="2" width="2" height="2" rotation="90"/>',
    '<object gid="4" x="8" y="2" width="2" height="2" rotation="180"/>',
    '<object gid="2147483652" x="8" y="4" width="2" height="2" rotation="-90"/>',
    '<object type="exit" x="8" y="2" width="2" height="2" rotation="90"/>',
    '<object type="exit" x="0" y="0"><polygon points="6,2 8,2 7,4"/></object>',
    '<object type="exit" x="9" y="9"><polyline points="-3,-7 -1,-5"/></object>',
  ])('as %s', async (object) => {
    expect((await read(withObject(object))).markers).toMatchObject(EXIT);
  });

  it.each([
    ['<object gid="4" x="8" y="4" width="4" height="2"/>', ''],
    ['<object gid="4" x="8" y="4" width="4" height="12"/>', ''],
    ['<object type="exit" x="6" y="2" width="2" height="2"/>', ''],
    ['<object type="exit" x="5" y="5"/>', 'offsetx="4"'],
  ])('in an isometric map, as %s %s', async (object, offset) => {
    const level = withObject(object, 'orientation="isometric"')
      .replace('tilewidth="2"', 'tilewidth="4"')
      .replace('name="Things"', offset);
    expect((await read(level)).markers).toMatchObject(EXIT);
  });

  it('in a group that moves its tiles too', async () => {
    const things = '<objectgroup><object type="exit" x="7" y="3"/></objectgroup>';
    const level = tmx(5, 5, `<group offsetx="-4" offsety="2">${GROUND}${things}</group>`);
    expect((await read(level)).markers).toMatchObject(EXIT);
  });
});

describe('a template', () => {
  const files = {
    'kit/box.tx': '<template><object type="exit" width="6" height="2"/></template>',
    'kit/door.tx':
      '<template><tileset firstgid="11" source="../yard.tsx"/><object gid="14"/></template>',
    'kit/door.tj': {
      type: 'template',
      tileset: { firstgid: 1, source: '../yard.tsx' },
      object: { gid: 4, rotation: 90 },
    },
    'secret.txt': '<template><object type="exit"/></template>',
  };

  it.each([
    'template="kit/box.tx" x="4" y="2"',
    'template="kit/box.tx" x="6" y="2" width="2"',
    'template="kit/door.tx" x="6" y="4"',
    'template="kit/door.tj" x="6" y="2"',
    'template="kit/door.tj" x="6" y="4" rotation="0"',
  ])('gives what the object leaves out: %s', async (attributes) => {
    const map = await read(withObject(`<object ${attributes}/>`), files);
    expect(map).toMatchObject({ markers: EXIT, warnings: [] });
  });

  it('yields to the object’s own class', async () => {
    const object = '<object template="kit/door.tx" class="entrance" x="6" y="4"/>';
    expect((await read(withObject(object), files)).markers[0].kind).toBe('entrance');
  });

  it.each([
    ['gone.tx', 'gone.tx: cannot be read'],
    ['secret.txt', 'secret.txt: is not a Tiled template'],
  ])('is named when it cannot be read: %s', async (name, cause) => {
    const { markers, warnings } = await read(withObject(`<object template="${name}"/>`), files);
    expect(markers).toEqual([]);
    expect(warnings.join()).toContain(cause);
  });
});

describe('art that no cell shows', () => {
  const embedded = (attributes, body) => `<tileset firstgid="5" ${attributes}>${body}</tileset>`;
  const SKY = embedded('tilewidth="2" tileheight="2"', '<image source="sky.webp"/>');

  it.each([
    SKY,
    '<tileset firstgid="5" source="gone.tsx"/>',
    embedded('tilewidth="0" tileheight="0"', ''),
  ])('is no obstacle: %s', async (unused) => {
    const map = await read(tmx(5, 5, unused + GROUND));
    expect(resolveLevels([map]).list[0].pieces).toHaveLength(1);
    expect(map.warnings).toEqual([]);
  });

  it('is refused with its cause once a layer shows it', async () => {
    const level = (visible) => tmx(1, 1, SKY + layer([1]) + layer([5], `name="Sky" ${visible}`));
    const cause = 'sky.webp: is an image in WebP format';
    await expect(read(level(''))).rejects.toThrow(cause);
    const map = await read(level('visible="0"'));
    expect(resolveLevels([map]).list[0].pieces).toHaveLength(1);
    expect(refusalOf(() => resolveLevels([map], 'Sky'))).toContain(cause);
  });

  it('may be missing from a collection that is in use', async () => {
    const tiles = ['a', 'gone'].map(
      (name, id) => `<tile id="${id}"><image source="${name}.png"/></tile>`,
    );
    const files = { 'yard.tsx': tsx(tiles.join(''), '', ''), 'a.png': png('aa', 'aa') };
    const [{ warnings }] = (await read(tmx(1, 1, layer([1])), files)).tilesets;
    expect(warnings).toEqual([expect.stringContaining('gone.png: cannot be read')]);
    await expect(read(tmx(1, 1, layer([2])), files)).rejects.toThrow('gone.png');
  });
});
