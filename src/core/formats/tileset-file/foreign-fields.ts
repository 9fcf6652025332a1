/** Fields that the schema lacks: which of them a file may not have, and how those are set aside. */
import { isObject } from '../text/json';
import type { Fault } from './fault';
import { bodyJsonSchema } from './schema';
import { isSideLookalike } from './value-schemas';

/** The fields of one kind of object. A list has the shape of its entries. */
export interface ObjectShape {
  /** The fields that lead to it, such as "maps.zones". */
  readonly place: string;
  readonly fields: Map<string, ObjectShape>;
  /** Names that the model uses and the file does not. */
  readonly reserved: readonly string[];
}

type JsonObject = Record<string, unknown>;

/** By place. */
const RESERVED: Readonly<Partial<Record<string, string>>> = {
  examples: 'grid',
  stamps: 'grid mesh',
};

const LONGEST_MISSPELT = 40;
const MOST_FAULTS = 1000;

let root: ObjectShape | undefined;

/** Of the file without its header. */
export function bodyShape(): ObjectShape {
  return (root ??= shapeOf([bodyJsonSchema()], ''));
}

/** Has the fields of all the `schemas`, and of all their alternatives. */
function shapeOf(schemas: readonly unknown[], place: string): ObjectShape {
  const fieldsOf = (schema: unknown): [string, unknown][] => {
    if (!isObject(schema)) return [];
    const inner = [schema.items, schema.anyOf, schema.oneOf, schema.allOf].flat();
    return [...Object.entries(schema.properties ?? {}), ...inner.flatMap(fieldsOf)];
  };
  const all = schemas.flatMap(fieldsOf);
  const fields = new Map<string, ObjectShape>();
  for (const [name] of all) {
    const own = all.filter(([other]) => other === name).map(([, schema]) => schema);
    if (!fields.has(name)) fields.set(name, shapeOf(own, place ? `${place}.${name}` : name));
  }
  const reserved = RESERVED[place]?.split(' ') ?? [];
  return { place, fields, reserved: reserved.filter((name) => !fields.has(name)) };
}

/** Whether the name is the mark of another program's field, which no release will read. */
export function isMarkedForeign(name: string): boolean {
  return /^([$_]|x-)/.test(name);
}

/** The first of `names` that `name` is a near miss of. `has` tells what else its object holds. */
export function likelyMeant(
  name: string,
  names: Iterable<string>,
  has: (name: string) => boolean,
): string | undefined {
  if (name.length > LONGEST_MISSPELT || isMarkedForeign(name)) return undefined;
  return [...names].find((known) => isMisspelt(name, known, has(known)));
}

/** Whether a field that the shape lacks is refused, and why. */
export function faultOfField(
  { fields, reserved }: ObjectShape,
  name: string,
  has: (name: string) => boolean,
): string | undefined {
  if (reserved.includes(name)) return 'is not supported by this Tilewright';
  // grid-fields.ts has its own words for these.
  if (fields.has('north') && isSideLookalike(name)) return undefined;
  const meant = likelyMeant(name, [...fields.keys(), ...reserved], has);
  if (meant === undefined) return undefined;
  const guess = fields.has(meant) ? `; did you mean "${meant}"?` : `, and too like "${meant}".`;
  return `is not a field${guess} Another program’s field can be named "x-${name}"`;
}

function faultIn(object: JsonObject, shape: ObjectShape, name: string): string | undefined {
  if (shape.fields.has(name) || object[name] === undefined) return undefined;
  return faultOfField(shape, name, (other) => object[other] !== undefined);
}

/** Misspelt and reserved fields. Nothing need have checked `body`. */
export function findFieldFaults(body: unknown): Fault[] {
  const faults: Fault[] = [];
  const visit = (value: unknown, shape: ObjectShape, path: readonly PropertyKey[]): void => {
    if (!isObject(value) || faults.length >= MOST_FAULTS) return;
    if (Array.isArray(value)) return value.forEach((it, at) => visit(it, shape, [...path, at]));
    for (const name of Object.keys(value)) {
      const inner = shape.fields.get(name);
      if (inner?.fields.size) visit(value[name], inner, [...path, name]);
      const message = faults.length < MOST_FAULTS && faultIn(value, shape, name);
      if (message) faults.push({ path: [...path, name], message });
    }
  };
  visit(body, bodyShape(), []);
  return faults;
}

/**
 * Gives each field that `clashes` a name of its own, and keeps its value. By default those are the
 * fields that would be refused, as "mark" is once the "mask" beside it is gone.
 */
export function withClashesSetAside(
  body: object,
  clashes: (object: JsonObject, shape: ObjectShape, name: string) => unknown = faultIn,
): JsonObject {
  const visit = (value: unknown, shape?: ObjectShape): unknown => {
    if (!isObject(value) || !shape?.fields.size) return value;
    if (Array.isArray(value)) return value.map((it) => visit(it, shape));
    return Object.fromEntries(
      Object.entries(value).map(([name, field]) =>
        clashes(value, shape, name)
          ? [asideName(name, (other) => Object.hasOwn(value, other)), field]
          : [name, visit(field, shape.fields.get(name))],
      ),
    );
  };
  return visit(body, bodyShape()) as JsonObject;
}

export function asideName(name: string, has: (name: string) => boolean): string {
  let free = `x-${name}`;
  while (has(free)) free = `x-${free}`;
  return free;
}

/**
 * Other programs may add fields, so only a near miss counts. One beside the field that it resembles
 * is taken for another word, as "speed" is beside "seed", and so is one with another first letter.
 */
function isMisspelt(name: string, known: string, isKnownThere: boolean): boolean {
  const [given, meant] = [
    name.toLowerCase().replace(/[\s_-]/g, ''),
    known.toLowerCase().replace('-', ''),
  ];
  if (given === meant) return true;
  if (isKnownThere || given[0] !== meant[0] || meant.length < 3) return false;
  return given === `${meant}imum` || differByOneSlip(given, meant);
}

/** A letter added, dropped or changed, or two swapped. */
function differByOneSlip(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restsMatch = (skipA: number, skipB: number): boolean =>
    a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restsMatch(2, 2);
  return restsMatch(1, 0) || restsMatch(0, 1) || restsMatch(1, 1) || isSwap;
}
