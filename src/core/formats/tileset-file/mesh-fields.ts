/**
 * In the file, a map on a mesh has no width and height, and its places are quads. Everywhere else it
 * is one row of cells. This converts between the two, before the schema reads and after it writes.
 */
import type * as z from 'zod';
import { DEFAULT_MAP } from '../../document/defaults';
import { shapeOfMesh } from '../../grid/grids';
import { meshFault } from '../../grid/mesh/mesh-fault';
import { fewestQuads, organicMesh } from '../../grid/mesh/organic-mesh';
import { listsOfMesh, meshFromLists, sharedMesh } from '../../grid/quad-mesh';
import type { QuadMesh } from '../../grid/quad-mesh';
import { LIMITS } from '../../limits';
import { counted } from '../../words';
import { isObject } from '../text/json';
import type { Fault } from './fault';
import { bodyShape } from './foreign-fields';
import type { ObjectShape } from './foreign-fields';
import { fileMesh, quadRun } from './value-schemas';

type JsonObject = Record<string, unknown>;
type Path = Fault['path'];

const MESH_OWNERS = ['maps', 'examples'];
const BY_ROWS = ['x', 'y', 'width', 'height'];
const MOST_FAULTS = 1000;

/** It takes unchecked JSON. What it returns is of use only if `faults` is empty. */
export class MeshReader {
  readonly faults: Fault[] = [];
  private room: number = LIMITS.meshQuads;

  constructor(private readonly error: z.core.$ZodErrorMap) {}

  body(body: JsonObject): JsonObject {
    return reviseOwners(body, (owner, shape, path) => {
      if (owner.mesh === undefined) return this.places(owner, false, shape, path);
      for (const name of ['width', 'height'].filter((it) => owner[it] !== undefined))
        this.blame([...path, name], 'is not for a mesh, whose quads give its size');
      const mesh = this.mesh(owner.mesh, [...path, 'mesh']);
      return { ...this.places(owner, true, shape, path), ...(mesh && shapeOfMesh(mesh)) };
    });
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
    isOnMesh: boolean,
    shape: ObjectShape = bodyShape().fields.get('maps')!,
    path: Path = [],
  ): JsonObject {
    return revisePlaces(fields, shape, path, (place, placeShape, placePath) => {
      if (isOnMesh) return this.quad(place, placeShape, placePath);
      if (place.quad !== undefined)
        this.blame([...placePath, 'quad'], 'is only for a map with a "mesh"');
      return place;
    });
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

/** The opposite of `MeshReader.body`. */
export function withMeshesWritten(body: JsonObject): JsonObject {
  const writePlace = (place: JsonObject, shape: ObjectShape): JsonObject => {
    const isRun = shape.fields.has('count');
    const fields = Object.entries(place).flatMap(([name, value]): [string, unknown][] => {
      if (name === 'x') return [['quad', value]];
      if (isRun && name === 'width') return value === 1 ? [] : [['count', value]];
      return name === 'y' || name === 'quad' || (isRun && name === 'height') ? [] : [[name, value]];
    });
    return Object.fromEntries(fields);
  };
  return reviseOwners(body, (owner, shape, path) => {
    if (!owner.mesh) return owner;
    const { points, quads, ...settings } = owner.mesh as QuadMesh;
    const { width: _width, height: _height, ...rest } = owner;
    const mesh = { ...settings, ...listsOfMesh({ points, quads }) };
    return { ...revisePlaces(rest, shape, path, writePlace), mesh };
  });
}

type Revision = (object: JsonObject, shape: ObjectShape, path: Path) => JsonObject;

function reviseOwners(body: JsonObject, change: Revision): JsonObject {
  const revised = { ...body };
  for (const name of MESH_OWNERS) {
    const [owners, shape] = [body[name], bodyShape().fields.get(name)!];
    if (!Array.isArray(owners)) continue;
    revised[name] = owners.map((owner: unknown, at) =>
      isObject(owner) && !Array.isArray(owner) ? change(owner, shape, [name, at]) : owner,
    );
  }
  return revised;
}

/** A place is whatever the schema gives a `quad`. */
function revisePlaces(
  owner: JsonObject,
  ownerShape: ObjectShape,
  ownerPath: Path,
  change: Revision,
): JsonObject {
  const visit = (value: unknown, shape: ObjectShape | undefined, path: Path): unknown => {
    if (!isObject(value) || !shape?.fields.size) return value;
    if (Array.isArray(value)) return value.map((it, at) => visit(it, shape, [...path, at]));
    if (shape.fields.has('quad')) return change(value, shape, path);
    const fields = Object.entries(value).map(([name, field]): [string, unknown] => [
      name,
      visit(field, shape.fields.get(name), [...path, name]),
    ]);
    return Object.fromEntries(fields);
  };
  return visit(owner, ownerShape, ownerPath) as JsonObject;
}
