// Vitest's global set-up: one build serves every test file.
export { bundleWorker as setup } from "../../scripts/local/bundle.js";
