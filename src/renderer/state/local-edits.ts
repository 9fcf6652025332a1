import { LIMITS } from '../../core/limits';
import { afresh } from '../../core/tileset/choose-map';
import { withBase } from '../../core/tileset/edits/base';
import { carryOver } from '../../core/tileset/edits/carry-over';
import { patch, revise, updateMap } from '../../core/tileset/edits/update';
import { sameRuleSource } from '../../core/tileset/images';
import type { Layout } from '../../core/tileset/layout';
import type { MapSpec, Tileset } from '../../core/tileset/model';
import type { Sequel } from './document.svelte';
import type { Editor } from './editor.svelte';
import type { Shown } from './live-preview.svelte';

/** Writes the cells on screen into the document along with an edit, so that they stay. */
export class LocalEdits {
  /**
   * How each version of a map looked. A rule also reaches the maps that are out of sight, and an
   * edit may follow an undo before the solver has answered.
   */
  private readonly solutions = new WeakMap<MapSpec, Pick<Shown, 'source' | 'layout'>>();
  /** The ids of the maps that had a solution when they were last shown. */
  private readonly solvedIds = new Set<string>();

  constructor(private readonly editor: Editor) {}

  note({ map, outcome, source, layout }: Shown): void {
    if (outcome !== 'solved') return void this.solvedIds.delete(map.id);
    this.solvedIds.add(map.id);
    if (layout.cells.length <= LIMITS.localCells) this.solutions.set(map, { source, layout });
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
    const watchedId = this.solvedIds.has(map.id) ? map.id : undefined;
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
    return new Map(
      tileset.maps.flatMap((map) => {
        const solution = this.solutions.get(map);
        return solution?.source === source ? [[map.id, solution.layout]] : [];
      }),
    );
  }
}
