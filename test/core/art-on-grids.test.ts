import { describe, expect, it } from 'vitest';
import { drawnArt } from '../../src/core/art/art';
import { artTurnsOf } from '../../src/core/art/art-turns';
import { rimOf } from '../../src/core/art/edges/cell-rim';
import { edgePartsAt } from '../../src/core/document/tiles/edge-brush';
import { footprintArtOf } from '../../src/core/document/tiles/footprint-art';
import { projectionOf } from '../../src/core/document/tiles/projection';
import { ArtEditor, giveOwnArt, setArtLayout, setTileSize } from '../../src/core/edits/tiles/art';
import { analyzeArt } from '../../src/core/inference/analyze-art';
import { hasArt, proposeSockets, suggestedOptions } from '../../src/core/inference/infer';
import { inked, maskWhere, mirrored, traced } from '../../src/core/pixels/mask';
import { pixelAt, rasterFrom } from '../../src/core/pixels/raster';
import { line, pointAt } from '../../src/core/points';
import { neighbourhood } from '../../src/core/rules/neighbourhood';
import { isLegal, Rules } from '../../src/core/rules/rules';
import { check } from '../support/checking';
import { tileset } from '../support/tilesets';

const [GRASS, ROAD, INK, LEAF] = [0xff40a050, 0xff6aa8d0, 0xff2020e0, 0xff803000];

/** Each has 12 pixels of headroom. */
const SETTINGS = [
  ['hex-pointy', 28, 32],
  ['hex-flat', 32, 28],
  ['isometric', 32, 16],
].map(([grid, width, height]) => ({
  grid,
  tileSize: { width, height: height + 12 },
  cell: { x: 0, y: 12, width, height },
}));

describe.each(SETTINGS)('art on $grid', (setting) => {
  const projection = projectionOf(setting);
  const { cellType, tileSize, cell } = projection;
  const { sides } = cellType;
  const half = sides.length / 2;
  const ground = (colorAt) =>
    rasterFrom(tileSize, (x, y) =>
      projection.covers({ x, y })
        ? colorAt(projection.toUnit({ x: x + 0.5, y: y + 0.5 }), x, y)
        : 0,
    );
  const roads = (...arms) =>
    ground((point) => {
      const seen = arms.map((arm) => cellType.seenFrom(sides[arm], point));
      return seen.some(({ along, depth }) => Math.abs(along - 0.5) < 0.2 && depth < 0.5)
        ? ROAD
        : GRASS;
    });
  const withTree = (art, left = cell.width / 2 - 3) =>
    rasterFrom(tileSize, (x, y) =>
      x >= left && x < left + 6 && y < cell.y + cell.height / 2 ? LEAF : pixelAt(art, x, y),
    );
  const edgesWith = (...arms) =>
    Object.fromEntries(sides.map((side, at) => [side, arms.includes(at) ? 'road' : 'grass']));
  const setOf = (...tiles) => {
    const set = tileset(
      tiles.map((tile) => ({ ...tile, image: undefined })),
      { ...setting, version: 2 },
    );
    return { ...set, tiles: set.tiles.map((it, at) => ({ ...it, image: tiles[at].image })) };
  };
  const turning = (id, ...arms) => ({
    id,
    orientations: 'all',
    edges: edgesWith(...arms),
    image: roads(...arms),
  });
  const paint = (set, orientation, maskOf, links = false) => {
    const editor = new ArtEditor(set, set.tiles[0], orientation, links);
    const mask = maskOf(editor.art);
    return editor.redrawn(inked(editor.art, mask, { color: INK, blends: false }), mask);
  };
  const count = (art, color) => art.pixels.filter((it) => it === color).length;
  const middle = { x: cell.width / 2, y: cell.y + cell.height / 2 };

  it('keeps the rest of the stored art under a stroke on any variant', () => {
    const image = ground((_, x, y) => 0xff000000 + 256 * y + x);
    const set = setOf({ ...turning('a'), image });
    const dot = { x: middle.x + 4, y: middle.y - 2 };
    for (const turn of cellType.orientations) {
      const [drawn] = paint(set, turn, (art) => traced(art, [dot])).tiles;
      expect(pixelAt(drawnArt(set, drawn, turn), dot.x, dot.y)).toBe(INK);
      const changed = drawn.image.pixels.filter((color, at) => color !== image.pixels[at]);
      expect(changed.length).toBeLessThanOrEqual(3);
      expect(new Set(changed)).toEqual(new Set([INK]));
    }
  });

  it('leaves no speck when a colour is filled on a turned variant', () => {
    const set = setOf(turning('a', 0, 1));
    const [{ image }] = set.tiles;
    for (const turn of cellType.orientations) {
      const [drawn] = paint(set, turn, (art) =>
        maskWhere(art, (at) => art.pixels[at] === GRASS),
      ).tiles;
      expect(drawn.image.pixels).toEqual(image.pixels.map((it) => (it === GRASS ? INK : it)));
    }
  });

  it('draws on a variant with art of its own pixel for pixel, and on it alone', () => {
    const set = giveOwnArt(setOf(turning('a', 0)), 'a', 1);
    const [drawn] = paint(set, 1, (art) => traced(art, [middle])).tiles;
    expect([count(drawn.images[1], INK), count(drawn.image, INK)]).toEqual([1, 0]);
  });

  it('links the middle of a road to every other, and to no grass', () => {
    const set = setOf(turning('end', 0), turning('bend', 1, 2));
    const rim = rimOf(projection);
    const pixels = rim.pixels[sides[1]];
    const dot = pixels[pixels.length >> 1];
    const { tiles } = paint(set, 1, (art) => traced(art, [dot]), true);
    const inked = tiles.map(({ image }) =>
      sides.flatMap((side, at) => (rim.line(image, side).includes(INK) ? at : [])),
    );
    expect(inked).toEqual([[0], [1, 2]]);
    for (const [at, { image }] of tiles.entries())
      expect(count(image, GRASS)).toBe(count(set.tiles[at].image, GRASS));
  });

  it('links a whole side to whole sides, however long they are', () => {
    const rim = rimOf(projection);
    const set = setOf(turning('a'), turning('b'));
    const { tiles } = paint(set, 0, (art) => traced(art, rim.pixels[sides[0]]), true);
    for (const side of sides)
      expect(new Set(rim.pixels[side].map(({ x, y }) => pixelAt(tiles[1].image, x, y)))).toEqual(
        new Set([INK]),
      );
  });

  it.each(Object.keys(cellType.symmetries))(
    'mirrors a stroke into art with symmetry %s',
    (name) => {
      const turns = artTurnsOf(setting, {});
      const [from, to] = [
        [0.55, 0.3],
        [0.8, 0.12],
      ]
        .map(([along, depth]) => projection.toPixels(cellType.pointFrom(sides[0], along, depth)))
        .map(({ x, y }) => ({ x: Math.floor(x), y: Math.floor(y) }));
      const stroke = traced(tileSize, line(from, to));
      const mask = mirrored(stroke, turns.repeating(cellType.symmetries[name]), (it) =>
        projection.covers(it),
      );
      const art = inked(roads(), mask, { color: INK, blends: false });
      expect(turns.symmetryOf(art)).toBe(name);
    },
  );

  it('fills the new outline when art is scaled, and no more', () => {
    const size = { width: 1.5 * tileSize.width, height: 1.5 * tileSize.height };
    const scaled = setTileSize(setOf(turning('a', 0)), size);
    const { image } = scaled.tiles[0];
    const covered = maskWhere(size, (at) => projectionOf(scaled).covers(pointAt(size, at)));
    expect(maskWhere(size, (at) => image.pixels[at] !== 0)).toEqual(covered);
  });

  it('adds headroom without scaling, and moves the cell over art that keeps its size', () => {
    const set = setOf({
      ...turning('a', 0),
      collision: [
        [
          { x: 0, y: 12 },
          { x: 4, y: 12 },
          { x: 4, y: 16 },
        ],
      ],
    });
    const [{ image }] = set.tiles;
    const taller = {
      tileSize: { ...tileSize, height: tileSize.height + 5 },
      cell: { ...setting.cell, y: 17 },
    };
    const [tile] = setArtLayout(set, taller).tiles;
    expect(tile.image.pixels.slice(5 * tileSize.width)).toEqual(image.pixels);
    expect(tile.collision[0][0]).toEqual({ x: 0, y: 17 });
    const moved = setArtLayout(set, { tileSize, cell: { ...setting.cell, y: 10 } });
    expect([moved.cell.y, moved.tiles[0].image]).toEqual([10, image]);
  });

  const inferred = (arts, options = {}) => {
    const set = setOf(...Object.entries(arts).map(([id, image]) => ({ id, image })));
    const analysis = analyzeArt(set);
    return proposeSockets(set, analysis, { ...suggestedOptions(set, analysis), ...options })
      .tileset;
  };

  it('infers roads and their symmetry, and sees the ground behind a tree', () => {
    const arms = { grass: [], straight: [0, half], bend: [0, 1], end: [1], tree: [] };
    const arts = Object.fromEntries(Object.entries(arms).map(([id, it]) => [id, roads(...it)]));
    const set = inferred({ ...arts, tree: withTree(roads()) }, { letsTurn: true });
    const rules = new Rules(set);
    const hasRoad = ({ tileId, orientation }, side) =>
      arms[tileId].some((arm) => cellType.orientSide(sides[arm], orientation) === side);
    for (const side of cellType.forwardSides)
      for (const from of rules.variants.list)
        for (const to of rules.variants.list)
          if (
            isLegal(rules.verdict(from, side, to)) !==
            (hasRoad(from, side) === hasRoad(to, cellType.opposite(side)))
          )
            expect.fail(`${from.name} ${side} ${to.name}`);
    const variants = set.tiles.map(({ id }) => rules.variants.named(id).length);
    expect(variants).toEqual([1, half, sides.length, sides.length, 1]);
  });

  it('infers terrains from the corners', () => {
    const corners = cellType.corners();
    const terrain = (...wet) =>
      ground((point) => {
        const distances = corners.map(({ x, y }) => Math.hypot(x - point.x, y - point.y));
        return wet.includes(distances.indexOf(Math.min(...distances))) ? INK : GRASS;
      });
    const [land, shore] = inferred(
      { land: terrain(), shore: terrain(0, 1) },
      { matchBy: 'corners', tolerance: 5 },
    ).tiles;
    const [[grass], [water]] = [land.edges[sides[0]], shore.edges[sides[0]]];
    expect(water).not.toBe(grass);
    expect(sides.slice(1, 3).map((side) => shore.edges[side])).toEqual([[water, grass], [grass]]);
  });

  it('finds nothing wrong with sound art, whatever stands on it', () => {
    const set = setOf(
      { ...turning('grass'), symmetry: 'full' },
      { ...turning('straight', 0, half), symmetry: [half] },
      turning('bend', 0, 1),
      { id: 'tree', edges: edgesWith(), image: withTree(roads()) },
    );
    expect(['seam-clash', 'false-symmetry', 'duplicate'].flatMap((it) => check(set, it))).toEqual(
      [],
    );
  });

  it('reports a road that is not drawn, a false symmetry and a mirrored copy', () => {
    const undrawn = setOf(turning('grass'), turning('bend', 0, 1), {
      ...turning('end', 1),
      image: roads(),
    });
    expect(
      check(undrawn, 'seam-clash')
        .map(({ message }) => message)
        .join(),
    ).toContain('“end”');

    const lopsided = setOf({ ...turning('a'), symmetry: 'full', image: roads(0) });
    expect(check(lopsided, 'false-symmetry')).toMatchObject([{ severity: 'warning' }]);

    const flip = cellType.orientations.find(
      (it) => it > 0 && artTurnsOf(setting, {}).of(it).isUpright,
    );
    const end = { ...turning('end', 0), orientations: 'fixed' };
    const copy = {
      id: 'copy',
      edges: cellType.orientEdges(
        cellType.bySide((side) => [end.edges[side]]),
        flip,
      ),
      image: projection.orient(end.image, flip),
    };
    expect(check(setOf(end, copy), 'duplicate')).toMatchObject([
      { fixes: [{ merger: { id: 'end', copies: [{ id: 'copy' }] } }] },
    ]);
  });

  it('counts the art of an orientation that the symmetry calls the same', () => {
    const set = setOf({ id: 'a', orientations: 'rotate', symmetry: 'half-turn' });
    expect(
      [half, 1].map((key) => hasArt(set, { ...set.tiles[0], images: { [key]: roads() } })),
    ).toEqual([true, false]);
  });

  it('paints both sides of a corner on the sheet, and only the rim of a big tile', () => {
    const [small, big] = setOf({ id: 'a' }, { id: 'b', size: { width: 2, height: 1 } }).tiles;
    const partsAt = (tile, shape, point) =>
      edgePartsAt(setting, tile, { shape, followsSymmetry: false }, point);
    expect(partsAt(small, 'corner', cellType.pointFrom(sides[1], 0.1, 0))).toEqual([
      { side: sides[1], index: 0, count: 2 },
      { side: sides[0], index: 1, count: 2 },
    ]);
    const { footprint } = footprintArtOf(setting, big);
    const first = { x: 0, y: 0 };
    for (const side of sides) {
      const parts = partsAt(
        big,
        'side',
        footprint.grid.geometry.pointOn({ ...first, side }, 0.5, 0.05),
      );
      expect(parts.map((it) => it.side)).toEqual(footprint.beside(first, side) ? [] : [side]);
    }
  });

  it('shows neighbours that fit each other too', () => {
    const rules = new Rules(setOf(turning('end', 0), { ...turning('grass'), weight: 0.01 }));
    const around = neighbourhood(rules, rules.variants.find('grass', 0), () => 0);
    expect(around).toHaveLength(sides.length === 6 ? 6 : 8);
    for (const a of around)
      for (const side of sides) {
        const { x, y } = cellType.towards(side);
        const b = around.find(
          ({ offset }) => Math.hypot(offset.x - a.offset.x - x, offset.y - a.offset.y - y) < 0.01,
        );
        if (a.variant && b?.variant)
          expect(isLegal(rules.verdict(a.variant, side, b.variant))).toBe(true);
      }
  });
});
