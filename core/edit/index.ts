export { withoutConnective } from "./connective.ts";
export { endedForm, type Form, quotedForm, wholeForm, withReplacement } from "./form.ts";
export { shorterForms, trailingForm } from "./shortening.ts";
export type { Room } from "./trailing.ts";
