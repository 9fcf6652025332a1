import type { BirpcReturn } from 'birpc';
import type { WebSocket } from 'ws';
import type { FolderCalls, HostCalls, WindowCalls } from '../../protocol/calls';
import { FOLDER_ARGUMENTS, guarded } from '../../protocol/guard';
import { connect } from '../../protocol/wire';
import type { Channel } from '../../protocol/wire';
import { createSession } from '../services/session';
import type { HostSession } from '../services/session';
import { folderCalls } from './folders';

/** The pages that have connected. Each keeps its session, and so the files that it may save to. */
export class Pages {
  private readonly byId = new Map<string, Page>();

  constructor(private readonly named?: string) {}

  attend(id: string, client: WebSocket): void {
    // After a reload the page should show the file that it had, not the one first named.
    const last = [...this.byId.values()].at(-1);
    const page = this.byId.get(id) ?? new Page(last ? last.session.shownFile() : this.named);
    this.byId.set(id, page);
    page.attend(client);
  }
}

class Page {
  readonly session: HostSession;
  private client?: WebSocket;
  private remote!: BirpcReturn<WindowCalls, HostCalls & FolderCalls>;

  constructor(file?: string) {
    // A browser has no dialogs or menus to lend, so the page draws its own.
    this.session = createSession(
      {
        kind: 'browser',
        chooseFile: (request) => this.remote.chooseFile(request),
        askToSave: (name) => this.remote.askToSave(name),
        askToReplace: (request) => this.remote.askToReplace(request),
        showState: () => {},
        warn: (message) => void this.remote.warn.asEvent(message),
        sheetChanged: (path) => void this.remote.sheetChanged.asEvent(path),
        modelsChanged: (paths) => void this.remote.modelsChanged.asEvent(paths),
        tilesetChanged: () => void this.remote.tilesetChanged.asEvent(),
      },
      file,
    );
  }

  attend(client: WebSocket): void {
    // The page may learn of a broken connection before the host does.
    this.client?.terminate();
    this.client = client;
    const channel: Channel = {
      send: (bytes) => client.send(bytes),
      onMessage: (receive) => client.on('message', receive),
    };
    this.remote = connect(channel, {
      ...this.session.calls,
      ...guarded(folderCalls, FOLDER_ARGUMENTS),
    });
    client.on('error', () => client.terminate());
    client.on('close', () => client === this.client && this.session.close());
  }
}
