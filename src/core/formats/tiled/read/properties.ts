/** Tiled's custom properties, with their types. */
import type { PlainValue, Properties, TypedValue } from '../../../document/game-data';
import { InputError } from '../../../errors';
import { LIMITS } from '../../../limits';
import { counted } from '../../../words';
import { checked, isObject } from '../../text/json';
import { isTrue, propertiesSchema } from './schema';
import type { PropertyData } from './schema';

const NUMBER_TYPES = ['int', 'float', 'object'];

/** `sourceOf` gives the id of the `GameFile` that a path names. */
export function readProperties(
  list: readonly PropertyData[],
  sourceOf: (reference: string) => string | undefined,
): Properties | undefined {
  const typed = (property: PropertyData): PlainValue | TypedValue => {
    const customType = property.propertytype || undefined;
    const members = membersOf(property);
    if (members)
      return { type: 'class', customType, value: readProperties(members, sourceOf) ?? {} };
    const value = plainValueOf(property);
    const type = property.type || typeOf(value);
    if (type === typeOf(value) && !customType) return value;
    return {
      type,
      customType,
      value,
      source: type === 'file' ? sourceOf(String(value)) : undefined,
    };
  };
  return byName(list.map((property) => [property.name, typed(property)]));
}

/** For a tile, whose values have no types. A class's members are named like "loot.gold". */
export function readPlainProperties(
  list: readonly PropertyData[],
): Record<string, PlainValue> | undefined {
  const entriesOf = (properties: readonly PropertyData[], prefix: string): [string, PlainValue][] =>
    properties.flatMap((property) => {
      const [name, members] = [prefix + property.name, membersOf(property)];
      return members ? entriesOf(members, `${name}.`) : [[name, plainValueOf(property)]];
    });
  return byName(entriesOf(list, ''));
}

function byName<Value>(entries: readonly [string, Value][]): Record<string, Value> | undefined {
  if (entries.length > LIMITS.properties) {
    const most = counted(LIMITS.properties, 'property', 'properties');
    throw new InputError(`has more than the limit of ${most}`);
  }
  // No plain object can have a field of that name.
  const named = entries.filter(([name]) => name !== '__proto__');
  return named.length > 0 ? Object.fromEntries(named) : undefined;
}

function membersOf({ value }: PropertyData): PropertyData[] | undefined {
  return isObject(value) ? checked(propertiesSchema, value) : undefined;
}

function plainValueOf({ type, value }: PropertyData): PlainValue {
  if (type === 'bool') return isTrue(value);
  if (NUMBER_TYPES.includes(type)) return Number.isFinite(Number(value)) ? Number(value) : 0;
  if (typeof value === 'boolean' || Number.isFinite(value)) return value as PlainValue;
  return typeof value === 'string' ? value : '';
}

/** The type that a plain value goes back to Tiled with. Its whole numbers have 32 bits. */
function typeOf(value: PlainValue): string {
  if (typeof value === 'number') return value === (value | 0) ? 'int' : 'float';
  return typeof value === 'string' ? 'string' : 'bool';
}
