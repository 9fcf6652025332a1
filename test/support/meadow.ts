/** A small game's level: a walled meadow with ponds, trees that are two cells high, and chests. */
import { png } from './pictures';

const ROWS = [
  '####################',
  '#..................#',
  '#.T....~~~....T....#',
  '#.t....~~~....t..$.#',
  '#......~~~.........#',
  '#...T........T.....#',
  '#...t..$.....t..~~.#',
  '#...............~~.#',
  '#.~~~....T.........#',
  '#.~~~....t....T....#',
  '#.~~~.........t....#',
  '#.....T..........T.#',
  '#..$..t...~~~~...t.#',
  '#.........~~~~.....#',
  '#..................#',
  '####################',
];
export const [WIDTH, HEIGHT, CELL] = [ROWS[0].length, ROWS.length, 8];
export const GID = { grass: 1, water: 2, wall: 3, crown: 4, trunk: 5, chest: 6, ripple: 7 };

const cells = [...ROWS.join('')];
const layer = (name, gidOf, attributes = '') =>
  `<layer name="${name}" ${attributes}><data encoding="csv">${cells.map(gidOf).join()}</data></layer>`;
const chests = cells.flatMap((it, at) =>
  it === '$'
    ? `<object id="${at}" type="chest" gid="6" x="${(at % WIDTH) * CELL}" y="${Math.ceil(at / WIDTH) * CELL}" width="8" height="8">
        <properties><property name="gold" type="int" value="5"/></properties></object>`
    : [],
);
const solid = ['a', 'b', 'c'].map((it) => it.repeat(CELL));
const thin = ['d', 'e', 'f'].map((it) => `..${it.repeat(4)}..`);

export const MEADOW = {
  'art.png': png(...Array(CELL).fill([...solid, ...thin, 'g'.repeat(CELL)].join(''))),
  'meadow.tsx': `<tileset name="Meadow" tilewidth="8" tileheight="8" tilecount="7" columns="7">
    <image source="art.png" width="56" height="8"/>
    <tile id="1"><animation><frame tileid="1" duration="200"/><frame tileid="6" duration="200"/></animation></tile>
    <tile id="2"><properties><property name="collides" type="bool" value="true"/></properties>
      <objectgroup><object x="0" y="0" width="8" height="8"/></objectgroup></tile></tileset>`,
  'meadow.tmx': `<map orientation="orthogonal" width="${WIDTH}" height="${HEIGHT}" tilewidth="8" tileheight="8">
    <tileset firstgid="1" source="meadow.tsx"/>
    ${layer('ground', (it) => ({ '#': GID.wall, '~': GID.water })[it] ?? GID.grass)}
    <group name="nature">${layer('trees', (it) => ({ T: GID.crown, t: GID.trunk })[it] ?? 0, 'opacity="0.75"')}</group>
    ${layer('solid', (it) => ('#t'.includes(it) ? GID.wall : 0), 'visible="0"')}
    <objectgroup name="loot">${chests.join('')}</objectgroup></map>`,
};

export const GROUND = cells.map((it) => ({ '#': GID.wall, '~': GID.water })[it] ?? GID.grass);
