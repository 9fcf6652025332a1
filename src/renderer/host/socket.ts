import type { Channel } from '../../protocol/wire';

const RETRY_MILLISECONDS = 500;

/** The answer to a call that was under way when the connection dropped, or was made since. */
export class ConnectionLost extends Error {
  constructor(readonly restored: Promise<void>) {
    super('The connection to Tilewright dropped before that was done. Try it again.');
  }
}

/** A WebSocket to the host that opens again whenever it closes. */
export class HostSocket implements Channel {
  /** Present while the connection is down. */
  private loss?: ConnectionLost;
  private readonly url = new URL(
    `host/${crypto.randomUUID()}`,
    location.href.replace(/^http/, 'ws'),
  ).href;
  private socket!: WebSocket;
  private receive: (bytes: Uint8Array) => void = () => {};

  constructor(private readonly onLoss: (loss: ConnectionLost) => void) {}

  /** False if the host does not answer. */
  open(): Promise<boolean> {
    const socket = (this.socket = new WebSocket(this.url));
    socket.binaryType = 'arraybuffer';
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => this.receive(new Uint8Array(data));
    return new Promise((resolve) => {
      socket.onclose = () => resolve(false);
      socket.onopen = () => {
        socket.onclose = () => this.onLoss((this.loss = new ConnectionLost(this.reopen())));
        resolve(true);
      };
    });
  }

  send(bytes: Uint8Array): void {
    if (this.loss) throw this.loss;
    this.socket.send(bytes as Uint8Array<ArrayBuffer>);
  }

  onMessage(receive: (bytes: Uint8Array) => void): void {
    this.receive = receive;
  }

  private async reopen(): Promise<void> {
    while (!(await this.open())) await new Promise((done) => setTimeout(done, RETRY_MILLISECONDS));
    this.loss = undefined;
  }
}

/** For a call that does no harm if it is made twice: it is made again once the connection is back. */
export async function retryOnReconnect<Result>(call: () => Promise<Result>): Promise<Result> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof ConnectionLost)) throw error;
      await error.restored;
    }
  }
}
