/** Lays a sprite's visible layers over one another, as Aseprite does when it exports a PNG. */
import { InputError, within } from '../../errors';
import { channels, CLEAR, rgba } from '../../pixels/color';
import type { Color } from '../../pixels/color';
import type { Raster } from '../../pixels/raster';
import type { Point } from '../../points';
import type { AsepriteLayer, Cel, Sprite } from './parse';
import type { Unpacker } from './unpacker';

/** A layer with a cel, or a group that is flattened apart and then faded as a whole. */
interface Part {
  readonly layer: AsepriteLayer;
  readonly order: number;
  readonly cel?: Cel;
  readonly members: Part[];
}

const DEEPEST_GROUP = 256;

/** The indices of the layers that are visible and in no hidden group. */
export function shownLayers({ layers }: Sprite): number[] {
  const isShownAt: boolean[] = [];
  return layers.flatMap(({ depth, isVisible }, index) => {
    isShownAt[depth] = isVisible && (isShownAt[depth - 1] ?? true);
    return isShownAt[depth] ? index : [];
  });
}

export function flatten(sprite: Sprite, unpacker: Unpacker): Raster {
  const draw = (parts: readonly Part[]): Raster => {
    const canvas = unpacker.blank(sprite);
    for (const { layer, cel, members } of parts.toSorted(fromBottom)) {
      const image = cel
        ? within(`layer "${layer.name}"`, () => unpacker.imageOf(layer, cel))
        : draw(members);
      lay(canvas, image, cel ?? { x: 0, y: 0 }, scaled(layer.opacity, cel?.opacity ?? 255));
    }
    return canvas;
  };
  return draw(partsOf(sprite));
}

function partsOf(sprite: Sprite): Part[] {
  const top: Part[] = [];
  const listAt = [top];
  for (const index of shownLayers(sprite)) {
    const layer = sprite.layers[index];
    if (layer.depth > DEEPEST_GROUP) {
      throw new InputError(`has groups more than ${DEEPEST_GROUP} deep`);
    }
    const list = listAt[layer.depth] ?? top;
    const cel = sprite.cels.get(index);
    const part = { layer, order: index + (cel?.zIndex ?? 0), cel, members: [] };
    const isFadedGroup = layer.isGroup && layer.opacity < 255;
    if (cel || isFadedGroup) list.push(part);
    listAt[layer.depth + 1] = isFadedGroup ? part.members : list;
  }
  return top;
}

function fromBottom(a: Part, b: Part): number {
  return a.order - b.order || (a.cel?.zIndex ?? 0) - (b.cel?.zIndex ?? 0);
}

function lay(canvas: Raster, image: Raster, at: Point, opacity: number): void {
  const right = Math.min(canvas.width, at.x + image.width);
  const bottom = Math.min(canvas.height, at.y + image.height);
  for (let y = Math.max(0, at.y); y < bottom; y++) {
    for (let x = Math.max(0, at.x); x < right; x++) {
      const to = x + y * canvas.width;
      const color = image.pixels[x - at.x + (y - at.y) * image.width];
      canvas.pixels[to] = blended(color, canvas.pixels[to], opacity);
    }
  }
}

/** It rounds as Aseprite does, and not as `over` does, so that a sprite and its PNG are equal. */
function blended(top: Color, bottom: Color, opacity: number): Color {
  if (top === CLEAR) return bottom;
  const cover = scaled(top >>> 24, opacity);
  if (cover === 0) return bottom;
  if (cover === 255) return top;
  const [above, below] = [channels(top), channels(bottom)];
  const alpha = cover + below[3] - scaled(below[3], cover);
  const mix = (at: number): number =>
    below[at] + Math.trunc(((above[at] - below[at]) * cover) / alpha);
  return rgba(mix(0), mix(1), mix(2), alpha);
}

function scaled(alpha: number, opacity: number): number {
  return Math.round((alpha * opacity) / 255);
}
