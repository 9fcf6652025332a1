<!-- How many patterns there are, or what to do about too many or none. -->
<script lang="ts">
  import { isPicture } from '../../../../core/document/images';
  import type { Tileset } from '../../../../core/document/model';
  import type { Patterns } from '../../../../core/rules/overlapping/patterns';
  import { counted } from '../../../../core/words';
  import { attempted } from '../../../ui/attempted';

  interface Props {
    tileset: Tileset;
    patterns: Patterns;
    /** Under a canvas it must not grow, or the art would move in the middle of a stroke. */
    isOneLine?: boolean;
  }

  const { tileset, patterns, isOneLine }: Props = $props();
  const { list, n } = $derived(patterns);
  const off = $derived(list.filter(({ weight }) => weight === 0).length);
  const trouble = $derived(
    attempted(() => patterns.checkLimit()).refusal ??
      (list.length === 0 && `There is no whole ${n}×${n} pattern to learn.`),
  );
  const facts = $derived([
    counted(list.length, 'pattern'),
    ...(isPicture(tileset) ? [`of ${counted(tileset.tiles.length, 'colour')}`] : []),
    ...(off > 0 ? [`· ${off.toLocaleString('en')} off`] : []),
  ]);
</script>

<p
  class={['hint', { trouble, clip: isOneLine }]}
  title={trouble || undefined}
  role="status"
  aria-label="Pattern count"
>
  {trouble || facts.join(' ')}
</p>

<style>
  .trouble {
    color: var(--danger);
  }
</style>
