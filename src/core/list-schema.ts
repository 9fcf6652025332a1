import * as z from 'zod';

/** Up to this many entries, a list's every fault is reported. */
const SHORT = 16;

/** A long list is read only up to its first fault, since zod would describe millions of them. */
export function listOf<T>(item: z.ZodType<T>, { min = 0, max = Infinity } = {}): z.ZodType<T[]> {
  const upToFault = (value: unknown): unknown => {
    if (!Array.isArray(value) || value.length <= SHORT || value.length > max) return value;
    const fault = value.findIndex((entry) => !z.validate(item, entry));
    return fault < 0 ? value : value.slice(0, fault + 1);
  };
  const list = min > 0 ? z.array(item).min(min) : z.array(item);
  return z.preprocess(upToFault, max < Infinity ? list.max(max) : list);
}
