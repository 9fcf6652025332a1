/** Fields of a tileset file that are passed over, though their author may have meant them to count. */
import { visit } from 'jsonc-parser';
import type { Diagnostic, FileKind, FilePlace } from '../../diagnostics/diagnostic';
import { counted } from '../../words';
import { STAMP_FIELD } from '../export/exporter';
import { describePath, lineAndColumn } from '../text/json';
import { asideName, bodyShape, isMarkedForeign, likelyMeant } from './foreign-fields';
import type { ObjectShape } from './foreign-fields';
import { clashesWithVersion2, fieldsInVersion1, HEADER } from './migrations';

type FieldWarning = Diagnostic<FileKind, FilePlace>;

interface Field {
  readonly line: number;
  readonly column: number;
}

/** An object or a list that is being read. A stranger's has no shape. */
interface Container {
  readonly shape?: ObjectShape;
  readonly path: FilePlace['path'];
  /** Only an object has them. */
  readonly fields?: Map<string, Field>;
}

const MOST_WARNINGS = 20;
const LONGEST_NAME = 40;
const WHY_RENAMED = 'since version 2 has a field of that name or one much like it';

const HEADER_FIELDS = [...Object.keys(HEADER), STAMP_FIELD];

/** `text` is that of a file which opens. The name of a field that is merely unknown is given once. */
export function findFieldWarnings(text: string): FieldWarning[] {
  const warnings: FieldWarning[] = [];
  const unknown = new Map<string, FieldWarning>();
  const open: Container[] = [];
  const isVersion1 = versionOf(text) === 1;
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
    const shape = outer ? shapeIn(outer, path.at(-1)!, isVersion1) : bodyShape();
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
      const { shape, fields, path } = open.at(-1)!;
      const has = (name: string): boolean => fields!.has(name);
      for (const [name, field] of fields!) {
        if (!shape?.fields.size || (path.length === 0 && HEADER_FIELDS.includes(name))) continue;
        if (isVersion1 && clashesWithVersion2(shape, name, has)) {
          const meant = likelyMeant(name, fieldsInVersion1(shape), has);
          const saved = `It is saved as "${asideName(name, has)}"`;
          const [kind, words] = meant
            ? (['misspelt-field', `is ignored. Did you mean "${meant}"? ${saved}.`] as const)
            : (['renamed-field', `has no effect in version 1. ${saved}, ${WHY_RENAMED}.`] as const);
          warn(kind, name, field, words);
        } else if (!shape.fields.has(name) && !isMarkedForeign(name)) {
          warn('unknown-field', name, field, 'is unknown, and has no effect.');
        }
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

function shapeIn(
  { shape, fields }: Container,
  key: string | number,
  isVersion1: boolean,
): ObjectShape | undefined {
  if (!shape || !fields) return shape;
  const name = String(key);
  return isVersion1 && !fieldsInVersion1(shape).includes(name) ? undefined : shape.fields.get(name);
}

/** Without building the document a second time. */
function versionOf(text: string): unknown {
  let [depth, name, version]: [number, string, unknown] = [0, '', undefined];
  visit(text, {
    onObjectBegin: () => depth++ === 0,
    onObjectEnd: () => void depth--,
    onArrayBegin: () => false,
    onObjectProperty: (key) => void (name = key),
    onLiteralValue(value: unknown) {
      if (name === 'version') version = value;
    },
  });
  return version;
}

function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name;
}
