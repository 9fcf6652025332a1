<!-- The patterns of a sample, or of examples made of tiles. It fills its parent's height. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { VariantArts } from '../../../../core/art/art';
  import { composePattern } from '../../../../core/art/maps/pattern-picture';
  import { isPicture } from '../../../../core/document/images';
  import { clamp } from '../../../../core/numbers';
  import type { Pattern } from '../../../../core/rules/overlapping/patterns';
  import { keysOf } from '../../../session/keyboard';
  import { useSession } from '../../../session/session.svelte';
  import Empty from '../../../ui/Empty.svelte';
  import Select from '../../../ui/Select.svelte';
  import { gridStep, VirtualList } from '../../../ui/virtual-list.svelte';
  import VirtualGrid from '../../../ui/VirtualGrid.svelte';
  import { usePatternSelection } from './pattern-selection.svelte';
  import PatternEntry from './PatternEntry.svelte';
  import PatternWeight from './PatternWeight.svelte';

  type Listing = 'common' | 'rare' | 'changed' | 'holding';

  const session = useSession();
  const patternSelection = $derived.by(usePatternSelection());
  const ofPixels = isPicture(session.tileset);
  const size = ofPixels ? 30 : 60;
  const LISTINGS: readonly (readonly [Listing, string])[] = [
    ['common', 'Commonest'],
    ['rare', 'Rarest'],
    ['changed', 'Changed'],
    ['holding', ofPixels ? 'With this colour' : 'With this tile'],
  ];

  let listing: Listing = $state('common');
  const { patterns, variants } = $derived(session.layerRules);
  const variantArts = new VariantArts();
  const arts = $derived(variantArts.of(session.tileset, variants.list));

  const listed = $derived(
    (patterns?.list ?? [])
      .filter(isListed)
      .sort((a, b) => (listing === 'rare' ? a.count - b.count : b.count - a.count)),
  );
  const chosen = $derived(new Set(patternSelection.chosen));
  const active = $derived(patternSelection.chosen.at(-1));
  const activeIndex = $derived(active ? listed.indexOf(active) : -1);
  const list = new VirtualList(
    () => listed.length,
    () => ({ width: size + 12, height: size + 24 }),
  );

  // A pattern that is found on the canvas must not be hidden by the listing.
  const activeNumber = $derived(active?.index);
  $effect(() => {
    if (activeNumber !== undefined && untrack(() => activeIndex) < 0) listing = 'common';
  });

  $effect(() => () => patternSelection.hover());

  function isListed({ weight, count, cells }: Pattern): boolean {
    if (listing === 'changed') return weight !== count;
    if (listing !== 'holding') return true;
    const id = session.selection.tile?.id;
    return cells.some((variant) => variants.list[variant].tileId === id);
  }

  /** The range begins at the pattern that was chosen first. */
  function extendTo(index: number): void {
    const anchor = listed.indexOf(patternSelection.chosen[0]);
    if (anchor < 0) return patternSelection.choose([listed[index]]);
    const stretch = listed.slice(Math.min(anchor, index), Math.max(anchor, index) + 1);
    patternSelection.choose(anchor <= index ? stretch : stretch.reverse());
  }

  function press(event: PointerEvent, index: number): void {
    const pattern = listed[index];
    const others =
      event.ctrlKey || event.metaKey || chosen.size === 1 ? patternSelection.chosen : [];
    if (event.shiftKey) extendTo(index);
    else if (others.includes(pattern))
      patternSelection.choose(others.filter((other) => other !== pattern));
    else patternSelection.choose(event.ctrlKey || event.metaKey ? [...others, pattern] : [pattern]);
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const keys = keysOf(event);
    const step = gridStep(event);
    const target = clamp(activeIndex + (step ?? 0), 0, listed.length - 1);
    if (step && event.shiftKey) extendTo(target);
    else if (step) patternSelection.choose([listed[target]]);
    else if (keys === 'Mod+A') patternSelection.choose(listed.toReversed());
    else if (keys === 'Escape') patternSelection.choose([]);
    else if (keys === 'Delete' || keys === 'Backspace') patternSelection.toggle();
    else return;
    event.preventDefault();
  }
</script>

<section class="pane" aria-label="Patterns">
  <div class="bar">
    <h2 class="grow">Patterns</h2>
    <Select
      label="Patterns to list"
      value={listing}
      options={LISTINGS}
      onchange={(wanted) => (listing = wanted)}
    />
  </div>
  {#if listed.length > 0}
    <VirtualGrid
      {list}
      {activeIndex}
      role="listbox"
      aria-label="Patterns"
      aria-multiselectable="true"
      aria-activedescendant={activeIndex < 0 ? undefined : `pattern-${activeIndex}`}
      tabindex={0}
      {onkeydown}
      onpointerleave={() => patternSelection.hover()}
    >
      {#each listed.slice(list.first, list.end) as pattern, offset (list.first + offset)}
        {const index = $derived(list.first + offset)}
        <PatternEntry
          id="pattern-{index}"
          {pattern}
          {size}
          art={composePattern(
            session.tileset,
            Array.from(pattern.cells, (variant) => arts[variant]),
          ).picture}
          aria-selected={chosen.has(pattern)}
          aria-posinset={index + 1}
          aria-setsize={listed.length}
          onpointerdown={(event) => press(event, index)}
          onpointerenter={() => patternSelection.hover(pattern)}
        />
      {/each}
    </VirtualGrid>
  {:else if patterns?.areTooMany}
    <Empty>There are too many patterns to list.</Empty>
  {:else}
    <Empty>{patterns?.list.length ? 'No pattern is like that.' : 'No patterns yet.'}</Empty>
  {/if}
  <PatternWeight />
</section>

<style>
  section {
    container-type: inline-size;
  }

  @container (width < 200px) {
    h2 {
      display: none;
    }
  }
</style>
