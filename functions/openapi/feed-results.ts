import * as z from "zod/mini";
import { about } from "../../core/request/request.ts";
import { maybeText } from "../../core/request/result.ts";

const text = z.string();

export const feedsSchema = z.object({
  feeds: z.array(
    z.object({
      url: text,
      title: maybeText,
      state: z.enum(["waiting", "ok", "failing", "gone"]),
      articles: about(z.int(), "How many are stored"),
      lastSuccess: maybeText,
      lastError: z.nullable(z.object({ date: maybeText, detail: text })),
      nextAttempt: about(maybeText, "After failures or Retry-After: not read before this time"),
      pagesWaiting: about(z.int(), "Articles whose page is still to be fetched"),
      pageError: about(maybeText, "Why the latest page could not be read"),
    }),
  ),
});

export const refreshSchema = z.object({ queued: about(z.int(), "How many feeds will be read") });

export const removedSchema = z.object({ removed: about(z.int(), "How many were stored") });
