import { toneDistance, toneOf } from '../art/edges/edge-profile';
import type { Tone } from '../art/edges/edge-profile';
import { fromHex } from '../pixels/color';

const NAMED_TONES = Object.entries({
  clear: '#00000000',
  black: '#121216',
  charcoal: '#363640',
  grey: '#808080',
  slate: '#667390',
  silver: '#bcc0c4',
  white: '#f8f8f8',
  cream: '#f0e8c0',
  sand: '#f0cc90',
  tan: '#bc9c70',
  brown: '#7c5430',
  maroon: '#702030',
  red: '#d03030',
  orange: '#e88434',
  yellow: '#e8d440',
  olive: '#787840',
  lime: '#9cd450',
  green: '#4c9c40',
  pine: '#205434',
  sage: '#98a884',
  teal: '#28908c',
  aqua: '#60d0d0',
  sky: '#90c4e8',
  blue: '#3470c8',
  navy: '#202c68',
  purple: '#7c48a8',
  pink: '#e888b8',
}).map(([name, hex]) => ({ name, tone: toneOf(fromHex(hex)) }));

export function colorName(tone: Tone): string {
  return NAMED_TONES.reduce((best, other) =>
    toneDistance(other.tone, tone) < toneDistance(best.tone, tone) ? other : best,
  ).name;
}
