/** Serves the window's files from a scheme of our own, which unlike file: has a real origin. */
import { readFile } from 'node:fs/promises';
import { extname, join, sep } from 'node:path';
import { protocol, session } from 'electron';
import { CONTENT_SECURITY_POLICY } from '../content-security-policy';
import { RENDERER_FOLDER } from '../paths';

const SCHEME = 'tilewright';
const HOST = 'editor';

export const EDITOR_URL = `${SCHEME}://${HOST}/index.html`;

const CONTENT_TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

/** For copying and pasting pixels. */
const PERMISSIONS = ['clipboard-read', 'clipboard-sanitized-write'];

/** Must be called before the app is ready. */
export function declareScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true } },
  ]);
}

export function serveRenderer(): void {
  protocol.handle(SCHEME, async (request) => {
    const { host, pathname } = new URL(request.url);
    const path = join(RENDERER_FOLDER, pathname);
    const type = CONTENT_TYPES[extname(path)];
    const isOurs = host === HOST && path.startsWith(RENDERER_FOLDER + sep);
    const body = isOurs && type && (await readFile(path).catch(() => undefined));
    if (!body) return new Response(null, { status: 404 });
    const headers = { 'Content-Type': type, 'Content-Security-Policy': CONTENT_SECURITY_POLICY };
    return new Response(body, { headers });
  });
}

/** Electron grants every permission unless it has both of these handlers. */
export function limitPermissions(): void {
  const allows = (permission: string, url?: string): boolean =>
    url === EDITOR_URL && PERMISSIONS.includes(permission);
  session.defaultSession.setPermissionRequestHandler((contents, permission, grant) =>
    grant(allows(permission, contents.getURL())),
  );
  session.defaultSession.setPermissionCheckHandler((contents, permission) =>
    allows(permission, contents?.getURL()),
  );
}
