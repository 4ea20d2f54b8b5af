export { openApiDocument } from "./document.ts";
export { referencePage } from "./reference.ts";
