/**
 * Cells in a tree with a leaf for each, in which every node holds the lower of its children's keys.
 * A key is a rank and then a cell, so a tie goes to the lowest cell.
 */
import { allocate } from '../arena';
import { fillInPieces } from '../host';

let tree: usize = 0;
let leaves = 0;

export function reserveTournament(cells: i32): void {
  leaves = cells;
  tree = allocate(16 * cells);
  fillInPieces(tree, 255, 16 * cells);
}

export function enterTournament(cell: i32, rank: u32): void {
  const nodes = tree;
  let key = ((<u64>rank) << 32) | (<u32>cell);
  for (let node = leaves + cell; node > 0 && load<u64>(nodes + 8 * node) !== key; node >>= 1) {
    store<u64>(nodes + 8 * node, key);
    key = min(key, load<u64>(nodes + 8 * (node ^ 1)));
  }
}

export function winner(): i32 {
  return <i32>load<u64>(tree, 8);
}
