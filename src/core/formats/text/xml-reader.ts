/** Reads XML as people save it: names of elements and attributes may be in any letter case. */
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { InputError, messageOf } from '../../errors';
import { LIMITS } from '../../limits';
import { checkXmlBulk, tooDeep } from './size-limits';

export type { XmlElement };

export function parseRoot(text: string): XmlElement {
  checkXmlBulk(text);
  const root = parse(text);
  checkDepth(root, 1);
  return root;
}

function checkDepth(element: XmlElement, depth: number): void {
  if (depth > LIMITS.depth) throw tooDeep();
  for (const child of children(element)) checkDepth(child, depth + 1);
}

function parse(text: string): XmlElement {
  try {
    // This parser never expands declared entities, so a small file cannot become a large one.
    return parseXml(text).root!;
  } catch (error) {
    // The parser has run out of stack.
    if (error instanceof RangeError) throw tooDeep();
    throw new InputError(`not valid XML: ${messageOf(error).split('\n')[0]}`);
  }
}

export function isNamed(element: XmlElement, name: string): boolean {
  return element.name.toLowerCase() === name;
}

export function children(parent: XmlElement, name?: string): XmlElement[] {
  return parent.children
    .filter((child) => child instanceof XmlElement)
    .filter((child) => name === undefined || isNamed(child, name));
}

export function nested(root: XmlElement, list: string, item: string): XmlElement[] {
  return children(root, list).flatMap((element) => children(element, item));
}

/** By their names in lower case. */
export function attributesOf({ attributes }: XmlElement): Record<string, string | undefined> {
  return Object.fromEntries(
    Object.entries(attributes).map(([name, value]) => [name.toLowerCase(), value]),
  );
}
