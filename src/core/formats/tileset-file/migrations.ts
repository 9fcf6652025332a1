/** The header of a tileset file, and the way from each of its versions to the next. */
import { InputError } from '../../errors';
import { STAMP_FIELD } from '../export/exporter';
import { isObject } from '../text/json';

/** A file's fields without the header. Nothing has checked them yet. */
type Body = Record<string, unknown>;

/** It passes on whatever it does not know or cannot read, for the schema to keep or refuse. */
export type Migration = (body: Body) => Body;

/** Field names, and the same for the objects in the lists that they name. */
interface NewFields {
  readonly names: readonly string[];
  readonly lists?: Readonly<Record<string, NewFields>>;
}

const NEW_IN_2: NewFields = {
  names: [],
  lists: {
    tiles: { names: ['empty', 'size', 'holes', 'on', 'blocks', 'properties', 'sheetCell'] },
    maps: { names: ['layers', 'locked', 'roll', 'fields'], lists: { zones: { names: ['where'] } } },
  },
};

/** Another program's field keeps its value under a new name, since its own now means something. */
function renameClashes(value: unknown, { names, lists = {} }: NewFields): unknown {
  if (!isObject(value)) return value;
  const freeName = (name: string): string =>
    Object.hasOwn(value, name) ? freeName(`x-${name}`) : name;
  return Object.fromEntries(
    Object.entries(value).map(([name, field]) => {
      if (names.includes(name)) return [freeName(name), field];
      const isList = Object.hasOwn(lists, name) && Array.isArray(field);
      return [name, isList ? field.map((item) => renameClashes(item, lists[name])) : field];
    }),
  );
}

/** The first leads from version 1 to version 2. Adding one raises the version. */
const MIGRATIONS: readonly Migration[] = [(body) => renameClashes(body, NEW_IN_2) as Body];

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
