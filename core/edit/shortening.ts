// Many requests shorten nothing, so a browser loads all that lies behind this file only when it is asked.
export { shorterForms } from "./shorter.ts";
export { trailingForm } from "./trailing.ts";
