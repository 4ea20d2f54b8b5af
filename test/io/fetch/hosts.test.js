import { expect, test } from "vitest";
import { listedHosts } from "../../../io/fetch/hosts.ts";

test.each([
  ["news.example", "https://news.example/a", true],
  ["News.Example", "http://NEWS.example.:8080/", true],
  ["news.example", "https://www.news.example/", false],
  ["news.example", "https://news.example.other.example/", false],
  ["news.example", "https://fakenews.example/", false],
  ["*.news.example", "https://a.b.news.example/", true],
  ["*.news.example", "https://news.example/", false],
  ["*.news.example", "https://fakenews.example/", false],
  ["news.example:8080", "http://news.example:8080/", true],
  ["news.example:8080", "http://news.example/", false],
  ["news.example:443", "https://news.example/", true],
  ["https://news.example/feed.xml", "https://news.example/story", true],
  ["https://news.example/", "https://news.example:8443/", false],
  ["bücher.example", "https://xn--bcher-kva.example/", true],
  ["not a host", "https://news.example/", false],
  ["*", "https://news.example/", true],
  ["*", "http://localhost/", false],
  ["*", "http://app.localhost./", false],
  ["*", "http://0x7f.1/", false],
  ["*", "http://[::1]/", false],
])("the entry %s, given %s: %s", (entry, url, allowed) => {
  expect(listedHosts([entry], "HOSTS").allows(new URL(url))).toBe(allowed);
});
