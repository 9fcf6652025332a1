import type { SheetLink, Tileset } from '../document/model';
import { patch, revise } from '../document/patch';

/** The tiles keep their art. */
export function unlink(tileset: Tileset, link: SheetLink): Tileset {
  return replaceLink(tileset, link, undefined);
}

export function replaceLink(tileset: Tileset, link: SheetLink, next?: SheetLink): Tileset {
  const links = revise(tileset.links ?? [], (other) => (other === link ? next : other));
  return patch(tileset, { links: links.length > 0 ? links : undefined });
}

/** A cell whose variant is gone stays known, so that a reload does not bring its tile back. */
export function rewriteLinks(
  tileset: Tileset,
  rewrite: (variant: string) => string | undefined,
): Tileset {
  const rewritten = (link: SheetLink): SheetLink => {
    const cells = revise(link.cells, (cell) =>
      patch(cell, { variant: cell.variant && rewrite(cell.variant) }),
    );
    return patch(link, { cells });
  };
  return patch(tileset, { links: tileset.links && revise(tileset.links, rewritten) });
}
