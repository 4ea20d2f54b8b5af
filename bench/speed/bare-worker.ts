import { Hono } from "hono";
import { decodeModel, type Model, summarize } from "../../core/index.ts";

let model: Model | undefined;

/** The empty route and the summary, with none of the API around them. A PUT gives it its model. */
export default new Hono()
  .put("/model", async (context) => {
    model = decodeModel(new Uint8Array(await context.req.arrayBuffer()));
    return context.json({});
  })
  .post("/v1/summarize", async (context) =>
    context.json(summarize(await context.req.json(), model)),
  );
