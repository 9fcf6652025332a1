/** The same bytes cross Electron's IPC and the WebSocket, so browser tests cover both paths. */
import { decode, encode, ExtensionCodec } from '@msgpack/msgpack';
import { createBirpc } from 'birpc';
import type { BirpcReturn } from 'birpc';
import { messageOf } from '../core/errors';
import { isObject } from '../core/formats/text/json';

export interface Channel {
  send(bytes: Uint8Array): void;
  onMessage(receive: (bytes: Uint8Array) => void): void;
}

const extensionCodec = new ExtensionCodec();

const TYPED_ARRAYS = [Int32Array, Uint32Array, Float32Array, Float64Array];

for (const [type, TypedArray] of TYPED_ARRAYS.entries()) {
  extensionCodec.register({
    type,
    encode: (value) =>
      value instanceof TypedArray
        ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength)
        : null,
    // Copied, because the bytes need not be aligned within the message.
    decode: (bytes) => new TypedArray(new Uint8Array(bytes).buffer),
  });
}

extensionCodec.register({
  type: TYPED_ARRAYS.length,
  encode: (value) => (value instanceof Error ? encode(value.message) : null),
  decode: (bytes) => new Error(String(decode(bytes))),
});

export function pack(value: unknown): Uint8Array {
  return encode(value, { extensionCodec, ignoreUndefined: true });
}

export function unpack(bytes: Uint8Array): unknown {
  return decode(bytes, { extensionCodec });
}

/** Serves `local` over the channel, and returns the other end's functions. */
export function connect<Remote extends object, Local extends object>(
  channel: Channel,
  local: Local,
): BirpcReturn<Remote, Local> {
  return createBirpc<Remote, Local>(local, {
    post: (bytes: Uint8Array) => channel.send(bytes),
    on: (receive) =>
      channel.onMessage((bytes) => {
        const message = readMessage(bytes);
        if (message) receive(message);
      }),
    serialize: pack,
    // With a call's name, this is a result that cannot be sent: its caller gets the error instead.
    onGeneralError: (_error, name) => name !== undefined,
    // A call may be waiting for a person at a dialog.
    timeout: -1,
  });
}

/** Nobody waits on an incoming message, so an error thrown here would end the host. */
function readMessage(bytes: Uint8Array): unknown {
  try {
    const message = unpack(bytes);
    if (!isObject(message)) throw new Error('it is not an object');
    if ('m' in message && typeof message.m !== 'string') throw new Error('it names no function');
    return message;
  } catch (error) {
    console.error(`A message could not be read: ${messageOf(error)}`);
    return undefined;
  }
}
