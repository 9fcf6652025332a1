/** Makes a tileset with exactly the variants, weights, pairs and art of an mxgmn set. */
import { newMap } from '../../document/defaults';
import { exceededLimit } from '../../document/limits';
import type { Rule, Tile, Tileset } from '../../document/model';
import {
  canonicalOrientation,
  variantName,
  variantOrientations,
} from '../../document/tiles/variants';
import { freeId } from '../../edits/update';
import { InputError, within } from '../../errors';
import type { Orientation, Symmetry } from '../../grid/cell-type';
import { SQUARE } from '../../grid/square/square-cell';
import { LIMITS } from '../../limits';
import { orientRaster, sameRaster } from '../../pixels/raster';
import type { Raster } from '../../pixels/raster';
import { sameSize } from '../../points';
import type { Size } from '../../points';
import { counted, listed, sizeOf } from '../../words';
import type { ImportResult } from '../import/importer';
import { shrink, shrinkNotes, shrunkSize } from '../sheet/shrink';
import type { MxgmnSet, MxgmnTile } from './parse';
import { inferSocketsFromPairs } from './sockets-from-pairs';

/** mxgmn numbers its orientations counter-clockwise. */
export const ORIENTATION_BY_INDEX: readonly Orientation[] = [0, 3, 2, 1, 4, 5, 6, 7];

export const SYMMETRY_BY_LETTER = new Map<string, Symmetry>([
  ['X', 'full'],
  ['I', 'mirror-xy'],
  ['\\', 'diagonals'],
  ['T', 'mirror-x'],
  ['L', 'diagonal-up'],
  ['F', 'none'],
  // fast-wfc's letter for F.
  ['P', 'none'],
]);

export interface MxgmnSource {
  readonly name: string;
  readonly subset?: string;
  /** Reads an image of the set by its bare file name. */
  readonly readImage: (fileName: string) => Raster;
}

export function convertMxgmn(set: MxgmnSet, source: MxgmnSource): ImportResult {
  return new Conversion(set, source).run();
}

class Conversion {
  private readonly warnings = new Set<string>();
  private readonly declared = new Set<string>();
  private readonly tiles = new Map<string, Tile>();
  private tileSize?: Size;

  constructor(
    private readonly set: MxgmnSet,
    private readonly source: MxgmnSource,
  ) {}

  run(): ImportResult {
    const { name, subset } = this.source;
    for (const tile of this.set.tiles) {
      if (this.declared.has(tile.name)) {
        throw new InputError(`tile "${tile.name}" is declared twice`);
      }
      this.declared.add(tile.name);
    }
    const chosen = this.chosenTiles();
    if (chosen.length > LIMITS.tiles) {
      const [count, most] = [chosen.length, LIMITS.tiles].map((it) => counted(it, 'tile'));
      throw new InputError(`${count}; the limit is ${most}`);
    }
    for (const tile of chosen) {
      within(`tile "${tile.name}"`, () => this.tiles.set(tile.name, this.convertTile(tile)));
    }
    if (!this.tileSize) throw new InputError(`subset "${subset}" names no declared tile`);

    const tileset: Tileset = {
      name: subset === undefined ? name : `${name} ${subset}`,
      tileSize: shrunkSize(this.tileSize),
      sockets: [],
      tiles: [...this.tiles.values()],
      rules: this.set.neighbors.flatMap(({ left, right }): Rule[] => {
        const [from, to] = [this.variantOf(left), this.variantOf(right)];
        return from && to ? [{ kind: 'allow', from, side: 'east', to, exact: false }] : [];
      }),
      maps: [newMap()],
    };
    const excess = exceededLimit(tileset);
    if (excess) throw new InputError(excess);
    return {
      tileset: inferSocketsFromPairs(tileset),
      warnings: [...shrinkNotes([this.tileSize]), ...this.warnings],
    };
  }

  private chosenTiles(): readonly MxgmnTile[] {
    const { subset } = this.source;
    if (subset === undefined) return this.set.tiles;
    const names = this.set.subsets.get(subset);
    if (!names) {
      const known = [...this.set.subsets.keys()].map((name) => `"${name}"`);
      throw new InputError(
        `there is no subset "${subset}"; the file has ${listed(known) || 'none'}`,
      );
    }
    for (const name of names.filter((member) => !this.declared.has(member))) {
      this.warnings.add(`Subset "${subset}" names "${name}", which is not a declared tile.`);
    }
    const members = new Set(names);
    return this.set.tiles.filter(({ name }) => members.has(name));
  }

  private convertTile({ name, id = name, letter, weight }: MxgmnTile): Tile {
    if (/[/\\]/.test(name)) throw new InputError('a name with a slash cannot name an image');
    const symmetry = SYMMETRY_BY_LETTER.get(letter);
    if (!symmetry) {
      this.warnings.add(`Tile "${name}" has the unknown symmetry "${letter}", which is read as X.`);
    }
    const shape = { orientations: 'all', symmetry: symmetry ?? 'full' } as const;
    const turns = ORIENTATION_BY_INDEX.slice(0, variantOrientations(SQUARE, shape).length);
    const image = this.readImage(this.set.unique ? `${name} 0.png` : `${name}.png`);

    // Art often lacks the symmetry that its letter claims. Where our way of turning it would
    // then differ from mxgmn's, the variant gets mxgmn's as art of its own.
    const images: Record<string, Raster> = {};
    for (const [index, turn] of turns.entries()) {
      const orientation = canonicalOrientation(SQUARE, shape, turn)!;
      const art =
        this.set.unique && index > 0
          ? this.readImage(`${name} ${index}.png`)
          : orientRaster(image, turn);
      if (!sameRaster(art, orientRaster(image, orientation))) images[orientation] = art;
    }
    return {
      id: this.idFor(id),
      weight: weight * turns.length,
      ...shape,
      edges: SQUARE.bySide(() => [null]),
      image,
      ...(Object.keys(images).length > 0 && { images }),
    };
  }

  private idFor(wanted: string): string {
    const given = [...this.tiles.values()];
    if (!wanted.includes('@')) return freeId(wanted, given);
    const declared = [...this.declared].map((id) => ({ id }));
    const id = freeId(wanted.replaceAll('@', '_'), [...declared, ...given]);
    this.warnings.add(`Tile "${wanted}" is now "${id}", since an id cannot contain "@".`);
    return id;
  }

  private readImage(fileName: string): Raster {
    const image = this.source.readImage(fileName);
    this.tileSize ??= { width: image.width, height: image.width };
    if (!sameSize(image, this.tileSize)) {
      throw new InputError(`${fileName} is ${sizeOf(image)}, not ${sizeOf(this.tileSize)}`);
    }
    return shrink(image);
  }

  /** From "name" or "name index". Nothing for a tile that is not being imported. */
  private variantOf(reference: string): string | undefined {
    const numbered = /^(.*\S)\s+(\d+)$/.exec(reference);
    const isNumbered =
      numbered && (this.declared.has(numbered[1]) || !this.declared.has(reference));
    const [name, index] = isNumbered ? [numbered[1], Number(numbered[2])] : [reference, 0];
    if (!this.declared.has(name)) {
      this.warnings.add(`The pairs with "${name}" are left out, since it is not a declared tile.`);
    }
    const turn = ORIENTATION_BY_INDEX.at(index);
    if (turn === undefined) {
      throw new InputError(`neighbor "${reference}": the number must be from 0 to 7`);
    }
    const tile = this.tiles.get(name);
    return tile && variantName(tile.id, canonicalOrientation(SQUARE, tile, turn));
  }
}
