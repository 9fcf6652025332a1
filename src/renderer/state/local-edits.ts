import { afresh } from '../../core/tileset/choose-map';
import { withBase } from '../../core/tileset/edits/base';
import { carryOver } from '../../core/tileset/edits/carry-over';
import { patch, revise, updateMap } from '../../core/tileset/edits/update';
import { sameRuleSource } from '../../core/tileset/images';
import type { Layout } from '../../core/tileset/layout';
import type { Tileset } from '../../core/tileset/model';
import type { Sequel } from './document.svelte';
import type { Editor } from './editor.svelte';
import type { Shown } from './live-preview.svelte';

/** Writes the cells on screen into the document along with an edit, so that they stay. */
export class LocalEdits {
  /** By the map's id: how it looked last. A rule also reaches the maps that are out of sight. */
  private readonly seen = new Map<string, Shown>();

  constructor(private readonly editor: Editor) {}

  note(shown: Shown): void {
    this.seen.set(shown.map.id, shown);
  }

  /** For an edit of the document as it is now. */
  sequel(): Sequel {
    const { tileset: before, selection, workspace } = this.editor;
    const { map } = selection;
    if (!workspace.editsLocally) {
      return (after) =>
        after.maps.includes(map) && sameRuleSource(before, after)
          ? after
          : updateMap(after, map.id, (now) =>
              now.kept || now.base?.roll !== map.base?.roll ? now : afresh(now),
            );
    }
    const layouts = this.layouts();
    const watchedId = this.seen.get(map.id)?.outcome === 'solved' ? map.id : undefined;
    return (after) => carryOver(before, after, { layouts, watchedId });
  }

  /** The same maps, but with nothing left to mend in their bases, so any release shows them alike. */
  settled(): Tileset {
    const { tileset } = this.editor;
    const layouts = this.layouts();
    const maps = revise(tileset.maps, (map) =>
      map.base && layouts.has(map.id) ? withBase(map, layouts.get(map.id)!) : map,
    );
    return patch(tileset, { maps });
  }

  private layouts(): Map<string, Layout> {
    const { source, tileset } = this.editor;
    const current = [...this.seen.values()].filter(
      (shown) =>
        shown.outcome === 'solved' && shown.source === source && tileset.maps.includes(shown.map),
    );
    return new Map(current.map(({ map, layout }) => [map.id, layout]));
  }
}
