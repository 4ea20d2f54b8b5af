import { escapeHtml } from "../../core/escape-html.ts";

export interface Bar {
  label: string;
  value: number;
  /** The value as it is written beside the bar. */
  text: string;
  highlighted: boolean;
}

export interface Panel {
  title: string;
  bars: Bar[];
}

// In pixels.
const PANEL_WIDTH = 310;
const LABEL_WIDTH = 120;
const LONGEST_BAR = 130;
const ROW = 19;
const MARGIN = 16;
const PANELS_PER_ROW = 3;

/** Bar charts side by side, as SVG. Each panel has its own scale, which starts at zero. */
export function drawChart(title: string, panels: Panel[]): string {
  const panelHeight = (Math.max(...panels.map(({ bars }) => bars.length)) + 2) * ROW;
  const width = Math.min(panels.length, PANELS_PER_ROW) * PANEL_WIDTH + 2 * MARGIN;
  const height = Math.ceil(panels.length / PANELS_PER_ROW) * panelHeight + 2 * MARGIN + ROW;
  const groups = panels.map((panel, index) => {
    const x = MARGIN + (index % PANELS_PER_ROW) * PANEL_WIDTH;
    const y = MARGIN + 2.5 * ROW + Math.floor(index / PANELS_PER_ROW) * panelHeight;
    return `<g transform="translate(${x} ${y})">\n${drawPanel(panel)}\n</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" font-family="system-ui, sans-serif" font-size="12" fill="#1f2328" role="img">
<title>${escapeHtml(title)}</title>
<rect width="100%" height="100%" fill="#fff"/>
<text x="${MARGIN}" y="${MARGIN + 12}" font-size="15" font-weight="600">${escapeHtml(title)}</text>
${groups.join("\n")}
</svg>
`;
}

function drawPanel({ title, bars }: Panel): string {
  const highest = Math.max(...bars.map(({ value }) => value)) || 1;
  const rows = bars.map(({ label, value, text, highlighted }, index) => {
    const y = (index + 1) * ROW;
    const length = Math.max(1, Math.round((value / highest) * LONGEST_BAR));
    const colour = highlighted ? "#0b6bcb" : "#b6bfc9";
    return `<text y="${y}">${escapeHtml(label)}</text><rect x="${LABEL_WIDTH}" y="${y - 11}" width="${length}" height="13" rx="2" fill="${colour}"/><text x="${LABEL_WIDTH + length + 5}" y="${y}">${escapeHtml(text)}</text>`;
  });
  return [`<text font-weight="600">${escapeHtml(title)}</text>`, ...rows].join("\n");
}
