/** Small changes to a file: to its bytes, or to its structure so that they get past its parser. */
import { deflateSync, inflateSync } from 'node:zlib';
import { parseXml } from '@rgrove/parse-xml';
import { quoteXml } from '../../src/core/formats/text/xml-writer';
import { pngChunk } from '../../src/main/files/png-chunks';

export const pick = (random, items) => items[random.below(items.length)];

const NUMBERS = [0, 1, 2, 3, 7, 8, -1, 0.5, 1e-320, 255, 257, 2049, 65536, 2 ** 31, 2 ** 32 - 1];
const HUGE = [1e12, 2 ** 53 - 1, -(2 ** 53), 1e308];
const TEXTS = ['', ' ', '@', 'a@9', '.', '..', '../x', '\0', '\n', '\ud800', '🧱', '"<&>', '$&'];
const NAMES = ['__proto__', 'constructor', 'toString', 'length', 'NaN', 'x'.repeat(1100)];
const OTHERS = [null, true, false, [], {}, [[]], [null], { toString: 0 }];

function repeat(random, value, change) {
  let changed = value;
  for (let left = pick(random, [1, 1, 1, 2, 4]); left > 0; left--) changed = change(changed);
  return changed;
}

export function mutateBytes(random, original) {
  return repeat(random, Buffer.from(original), (bytes) => {
    const at = random.below(bytes.length + 1);
    const end = at + 1 + random.below(pick(random, [2, 8, 64]));
    const put = (part, until = at + part.length) =>
      Buffer.concat([bytes.subarray(0, at), Buffer.from(part), bytes.subarray(until)]);
    const word = Buffer.from(Uint32Array.of(pick(random, NUMBERS)).buffer);
    return pick(random, [
      () => put([bytes[at] ^ (1 << random.below(8))]),
      () => put([bytes[at] + pick(random, [-1, 1])]),
      () => put([random.below(256)]),
      () => put(word.subarray(0, pick(random, [2, 4]))),
      () => put(word.reverse()),
      () => put([], pick(random, [end, end, bytes.length])),
      () => put(bytes.subarray(at, end), at),
    ])();
  });
}

const isBranch = (value) => typeof value === 'object' && value && !ArrayBuffer.isView(value);

function slotsOf(holder) {
  return Object.keys(holder).flatMap((key) => [
    { holder, key },
    ...(isBranch(holder[key]) ? slotsOf(holder[key]) : []),
  ]);
}

/** Changes plain data. Most changes keep a value's type, or borrow another value of the file. */
export function mutateTree(random, original) {
  return repeat(random, structuredClone(original), (root) => {
    const slots = slotsOf(root);
    if (slots.length === 0) return root;
    const { holder, key } = pick(random, slots);
    const old = holder[key];
    const borrow = (fits) => {
      const slot = pick(random, slots.filter(fits));
      return slot.holder[slot.key];
    };
    const set = (value) => (holder[key] = structuredClone(value));
    const isNumber = typeof old === 'number' || (typeof old === 'string' && /^\d+$/.test(old));
    pick(random, [
      () => set(borrow((other) => other.key === key)),
      () => set(borrow((other) => typeof other.holder[other.key] === typeof old)),
      () => set(isNumber ? Number(old) + pick(random, [-1, 1]) : typeof old !== 'boolean' || !old),
      () => set(pick(random, isNumber ? [...NUMBERS, ...HUGE] : [...TEXTS, ...NAMES])),
      () => set(pick(random, OTHERS)),
      () => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]),
      () => (Array.isArray(holder) ? holder.push(structuredClone(old)) : delete holder[key]),
      () => typeof old === 'string' && set(mutateBytes(random, old).toString()),
    ])();
    return root;
  });
}

/** Now and then a string is changed wherever it occurs, which keeps references to it whole. */
export function mutateJson(random, text) {
  if (random.below(5) > 0) return JSON.stringify(mutateTree(random, JSON.parse(text)));
  const [, old] = pick(random, [...text.matchAll(/"(?:id|name)": ?"([^"]+)"/g), ['', '']]);
  const name = JSON.stringify(pick(random, [...TEXTS, ...NAMES])).slice(0, -1);
  return text.replaceAll(`"${old}"`, () => `${name}"`).replaceAll(`"${old}@`, () => `${name}@`);
}

export function mutateXml(random, text) {
  const treeOf = ({ name, attributes, children, text }) =>
    name ? { [name]: { ...attributes, in: children.map(treeOf).filter(Boolean) } } : text?.trim();
  const plain = (value) =>
    quoteXml(isBranch(value) ? JSON.stringify(value) : String(value)).slice(1, -1);
  const print = (node) => {
    if (!isBranch(node)) return plain(node);
    const [[name, element] = ['empty', {}]] = Object.entries(node);
    const { in: inner = [], ...attributes } = isBranch(element) ? element : {};
    const pairs = Object.entries(attributes).map(([key, value]) => ` ${key}="${plain(value)}"`);
    return `<${name}${pairs.join('')}>${[inner].flat().map(print).join('')}</${name}>`;
  };
  const changed = mutateTree(random, treeOf(parseXml(text).root));
  return print(changed);
}

/** Drops, repeats, swaps or changes one of a binary file's chunks. */
export function mutateChunks(random, original, change) {
  return repeat(random, original, (chunks) => {
    const at = random.below(chunks.length);
    const changed = () => chunks.with(at, change(chunks[at]));
    return pick(random, [
      changed,
      changed,
      changed,
      () => (chunks.length > 1 ? chunks.toSpliced(at, 1) : chunks),
      () => chunks.toSpliced(at, 0, pick(random, chunks)),
      () => chunks.with(at, pick(random, chunks)),
    ])();
  });
}

/** The checksums stay right, and the pixels stay well packed. */
export function mutatePng(random, bytes) {
  const chunks = [];
  for (let at = 8; at < bytes.length; at += 12 + bytes.readUInt32BE(at)) {
    const name = bytes.toString('latin1', at + 4, at + 8);
    const data = bytes.subarray(at + 8, at + 8 + bytes.readUInt32BE(at));
    chunks.push([name, name === 'IDAT' ? inflateSync(data) : data]);
  }
  const changed = mutateChunks(random, chunks, ([name, data]) => [name, mutateBytes(random, data)]);
  return Buffer.concat([
    bytes.subarray(0, 8),
    ...changed.map(([name, data]) => pngChunk(name, name === 'IDAT' ? deflateSync(data) : data)),
  ]);
}

export function mutateFile(random, bytes) {
  if (random.below(4) === 0) return mutateBytes(random, bytes);
  if (bytes[0] === 0x89) return mutatePng(random, bytes);
  const text = bytes.toString();
  return Buffer.from((text.startsWith('<') ? mutateXml : mutateJson)(random, text));
}
