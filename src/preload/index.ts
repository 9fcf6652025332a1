import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { BRIDGE, DROP_BRIDGE } from '../protocol/calls';
import type { Channel } from '../protocol/wire';

/** Only bytes cross the bridge, so the page never holds an Electron object. */
const channel: Channel = {
  send: (bytes) => ipcRenderer.send(BRIDGE, bytes),
  onMessage: (receive) => {
    ipcRenderer.on(BRIDGE, (_event, bytes: Uint8Array) => receive(bytes));
  },
};

contextBridge.exposeInMainWorld(BRIDGE, channel);

// The paths bypass the page. A File that the page makes up has none, so it can name no file.
contextBridge.exposeInMainWorld(DROP_BRIDGE, (files: File[]) => {
  const paths = Array.from(files, (file) => webUtils.getPathForFile(file));
  ipcRenderer.send(DROP_BRIDGE, paths.filter(Boolean));
});
