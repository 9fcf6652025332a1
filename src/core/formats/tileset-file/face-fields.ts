/** In the file, a cube's face may have any rows and columns. In the model it is square. */
import { groupBy } from '../../collections';
import type { Edge, Tile } from '../../document/model';
import { parsePassagePart, passageOf } from '../../document/tiles/passages';
import type { Side } from '../../grid/cell-type';
import { CUBE } from '../../grid/cube/cube-cell';
import { faceOfRows, faceSide, rowsOfFace, sideHolding } from '../../grid/cube/face';
import type { PatchRows } from '../../grid/cube/face';
import { LIMITS } from '../../limits';
import { Memo } from '../../memo';
import { sumOf } from '../../numbers';
import { counted } from '../../words';
import type { FileEdge, FileTile } from './schema';

type Faces = Pick<FileTile<unknown>, 'edges' | 'passages'>;
type Rows = PatchRows<string | null>;

export function hasRows(edge: FileEdge): edge is Rows {
  return Array.isArray(edge[0]);
}

function rowsOf(edge: FileEdge = [null]): Rows {
  return hasRows(edge) ? edge : [edge];
}

/** Why the faces cannot be read, by the field to blame. */
export function* faceFaults({ edges, passages = [] }: Faces): Generator<[string[], string], void> {
  for (const side of CUBE.sides) {
    const rows = rowsOf(edges[side]);
    if (rows.some(({ length }) => length !== rows[0].length))
      yield [['edges', side], 'must have rows of one length'];
    else if (sideHolding(rows.length, rows[0].length) > LIMITS.faceSide) {
      const shape = `${counted(rows.length, 'row')} of ${rows[0].length}`;
      const most = `${LIMITS.faceSide}×${LIMITS.faceSide}`;
      yield [['edges', side], `${shape} do not divide a square of up to ${most} patches evenly`];
    }
  }
  const lengths = CUBE.bySide((side) => rowsOf(edges[side]).flat().length);
  const parts = passages.flat();
  if (parts.length > sumOf(Object.values(lengths)) + CUBE.sides.length) {
    yield [['passages'], 'must name each patch only once'];
    return;
  }
  for (const part of parts) {
    const { side, segment = 0 } = parsePassagePart(part);
    const length = lengths[side];
    if (segment >= length)
      yield [['passages'], `there is no "${part}": that face has ${counted(length, 'segment')}`];
  }
}

/** As the model will have them. */
export function countPatches({ edges }: Faces): number {
  const faces = CUBE.sides.map((side) => rowsOf(edges[side]));
  return sumOf(faces.map((rows) => sideHolding(rows.length, rows[0].length) ** 2));
}

export function withFacesRead<Art>(tile: FileTile<Art>): FileTile<Art> {
  const patchesBySource = CUBE.bySide((side) => {
    const sources = faceOfRows(numbered(rowsOf(tile.edges[side])));
    return groupBy(sources.keys(), (patch) => sources[patch]);
  });
  const faces = CUBE.bySide((side): Edge => faceOfRows(rowsOf(tile.edges[side])));
  return {
    ...tile,
    edges: { ...tile.edges, ...faces },
    ...renumbered(tile, (side, given) => patchesBySource[side].get(given) ?? []),
  };
}

/** With the fewest patches that read back as the same faces. */
export function facesToWrite(tile: Tile<unknown>): Faces {
  return written.of(tile.edges, [tile.passages], () => shortestFaces(tile));
}

/** The journal writes every tile after each edit. */
const written = new Memo<Tile['edges'], Faces>();

function shortestFaces(tile: Tile<unknown>): Faces {
  const kept = CUBE.bySide((side) => fewestPatches(tile, side));
  const numbers = CUBE.bySide((side) => new Map(kept[side].flat().map((it, at) => [it, [at]])));
  const faces = CUBE.bySide((side): FileEdge => {
    const rows = kept[side].map((row) => row.map((patch) => tile.edges[side][patch]));
    return rows.length === 1 ? rows[0] : rows;
  });
  return {
    edges: { ...tile.edges, ...faces },
    ...renumbered(tile, (side, patch) => numbers[side].get(patch) ?? []),
  };
}

/** Rows of the indices of those that stand for the rest. */
function fewestPatches(tile: Tile<unknown>, side: Side): number[][] {
  const face = tile.edges[side];
  const [all, length] = [numbered(rowsOfFace(face)), faceSide(face)];
  const keys = face.map((socket, at) => JSON.stringify([socket, passageOf(tile, side, at)]));
  const counts = all.map((_, at) => at + 1).filter((count) => length % count === 0);
  const evenly = <T>(list: readonly T[], count: number): T[] =>
    list.filter((_, at) => at % (length / count) === 0);
  return counts
    .flatMap((rows) => counts.map((columns) => ({ rows, columns })))
    .filter(({ rows, columns }) => sideHolding(rows, columns) === length)
    .sort((a, b) => a.rows * a.columns - b.rows * b.columns)
    .map(({ rows, columns }) => evenly(all, rows).map((row) => evenly(row, columns)))
    .find((rows) => faceOfRows(rows).every((source, at) => keys[source] === keys[at]))!;
}

function numbered(rows: Rows): number[][] {
  return rows.map((row, above) => row.map((_, at) => above * row.length + at));
}

function renumbered(
  { passages }: Pick<Faces, 'passages'>,
  numbersOf: (side: Side, segment: number) => number[],
): Pick<Faces, 'passages'> {
  const partsOf = (part: string): string[] => {
    const { side, segment } = parsePassagePart(part);
    return segment === undefined ? [part] : numbersOf(side, segment).map((it) => `${side}.${it}`);
  };
  return passages ? { passages: passages.map((parts) => parts.flatMap(partsOf)) } : {};
}
