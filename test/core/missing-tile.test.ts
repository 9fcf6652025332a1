import { describe, expect, it } from 'vitest';
import { allLayers } from '../../src/core/document/layers';
import { addMissingTile } from '../../src/core/edits/tiles/missing-tile';
import { pixelAt, rasterFrom } from '../../src/core/pixels/raster';
import { needBeside } from '../../src/core/rules/gaps';
import { isLegal, Rules } from '../../src/core/rules/rules';
import { tile, tileset } from '../support/tilesets';

/** Adds the tile for a gap between the named variants. */
function fill(set, neighbours, site) {
  const { variants } = new Rules(set);
  const gap = Object.fromEntries(
    Object.entries(neighbours).map(([side, name]) => [
      side,
      needBeside(set.sockets, side, variants.named(name)[0]),
    ]),
  );
  const added = addMissingTile(set, gap, site);
  const made = added.tiles.at(-1);
  const rules = new Rules(added);
  const admits = (side, name) =>
    isLegal(rules.verdict(rules.variants.find(made.id, 0), side, rules.variants.named(name)[0]));
  for (const [side, name] of Object.entries(neighbours)) expect(admits(side, name)).toBe(true);
  return { added, made, admits };
}

describe('the missing tile', () => {
  it('reads its neighbours’ segments backwards, and turns as the other tiles do', () => {
    const set = tileset([
      tile('sea', 'w'),
      tile('shore', 'g g,w w w,g', { orientations: 'rotate', symmetry: 'mirror-x' }),
    ]);
    const { made } = fill(set, { west: 'shore@0', north: 'shore@3' });
    expect(made).toMatchObject({ id: 'g-w', orientations: 'rotate', symmetry: 'diagonal-down' });
    expect(made.edges).toEqual({ north: ['g', 'w'], east: ['w'], south: ['w'], west: ['w', 'g'] });
  });

  it('answers a plug with a jack, whichever lists the other', () => {
    const sockets = [{ id: 'plug', matches: ['jack'] }, { id: 'jack', matches: [] }, { id: 'air' }];
    const set = tileset([tile('a', 'air plug air jack'), tile('sky', 'air')], { sockets });
    const { made } = fill(set, { west: 'a', east: 'a' });
    expect(made.edges).toEqual({ north: ['air'], east: ['plug'], south: ['air'], west: ['jack'] });
  });

  it('is named for its shape', () => {
    const set = tileset([tile('lawn', 'g'), tile('road', 'r g r g', { orientations: 'rotate' })]);
    expect(fill(set, { north: 'road@0', east: 'road@1' }).made.id).toBe('r bend');
    expect(fill(set, { north: 'road@0' }).made.id).toBe('r end');
  });

  it('gets rules for neighbours without sockets, and for those just like them', () => {
    const rules = ['a', 'twin', 'b'].map((from) => ({
      kind: 'allow',
      from,
      side: 'east',
      to: from === 'b' ? 'b' : 'a',
    }));
    const set = tileset([tile('a'), tile('twin'), tile('b')], { rules });
    const { admits } = fill(set, { west: 'a', east: 'b' });
    expect([admits('west', 'twin'), admits('west', 'b')]).toEqual([true, false]);
  });

  it('is switched on only where it is needed', () => {
    const subsets = ['map', 'zone', 'other'].map((id) => ({ id, tiles: ['a'] }));
    const zones = [{ id: 'z', subset: 'zone', area: [{ x: 0, y: 0, width: 1, height: 1 }] }];
    const maps = [{ id: 'm', width: 2, height: 1, subset: 'map', zones }];
    const set = tileset([tile('a', 'x')], { subsets, maps });
    const onIn = (at) =>
      fill(set, { west: 'a' }, { map: allLayers(set)[0], at })
        .added.subsets.filter(({ tiles }) => tiles.length > 1)
        .map(({ id }) => id);
    expect(onIn({ x: 0, y: 0 })).toEqual(['zone']);
    expect(onIn({ x: 1, y: 0 })).toEqual(['map']);
    expect(onIn(undefined)).toEqual(['map', 'zone']);
  });

  it('takes its border pixels from its neighbours, in tiles that are not square too', () => {
    const tileSize = { width: 6, height: 4 };
    const bare = tileset([tile('a', 'x'), tile('b', 'y')], { tileSize });
    const [a, b] = [1, 2].map((n) => rasterFrom(tileSize, (x, y) => 100 * n + 10 * x + y));
    const set = { ...bare, tiles: bare.tiles.map((it, at) => ({ ...it, image: [a, b][at] })) };
    const { image } = fill(set, { west: 'a', east: 'b', north: 'b', south: 'a' }).made;
    for (const y of [1, 2]) {
      expect([pixelAt(image, 0, y), pixelAt(image, 5, y)]).toEqual([150 + y, 200 + y]);
    }
    for (let x = 1; x < 5; x++) {
      expect([pixelAt(image, x, 0), pixelAt(image, x, 3)]).toEqual([203 + 10 * x, 100 + 10 * x]);
    }
    expect(image.pixels).not.toContain(0);
  });

  it('can be the first tile of all', () => {
    const set = tileset([], { sockets: [{ id: 'wall' }] });
    const [made] = addMissingTile(set, { north: { edge: ['wall'] } }).tiles;
    expect(Object.values(made.edges).flat()).toEqual(['wall', 'wall', 'wall', 'wall']);
  });
});
