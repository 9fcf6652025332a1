import { encode } from '@msgpack/msgpack';
import { expect, it, onTestFinished, vi } from 'vitest';
import { InputError } from '../../src/core/errors';
import { parseTilesetFile } from '../../src/core/formats/tileset-file/tileset-file';
import { connect } from '../../src/protocol/wire';

/** Two ends of a wire. Messages arrive at an odd offset, as they may in a socket's buffer. */
function wire(served) {
  const receivers = [];
  const deliver = (to, bytes) => receivers[to](Uint8Array.of(0, ...bytes).subarray(1));
  const channel = (end) => ({
    send: (bytes) => void deliver(1 - end, bytes),
    onMessage: (receive) => (receivers[end] = receive),
  });
  connect(channel(0), served);
  return { remote: connect(channel(1), {}), deliver: (bytes) => deliver(0, bytes) };
}

const echo = (value) => wire({ echo: (given) => given }).remote.echo(value);

it('carries typed arrays with their types, and only the part in view', async () => {
  const value = {
    cells: Int32Array.of(9, -1, 2 ** 31 - 1, 9).subarray(1, 3),
    art: [{ pixels: Uint32Array.of(0xff0000ff, 0) }, { pixels: new Uint32Array() }],
  };
  expect(await echo(value)).toStrictEqual(value);
});

it('carries text and numbers exactly', async () => {
  const value = ['é🧱', 0.1, Number.MAX_SAFE_INTEGER, Number.MIN_SAFE_INTEGER, null, false];
  expect(await echo(value)).toStrictEqual(value);
});

it('leaves out undefined fields, which would otherwise arrive as null', async () => {
  expect(await echo({ id: 'm', kept: undefined })).toStrictEqual({ id: 'm' });
});

it('carries a file whose unknown fields have awkward names', async () => {
  const text = `{ "format": "tilewright", "version": 1, "tiles": [],
    "engine": { "__proto__": { "a": 1 }, "constructor": 2 } }`;
  const { engine } = (await echo(parseTilesetFile(text))).unknownFields;
  expect(engine.constructor).toBe(2);
  expect(engine.a).toBeUndefined();
});

it('rejects with the message of an error thrown at the other end', async () => {
  const { remote } = wire({
    now() {
      throw new InputError('a.json: is a folder');
    },
    later: () => Promise.reject(new Error('gone')),
  });
  await expect(remote.now()).rejects.toEqual(new Error('a.json: is a folder'));
  await expect(remote.later()).rejects.toEqual(new Error('gone'));
  await expect(remote.unknown()).rejects.toThrow('unknown');
});

it('rejects a call whose argument or result cannot be sent', async () => {
  const deep = JSON.parse('['.repeat(200) + ']'.repeat(200));
  const { remote } = wire({ take: () => 'taken', give: () => deep });
  await expect(remote.take(deep)).rejects.toThrow('Too deep');
  await expect(remote.give()).rejects.toThrow('Too deep');
});

it.each([
  ['cut short', encode({ m: 'echo', a: [1] }).subarray(0, 5)],
  ['empty', new Uint8Array()],
  ['no object', encode(null)],
  ['a call without a name', encode({ t: 'q', m: { toString: 1 } })],
])('reports a message that is %s, and goes on serving', async (_, bytes) => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { remote, deliver } = wire({ echo: (given) => given });
  await deliver(bytes);
  expect(logged).toHaveBeenCalledOnce();
  expect(await remote.echo(1)).toBe(1);
});
