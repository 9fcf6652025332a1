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

/** What one message has held so far, by `contentKey`. */
type Shared = Map<string, object>;

const extensionCodec = new ExtensionCodec<Shared>();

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

// An object with a `contentKey`, such as a texture, is sent once and arrives as one object.
extensionCodec.register({
  type: TYPED_ARRAYS.length + 1,
  encode(value, shared) {
    if (!isObject(value) || typeof value.contentKey !== 'string') return null;
    // Another program's field in a tileset may have the name, but cannot hold a typed array.
    if (!Object.values(value).some((it) => ArrayBuffer.isView(it))) return null;
    const { contentKey, ...rest } = value;
    if (shared.has(contentKey)) return encode([contentKey]);
    shared.set(contentKey, value);
    return pack([contentKey, rest], shared);
  },
  decode(bytes, _type, shared) {
    const [contentKey, rest] = unpack(bytes, shared) as [string, object?];
    if (rest) shared.set(contentKey, { ...rest, contentKey });
    return shared.get(contentKey);
  },
});

export function pack(value: unknown, context: Shared = new Map()): Uint8Array {
  return encode(value, { extensionCodec, context, ignoreUndefined: true });
}

export function unpack(bytes: Uint8Array, context: Shared = new Map()): unknown {
  return decode(bytes, { extensionCodec, context });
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
    serialize: (message) => pack(message),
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
