import { DOMImplementation, XMLSerializer } from '@xmldom/xmldom';
import type { Element } from '@xmldom/xmldom';

/** An element to write. */
export interface XmlNode {
  readonly name: string;
  /** One that is undefined is left out. */
  readonly attributes: Readonly<Record<string, string | number | undefined>>;
  /** Each starts a line. Text is not indented. */
  readonly children: readonly (XmlNode | string)[];
  /** In place of children: text in which every space counts. */
  readonly text?: string;
}

/** XML has no way to write these, not even as references. */
const UNWRITABLE = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

export function survivesXml(text: string): boolean {
  return text.search(UNWRITABLE) < 0;
}

export function element(
  name: string,
  attributes: XmlNode['attributes'] = {},
  children: XmlNode['children'] = [],
): XmlNode {
  return { name, attributes, children };
}

export function printXml(root: XmlNode): string {
  return `<?xml version="1.0" encoding="UTF-8"?>\n${serialize(root)}\n`;
}

/** An attribute's value as it is written, with its quotes. */
export function quoteXml(value: string): string {
  return serialize(element('a', { b: value })).slice('<a b='.length, -'/>'.length);
}

function serialize(root: XmlNode): string {
  const document = new DOMImplementation().createDocument(null, '');
  const toDom = ({ name, attributes, children, text }: XmlNode, newline: string): Element => {
    const node = document.createElement(name);
    const addText = (text: string): void => void node.appendChild(document.createTextNode(text));
    for (const [key, value] of Object.entries(attributes)) {
      if (value !== undefined) node.setAttribute(key, String(value));
    }
    for (const child of children) {
      addText(typeof child === 'string' ? `\n${child}` : `${newline} `);
      if (typeof child !== 'string') node.appendChild(toDom(child, `${newline} `));
    }
    if (text) addText(text);
    if (children.length > 0) addText(newline);
    return node;
  };
  return new XMLSerializer().serializeToString(toDom(root, '\n')).replace(UNWRITABLE, '\ufffd');
}
