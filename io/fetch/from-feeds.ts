// Briefs and digests straight from feeds. One that failed is reported beside the news of the others.
import { composeBrief } from "../../core/brief/brief.ts";
import { composeDigest } from "../../core/brief/digest/digest.ts";
import { entriesOfFeeds } from "../../core/brief/digest/entries.ts";
import { feedDesk } from "../../core/brief/digest/feed-desk.ts";
import type { DigestRequest } from "../../core/brief/digest/request.ts";
import type { Digest } from "../../core/brief/digest/result.ts";
import { type FeedSources, feedArchive } from "../../core/brief/feed-archive.ts";
import type { ModelFor } from "../../core/brief/find.ts";
import type { BriefRequest } from "../../core/brief/request.ts";
import type { Brief } from "../../core/brief/result.ts";
import type { ReadFeeds } from "./read-feeds.ts";

export interface Sources extends ReadFeeds, Pick<FeedSources, "readPage"> {}

export async function briefFromFeeds(
  request: BriefRequest,
  { feeds, errors, readPage }: Sources,
  modelFor: ModelFor,
): Promise<Brief> {
  const incomplete = errors.length > 0;
  const archive = feedArchive({ feeds, incomplete, readPage }, request);
  const brief = await composeBrief(request, archive, { modelFor });
  return incomplete ? { ...brief, errors } : brief;
}

export async function digestFromFeeds(
  request: DigestRequest,
  { feeds, errors, readPage }: Sources,
  modelFor: ModelFor,
): Promise<Digest> {
  const desk = await feedDesk({ entries: entriesOfFeeds(feeds), readPage }, request, modelFor);
  const digest = await composeDigest(request, desk, { modelFor });
  return errors.length > 0 ? { ...digest, errors } : digest;
}
