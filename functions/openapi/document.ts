import * as z from "zod/mini";
import manifest from "../../package.json" with { type: "json" };
import { EXAMPLES } from "./examples.ts";
import { OPERATIONS, type Operation, SCHEMAS } from "./operations.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const schemaPath = (name: string) => `#/components/schemas/${name}`;

/** The API as OpenAPI 3.1, from the schemas that check its requests. */
export function openApiDocument(server = "/") {
  const paths: Record<string, Record<string, unknown>> = {};
  for (const operation of OPERATIONS) {
    const [method, path] = operation.route.split(" ");
    paths[path] = { ...paths[path], [method.toLowerCase()]: describe(operation) };
  }
  return {
    openapi: "3.1.0",
    info: { title: manifest.name, version: manifest.version, description: manifest.description },
    servers: [{ url: server }],
    paths,
    components: {
      schemas: namedSchemas(),
      securitySchemes: { apiKey: { type: "http", scheme: "bearer" } },
    },
  };
}

/** Each of SCHEMAS as JSON Schema, referring to the others by name. */
export function namedSchemas(): Record<string, JsonSchema> {
  const registry = z.registry<{ id: string }>();
  for (const [id, schema] of Object.entries(SCHEMAS)) registry.add(schema, { id });
  // As "input", a result allows fields that a later version adds.
  const { schemas } = z.toJSONSchema(registry, { uri: schemaPath, io: "input" });
  return Object.fromEntries(
    Object.entries(schemas).map(([name, { $id, $schema, ...schema }]) => [name, schema]),
  );
}

function describe(operation: Operation) {
  const { id, summary, description, keyed, query, body, result, status = 200 } = operation;
  const problem = { "application/problem+json": { schema: { $ref: schemaPath("Problem") } } };
  return {
    operationId: id,
    summary,
    description,
    security: keyed ? [{ apiKey: [] }] : [],
    parameters: query && queryParameters(query),
    requestBody: body && {
      required: true,
      content: content(body, EXAMPLES[id]?.body, operation.alsoTakes),
    },
    responses: {
      [status]: {
        description: result,
        content: content(result, EXAMPLES[id]?.answer, operation.alsoGives),
      },
      default: { description: "Problem details (RFC 9457)", content: problem },
    },
  };
}

function queryParameters(query: z.ZodMiniObject) {
  const { properties = {}, required = [] } = z.toJSONSchema(query);
  return Object.entries(properties).map(([name, property]) => {
    const { description, ...schema } = property as JsonSchema;
    return { name, in: "query", required: required.includes(name), description, schema };
  });
}

function content(name: string, example?: object, otherTypes: string[] = []) {
  const others = otherTypes.map((type) => [type, { schema: { type: "string" } }]);
  return {
    "application/json": { schema: { $ref: schemaPath(name) }, example },
    ...Object.fromEntries(others),
  };
}
