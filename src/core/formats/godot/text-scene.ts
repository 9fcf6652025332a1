/** The syntax of Godot's text scenes. */
import type { Properties, TypedValue } from '../../document/game-data';
import { fromHex } from '../../pixels/color';
import type { Point } from '../../points';
import { isObject } from '../text/json';

/** Values are written already. One that is undefined is left out. */
export type Fields = readonly (readonly [name: string, value: string | undefined])[];

export function section(tag: string, attributes: Fields, fields: Fields = []): string {
  const given = (list: Fields): Fields => list.filter(([, value]) => value !== undefined);
  const head = [tag, ...given(attributes).map(([name, value]) => `${name}=${value}`)].join(' ');
  return [`[${head}]`, ...given(fields).map(([name, value]) => `${name} = ${value}`), ''].join(
    '\n',
  );
}

export function text(value: string): string {
  // Godot reads JSON's escapes, but refuses half of a surrogate pair.
  return JSON.stringify(value.replace(/\p{Cs}/gu, '\ufffd'));
}

export function call(type: string, ...values: readonly (number | string)[]): string {
  return listCall(type, values);
}

export function listCall(type: string, values: ArrayLike<number | string>): string {
  const printed = Array.from(values, (it) => (typeof it === 'number' ? Number(it.toFixed(6)) : it));
  return `${type}(${printed.join(', ')})`;
}

export function points(list: readonly Point[]): string {
  return listCall(
    'PackedVector2Array',
    list.flatMap(({ x, y }) => [x, y]),
  );
}

export function color(hex: string, opacity: number = 1): string {
  const [red, green, blue, alpha] = [0, 8, 16, 24].map(
    (shift) => ((fromHex(hex) >>> shift) & 255) / 255,
  );
  return call('Color', red, green, blue, alpha * opacity);
}

/** Without a point, Godot would take it for an integer. */
export function float(value: number): string {
  return /[.e]/.test(String(value)) ? String(value) : `${value}.0`;
}

export function variant(value: unknown): string {
  if (typeof value === 'string') return text(value);
  if (typeof value === 'number') return Number.isSafeInteger(value) ? String(value) : float(value);
  if (Array.isArray(value)) return `[${value.map(property).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value ?? null);
  const members = Object.entries(value).map(([name, it]) => `${text(name)}: ${property(it)}`);
  return `{${members.join(', ')}}`;
}

/** A node's metadata, whose names must be identifiers. */
export function metadata(properties: Properties = {}): Fields {
  const taken = new Set<string>();
  return Object.entries(properties).map(([wanted, value]) => {
    let name = wanted.replace(/\W/g, '_').replace(/^(\d|$)/, '_$&');
    while (taken.has(name)) name += '_';
    taken.add(name);
    return [`metadata/${name}`, property(value)];
  });
}

function property(given: unknown): string {
  if (!isObject(given) || !('type' in given && 'value' in given)) return variant(given);
  const { type, value } = given as unknown as TypedValue;
  return type === 'float' && typeof value === 'number' ? float(value) : variant(value);
}
