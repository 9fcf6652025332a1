/** "More levels like this": a tileset whose map is new on every seed, and like the given levels. */
import { UNINTERRUPTED } from '../../checkpoint';
import type { Checkpoint } from '../../checkpoint';
import { newMap } from '../../document/defaults';
import { levelCellOf } from '../../document/game/level-space';
import { allLayers } from '../../document/layers';
import type { PatternSettings, Tileset } from '../../document/model';
import { footprintOver } from '../../document/tiles/footprint';
import { tileIdOf } from '../../document/tiles/variants';
import { joinTiles } from '../../edits/tiles/join';
import { packSheet, setWeight } from '../../edits/tiles/tiles';
import { freeId, updateTiles } from '../../edits/update';
import { InputError, withinLimits } from '../../errors';
import { COMPASS_BORDERS } from '../../grid/grid';
import { gridOf, tilingOf } from '../../grid/grids';
import { SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { sumOf } from '../../numbers';
import { samePoint } from '../../points';
import { counted, listed, sizeOf } from '../../words';
import { findLessons } from './lessons';
import type { LayerLesson } from './lessons';
import { linksByName } from './objects';
import { findPieces } from './pieces';
import type { TileGroup } from './pieces';
import { fillOf } from './study';
import { modelsFor, tryModel } from './trials';
import type { ModelTrial } from './trials';

export interface LevelLearning {
  /** Without one, each layer gets the model that suits it best. */
  readonly model?: 'pairs' | Partial<PatternSettings>;
  readonly checkpoint?: Checkpoint;
  /** From 0 to 1. */
  readonly onProgress?: (progress: number) => void;
}

export interface LearnedLevels {
  readonly tileset: Tileset;
  /** A sentence about each layer that holds something. */
  readonly findings: readonly { readonly layer: string; readonly text: string }[];
}

/** Two seeds of one model differ by as much, so no other model is tried. */
const NEAR_ENOUGH = 0.02;

/** `levels` is as an import makes it: each map is kept, and holds no big tile. */
export function learnLevels(
  levels: Tileset,
  { model, checkpoint = UNINTERRUPTED, onProgress }: LevelLearning = {},
): LearnedLevels {
  const cells = new Set(levels.maps.map((map) => sizeOf(levelCellOf(levels, map))));
  if (cells.size > 1)
    throw new InputError(
      `the levels' cells are ${listed([...cells])} pixels; learn those of each size apart`,
    );
  const refusal = typeof model === 'object' && gridOf(levels.maps[0]).refusalOf('patterns');
  if (refusal) throw new InputError(refusal);
  checkExampleRoom(levels);
  const lessons = findLessons(levels, checkpoint);
  const trials: ModelTrial[] = [];
  for (const [index, lesson] of lessons.entries()) {
    const below = trials.at(-1) ?? { tileset: startOf(levels), stack: [] };
    const models = modelsFor(lesson, model);
    const tried: ModelTrial[] = [];
    for (const [at, candidate] of models.entries()) {
      onProgress?.((index + at / models.length) / lessons.length);
      const trial = tryModel(below, levels, lesson, candidate, checkpoint);
      if (trial) tried.push(trial);
      if (trial && trial.distance < NEAR_ENOUGH) break;
    }
    const loose = { ...lesson, borders: new Map(), footings: [] };
    const best =
      tried.sort((a, b) => a.distance - b.distance).at(0) ??
      tryModel(below, levels, loose, models[0], checkpoint) ??
      (typeof model === 'object' ? undefined : tryModel(below, levels, loose, 'free', checkpoint));
    if (!best) {
      const cause =
        typeof model === 'object' ? 'its patterns give no map' : 'it is past a limit of a tileset';
      throw new InputError(`cannot learn the layer "${lesson.layer.id}": ${cause}`);
    }
    trials.push(best);
  }

  let { tileset } = trials.at(-1)!;
  const findings = lessons.flatMap((lesson, index) => {
    const before = tileset;
    const pieces = trials[index].model === 'free' ? [] : findPieces(lesson, lesson.seen);
    for (const piece of pieces) {
      checkpoint();
      tileset = withinLimits(() => joined(tileset, trials[index], piece)) ?? tileset;
    }
    const bigTiles =
      tileset.tiles.filter((it) => it.size).length - before.tiles.filter((it) => it.size).length;
    if (fillOf(lesson) === 0 && lesson.leftOut === 0) return [];
    return { layer: lesson.layer.id, text: describe(lesson, trials[index], bigTiles) };
  });
  return { tileset: packSheet(tileset), findings };
}

/** Each layer that shows a tile becomes an example. */
function checkExampleRoom(levels: Tileset): void {
  const drawn = new Set(levels.tiles.filter(({ empty }) => !empty).map(({ id }) => id));
  const layers = allLayers(levels).filter(({ kept }) =>
    kept?.variants.some((name) => drawn.has(tileIdOf(name))),
  );
  const cells = sumOf(layers.map(({ width, height }) => width * height));
  if (layers.length <= LIMITS.examples && cells <= LIMITS.exampleCells) return;
  const given = `${counted(cells, 'cell')} in ${counted(layers.length, 'layer')}`;
  const most = `${counted(LIMITS.exampleCells, 'cell')} in ${counted(LIMITS.examples, 'layer')}`;
  throw new InputError(`cannot learn from ${given}; the limit is ${most}. Take a part of them.`);
}

/** It has the pictures that objects show, and a map of the first level's size with no layer yet. */
function startOf({ name, grid, tileSize, cell, tiles, sources, maps: [level] }: Tileset): Tileset {
  const { width, height, wrap, game } = level;
  const map = {
    ...newMap({ id: 'new level', width, height, wrap, ...tilingOf(level) }),
    layers: [],
    game: game && linksByName(level)(game),
  };
  const pictures = tiles.filter(({ object, weight }) => object?.tile && weight === 0);
  return {
    name,
    ...(grid && { grid }),
    tileSize,
    ...(cell && { cell }),
    sockets: [],
    tiles: pictures,
    rules: [],
    maps: [map],
    ...(sources && { sources }),
  };
}

/** The very same tileset if one ring of sockets cannot say what the piece's tiles fit. */
function joined(tileset: Tileset, { names }: ModelTrial, piece: TileGroup): Tileset {
  const cells = piece.map((cell) => ({
    ...cell,
    tile: tileset.tiles.find(({ id }) => id === tileIdOf(names[cell.motif]))!,
  }));
  const isOneRing = SQUARE.sides.every((side) => {
    const step = SQUARE.step(side);
    const outer = cells.filter(
      ({ x, y }) => !cells.some((it) => samePoint(it, { x: x + step.x, y: y + step.y })),
    );
    return (
      !footprintOver(piece).holes ||
      new Set(outer.map(({ tile }) => tile.edges[side].join())).size === 1
    );
  });
  if (!isOneRing) return tileset;
  const ids = cells.map(({ tile }) => tile.id);
  const laidOut = updateTiles(packSheet(tileset), ids, (tile) => {
    const { x, y } = cells[ids.indexOf(tile.id)];
    return { ...tile, sheetCell: { x, y } };
  });
  const id = freeId(`big ${ids[0]}`, tileset.tiles);
  return setWeight(
    joinTiles(laidOut, ids, id).tileset,
    id,
    sumOf(cells.map(({ tile }) => tile.weight)),
  );
}

function describe(
  { layer, motifs, follows, over, leftOut }: LayerLesson,
  { model, tileset }: ModelTrial,
  bigTiles: number,
): string {
  const { border } = tileset.maps[0].layers.at(-1)!;
  const sides = Object.keys(border);
  const rule =
    typeof model === 'object'
      ? `${model.n ?? 3}×${model.n ?? 3} patterns`
      : {
          marks: 'its own sockets',
          seen: 'the pairs that it shows',
          widened: 'the pairs that it shows and their likes',
          free: '',
        }[model];
  const parts = [
    layer.game?.holds
      ? counted(motifs.length - 1, 'kind of object', 'kinds of object')
      : counted(motifs.length - 1, 'tile'),
    rule && `ruled by ${rule}`,
    bigTiles > 0 && `joined into ${counted(bigTiles, 'big tile')} where they belong together`,
    over.length > 0 &&
      `${follows ? 'following' : 'placed to suit'} ${listed(over.map((it) => it.layer.id))}`,
    sides.length > 0 &&
      `with the same border ${sides.length === COMPASS_BORDERS.length ? 'all round' : `to the ${listed(sides)}`}`,
  ];
  const sentences = [
    motifs.length > 1 && `${parts.filter(Boolean).join(', ')}.`,
    leftOut > 0 &&
      `Left out ${counted(leftOut, 'path or area', 'paths and areas')}, drawn for that level alone.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
