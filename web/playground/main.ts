// The playground, served at /. index.html holds its fixed parts, and these modules fill them.
import { connect } from "./api.ts";
import { startBriefs } from "./briefs-page.ts";
import { startDigest } from "./digest-page.ts";
import { startSummaries } from "./summaries/page.ts";
import { byId, tabs } from "./widgets.ts";

const api = await connect(byId<HTMLInputElement>("key"));
const pages: Record<string, () => void> = {
  summarize: startSummaries(api),
  digest: startDigest(api),
  briefs: startBriefs(api),
};

tabs(byId("pages"), location.hash.slice(1), (page) => {
  history.replaceState(null, "", page === "summarize" ? location.pathname : `#${page}`);
  pages[page]();
});
