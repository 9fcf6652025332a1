import { createContext } from 'svelte';
import type { Commands } from './commands';
import type { Editor } from './session.svelte';

export const [useEditor, provideEditor] = createContext<Editor>();
export const [useCommands, provideCommands] = createContext<Commands>();
