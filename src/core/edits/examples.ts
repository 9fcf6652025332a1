import { cellsIn, clipped } from '../document/areas';
import { requireFit, requireSize, withGridOf } from '../document/grid-demands';
import { canBePicture } from '../document/images';
import { Crop } from '../document/maps/crop';
import { currentCells, EMPTY, fromKept, toKept } from '../document/maps/layout';
import { cellsOfPlaced } from '../document/maps/presets';
import type { Area, Example, PatternSettings, MapLayer, Tileset } from '../document/model';
import { patch, revise, reviseOne } from '../document/patch';
import { isBig } from '../document/tiles/footprint';
import { parseVariantName, Variants } from '../document/tiles/variants';
import { sameStackedSize } from '../grid/levels';
import type { StackedSize } from '../grid/levels';
import { contains, indexAt } from '../points';
import type { Point } from '../points';
import { updateOwnPatterns } from './patterns';
import { checkLimits, checkNewId, inserted, updateLayers } from './update';

const NOUN = 'hand-made example';

/** It takes the tileset's grid, whichever it came with. */
export function addExample(tileset: Tileset, example: Example, afterId?: string): Tileset {
  const { examples = [] } = tileset;
  checkNewId(examples, example.id, NOUN);
  return checkLimits({
    ...tileset,
    examples: inserted(examples, withGridOf(tileset, example), afterId),
  });
}

export function renameExample(tileset: Tileset, id: string, newId: string): Tileset {
  if (newId === id) return tileset;
  checkNewId(tileset.examples ?? [], newId, NOUN);
  return updateExample(relisted(tileset, id, newId), id, (example) => ({ ...example, id: newId }));
}

export function deleteExample(tileset: Tileset, id: string): Tileset {
  return updateExample(relisted(tileset, id, undefined), id, () => undefined);
}

/** One that is switched off leaves its place free, so that the others stay paired with the layers below. */
export function withLikeness(layer: MapLayer, id: string, isOn: boolean): MapLayer {
  const examples = (layer.like?.examples ?? []).map((it) => (it === id ? null : it));
  const free = examples.indexOf(null);
  if (isOn) examples[free < 0 ? examples.length : free] = id;
  const isLed = examples.some(Boolean) || layer.like?.over;
  return { ...layer, like: isLed ? { ...layer.like, examples } : undefined };
}

/** Keeps up the lists of the layers that learn from some examples only. */
function relisted(tileset: Tileset, id: string, newId: string | undefined): Tileset {
  const relinked = updateLayers(tileset, (layer) => {
    if (!layer.like?.examples.includes(id)) return layer;
    const examples = layer.like.examples.map((it) => (it === id ? (newId ?? null) : it));
    return { ...layer, like: examples.some(Boolean) ? { ...layer.like, examples } : undefined };
  });
  return updateOwnPatterns(relinked, (own) =>
    patch(own, {
      examples: own.examples && revise(own.examples, (it) => (it === id ? newId : it)),
    }),
  );
}

/** The north-west corner stays, and new cells are empty. */
export function resizeExample(tileset: Tileset, id: string, size: StackedSize): Tileset {
  const resize = (example: Example): Example => {
    if (sameStackedSize(example, size)) return example;
    const sized = requireSize(example, size);
    const cells = new Crop(example, size).cells(fromKept(example, example).cells);
    return { ...sized, ...toKept({ ...sized, cells }) };
  };
  return checkLimits(updateExample(tileset, id, resize));
}

/** Without a variant's name, it empties the cells. */
export function paintExample(tileset: Tileset, id: string, area: Area, name?: string): Tileset {
  const { tileId } = parseVariantName(name ?? '');
  const isBigTile = tileset.tiles.some((tile) => tile.id === tileId && isBig(tile));
  return updateExample(tileset, id, (example) => {
    if (isBigTile) return withBigTiles(new Variants(tileset), example, area, name!);
    const layout = fromKept(example, example);
    const variants = name === undefined ? example.variants : [...example.variants, name];
    const paint = name === undefined ? EMPTY : variants.indexOf(name);
    const changed = cellsIn(clipped(area, example))
      .map((cell) => indexAt(example, cell))
      .filter((cell) => layout.cells[cell] !== paint);
    if (changed.length === 0) return example;
    for (const cell of changed) layout.cells[cell] = paint;
    return { ...example, ...toKept({ ...layout, variants }) };
  });
}

/** Whole copies, each with its first cell in the area, where they fit and cover no other big tile. */
function withBigTiles(variants: Variants, example: Example, area: Area, name: string): Example {
  const cells = currentCells(variants, example, example);
  const isFree = (place: Point): boolean =>
    contains(example, place) && !variants.list[cells[indexAt(example, place)]]?.part;
  let isChanged = false;
  for (const cell of cellsIn(clipped(area, example))) {
    const parts = cellsOfPlaced(variants, example, cell, variants.named(name)[0]);
    if (!parts.every(({ place }) => isFree(place))) continue;
    for (const { place, variant } of parts) cells[indexAt(example, place)] = variant.index;
    isChanged = true;
  }
  return isChanged
    ? { ...example, ...toKept({ ...example, variants: variants.names, cells }) }
    : example;
}

/** The settings may be from an earlier version, so weights that name a lost tile are left out. */
export function withPatterns(tileset: Tileset, settings: PatternSettings): Tileset {
  const ids = new Set(tileset.tiles.map(({ id }) => id));
  const weights = revise(settings.weights, (entry) =>
    entry.cells.every((name) => ids.has(parseVariantName(name).tileId)) ? entry : undefined,
  );
  const learned = patch(tileset, { patterns: patch(settings, { weights }) });
  for (const map of learned.maps) requireFit(map, learned);
  return canBePicture(learned) ? patch(learned, { kind: 'picture' }) : learned;
}

export function withoutPatterns(tileset: Tileset): Tileset {
  return patch(tileset, { patterns: undefined, kind: undefined });
}

function updateExample(
  tileset: Tileset,
  id: string,
  change: (example: Example) => Example | undefined,
): Tileset {
  const examples = reviseOne(tileset.examples ?? [], id, change);
  return patch(
    tileset,
    examples.length > 0 ? { examples } : { examples: undefined, kind: undefined },
  );
}
