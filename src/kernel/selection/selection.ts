/** Which cell to decide next: an urgent one, or else one of the lowest rank. */
import { allocate } from '../arena';
import { DECIDED, rankIn } from '../row-cache';
import {
  addRunToBucket,
  addToBucket,
  pickFromBuckets,
  removeFromBucket,
  reserveBuckets,
} from './buckets';
import { enterTournament, reserveTournament, winner } from './tournament';

/** The rank of a cell that is never to be picked. */
export const EXCLUDED: u32 = DECIDED + 1;

let measure: usize = 0;
/** Among how many cells a tie is drawn. At 0 it goes to the lowest cell. */
let spread: u32 = 0;
/** A u16 for each cell. */
let ranks: usize = 0;
let size = 0;

/** A stack of cells, its end and its top. */
let urgent: usize = 0;
let urgentEnd: usize = 0;
let urgentTop: usize = 0;

/** Every cell must then be given to `enterRun`, in order. */
export function reserveSelection(cells: i32, measureBy: usize, tieSpread: u32): void {
  measure = measureBy;
  spread = tieSpread;
  size = 0;
  ranks = allocate(2 * cells + 16);
  urgentTop = urgent = allocate(4 * cells);
  urgentEnd = urgent + 4 * cells;
  if (spread === 0) reserveTournament(cells);
  else reserveBuckets(cells);
}

export function rankFor(entry: usize): u32 {
  return rankIn(entry, measure);
}

/** Enters some cells in a row for the first time. */
export function enterRun(first: i32, end: i32, rank: u32): void {
  // Eight at a time. What runs past the end belongs to a later run.
  for (let cell = first; cell < end; cell += 8)
    v128.store(ranks + 2 * cell, i16x8.splat(<i16>rank));
  if (rank >= DECIDED) return;
  size += end - first;
  if (spread !== 0) addRunToBucket(first, end, rank);
  else for (let cell = first; cell < end; cell++) enterTournament(cell, rank);
}

export function enter(cell: i32, rank: u32): void {
  const old = rankOf(cell);
  if (rank === old) return;
  if (old === EXCLUDED) return;
  store<u16>(ranks + 2 * cell, rank);
  size -= i32(rank === DECIDED);
  if (old === DECIDED) size++;
  if (spread === 0) return enterTournament(cell, rank);
  if (old !== DECIDED) removeFromBucket(cell, old);
  if (rank !== DECIDED) addToBucket(cell, rank);
}

/** Enters a cell that was excluded. */
export function include(cell: i32, rank: u32): void {
  store<u16>(ranks + 2 * cell, DECIDED);
  enter(cell, rank);
}

export function undecided(): i32 {
  return size;
}

export function prioritise(cell: i32): void {
  if (urgentTop === urgentEnd) urgentTop = urgent;
  store<i32>(urgentTop, cell);
  urgentTop += 4;
}

/** Some cell must be undecided. */
export function nextCell(): i32 {
  for (; urgentTop > urgent; urgentTop -= 4) {
    const cell = load<i32>(urgentTop - 4);
    if (rankOf(cell) < DECIDED) return cell;
  }
  return spread === 0 ? winner() : pickFromBuckets(spread);
}

function rankOf(cell: i32): u32 {
  return load<u16>(ranks + 2 * cell);
}
