import { type Content, html, svg } from "../../dom.ts";
import { counted, note } from "../widgets.ts";
import type { Sentence } from "./sentences.ts";
import { type Point, spread } from "./spread.ts";

type Dot = Sentence & { point: Point; radius: number };

const SIZE: Point = [320, 240];
const MARGIN = 24;
/** More than this is a blur, so a long input shows an even sample beside the chosen sentences. */
const MOST_DOTS = 300;

/** The sentences on a plane where near means alike, joined to the centres of their clusters. */
export function sentenceMap(sentences: Sentence[], queryPoint?: Point): Content {
  const stride = Math.ceil(sentences.length / MOST_DOTS);
  const shown = sentences.filter(
    (it): it is Sentence & { point: Point } =>
      !!it.point && (it.selected || it.index % stride === 0),
  );
  if (shown.length === 0) return note("The map needs a model, and this language has none.");
  const place = fitted([...shown.map(({ point }) => point), ...(queryPoint ? [queryPoint] : [])]);
  const dots = shown.map((dot) => ({
    ...dot,
    point: place(dot.point),
    radius: dot.number ? 10 : 5,
  }));
  spread(dots, SIZE);
  const clusters = [...new Set(dots.map(({ cluster }) => cluster))];
  const description = `${counted(dots.length, "sentence")} in ${counted(clusters.length, "cluster")}`;
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${SIZE.join(" ")}`, role: "img", "aria-label": `A map of ${description}` },
    clusters.map((cluster) => spokes(dots.filter((dot) => dot.cluster === cluster))),
    dots.toSorted((a, b) => a.number - b.number).map(marker),
    queryPoint && queryMarker(place(queryPoint)),
  );
  const legend = dots.some(({ ruledOut }) => ruledOut) && " Hollow dots are ruled out.";
  return [picture, html("figcaption", {}, `${description}; alike ones lie close.`, legend)];
}

/** A dot is too small for a finger, so a click anywhere on the map picks the one whose edge is nearest. */
export function nearestDot({ target, clientX, clientY }: MouseEvent): Element | undefined {
  const dots = [...((target as Element).closest("svg")?.querySelectorAll(".dot") ?? [])];
  const distances = dots.map((dot) => {
    const { x, y, width, height } = dot.getBoundingClientRect();
    return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY) - width / 2;
  });
  return dots[distances.indexOf(Math.min(...distances))];
}

/** Returns a function that stretches these points to fill the picture. */
function fitted(points: Point[]): (point: Point) => Point {
  const [toX, toY] = SIZE.map((size, axis) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const share = (value: number) => (most > least ? (value - least) / (most - least) : 0.5);
    return (value: number) => MARGIN + share(value) * (size - 2 * MARGIN);
  });
  return ([x, y]) => [toX(x), toY(y)];
}

function spokes(members: Dot[]): Content {
  const mean = (axis: number) =>
    members.reduce((sum, { point }) => sum + point[axis], 0) / members.length;
  const centre = [mean(0), mean(1)];
  const d = members.map(({ point }) => `M${centre}L${point}`).join("");
  return svg("path", { class: "spokes", "data-cluster": members[0].cluster, d });
}

function marker({ point, radius, index, number, cluster, ruledOut, text }: Dot): Content {
  const kind = number ? "chosen" : ruledOut ? "ruled-out" : "";
  return svg(
    "g",
    {
      class: `dot ${kind}`,
      "data-sentence": index,
      "data-cluster": cluster,
      transform: `translate(${point})`,
    },
    svg("title", {}, text),
    svg("circle", { class: "halo", r: radius + 4 }),
    svg("circle", { r: radius }),
    number > 0 && svg("text", {}, `${number}`),
  );
}

function queryMarker(point: Point): Content {
  const shape = [svg("path", { d: "M0-8 8 0 0 8-8 0Z" }), svg("text", { y: -16 }, "query")];
  return svg("g", { class: "query", transform: `translate(${point})` }, shape);
}
