import { expect, it, onTestFinished, vi } from 'vitest';
import { OpenDocument } from '../../src/renderer/session/document.svelte';

it('asks once where to save, though Save is pressed again before the file is written', async () => {
  // Node 20 has none, and the window's keyboard asks it for the system.
  vi.stubGlobal('navigator', { userAgent: '' });
  onTestFinished(() => void vi.unstubAllGlobals());
  const { FileManager } = await import('../../src/renderer/features/files/file-manager.svelte');
  const document = OpenDocument.blank();
  const file = { path: '/new.tileset.json', digest: 'first' };
  const host = {
    saveAs: vi.fn(() => new Promise((written) => setTimeout(written, 0, file))),
    save: vi.fn(async () => file),
    recentFiles: async () => [],
  };
  const { tileset } = document;
  const localEdits = { settled: () => tileset, unedited: () => undefined };
  const files = new FileManager({ document, tileset, host, localEdits, notices: { clear() {} } });

  expect(await Promise.all([files.save(), files.save()])).toEqual([true, true]);
  expect(host.saveAs).toHaveBeenCalledOnce();
  expect(host.save).toHaveBeenCalledExactlyOnceWith(tileset, file, undefined);
});
