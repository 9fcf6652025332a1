/** Where the window opens. */
import type { Rectangle } from 'electron';
import { clamp } from '../../core/numbers';

const FIRST_SIZE = { width: 1440, height: 900 };
const LEAST_SIZE = { width: 960, height: 600 };

export interface WindowPlacement extends Rectangle {
  readonly minWidth: number;
  readonly minHeight: number;
}

/**
 * Brings remembered bounds wholly into a screen's work area, since the screen that they were on may
 * have shrunk or gone. Without any, it centres the window.
 */
export function placeWithin(area: Rectangle, remembered?: Rectangle): WindowPlacement {
  const minWidth = Math.min(LEAST_SIZE.width, area.width);
  const minHeight = Math.min(LEAST_SIZE.height, area.height);
  const width = clamp((remembered ?? FIRST_SIZE).width, minWidth, area.width);
  const height = clamp((remembered ?? FIRST_SIZE).height, minHeight, area.height);
  const place = (start: number, spare: number, wanted = start + Math.floor(spare / 2)): number =>
    clamp(wanted, start, start + spare);
  return {
    x: place(area.x, area.width - width, remembered?.x),
    y: place(area.y, area.height - height, remembered?.y),
    width,
    height,
    minWidth,
    minHeight,
  };
}
