/** Serves the editor to a browser on this machine, with the same services as the desktop. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import type { WebSocket } from 'ws';
import { InputError, messageOf } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import type { WindowCalls } from '../../protocol/calls';
import { FOLDER_ARGUMENTS, guarded } from '../../protocol/guard';
import { connect } from '../../protocol/wire';
import type { Channel } from '../../protocol/wire';
import { CONTENT_SECURITY_POLICY } from '../content-security-policy';
import { RENDERER_FOLDER } from '../paths';
import { createSession } from '../services/session';
import type { Launch } from '../services/session';
import type { Shell } from '../services/shell';
import { folderCalls } from './folders';
import { Gate, LOOPBACK } from './gate';

const HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** The largest message is a tileset with all its art, at four bytes a pixel. */
const LARGEST_MESSAGE = 4 * LIMITS.pixels + LIMITS.fileBytes;

/** Starts listening, and returns the editor's address. Port 0 takes any that is free. */
export async function serveEditor(port: number, launch: Launch): Promise<string> {
  const gate = new Gate();
  const serveFile = sirv(RENDERER_FOLDER);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE });
  let nextLaunch = launch;

  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    request.url = gate.admit(request);
    if (request.url) return serveFile(request, response);
    response.writeHead(403, { 'Content-Type': 'text/plain' });
    response.end('Open the whole address that Tilewright printed when it started.\n');
  });

  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (gate.admit(request) !== '/host' || !request.headers.origin) {
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
      return;
    }
    sockets.handleUpgrade(request, socket, head, (client) => {
      attend(client, nextLaunch);
      // After a reload the page should show the file last used, not the one first named.
      nextLaunch = { ...launch, file: undefined };
    });
  });

  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw new InputError(`cannot use port ${port} (${messageOf(error)}); try another with --port`);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${gate.base}`;
}

function attend(client: WebSocket, launch: Launch): void {
  // A browser has no dialogs or menus to lend, so the page draws its own.
  const shell: Shell = {
    kind: 'browser',
    chooseFile: (request) => page.chooseFile(request),
    askToSave: (name) => page.askToSave(name),
    showState: () => {},
    warn: (message) => void page.warn.asEvent(message),
    sheetChanged: (path) => void page.sheetChanged.asEvent(path),
  };
  const session = createSession(shell, launch);
  const channel: Channel = {
    send: (bytes) => client.send(bytes),
    onMessage: (receive) => client.on('message', receive),
  };
  const calls = { ...session.calls, ...guarded(folderCalls, FOLDER_ARGUMENTS) };
  const page = connect<WindowCalls, typeof calls>(channel, calls);
  client.on('error', () => client.terminate());
  client.on('close', () => session.close());
}
