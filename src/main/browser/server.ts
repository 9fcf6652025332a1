/** Serves the editor to a browser on this machine, with the same services as the desktop. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { WebSocketServer } from 'ws';
import { InputError, messageOf } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { CONTENT_SECURITY_POLICY } from '../content-security-policy';
import { RENDERER_FOLDER } from '../paths';
import { Gate, LOOPBACK } from './gate';
import { Pages } from './pages';

const HEADERS = {
  'Content-Security-Policy': CONTENT_SECURITY_POLICY,
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

/** Each page makes up an id, by which it is known again after a dropped connection. */
const SOCKET_PATH = /^\/host\/([\w-]{1,64})$/;

/** The largest message is a tileset with all its art, at four bytes a pixel. */
const LARGEST_MESSAGE = 4 * LIMITS.pixels + LIMITS.fileBytes;

/** Starts listening, and returns the editor's address. Port 0 takes any that is free. */
export async function serveEditor(port: number, file?: string): Promise<string> {
  const gate = new Gate();
  const serveFile = sirv(RENDERER_FOLDER);
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LARGEST_MESSAGE });
  const pages = new Pages(file);

  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(HEADERS)) response.setHeader(name, value);
    request.url = gate.admit(request);
    if (request.url) return serveFile(request, response);
    response.writeHead(403, { 'Content-Type': 'text/plain' });
    response.end('Open the whole address that Tilewright printed when it started.\n');
  });

  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const pageId = SOCKET_PATH.exec(gate.admit(request) ?? '')?.[1];
    if (!pageId || !request.headers.origin) {
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
      return;
    }
    sockets.handleUpgrade(request, socket, head, (client) => pages.attend(pageId, client));
  });

  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    throw new InputError(`cannot use port ${port} (${messageOf(error)}); try another with --port`);
  }
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${gate.base}`;
}
