/** How a layer is drawn, once the groups that it lies in have had their effect. */
import type { LayerGroup, LayerLook } from '../../document/game-data';
import { levelSpaceOf } from '../../document/game/level-space';
import type { LevelShape } from '../../document/game/level-space';
import type { ArtSetting } from '../../document/tiles/projection';
import { fromHex, multiplied, WHITE } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import { mapColors } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { DerivedRasters } from '../../pixels/raster-caches';
import type { Point } from '../../points';

export interface Appearance {
  readonly isVisible: boolean;
  readonly opacity: number;
  /** In units of the plane. */
  readonly offset: Point;
  readonly tint: Color;
}

/** From the innermost outwards. It ends where groups lie in each other. */
function groupsRound({ game }: LevelShape, look: LayerLook = {}): LayerGroup[] {
  const parentOf = ({ group }: LayerLook): LayerGroup | undefined =>
    game?.groups?.find(({ id }) => id === group);
  const groups: LayerGroup[] = [];
  for (let next = parentOf(look); next && !groups.includes(next); next = parentOf(next))
    groups.push(next);
  return groups;
}

export function appearanceOf(
  setting: ArtSetting,
  map: LevelShape,
  look: LayerLook = {},
): Appearance {
  const looks = [look, ...groupsRound(map, look)];
  const [x, y] = [
    looks.reduce((sum, { offset }) => sum + (offset?.x ?? 0), 0),
    looks.reduce((sum, { offset }) => sum + (offset?.y ?? 0), 0),
  ];
  return {
    isVisible: !looks.some(({ invisible }) => invisible),
    opacity: looks.reduce((all, { opacity = 1 }) => all * opacity, 1),
    offset: levelSpaceOf(setting, map).offsetInPlane({ x, y }),
    tint: looks.reduce((all, { tint }) => (tint ? multiplied(all, fromHex(tint)) : all), WHITE),
  };
}

const byTint = new Map<Color, DerivedRasters>();

/** The same object while it is in use, so that a canvas need not draw it again. */
export function tinted(art: Raster, tint: Color): Raster {
  if (tint === WHITE) return art;
  if (!byTint.has(tint))
    byTint.set(
      tint,
      new DerivedRasters((source) => mapColors(source, (color) => multiplied(color, tint))),
    );
  return byTint.get(tint)!.of(art);
}
