/**
 * A cache of what is computed from a row: its support, its weight and its ranks. A map has few different rows, so
 * these are remembered in a table of fixed size, where a new row takes the place of an old one.
 */
import { allocate, allocateZeros, arenaEnd } from './arena';
import { countOptions, isSparse, rowBytes, supportBytes, unite, weights } from './options';
import { GOLDEN_RATIO } from './random';
import { copyRow, sameRows } from './rows';
import { reserveLinks } from './sparse';
import { reserveUnions, uniteByBytes } from './unions';
import { reserveSums, sumsOf } from './sums';

/** An entry begins with a u16 rank for each measure, lowest first, and a u16 count of its options. */
const ALIKE: usize = 0;
const BY_ENTROPY: usize = 2;
const BY_COUNT: usize = 4;
const COUNT: usize = 6;
/** Then come its weight as an f64, its row and its support. */
const WEIGHT: usize = 8;
const ROW: usize = 16;

/** Every rank is below this, but for that of a row that leaves no choice. */
export const DECIDED: u32 = 4095;
/** Entropies that round alike at this many steps a nat are ties. */
const ENTROPY_STEPS: f64 = 400;
const TABLE_BITS: u64 = 11;

let table: usize = 0;
let entryBytes: usize = 0;
/** By option, two f64: its weight, and that times its logarithm. */
let terms: usize = 0;
export let cacheEnd: usize = 0;

/** Call this once the weights are written. */
export function reserveFacts(options: i32): void {
  terms = allocate(16 * options);
  for (let at: usize = 0; at < <usize>(8 * options); at += 8) {
    const weight = load<f64>(weights + at);
    v128.store(terms + 2 * at, f64x2(weight, weight * log(weight)));
  }
  reserveSums(options, terms);
  if (rowBytes === 8) reserveUnions(options);
  if (isSparse) {
    reserveLinks(options);
    table = allocate(ROW);
    cacheEnd = arenaEnd;
    return;
  }
  entryBytes = (ROW + rowBytes + ((supportBytes + 31) & ~31) + 63) & ~63;
  table = allocateZeros(entryBytes << (<usize>TABLE_BITS));
  cacheEnd = arenaEnd;
  // The empty row belongs here, and would otherwise seem to be known already.
  learn(table + ROW, table);
}

/** The row's entry, which holds until the next call. With sparse options it has no support. */
export function entryOf(row: usize): usize {
  return rowBytes === 8 ? entryOfWord(row) : entryOfLongRow(row);
}

export function entryOfWord(row: usize): usize {
  const word = load<u64>(row);
  const entry = entryAt(word * GOLDEN_RATIO);
  if (load<u64>(entry, ROW) !== word) learn(row, entry);
  return entry;
}

export function entryOfLongRow(row: usize): usize {
  if (isSparse) {
    measure(row, sumsOf(row), table);
    return table;
  }
  let hash: u64 = 0;
  for (let at: usize = 0; at < rowBytes; at += 8) {
    hash = (rotl<u64>(hash, 29) ^ load<u64>(row + at)) * GOLDEN_RATIO;
  }
  const entry = entryAt(hash);
  if (!sameRows(entry + ROW, row)) learn(row, entry);
  return entry;
}

function entryAt(hash: u64): usize {
  return table + <usize>(hash >> (64 - TABLE_BITS)) * entryBytes;
}

export function rankIn(entry: usize, measure: usize): u32 {
  return load<u16>(entry + 2 * measure);
}

export function countIn(entry: usize): u32 {
  return load<u16>(entry, COUNT);
}

export function weightIn(entry: usize): f64 {
  return load<f64>(entry, WEIGHT);
}

export function supportIn(entry: usize): usize {
  return entry + ROW + rowBytes;
}

/** For a row of one word. */
export function supportOfWordIn(entry: usize): usize {
  return entry + ROW + 8;
}

function learn(row: usize, entry: usize): void {
  measure(row, sumsOf(row), entry);
  copyRow(entry + ROW, row);
  if (rowBytes === 8) uniteByBytes(load<u64>(row), supportIn(entry));
  else unite(row, supportIn(entry));
}

function measure(row: usize, sums: v128, entry: usize): void {
  const weight = f64x2.extract_lane(sums, 0);
  const surprise = f64x2.extract_lane(sums, 1);
  const count = countOptions(row);
  const entropy = max(0, <i32>((log(weight) - surprise / weight) * ENTROPY_STEPS + 0.5));
  store<u16>(entry, count > 1 ? 0 : DECIDED, ALIKE);
  store<u16>(entry, count > 1 ? <u32>entropy : DECIDED, BY_ENTROPY);
  store<u16>(entry, count > 1 ? min(<u32>count, DECIDED - 1) : DECIDED, BY_COUNT);
  store<u16>(entry, count, COUNT);
  store<f64>(entry, weight, WEIGHT);
}

/** Right to five places, which is enough to rank cells, and the same on every machine. */
function log(value: f64): f64 {
  const bits = reinterpret<u64>(value);
  const exponent = <i32>(bits >> 52) - 1023;
  const mantissa = reinterpret<f64>(((bits << 12) >> 12) | ((<u64>1023) << 52));
  // log m = log √2 + 2 (r + r³/3 + r⁵/5 + …), where r = (m - √2) / (m + √2).
  const ratio = (mantissa - Math.SQRT2) / (mantissa + Math.SQRT2);
  const square = ratio * ratio;
  return (<f64>exponent + 0.5) * Math.LN2 + ratio * (2 + square * (2.0 / 3 + square * 0.4));
}
