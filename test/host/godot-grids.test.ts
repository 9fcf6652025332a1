/** Godot cannot be run here, so scenes are read by the rules in its source. */
import { expect, it } from 'vitest';
import { range } from '../../src/core/collections';
import { projectionOf } from '../../src/core/document/tiles/projection';
import { blankRaster, cropRaster } from '../../src/core/pixels/raster';
import { exportLayout } from '../support/exporting';
import { differences, LAYOUTS, turnedMap } from '../support/grid-levels';
import { pixelsOf } from '../support/pictures';
import { scratch } from '../support/scratch';

function sceneOf(tileset, filled) {
  const disk = scratch();
  const { omissions } = exportLayout(tileset, filled, disk.path('map.tscn'));
  const text = disk.text('map.tscn');
  const numbers = (name) =>
    new RegExp(`^${name} = \\w*?\\(?([-\\d., ]+)\\)?$`, 'm').exec(text)?.[1].split(',').map(Number);
  const [shape, layout, axis] = ['shape', 'layout', 'offset_axis'].map(
    (it) => numbers(`tile_${it}`)?.[0] ?? 0,
  );
  /** As TileSet.map_to_local: the middle of a cell. */
  const toLocal = (place) => {
    let [along, lane] = axis ? place.toReversed() : place;
    if (layout === 5) [along, lane] = [(along - lane) / 2, along + lane];
    else if (lane % 2 !== layout) along += 0.5;
    lane *= { 1: 0.5, 2: 1, 3: 0.75 }[shape];
    return (axis ? [lane, along] : [along, lane]).map(
      (it, at) => (it + 0.5) * numbers('tile_size')[at],
    );
  };
  const words = new Uint16Array(Uint8Array.from(numbers('tile_map_data')).buffer).subarray(1);
  const cells = range(words.length / 6).map((at) => {
    const [x, y, , column, row] = words.subarray(6 * at);
    return { x, middle: toLocal([x, y]), column, row, key: `${column}:${row}/0` };
  });
  return { disk, omissions, text, numbers, shape, toLocal, cells };
}

it.each(LAYOUTS)('draws a scene as we do, on %s %s', (...layout) => {
  const { tileset, filled } = turnedMap(...layout);
  const { disk, text, numbers, cells } = sceneOf(tileset, filled);
  exportLayout(tileset, filled, disk.path('map.png'));
  const [ours, atlas] = ['map.png', 'map.tscn.png'].map((name) => pixelsOf(disk.bytes(name)));
  const [width, height] = numbers('texture_region_size');
  expect(text).toMatch(/type="TileMapLayer".*\ny_sort_enabled = true/);
  const placed = cells
    .sort((a, b) => a.middle[1] - b.middle[1] || a.x - b.x)
    .map(({ middle, column, row, key }) => {
      const origin = numbers(`${key}/texture_origin`) ?? [0, 0];
      const art = cropRaster(atlas, { x: column * width, y: row * height, width, height });
      return { art, x: middle[0] - width / 2 - origin[0], y: middle[1] - height / 2 - origin[1] };
    });
  const [left, top] = ['x', 'y'].map((axis) => Math.min(...placed.map((it) => it[axis])));
  const picture = blankRaster(ours);
  for (const { art, x, y } of placed) {
    art.pixels.forEach((color, at) => {
      const [across, down] = [x - left + (at % width), y - top + Math.floor(at / width)];
      if (color) picture.pixels[across + down * picture.width] = color;
    });
  }
  expect(differences(picture, ours)).toBe(0);

  // The cell of the art lies on Godot's, but for half a pixel of rounding.
  const { cell } = projectionOf(tileset);
  expect(Math.abs(placed[0].x + cell.x + cell.width / 2 - cells[0].middle[0])).toBeLessThanOrEqual(
    0.5,
  );
  expect(Math.abs(placed[0].y + cell.y + cell.height / 2 - cells[0].middle[1])).toBeLessThanOrEqual(
    0.5,
  );
});

it.each(LAYOUTS)('puts a marker in the middle of its cell, on %s %s', (...layout) => {
  const { tileset, filled } = turnedMap(...layout, { markers: [{ kind: 'exit', x: 3, y: 1 }] });
  const { numbers, toLocal } = sceneOf(tileset, filled);
  toLocal([3, 1]).forEach((length, axis) =>
    expect(numbers('position')[axis]).toBeCloseTo(length, 4),
  );
});

it('takes half-offset squares only where hexagons cannot have the pitch', () => {
  const [usual, uneven] = [0, 1]
    .map((at) => turnedMap(...LAYOUTS[at]))
    .map((it) => sceneOf(it.tileset, it.filled));
  expect([usual.shape, usual.omissions]).toEqual([3, []]);
  expect([uneven.shape, uneven.omissions]).toEqual([
    2,
    [expect.stringContaining('10 pixels apart')],
  ]);
});

it.each([
  [
    0,
    'top_right right bottom_right bottom_left left top_left',
    [0, -8, 8, -4, 8, 4, 0, 8, -8, 4, -8, -4],
  ],
  [
    3,
    'top top_right bottom_right bottom bottom_left top_left',
    [-4, -7, 4, -7, 8, 0, 4, 7, -4, 7, -8, 0],
  ],
  [4, 'top_right bottom_right bottom_left top_left', [0, -4, 8, 0, 0, 4, -8, 0]],
])(
  'names terrain bits as Godot does, and blocks with the cell’s outline (%#)',
  (at, sides, outline) => {
    const { tileset, filled } = turnedMap(...LAYOUTS[at]);
    const { text, numbers, cells } = sceneOf(tileset, filled);
    const road = Number(/terrain_set_0\/terrain_(\d)\/name = "road"/.exec(text)[1]);
    expect(numbers('terrain_set_0/mode')).toEqual([2]);
    // The road is on the first side, and each turn takes it one further.
    sides.split(' ').forEach((side, turn) => {
      expect(numbers(`${cells[turn].key}/terrains_peering_bit/${side}_side`)).toEqual([road]);
      expect(numbers(`${cells[turn].key}/terrain`)).toEqual([1 - road]);
    });
    expect(numbers(`${cells.at(-1).key}/physics_layer_0/polygon_0/points`)).toEqual(outline);
  },
);
