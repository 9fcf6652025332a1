import { clipped } from '../../../core/document/areas';
import type { Anchored } from '../../../core/document/maps/presets';
import type { Area, Zone } from '../../../core/document/model';
import { tagsOf } from '../../../core/document/tiles/tile-filters';
import { emptyTileOf } from '../../../core/edits/layers/layer-upkeep';
import type { PresetChoice } from '../../../core/edits/maps/areas';
import { footprintOfChoice } from '../../../core/edits/maps/big-presets';
import type { Stamp } from '../../../core/edits/maps/stamps';
import type { CellSide } from '../../../core/grid/grid';
import type { Point } from '../../../core/points';
import type { Painter } from '../../canvas/painter';
import type { Session } from '../../session/session.svelte';
import { StampBrush } from './stamp-brush.svelte';

/** Some corners under the terrain brush. A large patch is quicker to draw than to list. */
export interface CornerPatch {
  corners(): CellSide[];
  painter(color: string): Painter;
}

/** What a gesture will act on when it ends. */
export interface Draft {
  readonly erases: boolean;
  readonly area?: Area;
  readonly seams?: readonly CellSide[];
  readonly corners?: CornerPatch;
  /** The cell under the middle of the stamp. */
  readonly stampCell?: Point;
}

export const NEW_ZONE = 'zone';
const NOTHING: Area = [];

/** What the map's brushes hold, and which cells are selected. None of it is in the document. */
export class MapBrush {
  draft?: Draft = $state.raw();
  readonly stamps: StampBrush;
  private zoneId?: string = $state();
  private marquee?: { mapId: string; scale?: number; area: Area } = $state.raw();

  readonly tags: readonly string[] = $derived.by(() => tagsOf(this.session.rulesTileset.tiles));
  /** No id holds "@". */
  private readonly chosen: string = $derived.by(() => this.session.selection.chosenIds.join('@'));
  /** Assigned to, and forgotten as soon as other tiles are selected. */
  private wantedTag?: string = $derived.by(() => void this.chosen);

  /** On such a plan sea may touch grass, whatever sockets those tiles need on the ground. */
  private readonly isPaintedPlan: boolean = $derived.by(() => {
    const { map } = this.session.selection;
    return !!map.hidden && emptyTileOf(this.session.tileset, map) !== undefined;
  });

  /** What the preset brush paints: a tag, the selected tiles, or one variant. */
  readonly choice?: PresetChoice = $derived.by(() => {
    const { tag } = this;
    const exemption = this.isPaintedPlan && { exempt: true };
    if (tag !== undefined) return { tiles: [], tag, ...exemption };
    const { chosenIds, brush } = this.session.selection;
    if (brush === undefined) return undefined;
    return { tiles: chosenIds.length > 1 ? chosenIds : [brush], ...exemption };
  });

  /** Present while the preset brush holds big tiles. */
  readonly footprint?: Anchored = $derived.by(
    () => this.choice && footprintOfChoice(this.session.rules.variants, this.choice),
  );

  /** The choice as names of tiles or variants, with its tag spelt out. */
  readonly names: readonly string[] = $derived.by(() => {
    const { tag, choice } = this;
    if (tag === undefined) return choice?.tiles ?? [];
    return this.session.rulesTileset.tiles
      .filter(({ tags }) => tags?.includes(tag))
      .map(({ id }) => id);
  });

  /** The selected cells. A selection belongs to the map, and the scale, on which it was made. */
  readonly selected: Area = $derived.by(() => {
    const { map } = this.session.selection;
    const { marquee } = this;
    const fits = marquee?.mapId === map.id && marquee.scale === map.scale;
    return fits ? clipped(marquee.area, map) : NOTHING;
  });

  constructor(private readonly session: Session) {
    this.stamps = new StampBrush(session);
  }

  /** As it would be placed. */
  get stamp(): Stamp | undefined {
    return this.stamps.turned;
  }

  get tag(): string | undefined {
    return this.tags.find((tag) => tag === this.wantedTag);
  }

  /** The zone that the brush paints. */
  get zone(): Zone | undefined {
    const { zones } = this.session.selection.map;
    return zones.find(({ id }) => id === this.zoneId) ?? zones.at(-1);
  }

  chooseTag(tag?: string): void {
    this.wantedTag = tag;
  }

  chooseZone(id: string): void {
    this.zoneId = id;
  }

  select(area: Area = NOTHING): void {
    const { id, scale } = this.session.selection.map;
    this.marquee = { mapId: id, scale, area };
  }
}
