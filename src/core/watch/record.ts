/** Records the solver's own search, as an observer of it. */
import { UNINTERRUPTED } from '../checkpoint';
import type { Checkpoint } from '../checkpoint';
import type { MapLayer, RuleSource } from '../document/model';
import { buildProblem } from '../generation/build-problem';
import { preview, solveMap } from '../generation/generate';
import { Rules } from '../rules/rules';
import type { SolverObserver } from '../solver/attempt';
import { BitRows } from '../solver/bit-rows';
import { Budget } from '../solver/budget';
import type { Problem } from '../solver/problem';
import { finish } from '../solver/running';
import { propagateStart } from '../solver/propagate-start';
import type { Wave } from '../solver/wave';
import type { Limits, Recording, StepKind } from './recording';
import { checkWatchable, RecordingWriter } from './recording-writer';

interface Settings {
  readonly checkpoint?: Checkpoint;
  /** Is told the share of the cells that are decided. */
  readonly onProgress?: (progress: number) => void;
  readonly limits?: Limits;
}

/** Choices between reports of progress. */
const STRIDE = 512;

export function recordSearch(
  source: RuleSource,
  map: MapLayer,
  { checkpoint = UNINTERRUPTED, onProgress, limits }: Settings = {},
): Recording {
  checkWatchable(map, 'to watch');
  const rules = new Rules(source, checkpoint);
  const problem = buildProblem(rules, map, checkpoint);
  const writer = new RecordingWriter(map, problem.table, limits);
  recordStart(writer, problem, checkpoint);
  problem.kernel.release();

  const recorder = new Recorder(writer);
  const searching = solveMap(rules, map, {
    checkpoint,
    stride: STRIDE,
    createObserver: (wave, placeOf) => recorder.join(wave, placeOf),
  });
  finish(searching, ({ progress }) => onProgress?.(progress));
  // Made apart, since the searches that fill in a failed map are not recorded.
  return writer.finish(finish(preview(source, map, { checkpoint })), recorder.isCut);
}

/** What follows without any choice. No observer sees it, yet an impossible map may get no further. */
function recordStart(writer: RecordingWriter, problem: Problem, checkpoint: Checkpoint): void {
  const { start, kernel } = problem;
  writer.noteAll(start);
  writer.close('start');

  const settled = propagateStart(problem, new Budget(Infinity, checkpoint));
  if ('start' in settled) {
    writer.noteAll(settled.start);
    if (writer.hasChanges) writer.close('settle');
  } else {
    // The kernel still holds the wave as it was at the contradiction.
    const stopped = (length: number): Int32Array => kernel.view(kernel.calls.rows, length);
    writer.noteAll(new BitRows(start.rows, start.columns, stopped));
    writer.close('settle', { fault: settled.emptied.at(0) });
  }
}

class Recorder {
  /** Whether anything happened after the writer was full. */
  isCut = false;

  constructor(private readonly writer: RecordingWriter) {}

  join(wave: Wave, placeOf: (cell: number) => number): SolverObserver {
    if (!this.hasRoom()) return {};
    const { writer } = this;
    const places = new Int32Array(wave.size).map((_, cell) => placeOf(cell));
    const isBlock = wave.size < writer.size;
    const look = (kind: StepKind, isAlwaysTold: boolean = false): void => {
      if (!this.hasRoom()) return;
      writer.noteAll(wave.rows, places);
      if (isAlwaysTold || writer.hasChanges) writer.close(kind);
    };
    let isAtFault = false;

    // Until a block takes in its margin, it has yet to learn what the last one concluded there.
    if (!isBlock || wave.isPropagated) look(isBlock ? 'block' : 'attempt', isBlock);
    return {
      assumed: () => look(isBlock ? 'block' : 'take-in', isBlock),
      chose: ({ cell, trailMark }) => {
        if (!this.hasRoom()) return;
        const { rows, problem } = wave;
        for (const row of problem.kernel.changedSince(trailMark))
          writer.note(places[row], rows, row);
        writer.close('choice', { cell: places[cell] });
      },
      contradicted: (cell) => {
        isAtFault = true;
        // Propagation stops short at a cell that it would empty. Otherwise a constraint has objected.
        if (!this.isCut) writer.blame(wave.isPropagated ? 'breach' : 'choice', places[cell]);
      },
      recovered: () => {
        look(isAtFault ? 'recovery' : 'amendment', true);
        isAtFault = false;
      },
      ended: (outcome) => {
        if (outcome !== 'solved') look(outcome === 'budget' ? 'give-up' : 'exhausted', true);
      },
    };
  }

  private hasRoom(): boolean {
    this.isCut ||= this.writer.isFull;
    return !this.isCut;
  }
}
