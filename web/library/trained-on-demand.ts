// The build puts this in the place of core/edit/trained.ts, so that a visitor whose sentences all
// fit does not download the cutter's weights.
import { onDemand } from "./on-demand.ts";

const cutter = onDemand(() => import("../../core/edit/trained.ts"));

export const trained = () => cutter().trained();
