/** Measures text before it is parsed, since a few megabytes of tiny values would fill the heap. */
import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { counted, megabytes } from '../../words';

const USUAL_DEPTH = 8;
/** An embedded image takes no more memory than its text, so it has only the file's limit. */
const ART = /"data:[^"\\\u0080-\uffff]*"/y;

/** The text need not be valid. */
export function checkJsonBulk(text: string, mostValues: number): void {
  let [values, strings, fields, containers, depth, indents, art] = [0, 0, 0, 0, 0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      const start = (ART.lastIndex = at);
      at = endOfString(text, at);
      if (ART.test(text)) art += at - start;
      strings++;
    } else if (char === '}' || char === ']') depth--;
    else if (char === ':') fields++;
    else if (char === ',' || char === '{' || char === '[') {
      if (char !== ',') [containers, depth] = [containers + 1, depth + 1];
      values++;
      indents += depth;
    }
    if (depth > LIMITS.depth) throw tooDeep();
    if (at - art >= LIMITS.jsonBytes) {
      const most = megabytes(LIMITS.jsonBytes);
      throw new InputError(`is larger than the limit of ${most} for JSON, not counting its art`);
    }
  }
  checkCount(containers, LIMITS.jsonContainers, 'lists and objects');
  checkCount(strings, LIMITS.jsonStrings, 'strings');
  checkCount(fields, LIMITS.jsonFields, 'fields');
  checkCount(values, mostValues, 'values');
  // Saving would indent each of them.
  if (indents > USUAL_DEPTH * mostValues) throw new InputError('has too many deeply nested values');
}

function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - 1 - backslashes] === '\\') backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

export function checkXmlBulk(text: string): void {
  if (text.length > LIMITS.xmlBytes) {
    throw new InputError(`is larger than the limit of ${megabytes(LIMITS.xmlBytes)} for XML`);
  }
  checkCount(countMatches(text, /<(?!\/)/g), LIMITS.xmlElements, 'elements');
  checkCount(countMatches(text, /=\s*["']|&/g), LIMITS.xmlAttributes, 'attributes and entities');
}

function countMatches(text: string, pattern: RegExp): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}

function checkCount(count: number, limit: number, plural: string): void {
  if (count <= limit) return;
  throw new InputError(`has more than the limit of ${counted(limit, plural, plural)}`);
}

export function tooDeep(): InputError {
  return new InputError(`is nested more than ${LIMITS.depth} levels deep`);
}
