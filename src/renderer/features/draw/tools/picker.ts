import { CLEAR } from '../../../../core/pixels/color';
import type { Color } from '../../../../core/pixels/color';
import type { Point } from '../../../../core/points';
import { samplingGesture } from '../../../canvas/gesture';
import type { Tool } from '../../../canvas/gesture';
import { floorPoint } from '../../../canvas/painter';
import type { Drawing } from '../drawing.svelte';

/** `colorAt` sees the neighbours too. */
export function picker(colorAt: (pixel: Point) => Color): Tool<Drawing> {
  return (drawing, press) =>
    samplingGesture(press.point, (point) => {
      const color = colorAt(floorPoint(point));
      if (color !== CLEAR) drawing.color = color;
    });
}
