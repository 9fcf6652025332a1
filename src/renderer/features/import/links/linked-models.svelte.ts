import { SvelteMap } from 'svelte/reactivity';
import { distinct } from '../../../../core/collections';
import type { Tileset } from '../../../../core/document/model';
import { modelLinksOf } from '../../../../core/document/tiles/model-links';
import { messageOf } from '../../../../core/errors';
import {
  describeModelReload,
  modelReloadWarnings,
  reloadModels,
} from '../../../../core/formats/modules/links';
import type { LinkedModel } from '../../../../core/formats/modules/links';
import { counted } from '../../../../core/words';
import { fileNameOf } from '../../../../protocol/files';
import type { Session } from '../../../session/session.svelte';
import { watchLinks } from './watch-links.svelte';

const REMEDY = 'File ▸ Linked models can take the file’s.';
const FAULTS_SHOWN = 3;

/** Keeps the open tileset's modules in step with their files. */
export class LinkedModels {
  /** By path: why the last reload failed. */
  readonly faults = new SvelteMap<string, string>();
  /** What has been read, and waits until the session is idle. The newest comes first. */
  private waiting: readonly LinkedModel[] = $state.raw([]);

  constructor(readonly session: Session) {}

  /** Runs for as long as the component that calls it. */
  follow(): void {
    watchLinks(
      this.session,
      () => this.paths,
      () => this.watch(),
    );

    this.session.whenIdle(
      () => this.waiting.length > 0,
      () => {
        this.apply(this.waiting);
        this.waiting = [];
      },
    );
  }

  async noteChange(paths: readonly string[]): Promise<void> {
    const read = await this.read(this.session.tileset, paths);
    this.waiting = [...read, ...this.waiting.filter(({ path }) => !paths.includes(path))];
  }

  /** One undo step, if anything changes. `from` stands in for the open tileset. */
  async reload(paths: readonly string[], overwrites?: boolean, from?: Tileset): Promise<void> {
    const { tileset: before } = this.session;
    const read = await this.read(from ?? before, paths, overwrites);
    if (this.apply(read, overwrites, this.session.tileset === before ? from : undefined)) return;
    if (this.faults.size === 0)
      this.session.notices.show('done', 'The models are up to date.', 'models');
  }

  private async read(
    tileset: Tileset,
    paths: readonly string[],
    isAll?: boolean,
  ): Promise<LinkedModel[]> {
    const links = modelLinksOf(tileset).filter(({ path }) => paths.includes(path));
    const read = await this.session.host.readModels(
      links.map(({ path, object, digest }) => ({
        path,
        object,
        digest: isAll ? undefined : digest,
      })),
    );
    for (const path of paths) this.faults.delete(path);
    for (const { path, fault } of read) if (fault) this.faults.set(path, fault);
    this.showFaults();
    return read.filter(({ model }) => model);
  }

  /** False if it showed no notice. */
  private apply(read: readonly LinkedModel[], overwrites?: boolean, from?: Tileset): boolean {
    const { document, notices, tileset } = this.session;
    try {
      const reload = reloadModels(from ?? tileset, read, overwrites);
      const [names, warnings] = [describeModelReload(reload), modelReloadWarnings(reload, REMEDY)];
      document.edit(from ? 'Locate models' : 'Reload models', () => reload.tileset);
      const text = [...(names ? [`Reloaded ${names}.`] : []), ...warnings].join('\n');
      if (text) notices.show(warnings.length > 0 ? 'warning' : 'done', text, 'models');
      return text !== '';
    } catch (error) {
      notices.show('warning', `${messageOf(error)}\nThe modules keep their models.`, 'models');
      return true;
    }
  }

  private watch(): void {
    const { paths } = this;
    for (const path of this.faults.keys()) if (!paths.includes(path)) this.faults.delete(path);
    this.showFaults();
    this.session.notices.attempt(() => this.session.host.watchModels(paths), 'file');
  }

  private get paths(): string[] {
    return distinct(modelLinksOf(this.session.tileset).map(({ path }) => path));
  }

  private showFaults(): void {
    const { notices } = this.session;
    if (this.faults.size === 0) return notices.clear('model faults');
    const all = [...this.faults].map(([path, fault]) => `${fileNameOf(path)}: ${fault}`);
    const more = all.length - FAULTS_SHOWN;
    const lines = [
      ...all.slice(0, FAULTS_SHOWN),
      ...(more > 0 ? [`and ${counted(more, 'more file')}`] : []),
      'The modules keep their models. See File ▸ Linked models.',
    ];
    notices.show('warning', lines.join('\n'), 'model faults');
  }
}
