import stringify from 'json-stringify-pretty-compact';
import { printParseErrorCode, visit } from 'jsonc-parser';
import type { ParseErrorCode } from 'jsonc-parser';
import type * as z from 'zod';
import { checkNotEmpty, InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { checkJsonBulk } from './size-limits';

export function parseJson(text: string, mostValues: number = LIMITS.jsonValues): unknown {
  checkNotEmpty(text);
  checkJsonBulk(text, mostValues);
  return parseJsonOfAnySize(text);
}

export function parseJsonOfAnySize(text: string): unknown {
  try {
    return withoutProto(JSON.parse(text));
  } catch (error) {
    // JSON.parse is much the faster, but each engine words and places its errors in its own way.
    visit(text, { onError: refuse }, { disallowComments: true });
    throw error;
  }
}

const SYNTAX_FAULTS: Partial<Record<string, string>> = {
  InvalidSymbol: 'unexpected text',
  InvalidCommentToken: 'a comment',
  InvalidCharacter: 'a control character in the string',
  UnexpectedEndOfString: 'no closing quote for the string',
};

function refuse(
  code: ParseErrorCode,
  _at: number,
  _length: number,
  line: number,
  column: number,
): never {
  const name = printParseErrorCode(code);
  // The other names, such as "CommaExpected", say it well enough.
  const cause = SYNTAX_FAULTS[name] ?? name.replace(/\B(?=[A-Z])/g, ' ').toLowerCase();
  throw new InputError(`not valid JSON: ${cause} at ${lineAndColumn(line, column)}`);
}

/** Takes them counted from 0. */
export function lineAndColumn(line: number, column: number): string {
  return `line ${line + 1}, column ${column + 1}`;
}

/** Neither the schema nor the wire to the window takes a field of this name. */
function withoutProto(value: unknown): unknown {
  if (!isObject(value)) return value;
  Reflect.deleteProperty(value, '__proto__');
  for (const member of Array.isArray(value) ? value : Object.values(value)) withoutProto(member);
  return value;
}

/** Short objects and lists stay on one line, which suits both readers and `git diff`. */
export function printJson(value: unknown): string {
  return `${stringify(value, { maxLength: 100 })}\n`;
}

/** Such as `tiles[2] ("bend").weight`: an id is easier to find than an index. */
export function describePath(root: unknown, path: readonly PropertyKey[]): string {
  let value = root;
  const steps = path.map((key) => {
    value = isObject(value) ? value[key] : undefined;
    if (typeof key !== 'number') return `.${String(key)}`;
    return isObject(value) && typeof value.id === 'string'
      ? `[${key}] ("${value.id}")`
      : `[${key}]`;
  });
  return steps.join('').slice(1);
}

export function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null;
}

/** An object that is no list. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return isObject(value) && !Array.isArray(value);
}

/** A file's name does not always tell it from JSON. */
export function isXml(text: string): boolean {
  return /^\s*</.test(text);
}

/** Refuses fields that do not fit, with the path to the first fault. */
export function checked<T>(schema: z.ZodType<T>, fields: unknown): T {
  const parsed = schema.safeParse(fields, { reportInput: true });
  if (parsed.success) return parsed.data;
  const [{ path, message, input }] = parsed.error.issues;
  const cause = input === undefined ? 'is missing' : message;
  throw new InputError([describePath(fields, path), cause].filter(Boolean).join(': '));
}

/** A field that other programs write as text, a number or a flag. Anything else counts as blank. */
export function textOf(value: unknown): string {
  return isPlain(value) ? String(value) : '';
}

export function isPlain(value: unknown): value is string | number | boolean {
  return ['string', 'number', 'boolean'].includes(typeof value);
}
