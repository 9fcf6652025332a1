import { element, printXml } from '../../text/xml-writer';
import type { XmlNode } from '../../text/xml-writer';
import type {
  TiledMap,
  TiledObjectLayer,
  TiledProperty,
  TiledTileLayer,
  TiledTileset,
  TiledWangSet,
} from './documents';

export function printTsx(tileset: TiledTileset): string {
  const { version, name, tilewidth, tileheight, spacing, margin, tilecount, columns } = tileset;
  const { image, imagewidth, imageheight, tiles, wangsets } = tileset;
  const head = { version, name, tilewidth, tileheight, spacing, margin, tilecount, columns };
  return printXml(
    element('tileset', head, [
      ...properties(tileset),
      element('image', { source: image, width: imagewidth, height: imageheight }),
      ...tiles.map((tile) =>
        element('tile', { id: tile.id, probability: tile.probability }, properties(tile)),
      ),
      ...(wangsets ? [element('wangsets', {}, wangsets.map(wangSet))] : []),
    ]),
  );
}

export function printTmx(map: TiledMap<{ source: string }>): string {
  const { version, orientation, renderorder, width, height, tilewidth, tileheight } = map;
  const { nextlayerid, nextobjectid, tilesets, layers } = map;
  const shape = { orientation, renderorder, width, height, tilewidth, tileheight };
  return printXml(
    element('map', { version, ...shape, infinite: 0, nextlayerid, nextobjectid }, [
      ...properties(map),
      element('tileset', tilesets[0]),
      ...layers.map((it) => (it.type === 'tilelayer' ? tileLayer(it) : objectLayer(it))),
    ]),
  );
}

function properties(owner: { readonly properties?: readonly TiledProperty[] }): XmlNode[] {
  const list = owner.properties?.map(({ name, type, value }) =>
    element('property', { name, type, value: String(value) }),
  );
  return list ? [element('properties', {}, list)] : [];
}

function wangSet({ name, type, tile, colors, wangtiles }: TiledWangSet): XmlNode {
  return element('wangset', { name, type, tile }, [
    ...colors.map(({ name, color, tile, probability, ...rest }) =>
      element('wangcolor', { name, color, tile, probability }, properties(rest)),
    ),
    ...wangtiles.map(({ tileid, wangid }) =>
      element('wangtile', { tileid, wangid: wangid.join() }),
    ),
  ]);
}

function tileLayer({ id, name, width, height, data }: TiledTileLayer): XmlNode {
  const rows = Array.from({ length: height }, (_, y) =>
    data.slice(y * width, (y + 1) * width).join(),
  );
  return element('layer', { id, name, width, height }, [
    element('data', { encoding: 'csv' }, [rows.join(',\n')]),
  ]);
}

function objectLayer({ id, name, objects }: TiledObjectLayer): XmlNode {
  return element(
    'objectgroup',
    { id, name },
    objects.map(({ id, name, type, x, y, width, height }) =>
      element('object', { id, name, type, x, y, width, height }),
    ),
  );
}
