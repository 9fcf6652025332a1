import type { BirpcReturn } from 'birpc';
import { BRIDGE, DROP_BRIDGE } from '../../protocol/calls';
import type { FolderCalls, HostCalls, WindowCalls } from '../../protocol/calls';
import { connect } from '../../protocol/wire';
import type { Channel } from '../../protocol/wire';

export type Host = BirpcReturn<HostCalls & FolderCalls, WindowCalls>;

const HOST_GONE = 'Tilewright has stopped running in its terminal, so nothing can be saved.';

/** Reaches the host by Electron's bridge where there is one, and otherwise by WebSocket. */
export async function connectToHost(calls: WindowCalls): Promise<Host> {
  const bridge = (window as { [BRIDGE]?: Channel })[BRIDGE];
  if (bridge) return connect(bridge, calls);

  const socket = new WebSocket(new URL('host', location.href.replace(/^http/, 'ws')));
  socket.binaryType = 'arraybuffer';
  await new Promise((resolve, reject) => {
    socket.onopen = resolve;
    socket.onerror = () => reject(new Error('the host does not answer at this address.'));
  });

  const host: Host = connect(
    {
      send: (bytes) => socket.send(bytes as Uint8Array<ArrayBuffer>),
      onMessage(receive) {
        socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => receive(new Uint8Array(data));
      },
    },
    calls,
  );
  socket.onclose = () => {
    host.$close(new Error(HOST_GONE));
    calls.warn(HOST_GONE);
  };
  return host;
}

/** On the desktop, lets the host learn where these files are, and so find those that they name. */
export function noteDrop(files: readonly File[]): void {
  (window as { [DROP_BRIDGE]?: (files: readonly File[]) => void })[DROP_BRIDGE]?.(files);
}
