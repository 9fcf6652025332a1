<script lang="ts">
  import { useCommands } from '../session/commands';
  import type { CommandId } from '../session/commands';
  import type { Closable } from '../session/dialogs.svelte';
  import { displayKeys } from '../session/keyboard';
  import Modal from '../ui/Modal.svelte';
  import { buildMenus, commandsIn, matches } from './menus';

  interface Row {
    readonly section: string;
    readonly label: string;
    readonly keys: readonly string[];
  }

  /** What the pointer does, and the keys that belong to one control rather than to a command. */
  const GESTURES: Record<string, [what: string, how: string][]> = {
    'Pointer on a canvas': [
      ['Use the tool', 'Click or drag'],
      ['Erase', 'Right button'],
      ['Pick what is there', 'Alt+click'],
      ['Even line, square or circle', 'Shift+drag'],
      ['Pencil a line from the last pixel', 'Shift+click'],
      ['Cancel the stroke', 'Esc'],
      ['Zoom', 'Wheel'],
      ['Pan', 'Middle button, or Space+drag'],
    ],
    'Keyboard on a canvas': [
      ['Move the cursor', 'Arrows'],
      ['Move it over a slanted side', 'Home, End, Page Up or Page Down'],
      ['Use the tool', 'Enter or Space'],
      ['Erase', 'Delete'],
      ['Pick what is there', 'Alt+Enter'],
      ['Pan', 'Shift+arrows'],
      ['Zoom', '+ and -'],
    ],
    'In 3D': [
      ['Turn the view', 'Right drag, or Mod+arrows'],
      ['Pan', 'Shift+right drag'],
      ['Erase along a drag', 'Mod+drag'],
    ],
    Lists: [
      ['Select a run of tiles', 'Shift+click'],
      ['Select one more tile', 'Mod+click'],
      ['Reorder tiles', 'Drag'],
      ['Delete tiles; patterns off', 'Delete'],
      ['Rename a socket or a colour', 'Double-click'],
    ],
  };

  const { close }: Closable<never> = $props();
  const commands = useCommands();
  const rows: Row[] = [
    ...Object.entries(GESTURES).flatMap(([section, gestures]) =>
      gestures.map(([label, how]) => ({
        section,
        label,
        keys: [how.replace('Mod', displayKeys('Mod'))],
      })),
    ),
    ...commandsIn(buildMenus(commands)).map(({ id, label, path }) => ({
      section: path.join(' ▸ '),
      label,
      keys: commands.keysOf(id as CommandId).map(displayKeys),
    })),
  ];
  let query: string = $state('');
  let showsAll: boolean = $state(false);
  const shown = $derived(
    rows.filter(
      ({ section, label, keys }) =>
        (showsAll || query !== '' || keys.length > 0) && matches(query, section, label, ...keys),
    ),
  );
  const sections = $derived(new Set(shown.map(({ section }) => section)));
</script>

<Modal title="Shortcuts" width={1180} dismissal="Close" oncancel={() => close(null)}>
  <div class="row search">
    <input
      aria-label="Find a shortcut"
      placeholder="A name or a key"
      bind:value={query}
      data-first
    />
    <label class="row">
      <input type="checkbox" bind:checked={showsAll} />Also commands without a key
    </label>
    <span class="hint">In the Level layout, the drawing keys belong to the map.</span>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (The keyboard must be able to scroll it.) -->
  <div class="scroller" role="group" aria-label="Shortcuts by menu" tabindex="0">
    <div class="columns">
      {#each sections as section (section)}
        <section aria-label={section}>
          <h2>{section}</h2>
          <dl>
            {#each shown.filter((row) => row.section === section) as { label, keys }, index (index)}
              <div class="row">
                <dt class="grow">{label}</dt>
                <dd class="row">
                  {#each keys as key (key)}<kbd>{key}</kbd>{/each}
                </dd>
              </div>
            {/each}
          </dl>
        </section>
      {:else}
        <p class="muted">Nothing has that name or key.</p>
      {/each}
    </div>
  </div>
</Modal>

<style>
  .search {
    gap: 16px;
  }

  .scroller {
    height: min(100vh - 220px, 800px);
    overflow: auto;
  }

  .columns {
    columns: 250px;
    column-gap: 28px;
  }

  section {
    padding-bottom: 16px;
    break-inside: avoid;
  }

  h2 {
    padding-bottom: 4px;
    border-bottom: 1px solid var(--line-strong);
  }

  dl,
  dd {
    margin: 0;
  }

  dl > div {
    padding-top: 4px;
  }

  kbd {
    padding: 0 5px;
    border-radius: 3px;
    background: var(--hover);
    color: var(--text);
  }
</style>
