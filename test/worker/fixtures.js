// A fictional story, for the Worker's tests.
import { expect } from "vitest";

export const SENTENCES = [
  "The Marlow Bay ferry will stop running on Monday after inspectors found cracks in its hull.",
  "About 4,000 commuters use the ferry each day to reach jobs on the mainland.",
  "The harbour authority said that repairs to the hull would take at least six weeks.",
  "Replacement buses will cross the northern bridge every twenty minutes during the repairs.",
  "Shop owners near the terminal fear that the closure will cut their winter trade in half.",
  "The council will vote on Thursday on a fund for the businesses that are hit hardest.",
  "The vessel was built in 1987 and was last overhauled nine years ago.",
  "A new electric ferry is on order, but it will not arrive before the end of next year.",
];
export const ARTICLE = SENTENCES.join("\n\n");

export const PAGE = `<!doctype html><html lang="en"><title>Ferry to stop for repairs</title>
<nav><a href="/">Home</a> <a href="/sport">Sport</a></nav>
<article><h1>Ferry to stop for repairs</h1>${SENTENCES.map((it) => `<p>${it}</p>`).join("")}</article>`;

/** Checks that a response is problem details with this status and code, and returns them. */
export async function expectProblem(pending, status, code) {
  const response = await pending;
  const problem = await response.json();
  expect(problem).toMatchObject({ status, code });
  expect(response.status).toBe(status);
  expect(response.headers.get("content-type")).toBe("application/problem+json");
  return problem;
}

/** Checks that a response is a 200, and returns its JSON. */
export async function expectOk(pending) {
  const response = await pending;
  const body = await response.json();
  expect(response.status, JSON.stringify(body)).toBe(200);
  return body;
}
