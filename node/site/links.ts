// A page is known by the last part of its address alone. That holds whatever host or folder the
// site is served from, and a link is never the only evidence, so a chance likeness does no harm.

const ELSEWHERE = /^([a-z][a-z\d+.-]*:|\/\/)/i;
const NOT_A_PAGE = /\.(?!html?$)[a-z][a-z\d]{1,3}$/i;

/** `ferry` for `/news/ferry/`, `../ferry.html#top` and `https://example.com/ferry/index.html`. */
export function slugOf(address: string): string {
  const path = address.split(/[?#]/, 1)[0].replace(/(^|\/)index\.html?$|\.html?$|\/$/i, "");
  const slug = path.slice(path.lastIndexOf("/") + 1);
  try {
    return slug.includes("%") ? decodeURIComponent(slug) : slug;
  } catch {
    return slug;
  }
}

/** Whether an address leads to another page of the site whose pages have `slugs`. */
export function staysOnSite(address: string, slugs: Set<string>): boolean {
  const slug = slugOf(address);
  if (slug === "") return false;
  return slugs.has(slug) || !(ELSEWHERE.test(address) || NOT_A_PAGE.test(slug));
}
