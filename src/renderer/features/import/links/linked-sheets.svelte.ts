import { createContext } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { distinct } from '../../../../core/collections';
import type { Tileset } from '../../../../core/document/model';
import { messageOf, within } from '../../../../core/errors';
import { describeReload, reloadSheet, reloadWarnings } from '../../../../core/formats/sheet/reload';
import { findSheet } from '../../../../core/formats/sheet/sheet';
import type { Sheet } from '../../../../core/formats/sheet/sheet';
import { fileNameOf } from '../../../../protocol/files';
import type { Session } from '../../../session/session.svelte';
import { watchLinks } from './watch-links.svelte';

const REMEDY = 'File ▸ Linked sheets can take the sheet’s art.';

interface ReloadOptions {
  /** The index of a link whose sheet's art also replaces what was drawn in the editor. */
  readonly overwrites?: number;
  /** In place of the open tileset. */
  readonly from?: Tileset;
}

/** Keeps the open tileset's art in step with its linked sheets. */
export class LinkedSheets {
  /** By path: why the last reload failed. */
  readonly faults = new SvelteMap<string, string>();
  /** By path: files that have been read, and wait until the session is idle. */
  private readonly waiting = new SvelteMap<string, readonly Sheet[]>();
  private watched: readonly string[] = [];

  constructor(readonly session: Session) {}

  /** Runs for as long as the component that calls it. */
  follow(): void {
    watchLinks(
      this.session,
      () => this.paths,
      () => this.watch(),
    );

    this.session.whenIdle(
      () => this.waiting.size > 0,
      () => {
        for (const [path, sheets] of this.waiting) this.apply(path, sheets);
        this.waiting.clear();
      },
    );
  }

  async noteChange(path: string): Promise<void> {
    try {
      this.waiting.set(path, (await this.session.host.readSheet(path)).sheets);
    } catch (error) {
      if (this.paths.includes(path)) this.fail(path, error);
    }
  }

  /** One undo step, if anything changes. False if it showed no notice. */
  apply(
    path: string,
    sheets: readonly Sheet[],
    { overwrites, from = this.session.tileset }: ReloadOptions = {},
  ): boolean {
    const { document, notices } = this.session;
    const name = fileNameOf(path);
    const [news, warnings]: string[][] = [[], []];
    let tileset = from;
    try {
      for (const [index, link] of (from.links ?? []).entries()) {
        if (link.path !== path) continue;
        const sheet = within(path, () => findSheet(sheets, link.tileset));
        const reload = within(path, () => reloadSheet(tileset, link, sheet, index === overwrites));
        const change = describeReload(reload);
        tileset = reload.tileset;
        for (const warning of reloadWarnings(reload, REMEDY)) warnings.push(`${name}: ${warning}`);
        if (change) news.push(`Reloaded ${name}: ${change}.`, ...sheet.warnings);
      }
    } catch (error) {
      this.fail(path, error);
      return true;
    }
    document.edit(`Reload ${name}`, () => tileset);
    this.forget(path);
    const text = [...news, ...warnings].join('\n');
    if (text) notices.show(warnings.length > 0 ? 'warning' : 'done', text, `sheet ${path}`);
    return text !== '';
  }

  private watch(): void {
    const { paths } = this;
    for (const path of this.watched) if (!paths.includes(path)) this.forget(path);
    this.watched = paths;
    this.session.notices.attempt(() => this.session.host.watchSheets(paths), 'file');
  }

  /** Clears the notices about the sheet. */
  private forget(path: string): void {
    this.faults.delete(path);
    this.session.notices.clear(`sheet ${path}`);
  }

  private get paths(): string[] {
    return distinct((this.session.tileset.links ?? []).map(({ path }) => path));
  }

  private fail(path: string, error: unknown): void {
    this.faults.set(path, messageOf(error).replace(`${path}: `, ''));
    const text = `${messageOf(error)}\nThe tiles keep their art. See File ▸ Linked sheets.`;
    this.session.notices.show('warning', text, `sheet ${path}`);
  }
}

export const [useLinkedSheets, provideLinkedSheets] = createContext<LinkedSheets>();
