// The API reference: one page with no script and nothing to load, so that it works wherever the
// app is mounted.
import { html, raw } from "hono/html";
import * as z from "zod/mini";
import { ERROR_STATUS, type ErrorCode } from "../../core/request/errors.ts";
import { type JsonSchema, namedSchemas } from "./document.ts";
import { ERROR_MEANINGS } from "./error-meanings.ts";
import { EXAMPLES } from "./examples.ts";
import { OPERATIONS, type Operation } from "./operations.ts";

const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
  body { max-width: 58rem; margin: 0 auto; padding: 1rem 1rem 4rem; overflow-wrap: anywhere; }
  h2 { margin-top: 3rem; border-bottom: 1px solid #8886; }
  h3 { margin: 2.25rem 0 0.25rem; }
  code, pre { font: 0.9em/1.5 ui-monospace, monospace; }
  pre { padding: 0.75rem; border-radius: 0.4rem; background: #8882; white-space: pre-wrap; }
  small { opacity: 0.75; font-weight: normal; }
  dl > div { padding: 0.35rem 0; border-bottom: 1px solid #8883; font-size: 0.93rem; }
  dd { margin: 0; }
  dt code { font-weight: bold; }
  dl > :target { background: #fc03; }
  @media (width > 44rem) { dl > div { display: grid; grid-template-columns: 2fr 3fr; gap: 1rem; } }`;

export function referencePage(): string {
  const routes = OPERATIONS.map(({ id, route, summary }) => entry(link(id, route), summary));
  const errors = Object.entries(ERROR_MEANINGS).map(([code, meaning]) =>
    entry(html`${inCode(code)} <small>${ERROR_STATUS[code as ErrorCode]}</small>`, meaning, code),
  );
  const schemas = Object.entries(namedSchemas()).map(
    ([name, schema]) => html`<h3 id="${name}">${name}</h3><dl>${fieldEntries(schema)}</dl>`,
  );
  return `${html`<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>gistwire API</title>
    <style>${raw(STYLE)}</style>
    <h1>gistwire API</h1>
    <p>Bodies and answers are JSON unless a route says otherwise, so send
    <code>Content-Type: application/json</code>. In an optional field, <code>null</code> means
    absent. All of this is also given as <a href="openapi.json">OpenAPI 3.1</a>.</p>
    <p>To run an example, set <code>GISTWIRE</code> to this page's address without
    <code>/reference</code>, and <code>GISTWIRE_KEY</code> to your key. Local development needs no
    key.</p>
    <dl>${routes}</dl>
    <h2>Routes</h2>${OPERATIONS.map(describeOperation)}
    <h2>Objects</h2>${schemas}
    <h2>Errors</h2><p>Every error is a ${link("Problem")} with one of these codes.</p>
    <dl>${errors}</dl>
    </html>`}`;
}

function describeOperation(operation: Operation) {
  const { id, route, keyed, query, body, result, status = 200 } = operation;
  const or = (types: string[] = []) => types.map((type) => html` or ${inCode(type)}`);
  const answer = EXAMPLES[id]?.answer;
  return html`<h3 id="${id}">${inCode(route)} <small>${keyed ? "needs a key" : "no key"}</small></h3>
    <p>${operation.summary}. ${operation.description}</p>
    <p>${body && html`Takes ${link(body)} as JSON${or(operation.alsoTakes)}.`}
    Answers ${status} with ${link(result)} as JSON${or(operation.alsoGives)}.</p>
    <pre>${curlCommand(operation)}</pre>
    ${answer && html`<pre>${JSON.stringify(answer, null, 2)}</pre>`}
    ${query && html`<h4>Query parameters</h4><dl>${fieldEntries(z.toJSONSchema(query))}</dl>`}`;
}

export function curlCommand({ id, route, keyed }: Operation): string {
  const [method, path] = route.split(" ");
  const { query, body } = EXAMPLES[id] ?? {};
  const lines = [
    `curl${method === "GET" ? "" : ` -X ${method}`} "$GISTWIRE${path}${query ? `?${query}` : ""}"`,
    keyed && `-H "authorization: Bearer $GISTWIRE_KEY"`,
    body && "-H 'content-type: application/json'",
    body && `-d '${JSON.stringify(body)}'`,
  ];
  return lines.filter(Boolean).join(" \\\n  ");
}

/** An entry for each field, followed by those of the fields inside it. */
function fieldEntries(schema: JsonSchema, path = ""): unknown[] {
  if (schema.anyOf) return schema.anyOf.flatMap((branch) => fieldEntries(branch, path));
  if (schema.items) return fieldEntries(schema.items as JsonSchema, `${path}[]`);
  return Object.entries(schema.properties ?? {}).flatMap(([name, property]) => {
    const field = property as JsonSchema;
    const fieldPath = path ? `${path}.${name}` : name;
    const optional = schema.required?.includes(name) ? "" : ", optional";
    const term = html`${inCode(fieldPath)} <small>${typeName(field)}${optional}</small>`;
    return [entry(term, field.description), ...fieldEntries(field, fieldPath)];
  });
}

function typeName(schema: JsonSchema): unknown {
  if (schema.$ref) return link(`${schema.$ref.split("/").at(-1)}`);
  if (schema.anyOf) {
    return schema.anyOf.map((it, index) => html`${index > 0 && " or "}${typeName(it)}`);
  }
  if (schema.items) return html`list of ${typeName(schema.items as JsonSchema)}`;
  if (schema.enum) return schema.enum.length > 10 ? "error code" : schema.enum.join(" | ");
  return `${schema.const ?? [schema.type].flat().join(" or ")}`;
}

function entry(term: unknown, meaning = "", id?: string) {
  return html`<div${id && html` id="${id}"`}><dt>${term}</dt><dd>${meaning}</dd></div>`;
}

const inCode = (text: string) => html`<code>${text}</code>`;
const link = (id: string, text = id) => html`<a href="#${id}">${inCode(text)}</a>`;
