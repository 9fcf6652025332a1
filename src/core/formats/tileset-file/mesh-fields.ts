/**
 * In the file, a map on a mesh has no width and height, and its places are quads. Everywhere else it
 * is one row of cells. This converts between the two, before the schema reads and after it writes.
 */
import * as z from 'zod';
import { DEFAULT_MAP } from '../../document/defaults';
import { meshFault } from '../../grid/mesh/mesh-fault';
import { fewestQuads, organicMesh } from '../../grid/mesh/organic-mesh';
import { countQuads, listsOfMesh, meshFromLists, sharedMesh } from '../../grid/quad-mesh';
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

/** Nothing need have checked `body`. What is returned is of use only if there are no faults. */
export function withMeshesRead(
  body: JsonObject,
  error: z.core.$ZodErrorMap,
): { body: JsonObject; faults: Fault[] } {
  const faults: Fault[] = [];
  const blame = (path: Path, message: string): void => {
    if (faults.length < MOST_FAULTS) faults.push({ path, message });
  };
  const parse = <T>(schema: z.ZodType<T>, value: unknown, path: Path): T | undefined => {
    const parsed = schema.safeParse(value, { error });
    for (const issue of parsed.error?.issues ?? []) blame([...path, ...issue.path], issue.message);
    return parsed.data;
  };

  let room: number = LIMITS.meshQuads;
  const readMesh = (given: unknown, path: Path): QuadMesh | undefined => {
    const fields = parse(fileMesh, given, path);
    if (!fields) return undefined;
    const { points, quads, ...settings } = fields;
    const { rings = 0, seed = DEFAULT_MAP.seed } = settings;
    room -= quads?.length ?? fewestQuads(rings);
    if (room < 0) {
      blame(path, `the limit is ${counted(LIMITS.meshQuads, 'quad')} for all meshes together`);
      return undefined;
    }
    const made = points && quads ? meshFromLists({ points, quads }) : organicMesh(rings, seed);
    const mesh = sharedMesh({ ...settings, ...made });
    const fault = quads && meshFault(mesh);
    if (fault) blame(path, fault);
    return mesh;
  };

  const readPlace = (place: JsonObject, shape: ObjectShape, path: Path): JsonObject => {
    const stray = BY_ROWS.find((name) => shape.fields.has(name) && place[name] !== undefined);
    if (stray) blame([...path, stray], 'is not for a mesh, where a place is a "quad"');
    // A marker may have a tag in its stead.
    if (stray || (place.quad === undefined && place.kind && place.tag)) return place;
    const { quad, count, ...rest } = place;
    if (!shape.fields.has('count'))
      return { ...place, quad: undefined, x: parse(quadRun, { quad }, path)?.quad, y: 0 };
    const run = parse(quadRun, { quad, count }, path);
    return { ...rest, x: run?.quad, y: 0, width: run?.count ?? 1, height: 1 };
  };

  const refuseQuad = (place: JsonObject, _shape: ObjectShape, path: Path): JsonObject => {
    if (place.quad !== undefined) blame([...path, 'quad'], 'is only for a map with a "mesh"');
    return place;
  };

  const read = reviseOwners(body, (owner, shape, path) => {
    if (owner.mesh === undefined) return revisePlaces(owner, shape, path, refuseQuad);
    for (const name of ['width', 'height'].filter((it) => owner[it] !== undefined))
      blame([...path, name], 'is not for a mesh, whose quads give its size');
    const mesh = readMesh(owner.mesh, [...path, 'mesh']);
    const size = { width: mesh && countQuads(mesh), height: 1 };
    return { ...revisePlaces(owner, shape, path, readPlace), ...size, mesh };
  });
  return { body: read, faults };
}

/** The opposite of `withMeshesRead`. */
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
