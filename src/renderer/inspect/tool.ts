import type { Tool } from '../canvas/gesture';

export const inspectTool: Tool = () => undefined;
