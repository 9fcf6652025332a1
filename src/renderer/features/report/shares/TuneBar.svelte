<!-- Starts a tuning, follows it, and offers its result. -->
<script lang="ts">
  import { percent } from '../../../../core/stats/stats';
  import type { Tuning } from '../../../../core/stats/tune';
  import { counted, listed } from '../../../../core/words';
  import { useCommands } from '../../../session/commands';
  import { useSession } from '../../../session/session.svelte';
  import CommandButton from '../../../ui/CommandButton.svelte';
  import StatusIcon from '../../../ui/StatusIcon.svelte';
  import JobProgress from '../JobProgress.svelte';
  import { useReports } from '../reports.svelte';

  const NAMED_TILES = 3;

  const session = useSession();
  const reports = $derived.by(useReports());
  const commands = useCommands();
  const { tuner } = $derived(reports);
  const { proposal, tuning } = $derived(tuner);

  function describeGain({ changes, before, after }: Tuning): string {
    const seeds = counted(after.runs, 'other seed');
    if (changes.length === 0) {
      return `No clearly better weights were found. Shares are off by ${percent(before.distance)}, on ${seeds}.`;
    }
    const [was, is] = [before, after].map(({ solved, runs }) => percent(solved / runs));
    const solving = after.solved < before.solved ? ` Solved falls from ${was} to ${is}.` : '';
    return `Shares are off by ${percent(before.distance)} now and ${percent(after.distance)} tuned, on ${seeds}.${solving}`;
  }

  function describeMisses({ outOfReach }: Tuning): string {
    const names = outOfReach.slice(0, NAMED_TILES).map((tile) => session.tileset.tiles[tile].id);
    const rest = outOfReach.length - names.length;
    const tiles = listed(rest > 0 ? [...names, `${rest} more`] : names);
    return `Not reached: ${tiles}.`;
  }
</script>

<div class="row tune">
  <div class="grow hint" role="status" aria-label="Tuning" aria-busy={tuning.isWorking}>
    {#if proposal}
      <p class="gain" title="The share of the cells that would have to change tile">
        {describeGain(proposal)}
      </p>
      {#if proposal.outOfReach.length > 0}<p
          title="The best weights found leave these far from their shares. Rules, presets or counts may tie them to other tiles."
        >
          {describeMisses(proposal)}
        </p>{/if}
    {:else if tuning.error}
      <p class="row"><StatusIcon kind="error" />{tuning.error}</p>
    {:else if tuning.latest}
      <p>Changed since the last tuning. Tune again.</p>
    {:else if !tuning.isWorking}
      <p>Type a share to get it on every seed, or tune for what the weights ask.</p>
    {/if}
  </div>
  {#if tuning.isWorking}
    <JobProgress label="Tuning" work={tuning} />
  {:else if proposal?.changes.length}
    <button class="framed" onclick={() => commands.run('report.discardTuning')}>Discard</button>
    <button class="primary" onclick={() => commands.run('report.applyTuning')}>Apply</button>
  {:else}
    {#if commands.isEnabled('report.resetTuning')}
      <CommandButton id="report.resetTuning" text="Reset" />
    {/if}
    <CommandButton id="report.tune" text="Tune weights" />
  {/if}
</div>

<style>
  .tune {
    flex: none;
    min-height: 30px;
    padding: 4px 0 0 4px;
    border-top: 1px solid var(--line);
    line-height: 14px;
    --control: 24px;
  }

  .gain {
    color: var(--text);
  }
</style>
