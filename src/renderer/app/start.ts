import type { WindowCalls } from '../../protocol/calls';
import FileDialog from '../features/files/FileDialog.svelte';
import Reconnecting from '../features/files/Reconnecting.svelte';
import ReplaceQuestion from '../features/files/ReplaceQuestion.svelte';
import SaveQuestion from '../features/files/SaveQuestion.svelte';
import { connectToHost } from '../host/connect';
import type { ConnectionLost } from '../host/socket';
import { Commands, OPEN_RECENT } from '../session/commands';
import { OpenDocument } from '../session/document.svelte';
import { Session } from '../session/session.svelte';
import { commandScopes } from './command-scopes';
import { createFeatures } from './features';
import type { Features } from './features';

export async function start(): Promise<{ features: Features; commands: Commands }> {
  const calls: WindowCalls = {
    runCommand: (id) => commands.runNamed(id),
    openFile(path) {
      if (session.isIdle) return commands.runNamed(OPEN_RECENT + path);
      session.notices.show('warning', `${path} was not opened. Finish here, then open it again.`);
    },
    warn: (message) => session.notices.show('warning', message),
    sheetChanged: (path) => void linkedSheets.noteChange(path),
    modelsChanged: (paths) =>
      session.notices.attempt(() => linkedModels.noteChange(paths), 'model faults'),
    tilesetChanged: () => session.notices.attempt(() => fileManager.watch.check(), 'file'),
    confirmClose: () =>
      new Promise((resolve) => {
        // A save that fails is reported, and keeps the window open.
        const answer = fileManager.mayClose();
        session.notices.attempt(() => answer, 'file');
        answer.then(resolve, () => resolve(false));
      }),
    chooseFile: (request) => session.dialogs.ask(FileDialog, { request }),
    askToSave: async (name) => (await session.dialogs.ask(SaveQuestion, { name })) ?? 'cancel',
    askToReplace: async (request) =>
      (await session.dialogs.ask(ReplaceQuestion, request)) ?? 'cancel',
  };
  const host = await connectToHost(calls, (loss) => void waitForHost(session, loss));

  const startup = await host.start();
  const session = new Session(host, startup.shell, OpenDocument.blank());
  const features = createFeatures(session, startup);
  const { table, fileManager, linkedSheets, linkedModels } = features;
  const commands = new Commands(session, table, commandScopes(session), (path) =>
    fileManager.openRecent(path),
  );
  if (startup.opened) fileManager.show(startup.opened, 'file');
  if (startup.fault) session.notices.show('error', startup.fault, 'file');
  await fileManager.listRecent();
  return { features, commands };
}

async function waitForHost(session: Session, { restored }: ConnectionLost): Promise<void> {
  // The host asked these, and is no longer waiting for the answers.
  session.dialogs.cancel([FileDialog, SaveQuestion, ReplaceQuestion]);
  session.isConnected = false;
  void session.dialogs.ask(Reconnecting, {});
  await restored;
  session.isConnected = true;
}
