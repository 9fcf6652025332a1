import { afresh } from '../../core/document/choose-map';
import { sameRuleSource } from '../../core/document/images';
import type { Layout } from '../../core/document/layout';
import type { MapLayer, Tileset } from '../../core/document/model';
import { describeCropped, editedAreaOf, resizedInPlace, withBase } from '../../core/edits/base';
import { carryOver } from '../../core/edits/carry-over';
import { patch, revise, updateMap } from '../../core/edits/update';
import { LIMITS } from '../../core/limits';
import { sameSize } from '../../core/points';
import type { Size } from '../../core/points';
import type { AfterEditHook } from './document.svelte';
import type { PreviewResult } from './live-preview.svelte';
import type { Editor } from './session.svelte';

const DROPPED =
  'The map was generated again, without the cells that you had rerolled or edited. Undo brings them back.';
const UNCHANGED =
  'The cells that you rerolled, edited or kept stay as they are. To see this change in them, reroll a selection or regenerate from the seed.';

/** Writes the cells on screen into the document along with an edit, so that they stay. */
export class LocalEdits {
  /**
   * How each version of a map looked. A rule also reaches the maps that are out of sight, and an
   * edit may follow an undo before the solver has answered.
   */
  private readonly solutions = new WeakMap<MapLayer, Pick<PreviewResult, 'source' | 'layout'>>();
  /** The ids of the maps that had a solution when they were last shown. */
  private readonly solvedIds = new Set<string>();
  /** By the document that a resize made: its map before anything was cut off. */
  private readonly uncropped = new WeakMap<Tileset, MapLayer>();

  constructor(private readonly editor: Editor) {}

  note({ map, outcome, source, layout }: PreviewResult): void {
    if (outcome !== 'solved') return void this.solvedIds.delete(map.id);
    this.solvedIds.add(map.id);
    if (layout.cells.length <= LIMITS.localCells) this.solutions.set(map, { source, layout });
  }

  /** For an edit of the document as it is now. */
  sequel(): AfterEditHook {
    const { tileset: before, selection, workspace, notices } = this.editor;
    const { map } = selection;
    const layouts = this.layouts();
    const watchedId = this.solvedIds.has(map.id) ? map.id : undefined;
    const warn = (text: string): void => notices.show('warning', text, 'edit');
    const regenerated: AfterEditHook = (after) =>
      after.maps.includes(map) && sameRuleSource(before, after)
        ? after
        : updateMap(after, map.id, (now) =>
            now.kept || now.base?.roll !== map.base?.roll ? now : afresh(now),
          );
    return (after) => {
      const result = workspace.editsLocally
        ? carryOver(before, after, { layouts, watchedId, onHidden: () => warn(UNCHANGED) })
        : regenerated(after);
      const now = result.maps.find(({ id }) => id === map.id);
      const isDropped = now && !now.base && !now.kept;
      if (isDropped && editedAreaOf(map, layouts.get(map.id)).length > 0) warn(DROPPED);
      return result;
    };
  }

  /** Keeps what is there. What a smaller size cuts off comes back, until another edit is made. */
  resize(size: Size): void {
    const { editor } = this;
    const { map } = editor.selection;
    if (sameSize(map, size)) return;
    const layout = map.kept ? undefined : this.layouts().get(map.id);
    const earlier = this.uncropped.get(editor.tileset);
    const whole = earlier?.id === map.id ? earlier : layout ? withBase(map, layout) : map;
    editor.editMap('Resize map', () => resizedInPlace(whole, size));
    if (size.width < whole.width || size.height < whole.height) {
      this.uncropped.set(editor.tileset, whole);
    }
    const lost = describeCropped(whole, size);
    if (!lost) return;
    const text = `The new size cuts off ${lost}. Undo brings it all back, and so does enlarging the map before your next edit.`;
    editor.notices.show('warning', text, 'edit');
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
