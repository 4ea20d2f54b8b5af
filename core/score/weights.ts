export const DEFAULT_WEIGHTS = {};
