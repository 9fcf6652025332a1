import { untrack } from 'svelte';
import { allArt } from '../../../../core/art/art';
import type { Diagnostic } from '../../../../core/diagnostics/diagnostic';
import { triageWithoutText } from '../../../../core/diagnostics/dismissal';
import type { Triage } from '../../../../core/diagnostics/dismissal';
import { digestArt, digestTileset } from '../../../../core/diagnostics/tileset/art-digest';
import type { ArtDigest } from '../../../../core/diagnostics/tileset/art-digest';
import { modelHashes } from '../../../../core/diagnostics/tileset/model-hashes';
import { allLayers, layersOf } from '../../../../core/document/layers';
import type { MapLayer, Tileset } from '../../../../core/document/model';
import { patch } from '../../../../core/document/patch';
import { undismiss } from '../../../../core/edits/dismissals';
import { updateLayers } from '../../../../core/edits/update';
import { JobClient } from '../../../host/job-client.svelte';
import type { Session } from '../../../session/session.svelte';

const QUIET_MILLISECONDS = 250;

/** Unless a map is kept, these have no bearing on any diagnostic. */
const UNCHECKED_PARTS: readonly (keyof MapLayer)[] = [
  'seed',
  'roll',
  'base',
  'built',
  'locked',
  'order',
  'recovery',
];

/** The tileset's diagnostics, kept up with its edits in the background. */
export class TilesetCheck {
  private readonly job: JobClient<'check'>;
  private checked?: { subject: Tileset; diagnostics: readonly Diagnostic[] } = $state.raw();
  private lastSubject?: Tileset;
  /** The same object for as long as the diagnostics cannot have changed. */
  readonly subject: Tileset = $derived.by(() => {
    const { lastSubject } = this;
    const { tileset } = this.session;
    return lastSubject && isAlike(lastSubject, tileset)
      ? lastSubject
      : (this.lastSubject = tileset);
  });
  /** Whether the diagnostics are of the document as it is now. Only then do their fixes hold. */
  readonly isCurrent: boolean = $derived(this.checked?.subject === this.subject);

  private lastTriage: Triage = triageWithoutText([]);
  /** It waits for the check, since the dismissals follow a rename at once and the findings do not. */
  readonly triage: Triage = $derived.by(() => {
    if (this.isCurrent)
      this.lastTriage = triageWithoutText(this.diagnostics, this.error ? [] : this.dismissals);
    return this.lastTriage;
  });
  private readonly dismissals: Tileset['dismissed'] = $derived.by(
    () => this.session.tileset.dismissed,
  );

  constructor(private readonly session: Session) {
    this.job = new JobClient(session.host, 'check');
  }

  /** The last ones stay until newer ones come, so that the list does not flicker. */
  get diagnostics(): readonly Diagnostic[] {
    return this.checked?.diagnostics ?? [];
  }

  /** The document that the diagnostics are of. */
  get tileset(): Tileset {
    return this.checked?.subject ?? this.subject;
  }

  get error(): string | undefined {
    return this.job.error;
  }

  /** Keeps the check up with the document. Call it from a component. */
  follow(): void {
    const { session } = this;
    $effect(() => {
      if (session.document.isBusy) return;
      const { subject } = this;
      return untrack(() => this.schedule(subject));
    });
    // Or one would hide its finding when that came back. A saved file is not marked unsaved for it.
    $effect(() => {
      const [{ idle }, { document }] = [this.triage, session];
      if (idle.length === 0 || !this.isCurrent || document.isBusy || !document.isEdited) return;
      untrack(() => document.amend((set) => undismiss(set, idle)));
    });
  }

  /** Checks once the edits have paused. Returns a function that cancels it. */
  private schedule(subject: Tileset): () => void {
    if (this.checked?.subject === subject) return () => {};
    const stop = new AbortController();
    const timer = setTimeout(() => void this.check(subject, stop.signal), QUIET_MILLISECONDS);
    return () => {
      clearTimeout(timer);
      stop.abort();
      this.job.cancel();
    };
  }

  private async check(subject: Tileset, signal: AbortSignal): Promise<void> {
    const input = await digest(subject, signal);
    if (!input || signal.aborted) return;
    this.job.start(input);
    const result = await this.job.settled();
    if (!signal.aborted) this.checked = { subject, diagnostics: result?.output ?? [] };
  }
}

function isAlike(a: Tileset, b: Tileset): boolean {
  const [layers, others] = [allLayers(a), allLayers(b)];
  // A kept layer is judged over the very cells of those below it.
  const underKept = new Set(
    a.maps.flatMap((map) =>
      layersOf(map).slice(0, map.layers.findLastIndex(({ kept }) => kept) + 1),
    ),
  );
  const isLike = (map: MapLayer, at: number): boolean =>
    map.kept || others[at].kept || underKept.has(map)
      ? map === others[at]
      : (Object.keys({ ...map, ...others[at] }) as (keyof MapLayer)[]).every(
          (part) => map[part] === others[at][part] || UNCHECKED_PARTS.includes(part),
        );
  return (
    (
      [
        'tileSize',
        'cell',
        'modelCell',
        'sockets',
        'tiles',
        'rules',
        'subsets',
        'examples',
        'patterns',
      ] as const
    ).every((it) => a[it] === b[it]) &&
    layers.length === others.length &&
    layers.every(isLike)
  );
}

/** Work is sliced so that most of each frame is left for input. */
const SLICE_MILLISECONDS = 6;

/** What the checks take. Each picture or model is read once, so a stroke costs one tile's worth. */
async function digest(
  tileset: Tileset,
  signal: AbortSignal,
): Promise<Tileset<ArtDigest> | undefined> {
  let started = performance.now();
  const steps = tileset.tiles.flatMap((tile) => [
    () => tile.model && modelHashes(tileset, tile, tile.model),
    ...allArt(tile).map((art) => () => {
      const key = Object.entries(tile.images ?? {}).find(([, own]) => own === art)?.[0];
      return digestArt(tileset, tile, art, Number(key ?? 0));
    }),
  ]);
  for (const step of steps) {
    step();
    if (performance.now() - started < SLICE_MILLISECONDS) continue;
    await new Promise((resolve) => setTimeout(resolve));
    if (signal.aborted) return undefined;
    started = performance.now();
  }
  const checked = patch(tileset, { stamps: undefined, dismissed: undefined });
  const baseless = updateLayers(checked, (map) => patch(map, { base: undefined }));
  return digestTileset(baseless);
}
