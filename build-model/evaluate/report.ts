import type { Estimate } from "./bootstrap.ts";
import type { Evaluation } from "./evaluate.ts";
import { MEASURES, type Score } from "./rouge.ts";

const PART_NAMES = { recall: "recall", precision: "precision", f1: "F1" };

/** Markdown tables of methods by sets: one for each measure that the evaluations have. */
export function formatTables(evaluations: Evaluation[], part: keyof Score): string {
  const tables = [
    ...MEASURES.map((measure) =>
      formatTable(
        `${measure} ${PART_NAMES[part]}`,
        evaluations,
        ({ scores }) => scores[measure][part],
      ),
    ),
    formatTable("Wei's equation 11", evaluations, ({ quality }) => quality),
    formatTable("ROUGE-1 F1 gained by the right query", evaluations, ({ queryGain }) => queryGain),
  ];
  return tables.filter(Boolean).join("\n\n");
}

export function columnOf({ set, words, characters }: Evaluation): string {
  return [set, words, characters && `${characters} characters`].filter(Boolean).join(", ");
}

function formatTable(
  title: string,
  all: Evaluation[],
  pick: (evaluation: Evaluation) => Estimate | undefined,
) {
  const evaluations = all.filter(pick);
  if (evaluations.length === 0) return "";
  const columns = [...new Set(evaluations.map(columnOf))];
  const systems = [...new Set(evaluations.map(({ system }) => system))];
  const cell = (system: string, column: string) => {
    const found = evaluations.find((one) => one.system === system && columnOf(one) === column);
    return formatEstimate(found && pick(found));
  };
  const rows = [
    [title, ...columns],
    ["---", ...columns.map(() => "--:")],
    ...systems.map((system) => [`\`${system}\``, ...columns.map((column) => cell(system, column))]),
  ];
  return rows.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** In percent, with half the width of the 95% interval. */
function formatEstimate(value?: Estimate): string {
  if (!value) return "";
  return `${(value.mean * 100).toFixed(1)} ±${((value.high - value.low) * 50).toFixed(1)}`;
}
