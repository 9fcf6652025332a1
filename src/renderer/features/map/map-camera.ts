import { ORIGIN } from '../../../core/points';
import type { Point, Size } from '../../../core/points';
import { toScreen } from '../../canvas/painter';
import type { Viewport } from '../../canvas/viewport.svelte';

/** What commands and other panes ask of the map's view, be it flat or in 3D. */
export interface MapCamera {
  /** In CSS pixels. */
  readonly frame: Size;
  fit(): void;
  /** Stays as it is, even if the map then grows. */
  hold(): void;
  zoom(direction: 'in' | 'out'): void;
  /** Brings a cell into sight. */
  reveal(place: Point): void;
  /** Where a cell shows in the frame. */
  locate(place: Point): Point;
}

export function flatCamera(viewport: Viewport): MapCamera {
  return {
    get frame() {
      return viewport.frame;
    },
    fit: () => viewport.fit(),
    hold: () => viewport.hold(),
    zoom: (direction) => viewport.zoomAt(viewport.middle, direction),
    reveal: (place) => viewport.reveal(place),
    locate: (place) => toScreen(viewport.view, viewport.view.grid.geometry.toPlane(place, ORIGIN)),
  };
}
