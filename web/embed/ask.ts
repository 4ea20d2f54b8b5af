type Query = Record<string, string | null | undefined>;

interface Options extends RequestInit {
  /** Parameters to go on without if the Worker refuses them, such as a damaged cursor. */
  dispensable?: string[];
}

/** Calls a keyless route. What is thrown names the cause, for the site's owner to read. */
export async function ask<Answer>(route: string, query: Query, options: Options): Promise<Answer> {
  const url = new URL(route);
  for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value);
  const response = await fetch(url, options).catch(async () => {
    throw new Error(await whyNoAnswer(url, options));
  });
  const body = await response.json().catch(() => null);
  if (response.ok && body) return body;
  if (options.dispensable?.includes(body?.field) && query[body.field]) {
    return ask(route, { ...query, [body.field]: null }, options);
  }
  throw new Error(`the Worker answered ${response.status}: ${body?.detail ?? "not in JSON"}`);
}

/** A browser hides from scripts why a request failed, so we see which others get through. */
async function whyNoAnswer(url: URL, { signal }: Options): Promise<string> {
  const answers = (mode: RequestMode) =>
    fetch(new URL("../health", url), { mode, signal }).catch(() => false);
  if (await answers("cors")) return "the request failed, though the Worker is up";
  if (await answers("no-cors")) return `the Worker's SITE_HOSTS must list ${location.hostname}`;
  return `the Worker at ${url.origin} cannot be reached`;
}
