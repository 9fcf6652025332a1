import { convertArt } from '../../src/core/document/images';
import { layoutOn } from '../../src/core/document/maps/layout';
import { projectionOf } from '../../src/core/document/tiles/projection';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { evenTile, gridFile } from './grid-sets';
import { picture } from './pictures';

/** A map with the same art in every cell of every layer. The art is cut to the cell. */
export function drawnMap(settings, { grid = 'square', art = picture('ab', 'cd') } = {}) {
  const tile = evenTile(grid, 'tile', 'any', { orientations: 'fixed', image: '' });
  const tileSize = { width: art.width, height: art.height };
  const read = tilesetOfJson(gridFile(grid, [tile], settings, { tileSize }));
  const set = convertArt(read, () => projectionOf(read).clipped(art));
  const [map] = set.maps;
  const cells = new Int32Array(map.width * map.height);
  return { set, map, layouts: map.layers.map(() => layoutOn(map, ['tile@0'], cells)) };
}
