<!-- Takes the map's place, since a search for the cause of its failure would only mislead. -->
<script lang="ts">
  import { useCommands } from '../../session/commands';
  import { useSession } from '../../session/session.svelte';
  import Empty from '../../ui/Empty.svelte';

  const session = useSession();
  const commands = useCommands();
</script>

<Empty>
  <p>
    The {session.cellType.isSolid ? 'modules' : 'tiles'} have no sockets yet. Sockets say which sides
    may touch, and the map appears once there are some.
  </p>
  <div class="row">
    <button
      class="primary"
      disabled={!commands.isEnabled('tile.infer')}
      onclick={() => commands.run('tile.infer')}
    >
      Infer them from the art…
    </button>
    <button class="framed" onclick={() => commands.run('tool.sockets')}>Mark them by hand</button>
  </div>
</Empty>
