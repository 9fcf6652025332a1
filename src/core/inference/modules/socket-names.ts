/** Names a profile for the modules that have it, or else for its colour and shape. */
import { groupsOf } from '../../collections';
import { isCap } from '../../grid/cube/cube-cell';
import { rowsOfFace } from '../../grid/cube/face';
import { CLEAR } from '../../pixels/color';
import { colorName } from '../color-names';
import type { FaceProfile } from './kit';
import { solidShare, toneOfSection } from './sections';

const MOST = 0.66;

/** The best first, since another profile may have taken it. */
export function namesFor(profile: FaceProfile): string[] {
  const [stem, shape] = [
    commonStem(profile.modules().map(({ tile }) => tile.id)),
    shapeOf(profile),
  ];
  const byLook = `${colorName(toneOfSection(profile.section))} ${shape}`;
  if (stem.endsWith(shape)) return [stem, `${stem} ${isCap(profile.side) ? 'end' : 'side'}`];
  if (!stem) return [byLook];
  return isCap(profile.side) ? [`${stem} ${shape}`, byLook] : [stem, `${stem} ${shape}`, byLook];
}

/** The words that most begin with. Numbers are left out. */
function commonStem(ids: readonly string[]): string {
  const names = ids.map((id): string[] => id.toLowerCase().match(/\p{L}+/gu) ?? []);
  const [[first, ...others]] = groupsOf(names, (words) => words[0]).sort(
    (a, b) => b.length - a.length,
  );
  if (others.length + 1 < MOST * ids.length) return '';
  const end = first.findIndex((word, at) => others.some((words) => words[at] !== word));
  return first.slice(0, end < 0 ? undefined : end).join(' ');
}

function shapeOf({ side, section, isFull }: FaceProfile): string {
  const solid = rowsOfFace(section).map((row) => row.map((color) => color !== CLEAR));
  const [top, bottom] = [solid[0], solid.at(-1)!];
  if (isCap(side)) {
    const corners = [top, bottom].flatMap((row) => [row[0], row.at(-1)]).filter(Boolean).length;
    const isLoose =
      !solid.some((row) => row[0] || row.at(-1)) && ![...top, ...bottom].some(Boolean);
    return isLoose ? 'post' : ['strip', 'corner', 'half', 'nook', 'slab'][corners];
  }
  if (isFull) return 'solid';
  if (solid[solid.length >> 2].some(Boolean)) return bottom.every(Boolean) ? 'step' : 'wall';
  return bottom.every(Boolean) ? 'floor' : solidShare(section) < 0.1 ? 'trim' : 'ledge';
}
