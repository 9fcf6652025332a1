import { range } from '../../src/core/collections';

/** The cells of a lattice that `rows` marks with "#", as a mesh whose quads have that side. */
export function latticeMesh(rows, side = 1) {
  const indices = new Map();
  const indexOf = (x, y) => {
    if (!indices.has(`${x} ${y}`)) indices.set(`${x} ${y}`, indices.size);
    return indices.get(`${x} ${y}`);
  };
  const quads = rows.flatMap((row, y) =>
    range(row.length)
      .filter((x) => row[x] === '#')
      .map((x) => [indexOf(x, y), indexOf(x + 1, y), indexOf(x + 1, y + 1), indexOf(x, y + 1)]),
  );
  const points = [...indices.keys()].map((key) => key.split(' ').map((it) => it * side));
  return { points, quads };
}

export const FRAME = latticeMesh(['####', '##.#', '####', '####'], 10);

/** Five quads round point 0, so that not every side can face its opposite. */
export const FAN = {
  points: [
    [0, 0],
    ...range(10).map((at) =>
      [Math.sin, Math.cos].map((wave) => wave((-at * Math.PI) / 5) * (at % 2 ? -1.4 : -1) + 0),
    ),
  ],
  quads: range(5).map((at) => [0, 1 + 2 * at, 2 + 2 * at, 1 + ((2 * at + 2) % 10)]),
};
