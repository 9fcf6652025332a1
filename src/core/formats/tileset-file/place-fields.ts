/**
 * In the file, a map on a mesh has no width and height and its places are quads, and a cube's place
 * has a `z`. Everywhere else a mesh is one row of cells, and the rows of all levels follow one another.
 * This converts between the two, before the schema reads and after it writes.
 */
import type * as z from 'zod';
import { getOrInsert } from '../../collections';
import { DEFAULT_MAP } from '../../document/defaults';
import type { GridShape } from '../../grid/grid';
import { planSizeOf, shapeOfMesh } from '../../grid/grids';
import { meshFault } from '../../grid/mesh/mesh-fault';
import { fewestQuads, organicMesh } from '../../grid/mesh/organic-mesh';
import { listsOfMesh, meshFromLists, sharedMesh } from '../../grid/quad-mesh';
import type { QuadMesh } from '../../grid/quad-mesh';
import { LIMITS } from '../../limits';
import type { Rect } from '../../points';
import { counted } from '../../words';
import { isObject, isRecord } from '../text/json';
import type { Fault } from './fault';
import { bodyShape } from './foreign-fields';
import type { ObjectShape } from './foreign-fields';
import { fileMesh, levelRun, levels as levelCount, quadRun } from './value-schemas';

type JsonObject = Record<string, unknown>;
type Path = Fault['path'];

type BoxJoiner = (boxes: JsonObject[]) => JsonObject[];
type BigTile = JsonObject & { readonly size: JsonObject };

/** What places lie in. Its `height` counts the rows of all levels. */
interface Space {
  readonly height: unknown;
  readonly levels?: number;
  readonly mesh?: unknown;
}

const MAP_LISTS = ['maps', 'examples', 'stamps'];
const TILE_AREAS = ['holes', 'blocks'];
const BY_ROWS = ['x', 'y', 'width', 'height'];
const MOST_FAULTS = 1000;

/** It takes unchecked JSON. What it returns is of use only if `faults` is empty. */
export class PlaceReader {
  readonly faults: Fault[] = [];
  private room: number = LIMITS.meshQuads;
  /** By the path of a list, in order: its boxes that became several, and how many. */
  private readonly splits = new Map<string, { index: number; count: number }[]>();
  private splitRoom: number = LIMITS.levelBoxes;

  constructor(private readonly error: z.core.$ZodErrorMap) {}

  body(body: JsonObject): JsonObject {
    return reviseOwners(
      body,
      (owner, shape, path) => this.map(owner, shape, path),
      (tile, path) => this.bigTile(tile, path),
    );
  }

  /** Where a fault of what was read lies in what was given, in which no box is split. */
  givenPath(path: Path): Path {
    const given: PropertyKey[] = [];
    for (const step of path) {
      let at = step;
      for (const { index, count } of this.splits.get(given.join('.')) ?? [])
        if (typeof at === 'number' && at > index) at = Math.max(index, at - (count - 1));
      given.push(at);
    }
    return given;
  }

  private map(owner: JsonObject, shape: ObjectShape, path: Path): JsonObject {
    const levels = this.parse(levelCount, owner.levels, [...path, 'levels']);
    if (owner.mesh === undefined) {
      const height = heightOfAll(owner.height ?? DEFAULT_MAP.height, levels);
      const fields = this.places(owner, { height, levels }, shape, path);
      return levels ? { ...fields, height } : fields;
    }
    for (const name of ['width', 'height'].filter((it) => owner[it] !== undefined))
      this.blame([...path, name], 'is not for a mesh, whose quads give its size');
    const mesh = this.mesh(owner.mesh, [...path, 'mesh']);
    const fields = this.places(owner, { height: levels ?? 1, levels, mesh: true }, shape, path);
    return { ...fields, ...(mesh && shapeOfMesh(mesh, levels)) };
  }

  private bigTile(tile: BigTile, path: Path): JsonObject {
    const levels = this.parse(levelCount, tile.size.levels, [...path, 'size', 'levels']);
    const height = heightOfAll(tile.size.height, levels);
    return {
      ...reviseTileAreas(tile, path, (box, at) => this.inRows(box, true, { height, levels }, at)),
      size: { ...tile.size, height },
    };
  }

  mesh(given: unknown, path: Path): QuadMesh | undefined {
    const fields = this.parse(fileMesh, given, path);
    if (!fields) return undefined;
    const { points, quads, ...settings } = fields;
    const { rings = 0, seed = DEFAULT_MAP.seed } = settings;
    this.room -= quads?.length ?? fewestQuads(rings);
    if (this.room < 0) {
      this.blame(path, `the limit is ${counted(LIMITS.meshQuads, 'quad')} for all meshes together`);
      return undefined;
    }
    const made = points && quads ? meshFromLists({ points, quads }) : organicMesh(rings, seed);
    const mesh = sharedMesh({ ...settings, ...made });
    const fault = quads && meshFault(mesh);
    if (fault) this.blame(path, fault);
    return mesh;
  }

  /** By default, of some fields of a map or a layer. */
  places(
    fields: JsonObject,
    space: Space,
    shape: ObjectShape = bodyShape().fields.get('maps')!,
    path: Path = [],
  ): JsonObject {
    return revisePlaces(fields, shape, path, (place, placeShape, placePath) => {
      if (!space.mesh && place.quad !== undefined)
        this.blame([...placePath, 'quad'], 'is only for a map with a "mesh"');
      const inPlan = space.mesh ? this.quad(place, placeShape, placePath) : place;
      return this.inRows(inPlan, placeShape.fields.has('levels'), space, placePath);
    });
  }

  /** One for each level that it lies on, unless their rows follow one another. */
  private inRows(given: JsonObject, isBox: boolean, space: Space, path: Path): JsonObject[] {
    const { z, ...rest } = given;
    const { levels: span, ...fields } = rest;
    const place = isBox ? fields : rest;
    const { levels: count = 1 } = space;
    const own = this.parse(levelRun, { z, levels: isBox ? span : undefined }, path);
    const [first, levels] = [own?.z ?? 0, own?.levels ?? 1];
    const [{ y }, height] = [place, isBox ? place.height : 1];
    const rows = typeof space.height === 'number' ? space.height / count : NaN;
    if (y === undefined && first > 0) this.blame([...path, 'z'], 'needs a place in the level');
    // The schema has the words for these.
    if (typeof y !== 'number' || typeof height !== 'number') return [place];
    if (first + levels > count)
      this.blame([...path, 'z'], `is too high for ${counted(count, 'level')}, counted from 0`);
    if (count === 1) return [place];
    if (y < 0 || y + height > rows)
      this.blame([...path, 'y'], `is outside a level of ${counted(rows, 'row')}`);
    if (isBox && height === rows) return [{ ...place, y: first * rows, height: levels * rows }];
    const length = levels > 1 && this.split(path, levels) ? levels : 1;
    return Array.from({ length }, (_, at) => ({ ...place, y: y + (first + at) * rows }));
  }

  /** Whether the box at this path may become so many. */
  private split(path: Path, count: number): boolean {
    const [list, index] = [path.slice(0, -1).join('.'), path.at(-1)];
    if (typeof index !== 'number') {
      this.blame([...path, 'levels'], 'must be 1 here');
      return false;
    }
    this.splitRoom -= count;
    if (this.splitRoom < 0) {
      const most = counted(LIMITS.levelBoxes, 'level');
      if (this.splitRoom + count >= 0)
        this.blame(path, `the limit is ${most} for all boxes together`);
      return false;
    }
    getOrInsert(this.splits, list, () => []).push({ index, count });
    return true;
  }

  private quad(place: JsonObject, shape: ObjectShape, path: Path): JsonObject {
    const stray = BY_ROWS.find((name) => shape.fields.has(name) && place[name] !== undefined);
    if (stray) this.blame([...path, stray], 'is not for a mesh, where a place is a "quad"');
    // A marker may have a tag in its stead.
    if (stray || (place.quad === undefined && place.kind && place.tag)) return place;
    const { quad, ...rest } = place;
    if (!shape.fields.has('count'))
      return { ...rest, x: this.parse(quadRun, { quad }, path)?.quad, y: 0 };
    const { count, ...others } = rest;
    const run = this.parse(quadRun, { quad, count }, path);
    return { ...others, x: run?.quad, y: 0, width: run?.count ?? 1, height: 1 };
  }

  private parse<T>(schema: z.ZodType<T>, value: unknown, path: Path): T | undefined {
    const parsed = schema.safeParse(value, { error: this.error });
    for (const issue of parsed.error?.issues ?? [])
      this.blame([...path, ...issue.path], issue.message);
    return parsed.data;
  }

  private blame(path: Path, message: string): void {
    if (this.faults.length < MOST_FAULTS) this.faults.push({ path, message });
  }
}

/** Anything but a whole number is left for the schema to refuse. */
function heightOfAll(height: unknown, levels: number = 1): unknown {
  return Number.isInteger(height) ? (height as number) * levels : height;
}

/** The opposite of `PlaceReader.body`. */
export function withPlacesWritten(body: JsonObject): JsonObject {
  const writeMap = (owner: JsonObject, shape: ObjectShape, path: Path): JsonObject => {
    const size = owner as unknown as GridShape;
    if (!size.mesh && !size.levels) return owner;
    const fields = revisePlaces(
      owner,
      shape,
      path,
      (place, placeShape) =>
        onLevels(place, placeShape.fields.has('levels'), size).map((it) =>
          size.mesh ? onQuads(it, placeShape) : it,
        ),
      stacked,
    );
    if (!size.mesh) return { ...fields, ...planSizeOf(size) };
    const { points, quads, ...settings } = size.mesh;
    const { width: _width, height: _height, ...rest } = fields;
    return { ...rest, mesh: { ...settings, ...listsOfMesh({ points, quads }) } };
  };
  return reviseOwners(body, writeMap, (tile, path) => {
    const size = tile.size as unknown as GridShape;
    return {
      ...reviseTileAreas(tile, path, (box) => onLevels(box, true, size), stacked),
      size: { ...size, ...planSizeOf(size) },
    };
  });
}

/** A rectangle may begin and end in the middle of a level. */
function onLevels(place: JsonObject, isBox: boolean, size: GridShape): JsonObject[] {
  const { y } = place as Partial<Rect>;
  const height = isBox ? (place.height as number) : undefined;
  if (y === undefined || (size.levels ?? 1) === 1) return [place];
  const [rows, end] = [planSizeOf(size).height, y + (height ?? 1)];
  const parts: JsonObject[] = [];
  for (let row = y; row < end;) {
    const [z, first] = [Math.floor(row / rows), row % rows];
    const levels = first === 0 ? Math.max(1, Math.floor((end - row) / rows)) : 1;
    const own = Math.min(rows - first, end - row);
    parts.push({
      ...place,
      y: first,
      ...(z > 0 && { z }),
      ...(height && { height: own }),
      ...(levels > 1 && { levels }),
    });
    row += own * levels;
  }
  return parts;
}

/** Joins each box to the one before it, if it stands squarely on that. */
function stacked(boxes: readonly JsonObject[]): JsonObject[] {
  const joined: JsonObject[] = [];
  const split = ({ z = 0, levels = 1, ...plan }: JsonObject): [number, number, string] => [
    z as number,
    levels as number,
    JSON.stringify(plan),
  ];
  for (const box of boxes) {
    const [[z, levels, plan], [below, count, under]] = [box, joined.at(-1) ?? {}].map(split);
    if (plan !== under || below + count !== z) joined.push(box);
    else joined.push({ ...joined.pop(), levels: count + levels });
  }
  return joined;
}

function onQuads(place: JsonObject, shape: ObjectShape): JsonObject {
  const isRun = shape.fields.has('count');
  const fields = Object.entries(place).flatMap(([name, value]): [string, unknown][] => {
    if (name === 'x') return [['quad', value]];
    if (isRun && name === 'width') return value === 1 ? [] : [['count', value]];
    return name === 'y' || name === 'quad' || (isRun && name === 'height') ? [] : [[name, value]];
  });
  return Object.fromEntries(fields);
}

function reviseOwners(
  body: JsonObject,
  changeMap: (map: JsonObject, shape: ObjectShape, path: Path) => JsonObject,
  changeTile: (tile: BigTile, path: Path) => JsonObject,
): JsonObject {
  const revised = { ...body };
  const revise = (name: string, change: (owner: JsonObject, path: Path) => JsonObject): void => {
    const owners = body[name];
    if (Array.isArray(owners))
      revised[name] = owners.map((it: unknown, at) => (isRecord(it) ? change(it, [name, at]) : it));
  };
  for (const name of MAP_LISTS)
    revise(name, (map, path) => changeMap(map, bodyShape().fields.get(name)!, path));
  revise('tiles', (tile, path) => (isRecord(tile.size) ? changeTile(tile as BigTile, path) : tile));
  return revised;
}

function reviseTileAreas(
  tile: BigTile,
  path: Path,
  change: (box: JsonObject, path: Path) => JsonObject[],
  join: BoxJoiner = (boxes) => boxes,
): JsonObject {
  const revised: JsonObject = { ...tile };
  for (const name of TILE_AREAS) {
    const area = tile[name];
    if (!Array.isArray(area)) continue;
    revised[name] = join(
      area.flatMap((box: JsonObject, at) =>
        isRecord(box) ? change(box, [...path, name, at]) : [box],
      ),
    );
  }
  return revised;
}

/** A place is whatever the schema gives a `quad`. */
function revisePlaces(
  owner: JsonObject,
  ownerShape: ObjectShape,
  ownerPath: Path,
  change: (place: JsonObject, shape: ObjectShape, path: Path) => JsonObject[],
  join: BoxJoiner = (boxes) => boxes,
): JsonObject {
  /** An entry of a list may become several. */
  const visit = (value: unknown, shape: ObjectShape | undefined, path: Path): unknown[] => {
    if (!isObject(value) || !shape?.fields.size) return [value];
    if (Array.isArray(value)) {
      const entries = value.flatMap((it, at) => visit(it, shape, [...path, at]));
      const areBoxes = shape.fields.has('quad') && shape.fields.has('levels');
      return [areBoxes ? join(entries as JsonObject[]) : entries];
    }
    if (shape.fields.has('quad')) return change(value, shape, path);
    const fields = Object.entries(value).map(([name, field]): [string, unknown] => [
      name,
      visit(field, shape.fields.get(name), [...path, name])[0],
    ]);
    return [Object.fromEntries(fields)];
  };
  return visit(owner, ownerShape, ownerPath)[0] as JsonObject;
}
