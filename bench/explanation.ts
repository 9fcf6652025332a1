import type { Measure } from './measures';

export const explanation: Measure = () => ({});
