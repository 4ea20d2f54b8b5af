// `gistwire/worker`. A Worker's own entry point may export handlers only, hence this second one.
export { app } from "./app.ts";
export type { Env } from "./env.ts";
export { default } from "./index.ts";
