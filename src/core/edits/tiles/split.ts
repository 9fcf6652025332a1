/** Makes a tile of each cell of a big one. */
import { drawnCellArt, variantFrames } from '../../art/art';
import { variantCollision } from '../../art/collision';
import { shifted } from '../../document/areas';
import { originOf } from '../../document/game/origins';
import { cellsOfPlaced, presetVariants } from '../../document/maps/presets';
import type { Rule, Tile, Tileset } from '../../document/model';
import { isBig } from '../../document/tiles/footprint';
import { modelLinkOf } from '../../document/tiles/model-links';
import { isInnerSide } from '../../document/tiles/parts';
import { variantName, Variants } from '../../document/tiles/variants';
import type { Variant } from '../../document/tiles/variants';
import { samePoint } from '../../points';
import type { Point } from '../../points';
import { counted } from '../../words';
import { withPlaced } from '../maps/maps';
import { checkLimits, freeId, updateLayers } from '../update';
import type { NotedEdit } from '../update';
import { replaceTiles } from './replace-tiles';
import { withSheetCells } from './sheet-cells';
import { modelOfCell } from './split-model';

/**
 * The inner sides get no sockets. Allow rules keep the cells together as they were, unless the tile
 * has no sockets at all, and so is still to be marked.
 */
export function splitTile(before: Tileset, id: string): NotedEdit {
  const tileset = withSheetCells(before);
  const index = tileset.tiles.findIndex((tile) => tile.id === id);
  const old = tileset.tiles[index];
  if (!isBig(old)) return { tileset: before, notes: [] };
  const variants = new Variants(tileset);
  const { cellType } = variants;
  const parts = variants.placed(id, 0);
  const taken = [...tileset.tiles];
  const tiles = parts.map((variant): Tile => {
    const { footprint, offset } = variant.part!;
    const own = Object.keys(old.images ?? {}).map(
      (key) =>
        [
          key,
          drawnCellArt(tileset, old, Number(key), footprint.turnedCell(offset, Number(key)))!,
        ] as const,
    );
    const origin = originOf(old, variant);
    const tile: Tile = {
      ...old,
      id: freeId(`${id} ${Object.values(footprint.offsetOf(offset)).join('-')}`, taken),
      size: undefined,
      holes: undefined,
      blocks: variant.blocks || undefined,
      sheetCell: old.sheetCell && shifted([offset], old.sheetCell)[0],
      symmetry: 'none',
      edges: cellType.bySide((side) =>
        isInnerSide(variant, side) ? [null] : variant.edges[side].map(({ socket }) => socket),
      ),
      passages: undefined,
      origin: origin && !origin.fitted ? [origin] : undefined,
      collision: old.collision && variantCollision(tileset, old, variant),
      frames: variantFrames(tileset, old, variant),
      object: undefined,
      model: modelOfCell(tileset, old, footprint.offsetOf(offset)),
      modelLink: undefined,
      image: old.image && drawnCellArt(tileset, { ...old, images: undefined }, 0, offset),
      images: old.images && Object.fromEntries(own),
    };
    taken.push(tile);
    return tile;
  });
  const tileAt = (cell: Point): Tile | undefined =>
    tiles[parts.findIndex(({ part }) => samePoint(part!.offset, cell))];
  const cellOf = ({ orientation, part }: Variant): string =>
    variantName(tileAt(part!.footprint.drawnCell(part!.offset))!.id, orientation);

  const isMarked = cellType.allSegments(old.edges).some((socket) => socket !== null);
  const joints = (isMarked ? parts : []).flatMap((variant) =>
    cellType.forwardSides.flatMap((side): Rule[] => {
      const beside = variant.part!.footprint.beside(variant.part!.offset, side);
      const next = beside && tileAt(beside);
      return next
        ? [
            {
              kind: 'allow',
              from: cellOf(variant),
              side,
              to: variantName(next.id, 0),
              exact: false,
            },
          ]
        : [];
    }),
  );
  const pinned = updateLayers(tileset, (map) =>
    withPlaced(
      map,
      map.presets.flatMap((preset) => {
        const named = presetVariants(variants, preset).map((at) => variants.list[at]);
        if (named.length !== 1 || named[0].tileId !== id) return [];
        return cellsOfPlaced(variants, map, preset, named[0]).map(({ place, variant }) => ({
          ...preset,
          ...place,
          tiles: [variant.name],
        }));
      }),
    ),
  );
  const split = replaceTiles(pinned, [old], tiles, cellOf);
  const notes = [
    joints.length > 0 &&
      `Added ${counted(joints.length, 'allow rule')} in place of sockets on the inner sides.`,
    modelLinkOf(old) !== undefined && 'Its pieces are not linked to the file of its model.',
    parts.some(({ passages }) => passages.length > 0) &&
      'Walks cannot cross the inner sides until they have sockets.',
  ];
  return {
    tileset: checkLimits({ ...split, rules: [...split.rules, ...joints] }),
    notes: notes.filter((note) => note !== false),
  };
}
