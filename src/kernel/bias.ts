/** Weights that vary from cell to cell. `Bias` in src/core/solver/problem.ts says what these mean. */
import { allocate } from './arena';
import { rowBytes, weights } from './options';
import { randomBits } from './random';

/** More would let a weight underflow. */
const MOST_HALVINGS: f64 = 300;

export let channels: i32 = 0;
/** By cell, then by channel: an i16. */
export let pulls: usize = 0;
/** By option, then by channel: an f32 for a positive pull, and one for a negative. */
export let costs: usize = 0;
/** An f64 for each option of the row that is being drawn from. */
let running: usize = 0;

/** For the current wave only. */
export function reserveBias(cells: i32, options: i32, channelCount: i32): void {
  channels = channelCount;
  pulls = allocate(2 * cells * channels);
  costs = allocate(8 * options * channels);
  running = allocate(8 * options);
}

export function clearBias(): void {
  channels = 0;
}

/** One of the row's options, by its weight in that cell. */
export function drawBiased(row: usize, cell: i32): i32 {
  let fewest: f64 = Infinity;
  for (let at: usize = 0; at < rowBytes; at += 8) {
    for (let bits = load<u64>(row + at); bits !== 0; bits &= bits - 1) {
      const option = 8 * <i32>at + <i32>ctz(bits);
      const halvings = halvingsOf(cell, option);
      store<f64>(running + 8 * option, halvings);
      fewest = min(fewest, halvings);
    }
  }
  let total: f64 = 0;
  for (let at: usize = 0; at < rowBytes; at += 8) {
    for (let bits = load<u64>(row + at); bits !== 0; bits &= bits - 1) {
      const option = 8 * <i32>at + <i32>ctz(bits);
      total += load<f64>(weights + 8 * option) * halved(load<f64>(running + 8 * option) - fewest);
      store<f64>(running + 8 * option, total);
    }
  }
  const drawn = (total * <f64>randomBits()) / 4294967296.0;
  let option = 0;
  for (let at: usize = 0; at < rowBytes; at += 8) {
    for (let bits = load<u64>(row + at); bits !== 0; bits &= bits - 1) {
      option = 8 * <i32>at + <i32>ctz(bits);
      if (drawn < load<f64>(running + 8 * option)) return option;
    }
  }
  return option;
}

function halvingsOf(cell: i32, option: i32): f64 {
  let halvings: f64 = 0;
  for (let channel = 0; channel < channels; channel++) {
    const pull = <f64>load<i16>(pulls + 2 * (cell * channels + channel));
    const cost = costs + 8 * (option * channels + channel);
    halvings += pull > 0 ? pull * load<f32>(cost) : -pull * load<f32>(cost, 4);
  }
  return halvings;
}

/** A power of two, linear between whole exponents (Schraudolph), and so the same on every machine. */
function halved(halvings: f64): f64 {
  const exponent: f64 = 1023.0 - min(halvings, MOST_HALVINGS);
  return reinterpret<f64>(<i64>(exponent * 4503599627370496.0));
}
