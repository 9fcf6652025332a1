/**
 * The solver's inner loops, in AssemblyScript. src/core/solver/kernel.ts is their other side. A
 * cell's options are a row of bits, and the queue holds cells. Recovery and constraints stay in TypeScript.
 */
export { nextCell, undecided, prioritise } from './selection/selection';
export { costs, pulls, reserveBias } from './bias';
export { choicesMade, chosenCell, chosenOption, drawFor, observe } from './choices';
export { reserveFacts } from './row-cache';
export { edges, reserveOptions, supports, weights } from './options';
export { culprit, propagate } from './propagation';
export { clearTouched, touched, touchedCount } from './touched';
export { isPropagated, revisit } from './queue';
export { seedRandom } from './random';
export { changedCell, forgetHistory, trailMark } from './trail';
export {
  activate,
  assume,
  assumed,
  begin,
  choose,
  neighbours,
  passive,
  reserveWave,
  rows,
  setHorizon,
  undo,
  willChange,
  writeDecisions,
} from './wave';
