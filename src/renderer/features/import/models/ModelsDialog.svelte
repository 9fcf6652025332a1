<!-- Shows the modules that some .vox and .glb files would become, and lets some be left out. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { modulePicture } from '../../../../core/art/module-pictures';
  import type { Tile, Tileset } from '../../../../core/document/model';
  import { footprintOf, isBig } from '../../../../core/document/tiles/footprint';
  import { modelLinksOf } from '../../../../core/document/tiles/model-links';
  import { messageOf } from '../../../../core/errors';
  import { addModules, tilesetOfModules } from '../../../../core/formats/modules/add-modules';
  import type {
    ImportedModule,
    ImportedModules,
  } from '../../../../core/formats/modules/add-modules';
  import { sameSource } from '../../../../core/formats/modules/links';
  import { cellTypeOf } from '../../../../core/grid/grids';
  import { nameSize } from '../../../../core/grid/names';
  import { sumOf } from '../../../../core/numbers';
  import { counted } from '../../../../core/words';
  import type { Closable } from '../../../session/dialogs.svelte';
  import { useSession } from '../../../session/session.svelte';
  import { attempted } from '../../../ui/attempted';
  import Modal from '../../../ui/Modal.svelte';
  import Picture from '../../../ui/Picture.svelte';
  import Select from '../../../ui/Select.svelte';
  import ImportPreview from '../ImportPreview.svelte';

  interface Props extends Closable<{ tileset: Tileset; isNewSet: boolean; count: number }> {
    read: ImportedModules;
    open: Tileset;
  }

  const PICTURE_SIDE = 88;
  /** Each is drawn on the CPU as the dialog opens. */
  const MOST_PICTURES = 120;
  const FEWEST_OF_A_KIT = 4;

  const { open, close, ...given }: Props = $props();
  const { host, document } = useSession();
  const canAdd = $derived(cellTypeOf(open).isSolid);
  let read: ImportedModules = $state.raw(untrack(() => given.read));
  const isOtherScale = $derived(canAdd && areAllBig(given.read.modules));
  let isNewSet: boolean = $derived(!canAdd || isOtherScale || document.isDemo);
  let links: boolean = $state(true);
  let splitFault: string | undefined = $state();

  const linked = $derived(isNewSet ? [] : modelLinksOf(open));
  // So that importing a folder again brings in only what is new in it.
  let leftOut: readonly ImportedModule[] = $derived(read.modules.filter(isThere));
  const chosen = $derived(read.modules.filter((it) => !leftOut.includes(it)));
  const all = $derived(attempted(() => proposalOf(read.modules, false)));
  const result = $derived(
    chosen.length === 0 ? undefined : attempted(() => proposalOf(chosen, links)),
  );
  const tileset = $derived(result?.value);
  const first = $derived(isNewSet ? 0 : open.tiles.length);

  function isThere({ source }: ImportedModule): boolean {
    return !!source && linked.some((link) => sameSource(link, source));
  }

  function areAllBig(modules: readonly ImportedModule[]): boolean {
    if (modules.length < FEWEST_OF_A_KIT) return false;
    const added = attempted(() => addModules(open, modules)).value?.tiles.slice(open.tiles.length);
    return added?.every((tile) => isBig(tile) || tile.empty) ?? true;
  }

  function proposalOf(modules: readonly ImportedModule[], isLinked: boolean): Tileset {
    return isNewSet
      ? tilesetOfModules(read.name, modules, isLinked)
      : addModules(open, modules, isLinked);
  }

  function choose(module: ImportedModule, isChosen: boolean): void {
    leftOut = isChosen ? leftOut.filter((it) => it !== module) : [...leftOut, module];
  }

  async function split(box: HTMLInputElement): Promise<void> {
    try {
      read = await host.importModelsAgain(box.checked);
      splitFault = undefined;
    } catch (error) {
      [splitFault, box.checked] = [messageOf(error), !!read.isSplit];
    }
  }

  function noteOf(module: ImportedModule, tile?: Tile): string {
    if (isThere(module)) return 'already linked';
    if (tile?.empty) return 'empty';
    if (tile && isBig(tile)) return `${nameSize({ ...footprintOf(tile), grid: 'cube' })} cells`;
    const { model } = module;
    return model.kind === 'voxels'
      ? `${model.width}×${model.height}×${model.levels} voxels`
      : counted(sumOf(model.surfaces.map(({ indices }) => indices.length / 3)), 'triangle');
  }

  function cellOf({ modelCell, tiles }: Tileset): string | undefined {
    const hasMeshes = tiles.some(({ model }) => model?.kind === 'mesh');
    if (!modelCell || !hasMeshes) return undefined;
    const [width, height, depth] = modelCell.size.map((it) => Number(it.toPrecision(4)));
    return `A cell is ${width} by ${depth} units, and ${height} high.`;
  }
</script>

<Modal
  title="Import models"
  width={1040}
  oncancel={() => close(null)}
  onsubmit={() => tileset && close({ tileset, isNewSet, count: chosen.length })}
>
  <ImportPreview warnings={read.warnings} refusal={splitFault ?? result?.refusal}>
    {#snippet controls()}
      {#if canAdd}
        <div class="fields">
          <span>Into</span>
          <Select
            label="Into"
            value={isNewSet}
            options={[
              [false, `“${open.name}”`],
              [true, 'A new tileset'],
            ]}
            onchange={(value) => (isNewSet = value)}
          />
          {#if isOtherScale}
            <p class="hint">These seem made for larger cells than those of “{open.name}”.</p>
          {/if}
        </div>
      {/if}
      <div role="status" aria-label="Proposal">
        <p>
          <strong>{counted(chosen.length, 'module')}</strong>
          {#if isNewSet}in a new tileset of cubes{/if}
        </p>
        {#if tileset}
          {#if tileset.tiles.length > first + chosen.length}
            <p class="muted">An empty module is added, for the air between them.</p>
          {/if}
          {#if cellOf(tileset)}<p class="muted">{cellOf(tileset)}</p>{/if}
          {#if tileset.artFiles && (isNewSet || !open.artFiles)}
            <p class="muted">They are large, so a save puts them in a folder beside the tileset.</p>
          {/if}
        {/if}
      </div>
      {#if read.isSplit !== undefined}
        <label class="row">
          <input
            type="checkbox"
            checked={read.isSplit}
            onchange={(event) => split(event.currentTarget)}
          />
          A module for each object in a file
        </label>
      {/if}
      {#if read.modules.some(({ source }) => source)}
        <label class="row"><input type="checkbox" bind:checked={links} /> Link to the files</label>
        <p class="hint">When Blender or MagicaVoxel saves one, its module reloads here.</p>
      {:else}
        <p class="hint">
          A browser hides where dropped files are, so these will not reload when they are saved.
          File ▸ Import links them.
        </p>
      {/if}
      <p class="hint">They come in without sockets. You can infer them next.</p>
    {/snippet}
    {#snippet results()}
      <ul aria-label="Modules">
        {#each read.modules as module, index (module)}
          {const tile = $derived(all.value?.tiles[first + index])}
          <li>
            <label class={{ off: leftOut.includes(module) }} title={module.name}>
              <span class="picture" style:height="{PICTURE_SIDE}px">
                {#if all.value && tile && index < MOST_PICTURES}
                  {const raster = $derived(modulePicture(all.value!, tile!, 0, 2 * PICTURE_SIDE))}
                  <Picture {raster} size={PICTURE_SIDE} isBare />
                {/if}
              </span>
              <input
                type="checkbox"
                aria-label={module.name}
                bind:checked={() => !leftOut.includes(module), (it) => choose(module, it)}
              />
              <span class="name">
                {#each module.name.split(/(?<=_)/) as word, at (at)}{word}<wbr />{/each}
              </span>
              <span class="hint">{noteOf(module, tile)}</span>
            </label>
          </li>
        {/each}
      </ul>
    {/snippet}
  </ImportPreview>
  {#snippet buttons()}<button class="primary" data-first disabled={!tileset}>
      Import
    </button>{/snippet}
</Modal>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(124px, 1fr));
    align-content: start;
    gap: 12px 8px;
    padding: 10px;
    overflow-y: auto;
  }

  ul label {
    position: relative;
    display: grid;
    justify-items: center;
    text-align: center;
  }

  ul input {
    position: absolute;
    top: 2px;
    left: 2px;
  }

  .name {
    overflow-wrap: anywhere;
  }

  .off .picture {
    opacity: 0.3;
  }
</style>
