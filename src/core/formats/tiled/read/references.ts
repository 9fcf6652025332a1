/** The files that a map names. A tileset or a template is opened once, and only if it is needed. */
import { mapById } from '../../../collections';
import type { GameFile, GameTile, Properties } from '../../../document/game-data';
import { checkNotEmpty, InputError, within, withinLimits } from '../../../errors';
import { LIMITS } from '../../../limits';
import type { Point, Size } from '../../../points';
import { counted, uniqueNamer } from '../../../words';
import type { SourceFile } from '../../import/importer';
import { fromGid } from '../../import/model';
import { checked } from '../../text/json';
import { parseTemplate, parseTiled } from './parse';
import { readProperties } from './properties';
import { templateSchema, tilesetSchema } from './schema';
import type {
  MapData,
  ObjectData,
  PropertyData,
  TemplateData,
  TileData,
  TilesetData,
} from './schema';
import { isExported } from './tileset';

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
  readonly offset?: Point;
}

/** An object with what its template gives it. */
export interface ResolvedObject {
  readonly object: ObjectData;
  readonly properties?: Properties;
  /** The id of its `GameFile`. */
  readonly template?: string;
  /** If it shows a tile. */
  readonly tile?: ObjectTile;
  readonly art?: GameTile;
}

/** A tileset as a map or a template names it. */
export type TilesetEntry = MapData['tilesets'][number] & { readonly from: SourceFile };

export class References {
  /** The map's, by rising `firstgid`. */
  readonly entries: readonly TilesetEntry[];
  /** Those whose tiles objects show, by the ids of their sources. */
  readonly ofObjects = new Map<string, TilesetEntry>();
  /** A sentence for each file that an object needs and that cannot be read. */
  readonly faults = new Set<string>();
  private readonly files = new Map<string, GameFile>();
  private readonly followed = new Map<string, SourceFile | undefined>();
  private readonly tilesets = new Map<TilesetEntry | string, NamedTileset | InputError>();
  private readonly templates = new Map<string, Template | InputError>();
  private readonly embeddedNames = new Map<TilesetEntry, string>();
  private readonly listed: readonly TilesetEntry[];
  private readonly uniqueId = uniqueNamer();

  constructor(
    map: MapData,
    private readonly file: SourceFile,
  ) {
    if (map.tilesets.length > LIMITS.tiledTilesets) throw tooMany(LIMITS.tiledTilesets, 'tileset');
    this.listed = map.tilesets.map((entry) => ({ ...entry, from: file }));
    this.entries = this.listed.toSorted((a, b) => a.firstgid - b.firstgid);
    const unique = uniqueNamer();
    for (const entry of this.listed.filter(({ source }) => source === undefined))
      this.embeddedNames.set(entry, unique(typeof entry.name === 'string' ? entry.name : ''));
  }

  /** Those that have been given an id. */
  get sources(): GameFile[] {
    return [...this.files.values()];
  }

  entryOf(gid: number): TilesetEntry | undefined {
    const { id } = fromGid(gid);
    return this.entries.findLast(({ firstgid }) => firstgid <= id);
  }

  tileset(entry: TilesetEntry): NamedTileset {
    const { source, from } = entry;
    const file = source === undefined ? from : (this.follow(source, from) ?? from.beside(source));
    const place = source === undefined ? `tileset ${this.listed.indexOf(entry) + 1}` : file.path;
    return once(this.tilesets, source === undefined ? entry : file.path, () =>
      within(place, () => {
        const data = checked(tilesetSchema, source === undefined ? entry : tilesetFields(file));
        return { data, file, place, tiles: mapById(data.tiles) };
      }),
    );
  }

  /** Whether exported maps can refer to the tileset. */
  isReferable(entry: TilesetEntry): boolean {
    const named = entry.from.wholePath && withinLimits(() => this.tileset(entry));
    return !!named && !isExported(named.data);
  }

  /** The id of its `GameFile`. */
  sourceOfTileset(entry: TilesetEntry): string {
    const { source, from } = entry;
    const tileset = this.embeddedNames.get(entry);
    const file = source === undefined ? from : this.follow(source, from);
    const wanted = tileset || file?.stem || 'tileset';
    return this.isReferable(entry)
      ? this.register(wanted, { path: file!.wholePath, tileset })
      : this.register(wanted, { reference: source || undefined, tileset });
  }

  /** The id of the `GameFile` for a path, as `from` writes it. The file is not read. */
  sourceOf(reference: string, from: SourceFile = this.file): string {
    const file = this.follow(reference, from);
    const path = file?.wholePath;
    return this.register(file?.stem || 'file', path ? { path } : { reference });
  }

  properties(list: readonly PropertyData[], from: SourceFile = this.file): Properties | undefined {
    // A whole path or a URL means the same from any folder.
    const isRelative = (reference: string): boolean => /^(?![/\\]|\w+:)./.test(reference);
    return readProperties(list, (reference) =>
      from.wholePath && isRelative(reference) ? this.sourceOf(reference, from) : undefined,
    );
  }

  resolve(own: ObjectData): ResolvedObject {
    const { template: reference } = own;
    const template = reference ? this.orFault(() => this.template(reference)) : undefined;
    const given = Object.entries(own).filter(([, value]) => value !== undefined);
    const object = { ...template?.object, ...(Object.fromEntries(given) as ObjectData) };
    // The two are one field under two names.
    if (own.type) object.class = own.class;
    const inherited = template && this.properties(template.object.properties, template.file);
    const ownProperties = this.properties(own.properties);
    const resolved = {
      object,
      properties: inherited ? { ...inherited, ...ownProperties } : ownProperties,
      template: reference ? this.sourceOf(reference) : undefined,
    };
    if (!object.gid) return resolved;
    const entry = own.gid === undefined ? template?.entry : this.entryOf(own.gid);
    const { id: gid, orientation } = fromGid(object.gid);
    if (!entry || gid < entry.firstgid) return { ...resolved, tile: {} };
    const [id, source] = [gid - entry.firstgid, this.sourceOfTileset(entry)];
    const tileset = this.orFault(() => this.tileset(entry));
    this.ofObjects.set(source, entry);
    const art = { source, id, orientation: orientation || undefined };
    return { ...resolved, tile: tileset ? tileOf(tileset, id) : {}, art };
  }

  private follow(reference: string, from: SourceFile): SourceFile | undefined {
    const key = JSON.stringify([from.path, reference]);
    if (!this.followed.has(key))
      this.followed.set(
        key,
        withinLimits(() => from.beside(reference)),
      );
    return this.followed.get(key);
  }

  private register(wanted: string, file: Omit<GameFile, 'id'>): string {
    const key = JSON.stringify([file.path, file.reference, file.tileset]);
    if (!this.files.has(key)) {
      if (this.files.size === LIMITS.gameFiles) throw tooMany(LIMITS.gameFiles, 'file');
      this.files.set(key, { id: this.uniqueId(wanted), ...file });
    }
    return this.files.get(key)!.id;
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
        const { object, tileset } = checked(templateSchema, fields);
        return { object, file, entry: tileset && { ...tileset, from: file } };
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

interface Template extends Pick<TemplateData, 'object'> {
  readonly file: SourceFile;
  readonly entry?: TilesetEntry;
}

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
    offset: data.tileoffset,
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
