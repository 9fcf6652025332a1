import type { BirpcReturn } from 'birpc';
import { BRIDGE, DROP_BRIDGE } from '../../protocol/calls';
import type { FolderCalls, HostCalls, WindowCalls } from '../../protocol/calls';
import { SourceSender } from '../../protocol/source-relay';
import { connect } from '../../protocol/wire';
import type { Channel } from '../../protocol/wire';
import { HostSocket } from './socket';
import type { ConnectionLost } from './socket';

export type Host = BirpcReturn<HostCalls & FolderCalls, WindowCalls>;

/** A page has one host. */
export const sourceSender: SourceSender = new SourceSender();

/** Reaches the host by Electron's bridge where there is one, and otherwise by WebSocket. */
export async function connectToHost(
  calls: WindowCalls,
  onLoss: (loss: ConnectionLost) => void,
): Promise<Host> {
  const bridge = (window as { [BRIDGE]?: Channel })[BRIDGE];
  if (bridge) return connect(bridge, calls);

  const socket = new HostSocket((loss) => {
    sourceSender.forget();
    void host.$rejectPendingCalls(({ reject }) => reject(loss));
    onLoss(loss);
  });
  const host: Host = connect(socket, calls);
  if (!(await socket.open())) throw new Error('the host does not answer at this address.');
  return host;
}

/** On the desktop, lets the host learn where these files are, and so find those that they name. */
export function noteDrop(files: readonly File[]): void {
  (window as { [DROP_BRIDGE]?: (files: readonly File[]) => void })[DROP_BRIDGE]?.(files);
}
