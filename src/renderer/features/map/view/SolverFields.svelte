<!-- Rows of the map's settings that few need: how the solver searches. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { DEFAULT_MAP } from '../../../../core/document/defaults';
  import type { MapLayer } from '../../../../core/document/model';
  import { patch } from '../../../../core/document/patch';
  import { uncapitalised } from '../../../../core/words';
  import { useSession } from '../../../session/session.svelte';
  import Select from '../../../ui/Select.svelte';

  const SETTINGS = ['order', 'recovery'] as const;
  type Setting = (typeof SETTINGS)[number];

  const LABELS: Record<Setting, string> = { order: 'Next cell', recovery: 'When stuck' };
  const CHOICES: { [Name in Setting]: Record<MapLayer[Name], string> } = {
    order: {
      entropy: 'Least entropy',
      'entropy-scan': 'Least entropy, ties by rows',
      fewest: 'Fewest candidates',
      scanline: 'Row by row',
      random: 'At random',
    },
    recovery: {
      repair: 'Repair the spot',
      backtrack: 'Backtrack',
      restart: 'Start again',
      stop: 'Stop',
    },
  };

  const session = useSession();
  const { flyouts } = session.panes;
  const { map } = $derived(session.selection);
  const unusual = $derived(
    SETTINGS.filter((name) => map[name] !== DEFAULT_MAP[name])
      .map((name) => {
        const choices: Record<string, string> = CHOICES[name];
        return `${LABELS[name]}: ${uncapitalised(choices[map[name]])}`;
      })
      .join(' · '),
  );
</script>

<button aria-expanded={flyouts.solver} onclick={() => (flyouts.solver = !flyouts.solver)}>
  {#if flyouts.solver}<ChevronDown size={14} />{:else}<ChevronRight size={14} />{/if}
  Advanced
  {#if !flyouts.solver}<span class="hint">{unusual}</span>{/if}
</button>
{#each flyouts.solver ? SETTINGS : [] as name (name)}
  <span>{LABELS[name]}</span>
  <Select
    label={LABELS[name]}
    value={map[name] as string}
    options={Object.entries(CHOICES[name])}
    onchange={(value) => session.editMap(`Set ${name}`, (it) => patch(it, { [name]: value }))}
  />
{/each}

<style>
  button {
    grid-column: span 2;
    justify-content: start;
    gap: 4px;
    margin: -3px -4px;
    padding: 2px 4px;
  }

  button[aria-expanded='true']:not(:hover) {
    background: none;
  }

  .hint {
    margin-left: auto;
    padding-left: 8px;
    color: var(--accent);
    text-align: end;
    white-space: normal;
  }
</style>
