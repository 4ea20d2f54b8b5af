// The API reference: one page with no script and nothing to load from elsewhere.
import { html, raw } from "hono/html";
import * as z from "zod/mini";
import { ERROR_STATUS } from "../../core/request/errors.ts";
import { type JsonSchema, namedSchemas } from "./document.ts";
import { OPERATIONS, type Operation } from "./operations.ts";

const STYLE = `
  :root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
  body { max-width: 58rem; margin: 0 auto; padding: 1rem 1.25rem 4rem; }
  h2 { margin-top: 3rem; border-bottom: 1px solid #8886; }
  h3 { margin: 2.25rem 0 0.25rem; }
  code { font: 0.9em ui-monospace, monospace; }
  table { width: 100%; border-collapse: collapse; font-size: 0.93rem; }
  th, td { padding: 0.35rem 0.75rem 0.35rem 0; border-bottom: 1px solid #8883; text-align: left; }
  td { vertical-align: top; }
  small { opacity: 0.75; }
  section { overflow-x: auto; }`;

export function referencePage(): string {
  const routes = OPERATIONS.map(({ id, route, summary }) => [link(id, route), summary]);
  const errors = Object.entries(ERROR_STATUS).map(([code, status]) => [inCode(code), status]);
  const schemas = Object.entries(namedSchemas()).map(
    ([name, schema]) => html`<h3 id="${name}">${name}</h3>${fieldTable("Field", schema)}`,
  );
  return `${html`<!doctype html>
    <html lang="en">
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>gistwire API</title>
    <style>${raw(STYLE)}</style>
    <h1>gistwire API</h1>
    <p>Also as <a href="openapi.json">OpenAPI 3.1</a>. Try it in the <a href="./">playground</a>.
    Send a key as <code>Authorization: Bearer KEY</code>; local development needs none.</p>
    ${table(["Route", "What it does"], routes)}
    <h2>Routes</h2>${OPERATIONS.map(describeOperation)}
    <h2>Objects</h2>${schemas}
    <h2>Errors</h2><p>Every error is a ${link("Problem")}.</p>${table(["Code", "Status"], errors)}
    </html>`}`;
}

function describeOperation({ id, route, query, body, result, ...operation }: Operation) {
  const or = (types: string[] = []) => types.map((type) => html` or ${inCode(type)}`);
  return html`<h3 id="${id}">${inCode(route)} <small>${operation.keyed ? "key" : "no key"}</small></h3>
    <p>${operation.summary}. ${operation.description}</p>
    <p>${body && html`Takes ${link(body)}${or(operation.alsoTakes)}.`}
    Answers ${operation.status ?? 200} with ${link(result)}${or(operation.alsoGives)}.</p>
    ${query && fieldTable("Query parameter", z.toJSONSchema(query))}`;
}

function fieldTable(heading: string, schema: JsonSchema) {
  return table([heading, "Type", "Meaning"], fieldRows(schema, ""));
}

/** A row for each field, followed by the rows of the fields inside it. */
function fieldRows(schema: JsonSchema, path: string): unknown[][] {
  if (schema.anyOf) return schema.anyOf.flatMap((branch) => fieldRows(branch, path));
  if (schema.items) return fieldRows(schema.items as JsonSchema, `${path}[]`);
  return Object.entries(schema.properties ?? {}).flatMap(([name, property]) => {
    const field = property as JsonSchema;
    const fieldPath = path ? `${path}.${name}` : name;
    const optional = schema.required?.includes(name) ? "" : html` <small>optional</small>`;
    const row = [html`${inCode(fieldPath)}${optional}`, typeName(field), field.description];
    return [row, ...fieldRows(field, fieldPath)];
  });
}

function typeName(schema: JsonSchema): unknown {
  if (schema.$ref) return link(`${schema.$ref.split("/").at(-1)}`);
  if (schema.anyOf) {
    return schema.anyOf.map((it, index) => html`${index > 0 && " or "}${typeName(it)}`);
  }
  if (schema.items) return html`list of ${typeName(schema.items as JsonSchema)}`;
  if (schema.enum) return schema.enum.length > 10 ? "error code" : schema.enum.join(", ");
  return `${schema.const ?? [schema.type].flat().join(" or ")}`;
}

function table(headings: string[], rows: unknown[][]) {
  const cells = (row: unknown[]) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`;
  const head = headings.map((heading) => html`<th>${heading}</th>`);
  return html`<section><table><tr>${head}</tr>${rows.map(cells)}</table></section>`;
}

const inCode = (text: string) => html`<code>${text}</code>`;
const link = (id: string, text = id) => html`<a href="#${id}">${inCode(text)}</a>`;
