// The build puts this in the place of core/edit/shortening.ts, so that a visitor whose sentences all
// fit does not download the cutter.
import type * as shortening from "../../core/edit/shortening.ts";
import { onDemand } from "./on-demand.ts";

const part = onDemand(() => import("../../core/edit/shortening.ts"));

export const shorterForms: typeof shortening.shorterForms = (...given) =>
  part().shorterForms(...given);
export const trailingForm: typeof shortening.trailingForm = (...given) =>
  part().trailingForm(...given);
