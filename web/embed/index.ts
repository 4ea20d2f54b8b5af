// The embed script, served as /gistwire.js. docs/embedding.md is its manual.
import { BriefElement } from "./brief-element.ts";
import { DigestElement } from "./digest-element.ts";
import { SummaryElement } from "./summary-element.ts";

// A page may well include the script twice, once for each element.
if (!customElements.get("gistwire-summary")) {
  customElements.define("gistwire-summary", SummaryElement);
  customElements.define("gistwire-brief", BriefElement);
  customElements.define("gistwire-digest", DigestElement);
}
