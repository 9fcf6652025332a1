/** Whether scenes can be drawn. It is assumed until one has failed to start. */
export const webgl: { isMissing: boolean } = $state({ isMissing: false });
