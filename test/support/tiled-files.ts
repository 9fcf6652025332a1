/** Small Tiled files. The sheet has four 2×2 tiles in a row, and the last is half clear. */
import { png } from './pictures';

export const SHEET = png('aabcfg.h', 'aadeij..');
export const ART = [
  ['aa', 'aa'],
  ['bc', 'de'],
  ['fg', 'ij'],
  ['.h', '..'],
];

export function tsx(body = '', attributes = '', image = '<image source="sheet.png"/>') {
  return `<tileset name="Yard" tilewidth="2" tileheight="2" ${attributes}>${image}${body}</tileset>`;
}

/** Tile 0 is grass, tile 1 is water, and tile 2 is the shore with water to its east. */
export const SHORE = `<wangsets><wangset name="Shore" type="corner">
  <wangcolor name="grass" color="#00ff00"/><wangcolor name="water" color="#0000ff"/>
  <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
  <wangtile tileid="1" wangid="0,2,0,2,0,2,0,2"/>
  <wangtile tileid="2" wangid="0,2,0,2,0,1,0,1"/>
</wangset></wangsets>`;

export function layer(gids, attributes = 'name="Ground"') {
  return `<layer ${attributes}><data encoding="csv">${gids.join(',')}</data></layer>`;
}

export function tmx(width, height, body, attributes = 'orientation="orthogonal"') {
  return `<map width="${width}" height="${height}" tilewidth="2" tileheight="2" ${attributes}>
    <tileset firstgid="1" source="yard.tsx"/>${body}</map>`;
}
