import { SvelteSet } from 'svelte/reactivity';
import { appearanceOf } from '../../../core/art/maps/layer-looks';
import type { Appearance } from '../../../core/art/maps/layer-looks';
import { layerKey, layersOf } from '../../../core/document/layers';
import type { LayerRef, MapLayer } from '../../../core/document/model';
import type { Session } from '../../session/session.svelte';

const DIMMED_OPACITY = 0.3;
/** A plan lies over the map, so that what it leads to shows through. */
const PLAN_OPACITY = 0.7;

/** Which layers are in sight. None of it is in the document. */
export class LayerView {
  dimsOthers: boolean = $state(false);
  private readonly outOfSight = new SvelteSet<string>();

  /** What the canvas draws, from the bottom up. A plan, or a layer that the game does not show, is drawn only while it is current. */
  readonly drawn: readonly MapLayer[] = $derived.by(() => {
    const { wholeMap, map } = this.session.selection;
    const layers = layersOf(wholeMap).filter(
      (layer) => !layer.hidden && this.inGame(layer).isVisible,
    );
    return (layers.includes(map) ? layers : [...layers, map]).filter((layer) =>
      this.isVisible(layer),
    );
  });

  constructor(private readonly session: Session) {}

  /** A map's only layer always is, since there is no list in which to show it again. */
  isVisible(layer: LayerRef): boolean {
    return !this.session.selection.hasLayers || !this.outOfSight.has(layerKey(layer));
  }

  setVisible(layer: LayerRef, isVisible: boolean): void {
    if (isVisible) this.outOfSight.delete(layerKey(layer));
    else this.outOfSight.add(layerKey(layer));
  }

  appearanceOf(layer: MapLayer): Appearance {
    const own = this.inGame(layer);
    const isCurrent = layer === this.session.selection.map;
    if (this.dimsOthers) return { ...own, opacity: isCurrent ? 1 : own.opacity * DIMMED_OPACITY };
    return layer.hidden || !own.isVisible ? { ...own, opacity: PLAN_OPACITY } : own;
  }

  private inGame({ game }: MapLayer): Appearance {
    const { tileset, selection } = this.session;
    return appearanceOf(tileset, selection.wholeMap, game);
  }
}
