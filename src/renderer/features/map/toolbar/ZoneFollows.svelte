<!-- Rows of a zone's settings: the earlier layer that gives it its area. -->
<script lang="ts">
  import { layersOf } from '../../../../core/document/layers';
  import type { Zone, ZoneSource } from '../../../../core/document/model';
  import { PLACES } from '../../../../core/document/model';
  import type { PlaceKind } from '../../../../core/document/model';
  import { tagsOf } from '../../../../core/document/tiles/tile-filters';
  import { followLayer, stopFollowing } from '../../../../core/edits/maps/zones';
  import { LIMITS } from '../../../../core/limits';
  import { layerVariants } from '../../../../core/rules/zones';
  import { allMarkers } from '../../../../core/walks/markers';
  import { useSession } from '../../../session/session.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import { tagOptions } from '../constraints/sentences';

  /** No layer has an empty id. */
  const PAINTED = '';

  /** The inset leaves room for the tiles that lead from one zone to the next. */
  const FOR_PLANS = { inset: 2, natural: true };

  const PLACE_NAMES: Record<PlaceKind, string> = {
    rooms: 'Rooms',
    corridors: 'Corridors',
    'dead-ends': 'Dead ends',
    chokepoints: 'Chokepoints on the route',
    route: 'The route',
  };

  const { zone }: { zone: Zone } = $props();
  const session = useSession();
  const { map, wholeMap, layerIndex } = $derived(session.selection);
  const lowers = $derived(layersOf(wholeMap).slice(0, layerIndex));
  const { where } = $derived(zone);

  function isCoarse(layerId: string): boolean {
    return lowers.some((it) => it.layerId === layerId && (it.scale ?? 1) > (map.scale ?? 1));
  }

  /** A tile without a tag is offered by its name, and gets that as its tag. */
  function tagsIn(layerId: string): string[] {
    const lower = lowers.find((it) => it.layerId === layerId)!;
    const used = new Set(layerVariants(session.rules, lower).map(({ tileId }) => tileId));
    const tiles = session.tileset.tiles.filter(({ id }) => used.has(id));
    const untagged = tiles.filter(({ tags }) => !tags?.length);
    const names = untagged.toSorted((a, b) => Number(!!a.empty) - Number(!!b.empty));
    return [...new Set([...tagsOf(tiles), ...names.map(({ id }) => id)])];
  }

  function follow(source: ZoneSource): void {
    session.edit('Follow a layer', (set) => followLayer(set, map, zone.id, source));
  }

  function chooseLayer(layer: string): void {
    if (layer === PAINTED) {
      const shown = session.preview.isCurrent ? session.preview.shown?.map.zones : undefined;
      const area = shown?.find(({ id }) => id === zone.id)?.area ?? [];
      return session.editMap('Stop following', (now) => stopFollowing(now, zone.id, area));
    }
    const tags = tagsIn(layer);
    const tag = [where?.tag, zone.id].find((it) => it && tags.includes(it)) ?? tags.at(0);
    if (tag !== undefined) follow({ ...(isCoarse(layer) && FOR_PLANS), layer, tag });
    else session.notices.show('error', `“${layer}” has no tiles to follow.`, 'edit');
  }
</script>

{#if lowers.length > 0}
  <span>Follows</span>
  <Select
    label="Layer that the zone follows"
    value={where?.layer ?? PAINTED}
    options={[
      [PAINTED, 'Nothing: it is painted'],
      ...lowers.map(({ layerId }) => [layerId, layerId] as const),
    ]}
    onchange={chooseLayer}
  />
  {#if where}
    {#if !lowers.find((it) => it.layerId === where.layer)?.hidden}
      <span class="muted part">Takes</span>
      <Select
        label="Places that the zone follows"
        value={where.place ?? null}
        options={[
          [null, 'Tiles with a tag'],
          ...PLACES.map((it) => [it, PLACE_NAMES[it]] as const),
        ]}
        onchange={(place) =>
          follow(
            place
              ? { layer: where.layer, place }
              : { layer: where.layer, tag: tagsIn(where.layer)[0] },
          )}
      />
    {/if}
    {#if where.place}
      <span class="muted part">Holding</span>
      <Select
        label="What the places hold"
        value={where.marker ? `*${where.marker}` : where.tag ? `@${where.tag}` : ''}
        options={[
          ['', 'Anything'],
          ...[...new Set(allMarkers(map).map(({ kind }) => kind))].map(
            (it) => [`*${it}`, `The ${it}`] as const,
          ),
          ...tagOptions(session, where.tag).map(
            ([it]) => [`@${it}`, `A tile tagged ${it}`] as const,
          ),
        ]}
        onchange={(it) =>
          follow({
            ...where,
            marker: it[0] === '*' ? it.slice(1) : undefined,
            tag: it[0] === '@' ? it.slice(1) : undefined,
          })}
      />
    {:else}
      <span class="muted part">Tag</span>
      <Select
        label="Tag that the zone follows"
        value={where.tag!}
        options={[...new Set([...tagsIn(where.layer), where.tag!])].map((tag) => [tag, tag])}
        onchange={(tag) => follow({ ...where, tag })}
      />
    {/if}
    <span class="muted part">Inset</span>
    <div class="row">
      <NumberField
        label="Inset of the zone"
        value={where.inset ?? 0}
        min={0}
        max={LIMITS.inset}
        digits={2}
        oncommit={(inset) => follow({ ...where, inset: inset || undefined })}
      />
      <span class="hint">cells in from its edge</span>
    </div>
    {#if isCoarse(where.layer) || where.natural}
      <span></span>
      <div>
        <label class="row" title="Rounds and warps the plan’s blocks">
          <input
            type="checkbox"
            bind:checked={
              () => !!where.natural, (on) => follow({ ...where, natural: on || undefined })
            }
          />
          Natural borders
        </label>
      </div>
    {/if}
  {/if}
{/if}

<style>
  .part {
    padding-left: 12px;
  }
</style>
