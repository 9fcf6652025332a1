import { sameRuleSource } from '../../core/document/images';
import { findLayer, layerKey, layersOf, reviseLayers } from '../../core/document/layers';
import { withoutStoredCells } from '../../core/document/maps/choose-map';
import type { LayerRef, MapLayer, MapSpec, RuleSource, Tileset } from '../../core/document/model';
import {
  describeCropped,
  editedAreaOf,
  kept,
  resizedInPlace,
  withBase,
} from '../../core/edits/maps/base';
import { carryOver } from '../../core/edits/maps/carry-over';
import { withStrokesOnKept } from '../../core/edits/maps/kept-strokes';
import { resized } from '../../core/edits/maps/maps';
import { updateLayers, updateMap } from '../../core/edits/update';
import { holdsSize, sameStackedSize } from '../../core/grid/levels';
import type { StackedSize } from '../../core/grid/levels';
import type { StackedLayout } from '../../core/layers/underlay';
import { LIMITS } from '../../core/limits';
import type { Edit } from './document.svelte';
import type { StackResult } from './live-preview.svelte';
import type { Session } from './session.svelte';

const DROPPED =
  'The map was generated again, without the cells that you had rerolled or edited. Undo brings them back.';
const UNCHANGED =
  'The cells that you rerolled, edited or kept stay as they are. To see this change in them, reroll a selection or regenerate from the seed.';

/** It holds only for the same rules, and over the same layers. */
interface ShownLayer {
  readonly source: RuleSource;
  readonly layout: StackedLayout;
  readonly below: readonly MapLayer[];
}

/** Writes the cells on screen into the document along with an edit, so that they stay. */
export class LocalEdits {
  /**
   * How each version of a map looked. A rule also reaches the maps that are out of sight, and an
   * edit may follow an undo before the solver has answered.
   */
  private readonly solutions = new WeakMap<MapLayer, ShownLayer>();
  /** The keys of the layers that had a solution when they were last shown. */
  private readonly solved = new Set<string>();
  /** By a layer's key: what it last showed with no stored cells. */
  private readonly fromSeed = new Map<string, StackedLayout>();
  /** By the document that a resize made: its map before anything was cut off. */
  private readonly uncropped = new WeakMap<Tileset, MapSpec>();

  constructor(private readonly session: Session) {}

  note({ map: whole, layers, source }: StackResult): void {
    if (whole.endless) return;
    const views = layersOf(whole);
    views.forEach((map, index) => {
      const { outcome, layout } = layers[index];
      if (outcome === 'solved') this.solved.add(layerKey(map));
      else this.solved.delete(layerKey(map));
      const isNew = outcome === 'solved' || map.kept?.painted;
      if (!isNew || layout.cells.length > LIMITS.localCells) return;
      if (!map.base && !map.kept) this.fromSeed.set(layerKey(map), layout);
      this.solutions.set(map, { source, layout, below: views.slice(0, index) });
    });
  }

  /** For an edit of the document as it is now. */
  keeper(): (before: Tileset, after: Tileset) => Tileset {
    const { selection, notices } = this.session;
    const { map, wholeMap } = selection;
    const layouts = this.layouts();
    const watched = [map, ...layersOf(wholeMap)].find((layer) => this.solved.has(layerKey(layer)));
    const warn = (text: string): void => notices.show('warning', text, 'edit');
    return (before, edited) => {
      const after = withStrokesOnKept(before, edited, layouts);
      const result = this.session.editsLocally
        ? carryOver(before, after, { layouts, watched, onHidden: () => warn(UNCHANGED) })
        : regenerated(before, after, map);
      const loses = (layer: MapLayer): boolean => {
        const now = findLayer(result, layer);
        return (
          !!now && !now.base && !now.kept && editedAreaOf(layer, layouts.get(layer)).length > 0
        );
      };
      if (layersOf(wholeMap).some(loses)) warn(DROPPED);
      return result;
    };
  }

  /** Keeps what is there. What a smaller size cuts off comes back, until another edit is made. */
  resize(size: StackedSize): void {
    const { session } = this;
    const { savedMap: map } = session.selection;
    if (sameStackedSize(map, size)) return;
    if (map.endless) return void session.editWholeMap('Resize map', (it) => resized(it, size));
    const earlier = this.uncropped.get(session.tileset);
    const layouts = this.layouts();
    const withCells = (layer: MapLayer): MapLayer =>
      !layer.kept && layouts.has(layer) ? withBase(layer, layouts.get(layer)!) : layer;
    const whole = earlier?.id === map.id ? earlier : reviseLayers(map, withCells);
    const resize: Edit = (set) => updateMap(set, map.id, () => resizedInPlace(whole, size));
    if (!session.edit('Resize map', resize)) return;
    const lost = describeCropped(whole, size);
    if (lost || !holdsSize(size, whole)) this.uncropped.set(this.session.tileset, whole);
    if (!lost) return;
    const text = `The new size cuts off ${lost}. Undo brings it all back, and so does enlarging the map before your next edit.`;
    this.session.notices.show('warning', text, 'edit');
  }

  /** The same maps, with their solutions stored as bases, so that any release shows them alike. */
  settled(): Tileset {
    const layouts = this.layouts();
    return updateLayers(this.session.tileset, (map) => {
      const layout = layouts.get(map);
      if (layout && map.kept) return kept(map, layout);
      return layout && map.base ? withBase(map, layout) : map;
    });
  }

  /** The maps with what their seeds alone made as their bases. A save writes how they differ from that. */
  unedited(): readonly MapSpec[] {
    return updateLayers(this.session.tileset, (map) => {
      const [layout, bare] = [this.fromSeed.get(layerKey(map)), withoutStoredCells(map)];
      return bare !== map && layout && sameStackedSize(layout, map) ? withBase(bare, layout) : bare;
    }).maps;
  }

  private layouts(): Map<MapLayer, StackedLayout> {
    const { source, tileset } = this.session;
    return new Map(
      tileset.maps.map(layersOf).flatMap((views) =>
        views.flatMap((map, index) => {
          const solution = this.solutions.get(map);
          const holds =
            solution?.source === source &&
            solution.below.length === index &&
            solution.below.every((lower, at) => lower === views[at]);
          return holds ? [[map, solution.layout] as const] : [];
        }),
      ),
    );
  }
}

/** Drops the bases of the map on screen, from the lowest layer that the edit reaches. */
function regenerated(before: Tileset, after: Tileset, { id }: LayerRef): Tileset {
  let isReached = !sameRuleSource(before, after);
  return updateMap(after, id, (map) =>
    reviseLayers(map, (layer) => {
      const old = findLayer(before, layer);
      isReached ||= layer !== old;
      const stays = !isReached || layer.kept || layer.base?.roll !== old?.base?.roll;
      return stays ? layer : withoutStoredCells(layer);
    }),
  );
}
