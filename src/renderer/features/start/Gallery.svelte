<script lang="ts">
  import { GALLERY } from './catalog';

  const PICTURES = import.meta.glob<string>('./pictures/*.png', { eager: true, import: 'default' });

  const { onchoose }: { onchoose: (id: string) => void } = $props();
</script>

<div class="gallery">
  {#each GALLERY as { title, entries } (title)}
    <section aria-label={title} style:grid-column="span {entries.length}">
      <h2>{title}</h2>
      {#each entries as { id, name, text } (id)}
        <button type="button" onclick={() => onchoose(id)}>
          <img src={PICTURES[`./pictures/${id}.png`]} alt="" draggable="false" />
          <strong>{name}</strong>
          <span class="hint">{text}</span>
        </button>
      {/each}
    </section>
  {/each}
</div>

<style>
  .gallery {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 16px 12px;
  }

  section {
    display: grid;
    grid-template: auto 1fr / subgrid;
    row-gap: 8px;
  }

  h2 {
    grid-column: 1 / -1;
    padding-bottom: 5px;
    border-bottom: 1px solid var(--line-strong);
  }

  button {
    flex-direction: column;
    align-items: stretch;
    justify-content: start;
    gap: 1px;
    margin: -4px;
    padding: 4px 4px 6px;
    border-radius: 8px;
    text-align: left;
    white-space: normal;
  }

  img {
    width: 100%;
    aspect-ratio: 3 / 2;
    margin-bottom: 5px;
    border-radius: var(--radius);
    background: var(--sky);
    object-fit: cover;
  }

  strong {
    font-weight: 600;
  }
</style>
