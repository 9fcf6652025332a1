<!-- A pane that collapses by dragging or by command, with the session told either way. -->
<script lang="ts">
  import { Pane } from 'paneforge';
  import type { Snippet } from 'svelte';
  import type { PaneName } from '../session/panes.svelte';
  import { useSession } from '../session/session.svelte';

  interface Props {
    name: PaneName;
    order?: number;
    /** In per cent, when it is open. */
    size: number;
    minSize: number;
    /** The user has dragged it to a size at which it is open. */
    onresize: (size: number) => void;
    children: Snippet;
  }

  const { name, size, onresize, children, ...limits }: Props = $props();
  const { collapsed } = useSession().panes;
</script>

<!-- paneforge lays its group out anew whenever a default size changes. -->
<Pane
  {...limits}
  defaultSize={collapsed[name] ? 0 : size}
  collapsible
  collapsedSize={0}
  inert={collapsed[name]}
  onResize={(now) => {
    collapsed[name] = now === 0;
    if (now > 0) onresize(now);
  }}
>
  {@render children()}
</Pane>
