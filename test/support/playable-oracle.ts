/** The constraints, written plainly from their definitions, on what the library tells a game. */
const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const SIDES = Object.keys(STEPS);
const BACK = { north: 'south', east: 'west', south: 'north', west: 'east' };

export function seen(set, { width, height, cells }) {
  const at = (x, y) =>
    x >= 0 && y >= 0 && x < width && y < height ? set.variants[cells[x + y * width]] : undefined;
  const places = Array.from(cells, (_, cell) => [cell % width, Math.floor(cell / width)]);
  return { width, height, at, places };
}

/** Every map whose sockets agree. No tile has segments, and only mazes turn. */
export function legalMaps(set, tiles, { width, height, border }) {
  const sockets = set.variants.map(({ tile, open }) => {
    const { edges, orientations } = tiles.find(({ id }) => id === tile);
    return orientations
      ? Object.fromEntries(SIDES.map((it) => [it, open.includes(it) ? 'way' : 'rock']))
      : edges;
  });
  let maps = [[]];
  for (let cell = 0; cell < width * height; cell++) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    maps = maps.flatMap((cells) => {
      const wanted = {
        north: y > 0 ? sockets[cells[cell - width]].south : border.north,
        west: x > 0 ? sockets[cells[cell - 1]].east : border.west,
        east: x === width - 1 && border.east,
        south: y === height - 1 && border.south,
      };
      return sockets.flatMap((own, variant) =>
        SIDES.every((it) => !wanted[it] || own[it] === wanted[it]) ? [[...cells, variant]] : [],
      );
    });
  }
  return maps;
}

/** By node, which is "x,y" and on a bridge its axis too: the seams to each next node. */
function walks({ at, places }, isShut) {
  const nodeOf = (x, y, side) =>
    `${x},${y},${at(x, y).tile === 'bridge' ? SIDES.indexOf(side) % 2 : ''}`;
  const graph = new Map();
  for (const [x, y] of places.filter(([x, y]) => !isShut(at(x, y)))) {
    for (const side of at(x, y).open) {
      const [node, u, v] = [nodeOf(x, y, side), x + STEPS[side][0], y + STEPS[side][1]];
      if (!graph.has(node)) graph.set(node, []);
      if (at(u, v)?.open.includes(BACK[side]) && !isShut(at(u, v)))
        graph.get(node).push([nodeOf(u, v, BACK[side]), 1]);
    }
  }
  return graph;
}

function jumps({ at, places }, { jumpUp, jumpAcross, platform, ladder }) {
  const isFree = (x, y) => at(x, y) && !at(x, y).blocks;
  const has = (x, y, tag) => at(x, y)?.tags.includes(tag);
  const stands = (x, y) =>
    isFree(x, y) &&
    (has(x, y, ladder) || at(x, y + 1)?.blocks || has(x, y + 1, platform) || has(x, y + 1, ladder));
  const graph = new Map();
  for (const [x, y] of places.filter((it) => stands(...it))) {
    const next = [];
    const fall = (u, v, seams) => {
      if (stands(u, v)) next.push([`${u},${v},`, seams]);
      else if (isFree(u, v)) fall(u, v + 1, seams + 1);
    };
    for (let rise = 0; rise <= jumpUp && isFree(x, y - rise); rise++) {
      fall(x, y - rise, rise);
      for (const way of [-1, 1])
        for (let run = 1; run <= jumpAcross && isFree(x + way * run, y - rise); run++)
          fall(x + way * run, y - rise, rise + run);
    }
    if (has(x, y, ladder)) fall(x, y - 1, 1);
    if (has(x, y + 1, ladder)) fall(x, y + 1, 1);
    graph.set(`${x},${y},`, next);
  }
  return graph;
}

const nodesAt = (graph, { x, y }) => [...graph.keys()].filter((it) => it.startsWith(`${x},${y},`));

function distances(graph, starts) {
  const found = new Map(starts.map((it) => [it, 0]));
  for (const open = [...starts]; open.length > 0;) {
    const node = open.shift();
    for (const [next, seams] of graph.get(node)) {
      if (found.get(next) <= found.get(node) + seams) continue;
      found.set(next, found.get(node) + seams);
      open.push(next);
    }
  }
  return found;
}

export function holds(
  map,
  { constraints = [], counts = [], markers = [], connect = 'none', movement },
) {
  const { at, places, width, height } = map;
  const graphOf = (shut = []) =>
    movement
      ? jumps(map, movement)
      : walks(map, ({ tags }) => tags.some((it) => shut.includes(it)));
  // A filling is asked about many times, with other demands.
  const graph = movement ? graphOf() : (map.walks ??= graphOf());
  const [entrance, exit] = markers;
  const holding = (tag) =>
    places.filter((it) => at(...it).tags.includes(tag)).map(([x, y]) => ({ x, y }));
  const startsIn = (within) => {
    let { y } = entrance;
    while (
      movement &&
      at(entrance.x, y)?.blocks === false &&
      nodesAt(within, { ...entrance, y }).length === 0
    )
      y++;
    return nodesAt(within, { ...entrance, y });
  };
  const distanceTo = (place, shut) => {
    const within = shut ? graphOf(shut) : graph;
    const found = distances(within, startsIn(within));
    return Math.min(...nodesAt(within, place).map((it) => found.get(it) ?? Infinity));
  };
  const reachesAll = (node) => distances(graph, [node]).size === graph.size;
  const mirrored = (x, y, swapped, other) =>
    at(x, y).tile === other.tile &&
    SIDES.every(
      (it) =>
        at(x, y).open.includes(it) === other.open.includes(swapped.includes(it) ? BACK[it] : it),
    );
  const locks = constraints.filter(({ kind }) => kind === 'lock');
  const rules = {
    apart: ({ tag, min }) =>
      holding(tag).every((a, at, all) =>
        all.slice(0, at).every((b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y) >= min),
      ),
    run: ({ tag, max }) =>
      places.every(([x, y]) =>
        [
          [1, 0],
          [0, 1],
        ].every(([u, v]) =>
          Array.from({ length: max + 1 }, (_, n) => at(x + n * u, y + n * v)).some(
            (it) => !it?.tags.includes(tag),
          ),
        ),
      ),
    mirror: ({ axis }) =>
      places.every(
        ([x, y]) =>
          (axis === 'y' || mirrored(x, y, ['east', 'west'], at(width - 1 - x, y))) &&
          (axis === 'x' || mirrored(x, y, ['north', 'south'], at(x, height - 1 - y))),
      ),
    'no-loops': () =>
      [...graph.keys()].every((node) => {
        const part = [...distances(graph, [node]).keys()];
        return part.flatMap((it) => graph.get(it)).length === 2 * (part.length - 1);
      }),
    'no-dead-ends': () =>
      [...graph].every(
        ([node, next]) =>
          next.length > 1 || markers.some((it) => nodesAt(graph, it).includes(node)),
      ),
    route: ({ min = 0, max = 1e9 }) => distanceTo(exit) >= min && distanceTo(exit) <= max,
    lock: (lock) => {
      const reachesKey = (shut) =>
        holding(lock.key).some(
          (it) =>
            distanceTo(
              it,
              shut.map((it) => it.lock),
            ) < Infinity,
        );
      const index = locks.indexOf(lock);
      return (
        distanceTo(exit) < Infinity &&
        distanceTo(exit, [lock.lock]) === Infinity &&
        reachesKey(locks.slice(index)) &&
        !(index > 0 && reachesKey([locks[index - 1]]))
      );
    },
  };
  const joinsAll = () =>
    movement
      ? reachesAll(startsIn(graph)[0]) &&
        [...graph.keys()].every((it) => distances(graph, [it]).has(nodesAt(graph, exit)[0]))
      : reachesAll([...graph.keys()][0]);
  return (
    counts.every(
      ({ tag, min, max = Infinity }) => holding(tag).length >= min && holding(tag).length <= max,
    ) &&
    (connect === 'none' || !entrance || distanceTo(exit) < Infinity) &&
    (connect !== 'all' || joinsAll()) &&
    constraints.every((it) => rules[it.kind](it))
  );
}
