const LONGEST_MESSAGE = 4000;

/** A fault in what the user gave us. Its message is complete and is shown without a stack. */
export class InputError extends Error {
  constructor(message: string, options?: ErrorOptions) {
    // It may quote the input, which may be of any length. The place and the cause are at its ends.
    const half = LONGEST_MESSAGE / 2;
    const isLong = message.length > LONGEST_MESSAGE;
    super(isLong ? `${message.slice(0, half)}…${message.slice(1 - half)}` : message, options);
  }
}

/** For the text or the bytes of a whole file. A failed download or save often leaves none. */
export function checkNotEmpty(contents: string | Uint8Array): void {
  const isEmpty = typeof contents === 'string' ? !/\S/.test(contents) : contents.length === 0;
  if (isEmpty) throw new InputError('is empty');
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Runs `work`, and puts `place` in front of each line of any InputError that it throws. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const lines = error.message.split('\n').map((line) => `${place}: ${line}`);
    throw new InputError(lines.join('\n'), { cause: error });
  }
}

/** A refusal that fewer colours would cure. */
export class TooRichError extends InputError {}

/** Nothing if the work is refused, as when it would pass a limit. */
export function withinLimits<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
