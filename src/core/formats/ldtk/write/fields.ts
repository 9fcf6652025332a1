/** Writes properties as fields. A game reads `__value`, and LDtk reads `realEditorValues`. */
import type { GameFile, PlainValue, TypedValue } from '../../../document/game-data';
import { clamped } from '../../../points';
import type { Point, Size } from '../../../points';
import { isObject } from '../../text/json';
import type { FieldDef, LdtkField, LdtkProject, LdtkRect } from '../schema';
import type { Definitions, FieldType } from './definitions';

export type Property = PlainValue | TypedValue;
/** By name. */
export type FieldValues = ReadonlyMap<string, Property>;

/** How LDtk's editor holds a value. Null takes the field's default. */
type Stored = PlainValue | null;

export interface FieldInstance extends LdtkField {
  readonly __tile: LdtkRect | null;
  readonly defUid: number;
  readonly realEditorValues: readonly unknown[];
}

export type EntityReference = {
  readonly entityIid: string;
  readonly layerIid: string;
  readonly levelIid: string;
  readonly worldIid: string;
};

export interface FieldContext {
  readonly defs: LdtkProject['defs'];
  /** By the id of an object, and by its iid. */
  readonly references: ReadonlyMap<unknown, EntityReference>;
  readonly pathOf: (reference: string, source?: GameFile['id']) => string;
  /** Of an entity: the cell that its points are counted from, and the grid that they stay in. */
  readonly place?: { readonly cell: Point; readonly grid: Size };
}

const WRAPPERS: Partial<Record<string, string>> = {
  F_Int: 'V_Int',
  F_Color: 'V_Int',
  F_Float: 'V_Float',
  F_Bool: 'V_Bool',
};
const ZEROS: Partial<Record<string, Stored>> = { F_Int: 0, F_Float: 0, F_Color: 0, F_Bool: false };

/** Adds a field for each name that `fields` lack. Gives the name that each field's value goes by. */
export function defineFields(
  definitions: Definitions,
  fields: FieldDef[],
  owners: readonly FieldValues[],
): Map<FieldDef, string> {
  const names = new Map(fields.map((def) => [def, def.identifier]));
  const known = new Set(names.values());
  for (const name of new Set(owners.flatMap((values) => [...values.keys()]))) {
    if (known.has(name)) continue;
    const all = owners.flatMap((values) => values.get(name) ?? []);
    const isArray = all.every((it) => itemsOf(it));
    const items = isArray ? all.flatMap((it) => itemsOf(it)!.filter((item) => item !== null)) : all;
    names.set(definitions.addField(name, typeForAll(items), fields, { isArray }), name);
  }
  return names;
}

export function fieldInstance(
  def: FieldDef,
  property: Property | undefined,
  context: FieldContext,
): FieldInstance {
  const { type } = typeOf(def);
  const preset = def.defaultOverride?.params[0] ?? null;
  const given = property === undefined ? [] : (def.isArray && itemsOf(property)) || [property];
  let stored = given.map((item) => (item === null ? null : storedOf(type, item, context)));
  // LDtk too drops a lost reference from a list.
  if (type === 'F_EntityRef') stored = stored.filter((it) => it !== null);
  // Such a field goes on following its default.
  if (!def.isArray && stored[0] === preset) stored = [];
  const fallback = preset ?? (def.canBeNull ? null : (ZEROS[type] ?? null));
  const values = (def.isArray ? stored : [stored.at(0) ?? null]).map((it) =>
    valueOf(def, it ?? fallback, context),
  );
  const id = WRAPPERS[type] ?? 'V_String';
  return {
    __identifier: def.identifier,
    __type: def.__type,
    __value: def.isArray ? values : values[0],
    __tile: pictureOf(def, values[0], context),
    defUid: def.uid,
    realEditorValues: stored.map((it) => (it === null ? null : { id, params: [it] })),
  };
}

function typeOf({ type }: FieldDef): { type: string; enumUid?: number } {
  if (typeof type !== 'string') return { type: type.id, enumUid: type.params[0] };
  const [name, uid] = type.split(/[()]/);
  return { type: name, enumUid: Number(uid) };
}

function itemsOf(property: Property): (Property | null)[] | undefined {
  const isList = typeof property === 'object' && Array.isArray(property.value);
  return isList ? (property.value as (Property | null)[]) : undefined;
}

/** What has no type in LDtk is written as text. */
function typeForAll(properties: readonly Property[]): FieldType {
  const types = new Set(properties.map(typeFor));
  if (types.has('F_Float')) types.delete('F_Int');
  if (types.size === 1) return [...types][0];
  return types.has('F_Text') ? 'F_Text' : 'F_String';
}

const TYPED: Partial<Record<string, FieldType>> = {
  float: 'F_Float',
  color: 'F_Color',
  file: 'F_Path',
  object: 'F_EntityRef',
};

function typeFor(property: Property): FieldType {
  const isTyped = typeof property === 'object';
  if (isTyped && Object.hasOwn(TYPED, property.type)) return TYPED[property.type]!;
  if (isTyped && property.customType === 'Point') return 'F_Point';
  const value = isTyped ? property.value : property;
  if (typeof value === 'boolean') return 'F_Bool';
  // LDtk's integers have 32 bits.
  if (typeof value === 'number') return value === (value | 0) ? 'F_Int' : 'F_Float';
  return typeof value === 'string' && value.includes('\n') ? 'F_Text' : 'F_String';
}

/** Null if the property does not suit the type. */
function storedOf(type: string, property: Property, context: FieldContext): Stored {
  const { value, source } =
    typeof property === 'object' ? property : { value: property, source: undefined };
  const members = isObject(value) ? value : {};
  switch (type) {
    case 'F_Int':
      return typeof value === 'number' ? Math.round(value) : null;
    case 'F_Float':
      return typeof value === 'number' ? value : null;
    case 'F_Bool':
      return typeof value === 'boolean' ? value : null;
    case 'F_Color': {
      // Tiled puts the alpha first.
      const digits = /^#(?:[\da-f]{2})?([\da-f]{6})$/i.exec(String(value))?.[1];
      return digits ? parseInt(digits, 16) : null;
    }
    case 'F_Path':
      return typeof value === 'string' && value ? context.pathOf(value, source) : null;
    case 'F_EntityRef':
      return context.references.get(value)?.entityIid ?? null;
    case 'F_Point': {
      const [{ x, y }, { place }] = [members, context];
      if (typeof x !== 'number' || typeof y !== 'number') return null;
      const cell = place && clamped(place.grid, { x: x + place.cell.x, y: y + place.cell.y });
      return `${cell?.x ?? x},${cell?.y ?? y}`;
    }
    case 'F_Tile': {
      const numbers = [members.x, members.y, members.w, members.h];
      return numbers.every(Number.isInteger) ? numbers.join() : null;
    }
    default:
      return typeof value === 'string' ? value : (JSON.stringify(value) ?? null);
  }
}

function valueOf(def: FieldDef, stored: Stored, { references }: FieldContext): unknown {
  if (stored === null) return null;
  const [x, y, w, h] = String(stored).split(',').map(Number);
  switch (typeOf(def).type) {
    case 'F_Color':
      return `#${Number(stored).toString(16).padStart(6, '0').toUpperCase()}`;
    case 'F_EntityRef':
      return references.get(stored);
    case 'F_Point':
      return { cx: x, cy: y };
    case 'F_Tile':
      return { tilesetUid: def.tilesetUid, x, y, w, h };
    default:
      return stored;
  }
}

/** The tile that a field has its entity show. */
function pictureOf(def: FieldDef, value: unknown, { defs }: FieldContext): LdtkRect | null {
  if (def.editorDisplayMode !== 'EntityTile') return null;
  const { type, enumUid } = typeOf(def);
  if (type === 'F_Tile') return (value ?? null) as LdtkRect | null;
  const values = [...defs.enums, ...defs.externalEnums].find(({ uid }) => uid === enumUid)?.values;
  return values?.find(({ id }) => id === value)?.tileRect ?? null;
}
