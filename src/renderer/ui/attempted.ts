import { InputError } from '../../core/errors';

export type Attempted<Value> =
  | { readonly value: Value; readonly refusal?: undefined }
  | { readonly value?: undefined; readonly refusal: string };

/** For a preview, which shows the reason when its settings cannot be carried out. */
export function attempted<Value>(work: () => Value): Attempted<Value> {
  try {
    return { value: work() };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { refusal: asSentence(error.message) };
  }
}

export function asSentence(message: string): string {
  const sentence = message.replace(/^./, (first) => first.toUpperCase());
  return sentence.endsWith('.') ? sentence : `${sentence}.`;
}
