import stringify from 'json-stringify-pretty-compact';
import { checkNotEmpty, InputError, messageOf } from '../errors';
import { LIMITS } from '../limits';
import { checkJsonBulk } from './bulk';

export function parseJson(text: string, mostValues: number = LIMITS.jsonValues): unknown {
  checkNotEmpty(text);
  checkJsonBulk(text, mostValues);
  return parseJsonOfAnySize(text);
}

export function parseJsonOfAnySize(text: string): unknown {
  try {
    return withoutProto(JSON.parse(text));
  } catch (error) {
    const message = messageOf(error);
    const cause = message.replace(/(?: in JSON)? at position .*|, (?:\.\.\.)?".*/s, '');
    const place = lineAndColumn(text, faultPosition(text, message));
    throw new InputError(`not valid JSON: ${cause.replace(/\s+/g, ' ')} at ${place}`);
  }
}

/** Neither the schema nor the wire to the window takes a field of this name. */
function withoutProto(value: unknown): unknown {
  if (!isObject(value)) return value;
  Reflect.deleteProperty(value, '__proto__');
  for (const member of Array.isArray(value) ? value : Object.values(value)) withoutProto(member);
  return value;
}

function lineAndColumn(text: string, position: number): string {
  let [line, start] = [1, 0];
  for (let at = 0; at < position; at++) {
    if (text[at] !== '\n') continue;
    line++;
    start = at + 1;
  }
  return `line ${line}, column ${position - start + 1}`;
}

const STRAY_TOKEN = 'Unexpected token';

/** V8 gives no position for a stray token. It ends the shortest start of the text that has one. */
function faultPosition(text: string, message: string): number {
  if (!message.startsWith(STRAY_TOKEN)) {
    return Number(/at position (\d+)/.exec(message)?.[1] ?? text.length);
  }
  let [clean, faulty] = [0, text.length];
  while (faulty - clean > 1) {
    const middle = (clean + faulty) >>> 1;
    if (hasStrayToken(text.slice(0, middle))) faulty = middle;
    else clean = middle;
  }
  return clean;
}

function hasStrayToken(text: string): boolean {
  try {
    JSON.parse(text);
    return false;
  } catch (error) {
    return messageOf(error).startsWith(STRAY_TOKEN);
  }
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

/** A file's name does not always tell it from JSON. */
export function isXml(text: string): boolean {
  return /^\s*</.test(text);
}
