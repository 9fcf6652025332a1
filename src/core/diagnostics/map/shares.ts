/** The shares that a layer's fields ask for and its cells do not have. */
import { layerRef } from '../../document/layers';
import { targetName } from '../../document/maps/fields';
import type { MapLayer } from '../../document/model';
import type { Generation } from '../../generation/generate';
import { promisedShare, SHARE_TOLERANCE } from '../../layers/layer-fields';
import type { Diagnostic } from '../diagnostic';
import { quoted } from '../phrases';

export function diagnoseShares(
  map: MapLayer,
  { shares = [] }: Pick<Generation, 'shares'>,
): Diagnostic[] {
  return shares.flatMap((found, index): Diagnostic[] => {
    const field = map.fields![index];
    const asked = promisedShare(field);
    if (asked === undefined || Math.abs(asked - found) <= SHARE_TOLERANCE) return [];
    const share = Math.round(100 * found) / 100;
    const [wanted, got] = [asked, share].map((it) => `${Math.round(100 * it)}%`);
    return [
      {
        kind: 'missed-share',
        severity: 'warning',
        message: `${wanted} of ${quoted(targetName(field))} is asked for, and the nearest found is ${got}.`,
        advice: map.base
          ? 'Edited cells are kept as they are. Regenerate from the seed to try for the share again.'
          : 'The tiles, presets, zones, demands or earlier fields leave no room for it.',
        places: [],
        fixes: [{ kind: 'set-share', label: `Ask for ${got}`, layer: layerRef(map), index, share }],
      },
    ];
  });
}
