// Reads the feed that is posted to it, as ingest reads one that it has fetched.
import { decodeText } from "../../core/read/decode.ts";
import { readFeed } from "../../core/read/feed.ts";

export default {
  async fetch(request: Request) {
    const { items } = readFeed(await decodeText(new Uint8Array(await request.arrayBuffer())));
    return Response.json(items.length);
  },
};
