import { ofKind } from '../demands';
import type { Explanation } from './explain';

/** What `generate` prints in place of a map. */
export function printFailureJson({ reason, message, culprits, isMinimal }: Explanation): string {
  return JSON.stringify({
    reason,
    message,
    presets: ofKind(culprits, 'preset').map(({ preset: { x, y } }) => ({ x, y })),
    seams: ofKind(culprits, 'seam').map(({ seam: { x, y, side } }) => ({ x, y, side })),
    borders: ofKind(culprits, 'border').map(({ side }) => side),
    markers: ofKind(culprits, 'marker').map(({ marker: { x, y } }) => ({ x, y })),
    ground: ofKind(culprits, 'ground').length > 0 || undefined,
    minimal: isMinimal,
  });
}
