import { type Content, fill } from "../../dom.ts";
import type { Api } from "../api.ts";
import { curlPost, embedCode, snippet } from "../snippets.ts";
import { byId, live, note, tabs } from "../widgets.ts";
import { compareMethods } from "./comparison.ts";
import { startDrafts } from "./drafts.ts";
import { showExplanation } from "./explanation.ts";
import { type FormRequest, readRequest, startForm } from "./form.ts";
import { sentencesOf, sourcesOf } from "./sentences.ts";
import { summaryFacts, summaryView } from "./summary-view.ts";

/** Sets up the Summarize tab, and returns the function that brings it up to date. */
export function startSummaries(api: Api) {
  const refresh = live(byId("request"), byId("results"), update, show);

  async function update(signal: AbortSignal) {
    const request = readRequest();
    if (request.documents.length === 0) {
      const article = request.alreadyRead ? "an article that you have not read" : "an article";
      return show(note(`Paste ${article} to see its summary.`));
    }
    const answer = await api.summarize({ ...request, explain: true }, signal);
    const sources = sourcesOf(request, answer.result);
    const sentences = sentencesOf(sources, request, answer.result);
    const inspect = showExplanation(sentences, sources, answer.result);
    fill(byId("code"), snippetsFor(request, api.access !== "open"));
    show(summaryView(sentences, answer, inspect), summaryFacts(sentences, answer));
    const comparison = byId("comparison");
    fill(comparison, !comparison.hidden && (await compareMethods(api, request, signal)));
  }

  startForm();
  startDrafts(refresh);
  show(note(api.access === "open" ? "Summarizing…" : "Loading the model into this browser…"));
  api.keyField.addEventListener("change", refresh);
  // Comparing takes a request for each method, so it waits until it is looked at.
  tabs(byId("views"), "explanation", (panel) => panel === "comparison" && refresh());
  return refresh;
}

function show(content: Content, facts?: Content) {
  fill(byId("summary"), content);
  fill(byId("facts"), facts);
  byId("details").hidden = !facts;
}

function snippetsFor(request: FormRequest, needsKey: boolean): Content {
  const { length, query, method, edit } = request;
  const embed = embedCode("gistwire-summary", { ...length, query, method, edit: edit?.toString() });
  const keyAdvice = needsKey
    ? "Set GISTWIRE_KEY to your key first."
    : "This request, from a shell.";
  return [
    snippet("curl", keyAdvice, curlPost("/v1/summarize", request, needsKey)),
    snippet("Embed", "For a site in SITE_HOSTS. It summarizes the page that it stands in.", embed),
  ];
}
