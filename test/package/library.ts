// Run by scripts/check-package.js, against the installed package.
import { GistwireError, type Summary, summarize } from "gistwire";
import { summarize as summarizeOnDemand } from "gistwire/browser";
import { loadModel } from "gistwire/node";

const text = "The ferry stops on Monday for repairs. Buses will replace it for six weeks.";
const result: Summary = summarize({ text, length: { sentences: 1 } }, await loadModel("en"));
const later: Summary = await summarizeOnDemand({ markdown: text }, await loadModel("zh"));
if (later.status !== "ok") throw new Error("gistwire/browser gave no summary");
console.log(result.model, (await loadModel("zh")).id);

try {
  // @ts-expect-error: there is no such method.
  summarize({ text, method: "magic" });
} catch (error) {
  if (error instanceof GistwireError) console.log(error.code);
}
