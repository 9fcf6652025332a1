/** The header of a tileset file, and the way from each of its versions to the next. */
import { InputError } from '../../errors';
import { STAMP_FIELD } from '../export/exporter';
import { isObject } from '../text/json';
import { faultOfField, withClashesSetAside } from './foreign-fields';
import type { ObjectShape } from './foreign-fields';
import { isMeantAsSide } from './value-schemas';

/** A file's fields without the header. Nothing has checked them yet. */
type Body = Record<string, unknown>;

/** It passes on whatever it does not know or cannot read, for the schema to keep or refuse. */
export type Migration = (body: Body) => Body;

const RECTANGLE = 'x y width height';
const SIDES = 'north east south west';
/** Version 1 refuses these among sides, so they are no stranger's. */
const WRONG_SIDE_IN_1 = /^([nesw]|top|bottom|left|right|up|down|(nor|eas|sou|wes)[a-z]{0,2})$/i;

/** All that version 1 reads, by place. It never changes: any other field there is a stranger's. */
const FIELDS_IN_1: Readonly<Partial<Record<string, readonly string[]>>> = Object.fromEntries(
  Object.entries({
    '': 'name description tileSize palette sheetColumns sockets tiles rules subsets patterns examples maps links',
    tileSize: 'width height',
    sockets: 'id color walkable matches',
    tiles: 'id weight tunedBy tags orientations symmetry edges passages image images',
    'tiles.edges': SIDES,
    rules: 'kind from side to exact unseen',
    subsets: 'id tiles',
    patterns: 'n orientations wrapInput ground keepProportions weights',
    'patterns.weights': 'cells weight weightWhenOn',
    examples: 'id width height variants rows',
    maps: 'id width height seed subset wrap connect order recovery border presets seams zones mask markers counts base kept',
    'maps.border': SIDES,
    'maps.presets': 'x y tiles tag',
    'maps.seams': 'x y side socket',
    'maps.zones': 'id subset weights area',
    'maps.zones.weights': 'tile weight',
    'maps.zones.area': RECTANGLE,
    'maps.mask': RECTANGLE,
    'maps.markers': 'kind x y',
    'maps.counts': 'tile tag min max',
    'maps.base': 'variants rows roll editedArea',
    'maps.base.editedArea': RECTANGLE,
    'maps.kept': 'variants rows',
    links: 'path tileset tileSize margin spacing key cells',
    'links.tileSize': 'width height',
    'links.cells': 'x y digest variant',
  }).map(([place, names]) => [place, names.split(' ')]),
);

export function fieldsInVersion1({ place }: ObjectShape): readonly string[] {
  return FIELDS_IN_1[place] ?? [];
}

/** Whether a field of a version 1 file is a stranger's that version 2 would read or refuse. */
export function clashesWithVersion2(
  shape: ObjectShape,
  name: string,
  has: (name: string) => boolean,
): boolean {
  const own = fieldsInVersion1(shape);
  if (own.includes(name)) return false;
  if (shape.fields.has(name)) return true;
  if (shape.fields.has('north') && isMeantAsSide(name)) return !WRONG_SIDE_IN_1.test(name);
  return faultOfField(shape, name, (other) => own.includes(other) && has(other)) !== undefined;
}

function toVersion2(old: Body): Body {
  const body = withClashesSetAside(old, (object, shape, name) =>
    clashesWithVersion2(shape, name, (other) => Object.hasOwn(object, other)),
  );
  // Version 1 does not state the kind. There, a learned set of single pixels is a picture.
  const { tileSize, patterns, examples } = body;
  const isPixel = isObject(tileSize) && tileSize.width === 1 && tileSize.height === 1;
  const isLearned = patterns && Array.isArray(examples) && examples.length > 0;
  return isPixel && isLearned ? { ...body, kind: 'picture' } : body;
}

/** The first leads from version 1 to version 2. Adding one raises the version. */
const MIGRATIONS: readonly Migration[] = [toVersion2];

export const HEADER = { format: 'tilewright', version: MIGRATIONS.length + 1 } as const;

/** Comes before the schema, so that a foreign or newer file gets one clear answer and not a list. */
export function currentBody(json: unknown, migrations: readonly Migration[] = MIGRATIONS): Body {
  const { format, version, ...body }: Body = isObject(json) ? json : {};
  // It holds only for the bytes that were written.
  delete body[STAMP_FIELD];
  const newest = migrations.length + 1;
  if (format !== HEADER.format) {
    throw new InputError(`not a Tilewright tileset: it lacks "format": "${HEADER.format}"`);
  }
  if (typeof version === 'number' && version > newest) {
    throw new InputError(
      `version: the file is version ${version}, and this Tilewright reads up to ${newest}; update Tilewright`,
    );
  }
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) {
    throw new InputError(`version: must be ${newest}`);
  }
  return migrations.slice(version - 1).reduce((older, migrate) => migrate(older), body);
}
