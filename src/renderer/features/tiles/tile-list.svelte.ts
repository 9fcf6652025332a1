import { createContext, untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { Tile, Tileset } from '../../../core/document/model';
import { bestGrouping, groupNames } from '../../../core/document/tiles/groupings';
import type { Grouping, GroupNames } from '../../../core/document/tiles/groupings';
import { searchTiles } from '../../../core/document/tiles/tile-filters';
import { setGroups } from '../../../core/edits/tiles/tiles';
import { groupBy } from '../../../core/collections';
import type { LayoutName } from '../../../protocol/calls';
import type { PerDocument, Session } from '../../session/session.svelte';

/** A larger set starts in the dense view. Beside a level, tiles are picked by their looks. */
const MOST_WITH_NAMES: Record<LayoutName, number> = { tiles: 60, level: 24 };
const UNGROUPED = 'other';

export interface ListGroup {
  readonly name: string;
  readonly tiles: readonly Tile[];
}

/** How the tile list shows one document. Until the author chooses, that follows from its tiles. */
export class TileListView {
  readonly folded = new SvelteSet<string>();
  private chosenGrouping?: Grouping = $state();
  private chosenDensity?: boolean = $state();

  private readonly count: number = $derived.by(() => this.session.tileset.tiles.length);
  /** All that groups take from the map, which changes at every move of a brush. */
  private readonly layerKey: string = $derived.by(() =>
    JSON.stringify(
      this.session.selection.savedMap.layers.map(({ id, hidden, subset, zones }) => [
        [id, hidden, subset],
        zones.map((zone) => zone.subset),
      ]),
    ),
  );
  /** Weighed anew only as tiles come and go or layers change, so that marking one does not upset the list. */
  private readonly suggested: Grouping = $derived.by(() => {
    void [this.count, this.layerKey];
    return untrack(() => bestGrouping(this.session.tileset, this.session.selection.savedMap));
  });
  private readonly names: GroupNames = $derived.by(() => {
    void this.layerKey;
    const map = untrack(() => this.session.selection.savedMap);
    return groupNames(this.session.rulesTileset, map, this.grouping);
  });

  /** Of the tiles that the search finds. They outlast a stroke, so their art may be out of date. */
  readonly groups: readonly ListGroup[] = $derived.by(() =>
    this.groupsOf(searchTiles(this.session.rulesTileset.tiles, this.session.selection.search)),
  );
  readonly allGroups: readonly ListGroup[] = $derived.by(() =>
    this.groupsOf(this.session.rulesTileset.tiles),
  );

  constructor(private readonly session: Session) {}

  get grouping(): Grouping {
    return this.chosenGrouping ?? this.suggested;
  }

  set grouping(grouping: Grouping) {
    this.chosenGrouping = grouping;
    this.folded.clear();
  }

  get isDense(): boolean {
    return this.chosenDensity ?? this.count > MOST_WITH_NAMES[this.session.panes.layout];
  }

  set isDense(isDense: boolean) {
    this.chosenDensity = isDense;
  }

  get hasHeadings(): boolean {
    return this.allGroups.length > 1;
  }

  groupOf(tile: Tile): string {
    return tile.group ?? this.names.get(tile.id) ?? UNGROUPED;
  }

  /** A search shows all that it finds. */
  isFolded(name: string): boolean {
    return this.hasHeadings && this.folded.has(name) && this.session.selection.search === '';
  }

  toggleFold(name: string): void {
    if (!this.folded.delete(name)) this.folded.add(name);
  }

  /** The edit that puts tiles in a group. One that falls there by itself needs no `group`. */
  withGroup(tileset: Tileset, ids: readonly string[], name: string): Tileset {
    return setGroups(tileset, ids, ({ id }) =>
      name === '' || name === (this.names.get(id) ?? UNGROUPED) ? undefined : name,
    );
  }

  private groupsOf(tiles: readonly Tile[]): ListGroup[] {
    return [...groupBy(tiles, (tile) => this.groupOf(tile))]
      .map(([name, tiles]) => ({ name, tiles }))
      .sort((a, b) => Number(a.name === UNGROUPED) - Number(b.name === UNGROUPED));
  }
}

export const [useTileList, provideTileList] = createContext<PerDocument<TileListView>>();
