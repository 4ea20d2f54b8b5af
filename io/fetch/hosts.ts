/** Which URLs may be fetched. */
export interface HostRule {
  allows(url: URL): boolean;
  /** The setting that a refusal tells the operator to extend. */
  setting: string;
}

/** For the CLI, which fetches with its own user's rights. */
export const ANY_HOST: HostRule = { allows: () => true, setting: "" };

/**
 * Allows the listed hosts: `example.com` (on any port), `example.com:8080`, `*.example.com` (its
 * subdomains), the host of a whole URL, or `*` (public names: no addresses, no `localhost`).
 */
export function listedHosts(entries: string[], setting: string): HostRule {
  return { allows: (url) => entries.some((entry) => matches(entry, url)), setting };
}

const NOT_PUBLIC = /^[^.]*$|^[\d.]+$|\.(localhost|local|internal|home\.arpa)$/;

function matches(entry: string, url: URL): boolean {
  const hostname = url.hostname.replace(/\.$/, "");
  if (entry === "*") return !NOT_PUBLIC.test(hostname);
  const [, scheme, wildcard, rest] = /^(https?:\/\/)?(\*\.)?(.*)$/is.exec(entry) ?? [];
  // With the URL's own scheme, both sides write a default port as "".
  const listed = URL.parse(`${scheme ?? `${url.protocol}//`}${rest}`);
  if (!listed) return false;
  const namesPort = scheme !== undefined || /:\d+(\/|$)/.test(rest);
  if (namesPort && listed.port !== url.port) return false;
  return wildcard ? hostname.endsWith(`.${listed.hostname}`) : hostname === listed.hostname;
}

/** Whether an argument or setting names a place on the web, and not a file. */
export function isUrl(address: string): boolean {
  return /^https?:\/\//i.test(address);
}
