export { withoutConnective } from "./connective.ts";
export { type Form, wholeForm, withReplacement } from "./form.ts";
export { shorterForms } from "./shorter.ts";
export { type Room, trailingForm } from "./trailing.ts";
