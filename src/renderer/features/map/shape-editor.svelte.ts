import { DEFAULT_FEATURE_SIZE } from '../../../core/document/maps/fields';
import type { Field, FieldShapeName } from '../../../core/document/model';
import { addField, changeField, DEFAULT_SHARE } from '../../../core/edits/maps/fields';
import { updateLayer } from '../../../core/edits/update';
import { pictureOfLevels, WHITE } from '../../../core/fields/picture';
import { LayerFields } from '../../../core/layers/layer-fields';
import { Terrains } from '../../../core/rules/terrains';
import { terrainSockets } from '../../../core/templates/landforms';
import type { Edit } from '../../session/document.svelte';
import type { Session } from '../../session/session.svelte';

/** On a larger layer, working out the levels at each move would make the pointer lag. */
const MOST_CELLS_TO_SHOW = 512 * 512;

/** Which of the current layer's fields is being worked on, and what the grey brush holds. */
export class ShapeEditor {
  /** The field that the pointer is over. */
  pointed?: number = $state();
  grey: number = $state(WHITE);
  /** Of the grey brush, in cells. */
  diameter: number = $state(6);
  private chosen: number = $state(0);

  readonly hasTerrains: boolean = $derived.by(() => {
    const { rules, selection } = this.session;
    return terrainSockets(Terrains.of(rules, selection.map)).length > 0;
  });

  constructor(private readonly session: Session) {}

  get fields(): readonly Field[] {
    return this.session.selection.map.fields ?? [];
  }

  /** -1 if there is none. */
  get index(): number {
    return Math.min(this.chosen, this.fields.length - 1);
  }

  get field(): Field | undefined {
    return this.fields.at(this.index);
  }

  choose(index: number): void {
    this.chosen = index;
  }

  /** Steers the first terrain that has no field yet, or else the selected tile. */
  add(): void {
    const { rules, selection } = this.session;
    const terrains = Terrains.of(rules, selection.map);
    const steered = this.fields.flatMap(({ socket }) => socket ?? []);
    const reached = terrains.stepsFrom(steered);
    // A terrain that no tiles lead to from those could never appear beside them.
    const socket = terrainSockets(terrains).findLast(
      (id) => !steered.includes(id) && (steered.length === 0 || reached.has(id)),
    );
    const tiles = terrains.used.filter(({ isEmpty }) => !isEmpty).map(({ tileId }) => tileId);
    const tile = tiles.find((id) => id === selection.tile?.id) ?? tiles.at(0) ?? selection.tile!.id;
    const scatter =
      (socket === undefined && terrains.used.some(({ isEmpty }) => isEmpty)) || undefined;
    const target = socket === undefined ? { tile } : { socket };
    this.session.editMap('Add field', (map) =>
      addField(map, {
        ...target,
        share: DEFAULT_SHARE,
        shape: 'noise',
        size: DEFAULT_FEATURE_SIZE,
        scatter,
      }),
    );
    this.choose(this.fields.length - 1);
  }

  /** A painting begins as the shape that the field had, and its greys then say how much there is. */
  setShape(shape?: FieldShapeName): void {
    if (shape === 'picture') return this.setPicture('Paint field', this.bakedPicture());
    this.change('Change shape', { shape, picture: undefined, rim: undefined });
  }

  setPicture(label: string, picture: readonly string[]): void {
    const { index } = this;
    const changes = {
      shape: 'picture',
      picture,
      share: undefined,
      invert: undefined,
      rim: undefined,
      softness: undefined,
    } as const;
    // First a seed of its own, or the other bands on its shape would take the picture too.
    this.session.editMap(label, (map) =>
      changeField(changeField(map, index, { seed: undefined }), index, changes),
    );
  }

  change(label: string, changes: Partial<Field>): void {
    this.session.edit(label, this.editFor(changes));
  }

  editFor(changes: Partial<Field>): Edit {
    const [{ index }, layer] = [this, this.session.selection.map];
    return (tileset) => updateLayer(tileset, layer, (map) => changeField(map, index, changes));
  }

  /** By cell, as the solver first gets them. */
  levelsOf(index: number): Float32Array | undefined {
    const { rules, selection, preview } = this.session;
    const { map } = selection;
    if (!this.fields[index]?.shape || map.width * map.height > MOST_CELLS_TO_SHOW) return undefined;
    return new LayerFields(rules, { ...map, below: preview.shown?.map.below }).pulls()[index]
      .levels;
  }

  private bakedPicture(): string[] {
    const { map } = this.session.selection;
    return pictureOfLevels(
      map,
      this.levelsOf(this.index) ?? new Float32Array(map.width * map.height),
    );
  }
}
