<!-- A pane that collapses by dragging or by command, with the session told either way. -->
<script lang="ts">
  import { Pane } from 'paneforge';
  import { untrack } from 'svelte';
  import type { Snippet } from 'svelte';
  import type { PaneName } from '../session/panes.svelte';
  import { useSession } from '../session/session.svelte';

  interface Props {
    name: PaneName;
    defaultSize: number;
    minSize: number;
    /** While this is given, the pane grows to it. It then goes back to the size that it had. */
    wantedSize?: number;
    children: Snippet;
  }

  const { name, wantedSize, children, ...sizes }: Props = $props();
  const { collapsed } = useSession().panes;
  let pane: Pane | undefined = $state();

  $effect(() => {
    const wanted = collapsed[name];
    untrack(() => {
      if (wanted) pane?.collapse();
      else if (pane?.isCollapsed()) pane.expand();
    });
  });

  let usualSize: number | undefined;

  $effect(() => {
    const wanted = wantedSize;
    if (!pane || collapsed[name]) return;
    untrack(() => {
      if (wanted !== undefined) {
        usualSize ??= pane!.getSize();
        pane!.resize(Math.max(wanted, pane!.getSize()));
      } else if (usualSize !== undefined) {
        pane!.resize(usualSize);
        usualSize = undefined;
      }
    });
  });
</script>

<Pane
  bind:this={pane}
  {...sizes}
  collapsible
  collapsedSize={0}
  inert={collapsed[name]}
  onCollapse={() => (collapsed[name] = true)}
  onExpand={() => (collapsed[name] = false)}
>
  {@render children()}
</Pane>
