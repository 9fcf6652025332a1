/** The tileset for a game: every variant and legal pair spelled out, with an atlas. */
import { artByName, variantFrames } from '../../art/art';
import { variantCollision } from '../../art/collision';
import { composeCells } from '../../art/maps/compose';
import { mapById } from '../../collections';
import { artSettingOf, plainPart } from '../../document/game/plain-grid';
import { EMPTY } from '../../document/maps/layout';
import type { Layout } from '../../document/maps/layout';
import type { Tileset } from '../../document/model';
import { printCorners } from '../../document/tiles/corners';
import { cellSizeOf, moduleSurfaces } from '../../document/tiles/module-space';
import { InputError } from '../../errors';
import type { CellType, Side } from '../../grid/cell-type';
import { cellTypeOf } from '../../grid/grids';
import { LIMITS } from '../../limits';
import type { Raster } from '../../pixels/raster';
import { pointAt } from '../../points';
import type { Point } from '../../points';
import { adjacency } from '../../rules/adjacency';
import { overlapping } from '../../rules/overlapping/overlap';
import type { Patterns } from '../../rules/overlapping/patterns';
import { Rules } from '../../rules/rules';
import type { BitRows } from '../../solver/bit-rows';
import { counted } from '../../words';
import { checkRepeatedText, withoutExtension } from '../export/exporter';
import type { TilesetExporter } from '../export/exporter';
import {
  blocksInPlaceOfModels,
  EDITOR_PARTS,
  lostLayerRules,
  lostParts,
} from '../export/omissions';
import { moduleLibraryOf } from '../gltf/module-scene';
import type { Runtime, RuntimeVariant } from './schema';

export const RUNTIME_EXPORTER: TilesetExporter = {
  subject: 'tileset',
  label: 'Runtime tileset',
  extension: '.json',
  nameSuffix: '.runtime',
  options: [],
  // Engines want their own endings for data, such as Unity's .bytes.
  takesAnyExtension: true,
  takesEmptyTileset: true,
  plan(tileset, { name }) {
    const atlasName = `${withoutExtension(name)}.atlas.png`;
    const modelsName = `${withoutExtension(name)}.models.glb`;
    const hasModels = modelledTiles(tileset).size > 0;
    let made: ReturnType<typeof toRuntime> | undefined;
    const runtime = (): NonNullable<typeof made> =>
      (made ??= toRuntime(tileset, atlasName, modelsName));
    const lost = EDITOR_PARTS.filter((part) => part !== 'tags');
    return {
      omissions: [
        ...lostLayerRules(tileset),
        ...(hasModels ? blocksInPlaceOfModels(tileset) : []),
        ...lostParts(tileset, ['ground', 'proportions', ...lost]),
      ],
      sides: [
        { name: atlasName, contents: () => runtime().atlas },
        ...(hasModels
          ? [{ name: modelsName, isScene: true, contents: () => moduleLibraryOf(tileset) }]
          : []),
      ],
      signature: /"format":\s*"tilewright-runtime"/,
      contents: () => runtime().json,
    };
  },
};

/** The ids of the modules that show something. */
function modelledTiles(tileset: Tileset): Set<string> {
  const tiles = cellTypeOf(tileset).isSolid ? tileset.tiles : [];
  return new Set(tiles.filter((it) => moduleSurfaces(tileset, it).length > 0).map(({ id }) => id));
}

export function toRuntime(
  tileset: Tileset,
  atlasName: string,
  modelsName?: string,
): { json: string; atlas: Raster } {
  const rules = new Rules(tileset);
  const { name, tileSize } = tileset;
  checkRepeatedText(tileset, ({ properties, on, tags, collision }) => [
    properties,
    on,
    tags,
    collision,
  ]);
  const tiles = mapById(tileset.tiles);
  const { list, names } = rules.variants;
  const films = list.map((variant) => variantFrames(tileset, tiles.get(variant.tileId)!, variant));
  // Frames follow the variants, whose places therefore do not depend on them.
  const frameArts = [...new Set(films.flatMap((frames = []) => frames.map(({ image }) => image)))];
  const arts = [...artByName(tileset, names), ...frameArts];
  const sheet = sheetLayout(arts.length);
  const atlas = composeCells(sheet, sheet.cells, arts, tileSize);
  const cornerOf = (slot: number): Point => {
    const { x, y } = pointAt(sheet, slot);
    return { x: x * tileSize.width, y: y * tileSize.height };
  };
  const slots = new Map(frameArts.map((art, at) => [art, list.length + at]));
  const modelled = modelledTiles(tileset);
  const [width, height, depth] = cellSizeOf(tileset);
  const variants = list.map((variant): RuntimeVariant => {
    const tile = tiles.get(variant.tileId)!;
    return {
      id: variant.name,
      tile: variant.tileId,
      orientation: variant.orientation,
      weight: variant.weight,
      ...cornerOf(variant.index),
      part: variant.part && plainPart(variant.part),
      model: modelled.has(tile.id) ? tile.id : undefined,
      corners: tile.corners && printCorners(variant.corners),
      empty: variant.isEmpty || undefined,
      blocks: variant.blocks || undefined,
      on: variant.on.length > 0 ? [...variant.on] : undefined,
      tags: variant.tags.length > 0 ? [...variant.tags] : undefined,
      properties: tile.properties,
      collision:
        tile.collision && variantCollision(tileset, tile, variant).map((points) => [...points]),
      frames: films[variant.index]?.map(({ image, duration }) => ({
        ...cornerOf(slots.get(image)!),
        duration,
      })),
    };
  });

  const runtime: Runtime = {
    format: 'tilewright-runtime',
    version: 1,
    name,
    ...artSettingOf(tileset),
    ...(rules.cellType.isSolid && { cellSize: { x: width, y: height, z: depth } }),
    ...(modelled.size > 0 && { models: modelsName }),
    atlas: { image: atlasName, width: atlas.width, height: atlas.height },
    ...(rules.patterns
      ? patternsAsVariants(rules.cellType, rules.patterns, variants)
      : { variants, adjacency: listed(rules.cellType, (side) => adjacency(rules, side)) }),
  };
  return { json: `${JSON.stringify(runtime)}\n`, atlas };
}

/** A pattern is drawn as its north-west cell, so a game needs no other code for it than for a tile. */
function patternsAsVariants(
  cellType: CellType,
  patterns: Patterns,
  cellVariants: RuntimeVariant[],
): Pick<Runtime, 'patternSize' | 'cellVariants' | 'variants' | 'adjacency'> {
  patterns.checkLimit();
  const { n, list } = patterns;
  const windows = list.map(({ cells }) => cells);
  return {
    patternSize: n,
    cellVariants,
    variants: list.map(({ index, cells, weight }) => ({
      ...cellVariants[cells[0]],
      id: `pattern ${index}`,
      weight,
      cells: [...cells],
    })),
    adjacency: listed(cellType, (side) => overlapping(windows, n, side)),
  };
}

function listed(cellType: CellType, allowedOn: (side: Side) => BitRows): Runtime['adjacency'] {
  let pairs = 0;
  const listsOf = (allowed: BitRows): number[][] =>
    Array.from({ length: allowed.rows }, (_, row) => {
      const members = allowed.members(row);
      if ((pairs += members.length) <= LIMITS.runtimePairs) return members;
      const most = counted(LIMITS.runtimePairs, 'legal pair');
      throw new InputError(`The export would list more than the limit of ${most}.`);
    });
  return Object.fromEntries(cellType.forwardSides.map((side) => [side, listsOf(allowedOn(side))]));
}

/** Each variant once, by rows, in a grid that is about square. */
function sheetLayout(count: number): Omit<Layout, 'variants'> {
  const width = Math.max(1, Math.ceil(Math.sqrt(count)));
  const height = Math.max(1, Math.ceil(count / width));
  const cells = new Int32Array(width * height).map((_, cell) => (cell < count ? cell : EMPTY));
  return { width, height, cells };
}
