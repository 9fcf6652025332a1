/** NAME.tileset.json, to and from a document whose art is still data URLs or paths. */
import type * as z from 'zod';
import {
  DEFAULT_PATTERNS,
  RULE_DEFAULTS,
  SOCKET_DEFAULTS,
  TILE_DEFAULTS,
} from '../../document/defaults';
import { exceededLimit } from '../../document/limits';
import type { MapSpec, Tileset } from '../../document/model';
import { InputError } from '../../errors';
import { cellTypeOf } from '../../grid/grids';
import type { CellType } from '../../grid/cell-type';
import { sameStackedSize } from '../../grid/levels';
import type { QuadMesh } from '../../grid/quad-mesh';
import { counted } from '../../words';
import { describePath, isXml, parseJson } from '../text/json';
import { strayChanges, withChangesApplied } from './apply-changes';
import { facesToWrite, withFacesRead } from './face-fields';
import { fileSymmetry, fromFileTile, gridFaults } from './grid-fields';
import { withChangesRecorded } from './record-changes';
import { findFieldFaults, withClashesSetAside } from './foreign-fields';
import { fileMapSchema } from './map-schema';
import type { FileMap } from './map-schema';
import {
  fromFileMap,
  misplacedFields,
  shortMap,
  splitFields,
  toFileMap,
  withoutDefaults,
} from './maps';
import { PlaceReader, withPlacesWritten } from './place-fields';
import { currentBody, HEADER } from './migrations';
import { printLines } from './print';
import { findFaults, findFaultsOfMap } from './references';
import type { Fault } from './fault';
import { bodyJsonSchema, bodySchema } from './schema';
import type { FileEdge, FileTile } from './schema';

export const TILESET_EXTENSION = '.tileset.json';

const FAULTS_SHOWN = 8;
/** Not by the `m` flag, which also starts a line at U+2028, and that may be in a name. */
const CONFLICT_MARKER = /(?:^|\n)<{7} /;

type FileBody = z.infer<typeof bodySchema>;

/** What a save builds on, so that two branches that began from one file can be merged. */
export interface FileHistory {
  /** The text that the save replaces. */
  readonly text: string;
  /** Their layers' bases hold what the seed alone made. */
  readonly unedited?: readonly MapSpec[];
}

export function parseTilesetFile(text: string): Tileset<string> {
  return tilesetOfJson(jsonOfText(text));
}

function jsonOfText(text: string): unknown {
  if (CONFLICT_MARKER.test(text)) throw new InputError('it has the markers of a merge conflict');
  if (isXml(text)) {
    throw new InputError(
      'not a Tilewright tileset but XML; import it, if it is Tiled’s or mxgmn’s',
    );
  }
  return parseJson(text);
}

export function tilesetOfJson(json: unknown): Tileset<string> {
  return read(json).tileset;
}

function read(json: unknown): { file: FileBody; tileset: Tileset<string> } {
  const body = currentBody(json);
  // First, since a misspelt field explains the one that the schema would miss.
  const foreign = findFieldFaults(body);
  if (foreign.length > 0) throw refusal(body, foreign);
  const [inRows, reader] = readingPlaces(body, (reader) => [reader.body(body), reader] as const);
  const refusalInRows = (faults: readonly Fault[]): InputError =>
    refusal(body, faults, (path) => reader.givenPath(path));
  const parsed = bodySchema.safeParse(inRows, { error: plainWords });
  if (!parsed.success) throw refusalInRows(parsed.error.issues);
  const file = parsed.data;
  const misnamed = [...gridFaults(file)];
  if (misnamed.length > 0) throw refusal(body, misnamed);
  // Before the work that grows with the size of the maps.
  const excess = exceededLimit(fromFileBody(file));
  if (excess) throw new InputError(excess);
  const tileset = fromFileBody({ ...file, maps: file.maps.map(withChangesApplied) });
  const misplaced = file.maps.flatMap((map, index) =>
    [...misplacedFields(map), ...strayChanges({ ...map, grid: file.grid })].map(
      ({ path, message }) => ({
        path: ['maps', index, ...path],
        message,
      }),
    ),
  );
  const faults = [...misplaced, ...findFaults(tileset)];
  if (faults.length > 0) throw refusalInRows(faults);
  return { file, tileset };
}

/** The opposite of `tilesetOfJson`, with every default spelled out. */
export function jsonOfTileset(tileset: Tileset<string>): object {
  return { ...withPlacesWritten(withClashesSetAside(toFileBody(tileset))), ...HEADER };
}

/** Checks a map's settings as those in the tileset's own file would be. */
export function parseMap(tileset: Tileset<unknown>, settings: MapSpec): MapSpec {
  const fields = toFileMap(settings);
  const parsed = fileMapSchema.safeParse(fields, { error: plainWords });
  if (!parsed.success) throw refusal(fields, parsed.error.issues);
  const map = fromFileMap(parsed.data, tileset.grid);
  const faults = findFaultsOfMap(tileset, map);
  if (faults.length > 0) throw refusal(fields, faults);
  return map;
}

/** Reads what a map's `mesh` may be in a file. */
export function parseMesh(mesh: unknown): QuadMesh {
  return readingPlaces({ mesh }, (reader) => reader.mesh(mesh, ['mesh']))!;
}

/** Some fields of a map or a layer, with places as the file has them. `parseMap` checks the rest. */
export function parsePlaces(map: MapSpec, fields: object): object {
  return readingPlaces(fields, (reader) => reader.places({ ...fields }, map));
}

function readingPlaces<T>(root: unknown, read: (reader: PlaceReader) => T): T {
  const reader = new PlaceReader(plainWords);
  const result = read(reader);
  if (reader.faults.length > 0) throw refusal(root, reader.faults);
  return result;
}

/** Leaves defaults out, and writes fields in one order whatever edits were made. */
export function printTilesetFile(tileset: Tileset<string>, history?: FileHistory): string {
  const { stamps, dismissed, links, textures, ...main } = bodySchema.parse(toFileBody(tileset));
  const { sockets, tiles, rules, subsets, patterns, examples, maps, ...rest } = main;
  const body = withClashesSetAside({
    ...rest,
    sockets: sockets.map((socket) => withoutDefaults(socket, SOCKET_DEFAULTS)),
    tiles: tiles.map((tile) => shortTile(cellTypeOf(tileset), tile)),
    rules: rules.length > 0 ? rules.map((rule) => withoutDefaults(rule, RULE_DEFAULTS)) : undefined,
    subsets,
    patterns: patterns && { n: patterns.n, ...withoutDefaults(patterns, { ...DEFAULT_PATTERNS }) },
    examples,
    maps: recorded(maps, new Set(tiles.map(({ id }) => id)), history).map(shortMap),
    stamps,
    dismissed,
    links: links?.map((link) => withoutDefaults(link, { margin: 0, spacing: 0 })),
    textures,
  });
  return printLines({ ...HEADER, ...withPlacesWritten(body) });
}

function recorded(maps: FileMap[], tileIds: Set<string>, history?: FileHistory): FileMap[] {
  const saved = history ? savedMaps(history.text) : [];
  return maps.map((map) => {
    const isSame = ({ id }: { id: string }): boolean => id === map.id;
    const unedited = history?.unedited?.find((it) => isSame(it) && sameStackedSize(it, map));
    return withChangesRecorded(map, {
      saved: saved.find(isSame),
      unedited: unedited && (toFileMap(unedited) as FileMap),
      tileIds,
    });
  });
}

/** None, of a file that does not open. */
function savedMaps(text: string): FileMap[] {
  try {
    return read(jsonOfText(text)).file.maps;
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

export function tilesetJsonSchema(): object {
  const { properties, required = [], ...rest } = bodyJsonSchema();
  return {
    title: 'Tilewright tileset',
    ...rest,
    properties: {
      format: { const: HEADER.format },
      version: { const: HEADER.version },
      ...properties,
    },
    required: ['format', 'version', ...required],
  };
}

function fromFileBody(body: FileBody): Tileset<string> {
  const { shape } = bodySchema as unknown as z.ZodObject;
  const [known, unknownFields] = splitFields(body, shape);
  const { grid, examples, stamps } = body;
  const onGrid = <Item>(items: readonly Item[]): readonly Item[] =>
    grid ? items.map((it) => ({ ...it, grid })) : items;
  const cellType = cellTypeOf(body);
  return {
    ...(known as typeof body),
    tiles: body.tiles.map((tile) =>
      fromFileTile(cellType, cellType.isSolid ? withFacesRead(tile) : tile),
    ),
    ...(examples && { examples: onGrid(examples) }),
    ...(stamps && { stamps: onGrid(stamps) }),
    maps: body.maps.map((map) => fromFileMap(map, grid)),
    ...(unknownFields && { unknownFields }),
  };
}

function toFileBody({ unknownFields, ...tileset }: Tileset<string>): object {
  const { tiles, examples, stamps, maps } = tileset;
  return {
    ...unknownFields,
    ...tileset,
    tiles: tiles.map((tile) => ({
      ...tile,
      ...(cellTypeOf(tileset).isSolid && facesToWrite(tile)),
      symmetry: fileSymmetry(tile.symmetry),
    })),
    ...(examples && { examples: examples.map(({ grid: _grid, ...example }) => example) }),
    ...(stamps && { stamps: stamps.map(({ grid: _grid, ...stamp }) => stamp) }),
    maps: maps.map(toFileMap),
  };
}

const plainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === 'invalid_type' && issue.input === undefined) return 'is missing';
  if (issue.code === 'too_small') {
    return issue.origin === 'array' ? 'must not be empty' : `must be at least ${issue.minimum}`;
  }
  if (issue.code === 'too_big') {
    return issue.origin === 'array'
      ? `has more entries than the limit of ${issue.maximum}`
      : `must be at most ${issue.maximum}`;
  }
  return undefined;
};

function refusal(
  root: unknown,
  faults: readonly Fault[],
  pathIn: (path: Fault['path']) => Fault['path'] = (path) => path,
): InputError {
  const shown = faults.slice(0, FAULTS_SHOWN);
  const lineOf = ({ path, message }: Fault): string =>
    path.length ? `${describePath(root, pathIn(path))}: ${message}` : message;
  // The levels of one box have the same fault.
  const lines = [...new Set(shown.map(lineOf))];
  const hidden = faults.length - shown.length;
  if (hidden > 0) lines.push(`and ${counted(hidden, 'more fault')}`);
  return new InputError(lines.join('\n'));
}

function shortTile(cellType: CellType, tile: FileTile<string>): object {
  const shortEdge = (edge: FileEdge): unknown => (edge.length > 1 ? edge : (edge[0] ?? undefined));
  const edges = { ...tile.edges, ...cellType.bySide((side) => shortEdge(tile.edges[side] ?? [])) };
  return withoutDefaults({ ...tile, edges }, { ...TILE_DEFAULTS, edges: {} });
}
