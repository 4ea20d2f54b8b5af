export { loadModel, SHIPPED_LANGUAGES } from "./load-model.ts";
