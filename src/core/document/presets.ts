import type { Side } from '../grid/cell-type';
import type { BorderName } from '../grid/grid';
import { gridOf } from '../grid/grids';
import type { MapLayer, Preset } from './model';
import type { Variants } from './variants';

/** The indices of the variants that a preset leaves its cell. */
export function presetVariants(variants: Variants, { tiles, tag }: Preset): number[] {
  const named = tiles.flatMap((name) => variants.named(name));
  const tagged = tag === undefined ? [] : variants.list.filter(({ tags }) => tags.includes(tag));
  return [...named, ...tagged].map(({ index }) => index);
}

/** Such as "meadow or daisy", or "any water". */
export function describePreset({ tiles, tag }: Preset): string {
  return [...tiles, ...(tag === undefined ? [] : [`any ${tag}`])].join(' or ');
}

/** The borders that have a socket. `border` may also hold fields from other programs. */
export function borderSockets(map: MapLayer): { border: BorderName; socket: string }[] {
  return gridOf(map).borders.flatMap((border) => {
    const socket = map.border[border];
    return socket === undefined ? [] : { border, socket };
  });
}

/** The sockets of the borders that a cell may have on that side. */
export function borderSocketsOn(map: MapLayer, side: Side): string[] {
  return borderSockets(map).flatMap(({ border, socket }) =>
    gridOf(map).sidesFacing(border).includes(side) ? socket : [],
  );
}
