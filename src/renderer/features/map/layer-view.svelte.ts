import { SvelteSet } from 'svelte/reactivity';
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

  /** What the canvas draws, from the bottom up. A plan is drawn only while it is current. */
  readonly drawn: readonly MapLayer[] = $derived.by(() => {
    const { wholeMap, map } = this.session.selection;
    const layers = layersOf(wholeMap).filter(({ hidden }) => !hidden);
    return (map.hidden ? [...layers, map] : layers).filter((layer) => this.isVisible(layer));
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

  opacityOf(layer: MapLayer): number {
    const isCurrent = layer === this.session.selection.map;
    if (this.dimsOthers) return isCurrent ? 1 : DIMMED_OPACITY;
    return layer.hidden ? PLAN_OPACITY : 1;
  }
}
