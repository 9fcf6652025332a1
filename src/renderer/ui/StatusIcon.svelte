<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';

  const LOOKS = {
    done: { icon: CircleCheck, color: 'var(--good)' },
    note: { icon: Info, color: 'var(--muted)' },
    warning: { icon: TriangleAlert, color: 'var(--warning)' },
    error: { icon: CircleX, color: 'var(--danger)' },
  };

  const { kind, size = 15 }: { kind: keyof typeof LOOKS; size?: number } = $props();
  const look = $derived(LOOKS[kind]);
</script>

<look.icon {size} color={look.color} />
