import type { FileRequest, SaveAnswer, Startup, WindowState } from '../../protocol/calls';

/** All that differs between the desktop and the browser. */
export interface Shell {
  readonly kind: Startup['shell'];
  chooseFile(request: FileRequest): Promise<string | null>;
  askToSave(name: string): Promise<SaveAnswer>;
  askToReplace(reasons: string): Promise<boolean>;
  showState(state: WindowState): void;
  warn(message: string): void;
  sheetChanged(path: string): void;
  tilesetChanged(): void;
}
