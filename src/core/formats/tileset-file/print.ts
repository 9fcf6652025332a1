/** Lays a tileset file out in lines, so that what two people change apart shares none. */
import stringify from 'json-stringify-pretty-compact';
import { isObject } from '../text/json';

const LINE_LENGTH = 100;

/** These have a line for each field or entry, however short they are. */
const SPREAD =
  /^(|\.dismissed|\.(tiles|stamps)(\.\d+)?|\.maps(\.\d+(\.changes|\.mesh|\.layers(\.\d+)?)?)?)$/;
/** These have several entries on a line, always as many, so that a moved point changes one line. */
const PACKED = /^\.maps\.\d+\.mesh\.(points|quads)$/;
const PACKED_ENTRIES = 4;
/** These have one line, however long they are. */
const UNBROKEN = /^\.(maps\.\d+\.changes|dismissed)\.\d+$/;

export function printLines(body: object): string {
  return `${print(body, '', '', '')}\n`;
}

function print(value: unknown, path: string, indent: string, label: string): string {
  if (PACKED.test(path) && Array.isArray(value)) return printPacked(value, indent, label);
  const entries = isObject(value) && SPREAD.test(path) ? Object.entries(value) : [];
  const given = entries.filter(([, member]) => member !== undefined);
  if (given.length === 0) {
    const maxLength = UNBROKEN.test(path) ? Infinity : LINE_LENGTH - indent.length - label.length;
    // With a replacer it first drops undefined fields, for whose commas it would otherwise leave room.
    const text = stringify(value, { maxLength, replacer: (_, member: unknown) => member });
    return indent + label + text.replaceAll('\n', `\n${indent}`);
  }
  const isList = Array.isArray(value);
  const lines = given.map(([key, member]) =>
    print(member, `${path}.${key}`, `${indent}  `, isList ? '' : `${JSON.stringify(key)}: `),
  );
  const [open, close] = isList ? '[]' : '{}';
  return `${indent}${label}${open}\n${lines.join(',\n')}\n${indent}${close}`;
}

function printPacked(lists: readonly number[][], indent: string, label: string): string {
  const lines = Array.from({ length: Math.ceil(lists.length / PACKED_ENTRIES) }, (_, line) => {
    const entries = lists.slice(line * PACKED_ENTRIES, (line + 1) * PACKED_ENTRIES);
    return `${indent}  ${entries.map((it) => `[${it.join(', ')}]`).join(', ')}`;
  });
  return `${indent}${label}[\n${lines.join(',\n')}\n${indent}]`;
}
