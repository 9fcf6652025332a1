/** The tilesets and templates that a map names. Each is opened once, and only if it is needed. */
import { checkNotEmpty, InputError, within } from '../../../errors';
import { LIMITS } from '../../../limits';
import type { Size } from '../../../points';
import { counted } from '../../../words';
import type { SourceFile } from '../../import/importer';
import { fromGid } from '../../import/model';
import { checked, parseTemplate, parseTiled } from './parse';
import { templateSchema, tilesetSchema } from './schema';
import type { MapData, ObjectData, TemplateData, TileData, TilesetData } from './schema';

export interface NamedTileset {
  readonly data: TilesetData;
  /** Holds it, whether by itself or inside the map. */
  readonly file: SourceFile;
  /** What messages call it. */
  readonly place: string;
  readonly tiles: ReadonlyMap<number, TileData>;
}

/** What a tile object takes from its tile. */
export interface ObjectTile {
  readonly type?: string;
  readonly size?: Size;
  readonly alignment?: string;
}

type Entry = MapData['tilesets'][number];

export class References {
  /** By rising `firstgid`. */
  readonly entries: readonly Entry[];
  /** A sentence for each file that an object needs and that cannot be read. */
  readonly faults = new Set<string>();
  private readonly tilesets = new Map<Entry | string, NamedTileset | InputError>();
  private readonly templates = new Map<string, Template | InputError>();

  constructor(
    private readonly map: MapData,
    private readonly file: SourceFile,
  ) {
    if (map.tilesets.length > LIMITS.tiledTilesets) throw tooMany(LIMITS.tiledTilesets, 'tileset');
    this.entries = map.tilesets.toSorted((a, b) => a.firstgid - b.firstgid);
  }

  entryOf(gid: number): Entry | undefined {
    const { id } = fromGid(gid);
    return this.entries.findLast(({ firstgid }) => firstgid <= id);
  }

  tileset(entry: Entry, from: SourceFile = this.file): NamedTileset {
    const { source } = entry;
    const file = source === undefined ? from : from.beside(source);
    const place =
      source === undefined ? `tileset ${this.map.tilesets.indexOf(entry) + 1}` : file.path;
    return once(this.tilesets, source === undefined ? entry : file.path, () =>
      within(place, () => {
        const data = checked(tilesetSchema, source === undefined ? entry : tilesetFields(file));
        return { data, file, place, tiles: new Map(data.tiles.map((tile) => [tile.id, tile])) };
      }),
    );
  }

  /** The object with what its template gives it, and its tile if it shows one. */
  resolve(own: ObjectData): { object: ObjectData; tile?: ObjectTile } {
    const { template: reference } = own;
    const template = reference ? this.orFault(() => this.template(reference)) : undefined;
    const given = Object.entries(own).filter(([, value]) => value !== undefined);
    const object = { ...template?.object, ...(Object.fromEntries(given) as ObjectData) };
    // The two are one field under two names.
    if (own.type) object.class = own.class;
    const { gid } = object;
    if (!gid) return { object };
    const [entry, from] =
      own.gid === undefined ? [template?.tileset, template?.file] : [this.entryOf(gid)];
    const tileset = entry && this.orFault(() => this.tileset(entry, from));
    return { object, tile: tileset ? tileOf(tileset, fromGid(gid).id - entry.firstgid) : {} };
  }

  private template(reference: string): Template {
    return once(this.templates, reference, () => {
      if (this.templates.size >= LIMITS.tiledTilesets) {
        throw tooMany(LIMITS.tiledTilesets, 'template');
      }
      const file = this.file.beside(reference);
      return within(file.path, () => {
        const isNamedRight = /\.(t[xj]|json|xml)$/i.test(file.path);
        const fields = isNamedRight ? parseQuietly(file.text(), parseTemplate) : undefined;
        if (fields === undefined) throw new InputError('is not a Tiled template');
        return { ...checked(templateSchema, fields), file };
      });
    });
  }

  private orFault<T>(read: () => T): T | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.faults.add(`Objects lack what they take from a file: ${error.message}.`);
      return undefined;
    }
  }
}

type Template = TemplateData & { readonly file: SourceFile };

function tooMany(limit: number, noun: string): InputError {
  return new InputError(`has more than the limit of ${counted(limit, noun)}`);
}

/** Remembers a refusal too, since thousands of objects may name one file. */
function once<Key, Value>(known: Map<Key, Value | InputError>, key: Key, read: () => Value): Value {
  if (!known.has(key)) {
    try {
      known.set(key, read());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      known.set(key, error);
    }
  }
  const value = known.get(key)!;
  if (value instanceof InputError) throw value;
  return value;
}

function tileOf({ data, tiles }: NamedTileset, id: number): ObjectTile {
  const tile = tiles.get(id);
  return {
    type: tile?.class || tile?.type,
    size: {
      width: tile?.width ?? (tile?.imagewidth || data.tilewidth),
      height: tile?.height ?? (tile?.imageheight || data.tileheight),
    },
    alignment: ['', 'unspecified'].includes(data.objectalignment)
      ? undefined
      : data.objectalignment,
  };
}

/** A map may name any file, so only one with a tileset's extension is opened, or quoted in an error. */
function tilesetFields(file: SourceFile): unknown {
  let found;
  if (/\.ts[xj]$/i.test(file.path)) found = parseTiled(file.text());
  else if (/\.(json|xml)$/i.test(file.path)) found = parseQuietly(file.text(), parseTiled);
  if (found?.kind === 'tileset') return found.fields;
  throw new InputError('is not a Tiled tileset');
}

function parseQuietly<T>(text: string, parse: (text: string) => T): T | undefined {
  checkNotEmpty(text);
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
