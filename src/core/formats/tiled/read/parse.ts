/** Tells Tiled's tilesets and maps by what they hold, since a name ending in .json or .xml does not. */
import { LIMITS } from '../../../limits';
import { isObject, isXml, parseJson } from '../../text/json';
import { attributesOf, isNamed, parseRoot } from '../../text/xml-reader';
import { mapFromXml, templateFromXml, tilesetFromXml } from './from-xml';

export interface TiledFile {
  readonly kind: 'tileset' | 'map';
  /** In the shape of Tiled's JSON, and not yet checked. */
  readonly fields: unknown;
}

/** Nothing for XML or JSON that is not Tiled's. */
export function parseTiled(text: string): TiledFile | undefined {
  if (isXml(text)) {
    const root = parseRoot(text);
    if (isNamed(root, 'map')) return { kind: 'map', fields: mapFromXml(root) };
    // An mxgmn set may have any name for its root.
    const isTileset = isNamed(root, 'tileset') && 'tilewidth' in attributesOf(root);
    return isTileset ? { kind: 'tileset', fields: tilesetFromXml(root) } : undefined;
  }
  const fields = parseJson(text, LIMITS.tiledValues);
  if (!isObject(fields)) return undefined;
  // Older files have no "type".
  const isTiled = 'tilewidth' in fields || fields.type === 'map' || fields.type === 'tileset';
  if (!isTiled) return undefined;
  return { kind: fields.type === 'map' || 'layers' in fields ? 'map' : 'tileset', fields };
}

/** Nothing for XML or JSON that is no object template. */
export function parseTemplate(text: string): unknown {
  if (isXml(text)) {
    const root = parseRoot(text);
    return isNamed(root, 'template') ? templateFromXml(root) : undefined;
  }
  const fields = parseJson(text, LIMITS.tiledValues);
  return isObject(fields) && fields.type === 'template' ? fields : undefined;
}
