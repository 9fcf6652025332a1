/** Pointy hexagons, with odd rows shifted east: a second grid, to show that no code counts on four sides. */
import { CellType } from '../../src/core/grid/cell-type';
import { Geometry } from '../../src/core/grid/geometry';
import { Grid } from '../../src/core/grid/grid';
import { contains, indexAt, pointAt } from '../../src/core/points';

const SIDES = ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'];
/** Where each side starts, in the unit square. */
const CORNERS = [
  [0.5, 0],
  [1, 0.25],
  [1, 0.75],
  [0.5, 1],
  [0, 0.75],
  [0, 0.25],
];
const ALL = [...Array(12).keys()];
const sixths = (turns) => ((turns % 6) + 6) % 6;

class HexCell extends CellType {
  sides = SIDES;
  forwardSides = SIDES.slice(0, 3);
  orientations = ALL;
  orientationSets = {
    fixed: [0],
    'flip-x': [0, 6],
    'flip-y': [0, 9],
    flips: [0, 3, 6, 9],
    rotate: ALL.slice(0, 6),
    all: ALL,
  };
  symmetries = {
    none: [0],
    'mirror-x': [0, 6],
    'mirror-y': [0, 9],
    'half-turn': [0, 3],
    'mirror-xy': [0, 3, 6, 9],
    full: ALL,
  };

  opposite(side) {
    return this.nextSide(side, 3);
  }

  nextSide(side, steps = 1) {
    return SIDES[sixths(this.directionOf(side) + steps)];
  }

  cornerName(side) {
    return `${side}/${this.nextSide(side)}`;
  }

  isMirrored(orientation) {
    return orientation >= 6;
  }

  compose(first, second) {
    const turns = sixths(this.isMirrored(second) ? second - first : second + first);
    return turns + (this.isMirrored(first) === this.isMirrored(second) ? 0 : 6);
  }

  inverse(orientation) {
    return this.isMirrored(orientation) ? orientation : sixths(-orientation);
  }

  orientSide(side, orientation) {
    const index = this.directionOf(side);
    return SIDES[sixths((this.isMirrored(orientation) ? 5 - index : index) + orientation)];
  }

  seenFrom(side, point) {
    const { x, y, along, inward } = this.axesOf(side);
    const [dx, dy] = [point.x - x, point.y - y];
    const area = along.x * inward.y - along.y * inward.x;
    return {
      along: (dx * inward.y - dy * inward.x) / area,
      depth: (along.x * dy - along.y * dx) / area,
    };
  }

  pointFrom(side, share, depth) {
    const { x, y, along, inward } = this.axesOf(side);
    return { x: x + share * along.x + depth * inward.x, y: y + share * along.y + depth * inward.y };
  }

  axesOf(side) {
    const [[x, y], [endX, endY]] = [side, this.nextSide(side)].map(
      (it) => CORNERS[this.directionOf(it)],
    );
    return {
      x,
      y,
      along: { x: endX - x, y: endY - y },
      inward: { x: 1 - x - endX, y: 1 - y - endY },
    };
  }
}

export const HEXAGON = new HexCell();

/** It does not wrap. */
export class HexGrid extends Grid {
  cellType = HEXAGON;
  borders = ['north', 'east', 'south', 'west'];
  facesOpposite = true;
  lattice = undefined;
  size;
  cellCount;
  geometry;

  constructor({ width, height }) {
    super();
    this.size = { width, height };
    this.cellCount = width * height;
    this.geometry = new HexGeometry(this);
  }

  contains(place) {
    return contains(this.size, place);
  }

  indexOf(place) {
    return indexAt(this.size, place);
  }

  placeOf(cell) {
    return pointAt(this.size, cell);
  }

  neighbour(cell, side) {
    const place = this.stepFrom(cell, side);
    return this.contains(place)
      ? { cell: this.indexOf(place), side: HEXAGON.opposite(side) }
      : undefined;
  }

  seamRuns() {
    return this.halfEdges().flatMap(({ cell, side }) => {
      const far = HEXAGON.forwardSides.includes(side) && this.neighbour(cell, side);
      return far
        ? { from: cell, to: cell + 1, offset: far.cell - cell, side, facing: far.side }
        : [];
    });
  }

  outline(border) {
    return this.halfEdges().filter(({ cell, side }) => this.borderAt(cell, side) === border);
  }

  isOnOutline(cell, side) {
    return !this.neighbour(cell, side);
  }

  borderFacedBy(cell, side) {
    const { y } = this.stepFrom(cell, side);
    return y < 0 ? 'north' : y >= this.size.height ? 'south' : side.slice(-4);
  }

  halfEdges() {
    return [...Array(this.cellCount).keys()].flatMap((cell) =>
      SIDES.map((side) => ({ cell, side })),
    );
  }

  stepFrom(cell, side) {
    const { x, y } = this.placeOf(cell);
    const isEast = side.endsWith('east');
    if (!side.includes('-')) return { x: x + (isEast ? 1 : -1), y };
    return { x: x + (y & 1) - (isEast ? 0 : 1), y: y + (side.startsWith('north') ? -1 : 1) };
  }
}

/** Only what picking needs. */
class HexGeometry extends Geometry {
  grid;

  constructor(grid) {
    super(HEXAGON);
    this.grid = grid;
  }

  toPlane(place, { x, y }) {
    return { x: place.x + (place.y & 1) / 2 + x, y: 0.75 * place.y + y };
  }

  toTile(place, { x, y }) {
    return { x: x - place.x - (place.y & 1) / 2, y: y - 0.75 * place.y };
  }

  cellAt(point) {
    const place = this.nearestCell(point);
    return this.depthIn(place, point) >= 0 ? place : undefined;
  }

  nearestCell(point) {
    const places = Array.from({ length: this.grid.cellCount }, (_, cell) =>
      this.grid.placeOf(cell),
    );
    return places.reduce((best, it) =>
      this.depthIn(it, point) > this.depthIn(best, point) ? it : best,
    );
  }

  depthIn(place, point) {
    return Math.min(
      ...SIDES.map((side) => HEXAGON.seenFrom(side, this.toTile(place, point)).depth),
    );
  }
}
