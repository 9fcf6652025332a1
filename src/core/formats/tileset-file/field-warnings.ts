/** Fields of a tileset file that are passed over, though their author may have meant them to count. */
import { visit } from 'jsonc-parser';
import type { Diagnostic, FilePlace } from '../../diagnostics/diagnostic';
import { counted } from '../../words';
import { describePath, lineAndColumn } from '../text/json';
import { tilesetJsonSchema } from './tileset-file';
import { STAMP_FIELD } from '../export/exporter';

type FieldWarning = Diagnostic<'misspelt-field' | 'repeated-field' | 'unknown-field', FilePlace>;

/** The part of a JSON Schema that names fields. */
interface Shape {
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly items?: Shape;
}

interface Field {
  readonly line: number;
  readonly column: number;
}

/** An object or a list that is being read. A stranger's has no shape. */
interface Container {
  readonly shape?: Shape;
  readonly path: FilePlace['path'];
  /** Only an object has them. */
  readonly fields?: Map<string, Field>;
}

const MOST_WARNINGS = 20;
const LONGEST_NAME = 40;

let fileShape: Shape | undefined;

/** `text` is that of a file which opens. The name of a field that is merely unknown is given once. */
export function findFieldWarnings(text: string): FieldWarning[] {
  const warnings: FieldWarning[] = [];
  const unknown = new Map<string, FieldWarning>();
  const open: Container[] = [];
  const warn = (kind: FieldWarning['kind'], name: string, field: Field, fault: string): void => {
    const place = lineAndColumn(field.line, field.column);
    const message = `The field "${shortened(name)}" at ${place} ${fault}`;
    const { path } = open.at(-1)!;
    const warning: FieldWarning = {
      kind,
      severity: kind === 'unknown-field' ? 'note' : 'warning',
      message,
      places: [{ kind: 'file', path }],
      fixes: [],
    };
    if (kind !== 'unknown-field') warnings.push(warning);
    else if (!unknown.has(name)) unknown.set(name, warning);
  };
  const enter = (path: FilePlace['path'], fields?: Container['fields']): void => {
    const outer = open.at(-1);
    const shape = outer ? shapeIn(outer, path.at(-1)!) : (fileShape ??= tilesetJsonSchema());
    open.push({ shape, path, fields });
  };

  visit(text, {
    onArrayBegin: (_offset, _length, _line, _column, path) => enter(path()),
    onArrayEnd: () => void open.pop(),
    onObjectBegin: (_offset, _length, _line, _column, path) => enter(path(), new Map()),
    onObjectProperty(name, _offset, _length, line, column) {
      const fields = open.at(-1)!.fields!;
      const earlier = fields.get(name);
      if (earlier) warn('repeated-field', name, earlier, 'is ignored, since it is given again.');
      fields.set(name, { line, column });
    },
    onObjectEnd() {
      const { shape: { properties } = {}, fields } = open.at(-1)!;
      for (const [name, field] of fields!) {
        if (!properties || Object.hasOwn(properties, name) || name === STAMP_FIELD) continue;
        const meant = Object.keys(properties).find((it) => isMisspelt(name, it, fields!.has(it)));
        if (meant) warn('misspelt-field', name, field, `is ignored. Did you mean "${meant}"?`);
        else if (!/^[$_]/.test(name))
          warn('unknown-field', name, field, 'is unknown, and has no effect.');
      }
      open.pop();
    },
  });
  return [warnings, [...unknown.values()]].flatMap(firstFew);
}

function firstFew(warnings: readonly FieldWarning[]): readonly FieldWarning[] {
  const hidden = warnings.length - MOST_WARNINGS;
  if (hidden <= 0) return warnings;
  const last = warnings[MOST_WARNINGS - 1];
  const message = `${last.message} And ${counted(hidden, 'more field is', 'more fields are')} ignored.`;
  return [...warnings.slice(0, MOST_WARNINGS - 1), { ...last, message }];
}

/** A line each, for wherever a file is opened. An unknown field may be another program's, so it gets none. */
export function describeFieldWarnings(text: string): string[] {
  return findFieldWarnings(text)
    .filter(({ severity }) => severity !== 'note')
    .map(({ places: [{ path }], message }) =>
      path.length > 0 ? `${describePath(undefined, path)}: ${message}` : message,
    );
}

function shapeIn({ shape, fields }: Container, key: string | number): Shape | undefined {
  if (!fields) return shape?.items;
  return shape?.properties && Object.hasOwn(shape.properties, key)
    ? shape.properties[key]
    : undefined;
}

function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
}

/**
 * Other programs may add fields, so only a near miss counts. One beside the field that it resembles
 * is taken for another word, as "speed" is beside "seed", and so is one with another first letter.
 */
function isMisspelt(name: string, known: string, isKnownThere: boolean): boolean {
  if (name.length > LONGEST_NAME) return false;
  const [given, meant] = [name.toLowerCase().replace(/[\s_-]/g, ''), known.toLowerCase()];
  if (given === meant) return !name.startsWith('_');
  if (isKnownThere || given[0] !== meant[0] || meant.length < 3) return false;
  return given === `${meant}imum` || differByOneSlip(given, meant);
}

/** A letter added, dropped or changed, or two swapped. */
function differByOneSlip(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const restsMatch = (skipA: number, skipB: number): boolean =>
    a.slice(at + skipA) === b.slice(at + skipB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && restsMatch(2, 2);
  return restsMatch(1, 0) || restsMatch(0, 1) || restsMatch(1, 1) || isSwap;
}
