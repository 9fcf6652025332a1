/** Reads the XML of mxgmn's simple tiled model into plain data. */
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { attributesOf, children, isNamed, nested, parseRoot } from '../text/xml-reader';
import type { XmlElement } from '../text/xml-reader';

export interface MxgmnTile {
  readonly name: string;
  /** Its id in Tilewright, where an export had to make a file name of that. */
  readonly id?: string;
  readonly letter: string;
  /** Of each variant, not of the tile. */
  readonly weight: number;
}

export interface MxgmnSet {
  /** Whether each variant has an image of its own. */
  readonly unique: boolean;
  readonly tiles: readonly MxgmnTile[];
  readonly neighbors: readonly { left: string; right: string }[];
  readonly subsets: ReadonlyMap<string, readonly string[]>;
}

export function parseMxgmn(text: string): MxgmnSet {
  const root = parseRoot(text);
  const tiles = nested(root, 'tiles', 'tile').map(parseTile);
  if (tiles.length === 0) {
    throw new InputError(`not an mxgmn tileset: <${root.name}> has no <tiles> with a <tile> in it`);
  }
  const stranger = children(root, 'neighbors')
    .flatMap((list) => children(list))
    .find((element) => !isNamed(element, 'neighbor'));
  if (stranger) {
    throw new InputError(
      `not an mxgmn tileset: <neighbors> holds <${stranger.name}>, where only <neighbor left="…" right="…"/> belongs`,
    );
  }
  return {
    unique: attribute(root, 'unique')?.toLowerCase() === 'true',
    tiles,
    neighbors: nested(root, 'neighbors', 'neighbor').map((element, index) => ({
      left: required(element, index, 'left'),
      right: required(element, index, 'right'),
    })),
    subsets: parseSubsets(root),
  };
}

/** Authors leave subsets and their tiles blank, to fill in later. */
function parseSubsets(root: XmlElement): MxgmnSet['subsets'] {
  const subsets = new Map<string, string[]>();
  for (const subset of nested(root, 'subsets', 'subset')) {
    const name = attribute(subset, 'name');
    const members = children(subset, 'tile').flatMap((tile) => attribute(tile, 'name') || []);
    if (name) subsets.set(name, members);
  }
  return subsets;
}

function parseTile(element: XmlElement, index: number): MxgmnTile {
  const name = required(element, index, 'name');
  const written = attribute(element, 'weight') || '1';
  const weight = Number(written);
  if (!(weight >= 0 && weight * 8 <= LIMITS.weight)) {
    throw new InputError(`tile "${name}": weight "${written}" must be a number such as 0.5`);
  }
  const id = element.attributes.tilewright || undefined;
  return { name, id, weight, letter: attribute(element, 'symmetry') || 'X' };
}

function attribute(element: XmlElement, name: string): string | undefined {
  return attributesOf(element)[name]?.trim();
}

function required(element: XmlElement, index: number, name: string): string {
  const value = attribute(element, name);
  if (!value) throw new InputError(`<${element.name}> number ${index + 1} has no "${name}"`);
  return value;
}
