import floodWall from "../../../samples/flood-wall.txt";
import seaBridge from "../../../samples/sea-bridge.zh.txt";
import wildfire from "../../../samples/wildfire.json" with { type: "json" };
import type { Inputs } from "./form.ts";

const [firstReport, ...laterReports] = wildfire.documents;

/** By the label of their button. The playground opens with the first. */
export const SAMPLES: Record<string, Inputs> = {
  "One article": { articles: [{ text: floodWall }] },
  "Three reports": { articles: wildfire.documents, unit: "words" },
  "With a query": { articles: wildfire.documents, query: "power line utility" },
  "Only what’s new": { articles: [{ ...firstReport, read: true }, ...laterReports], unit: "words" },
  中文: { articles: [{ text: seaBridge }] },
};
