import * as z from "zod/mini";
import { about } from "../../core/request/request.ts";
import { maybeText } from "../../core/request/result.ts";

const text = z.string();

export const feedsSchema = z.object({
  feeds: z.array(
    z.object({
      url: text,
      title: maybeText,
      state: z.enum(["waiting", "ok", "failing"]),
      articles: about(z.int(), "How many are stored"),
      lastSuccess: maybeText,
      lastError: z.nullable(z.object({ date: maybeText, detail: text })),
      pagesWaiting: about(z.int(), "Articles whose page is still to be fetched"),
      pageError: about(maybeText, "Why the latest page could not be read"),
    }),
  ),
});

export const refreshSchema = z.object({ queued: about(z.int(), "How many feeds will be read") });
