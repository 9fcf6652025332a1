/** Makes maps on any grid, and judges them from their drawn shapes alone. */
import { expect } from 'vitest';
import { findMapFaults } from '../../src/core/checker/faults';
import { extentOf } from '../../src/core/document/maps/pieces';
import { tilesetOfJson } from '../../src/core/formats/tileset-file/tileset-file';
import { generateStack } from '../../src/core/generation/stack';
import { gridOf } from '../../src/core/grid/grids';
import { organicMesh } from '../../src/core/grid/mesh/organic-mesh';
import { listsOfMesh } from '../../src/core/grid/quad-mesh';
import { cellsOf, stackedLayer } from '../../src/core/layers/stacking';
import { Rules } from '../../src/core/rules/rules';
import { Random } from '../../src/core/solver/random';
import { finish } from '../../src/core/solver/running';

/** An organic mesh whose quads each have their north on any side. */
export function tumbledMesh(rings, seed) {
  const { points, quads } = listsOfMesh(organicMesh(rings, seed));
  const random = new Random(seed);
  const turned = (quad, by) => [...quad.slice(by), ...quad.slice(0, by)];
  return { points, quads: quads.map((quad) => turned(quad, random.below(4))) };
}

/** The solved layers of a file's map, each with its variants by cell. */
export function solvedFile(file, { at, ...controls } = {}) {
  const tileset = tilesetOfJson(file);
  const [rules, map] = [new Rules(tileset), extentOf(tileset.maps[0], at)];
  const stack = finish(generateStack(rules, map, controls));
  expect(stack.outcome).toBe('solved');
  const all = cellsOf(stack.layers);
  return all.map((cells, index) => {
    const layer = stackedLayer(rules, map, index, all);
    expect(findMapFaults(rules, layer, cells)).toEqual([]);
    const variants = Array.from(cells, (variant) => rules.variants.list[variant]);
    return { rules, layer, cells, variants, grid: gridOf(layer) };
  });
}

/** By cell, then by side: the cell and side that are drawn along the same line. It knows of no wraps. */
export function drawnNeighbours(grid) {
  const { sides } = grid.cellType;
  const keyOf = (...ends) =>
    ends.flatMap(({ x, y }) => [x, y].map((it) => Math.round(it * 1e4))).join();
  const lines = Array.from({ length: grid.cellCount }, (_, cell) =>
    sides.map((side) => ({
      cell,
      side,
      ...grid.geometry.sideLine({ ...grid.placeOf(cell), side }),
    })),
  );
  const byEnds = new Map(lines.flat().map((it) => [keyOf(it.from, it.to), it]));
  return lines.map((own) => own.map(({ from, to }) => byEnds.get(keyOf(to, from))));
}

/** The seams whose two edges differ. */
export function drawnClashes({ grid, variants }) {
  const socketsAt = ({ cell, side }) => variants[cell]?.edges[side].map(({ socket }) => socket);
  return drawnNeighbours(grid).flatMap((around, cell) =>
    around.filter((far, at) => {
      const [own, other] = [
        socketsAt({ cell, side: grid.cellType.sides[at] }),
        far && socketsAt(far),
      ];
      return own && other && own.join() !== other.toReversed().join();
    }),
  );
}

/** By cell: its steps from the sources, if `links` leads there. */
export function stepsFrom(sources, links) {
  const steps = new Map<number, number>(sources.map((cell) => [cell, 0]));
  for (const [cell, step] of steps)
    for (const next of links[cell]) if (!steps.has(next)) steps.set(next, step + 1);
  return steps;
}
