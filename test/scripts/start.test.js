import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { ARTICLE, expectOk } from "../worker/fixtures.js";
import { temporaryProject } from "./project.js";

let project, server, origin;
beforeAll(async () => {
  project = await temporaryProject({ PORT: "0", SITE_HOSTS: "own.example" });
  writeFileSync(join(project.folder, ".dev.vars"), '\ufeffPLAN="free"\r\n');
  server = spawn("npm", ["start", "--no-update-notifier"], project.options);
  let output = "";
  origin = await new Promise((resolve, reject) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const ready = /ready at (\S+)/.exec(output);
        if (ready) resolve(ready[1]);
      });
    }
    server.on("exit", () => reject(new Error(output)));
  });
});
afterAll(() => {
  server.kill();
  project.remove();
});

const model = (...args) => project.run("dist/cli.js", "model", ...args);
async function served() {
  const init = { method: "POST", headers: { "content-type": "text/plain" }, body: ARTICLE };
  return (await expectOk(fetch(`${origin}/v1/summarize`, init))).model;
}

test("serves at once, open, with settings from .dev.vars and the shell", async () => {
  const health = await fetch(`${origin}/health`, { headers: { origin: "https://own.example" } });
  expect(await expectOk(health)).toMatchObject({ access: "open", plan: "free" });
  expect(health.headers.get("access-control-allow-origin")).toBe("https://own.example");
  const { feeds } = await expectOk(fetch(`${origin}/v1/feeds`));
  expect(feeds[0].articles).toBeGreaterThan(0);
});

test("the model command switches what the running Worker serves", async () => {
  const shipped = await served();
  const [own] = /en-\w+/.exec((await model("publish", "own.msgpack")).output);
  await vi.waitFor(async () => expect(await served()).toBe(own), 10_000);
  expect((await model("list")).output).toMatch(
    new RegExp(`^${shipped} .* shipped\n${own} .* active\n$`),
  );
  expect((await model("rollback")).output).toContain(shipped);
  await vi.waitFor(async () => expect(await served()).toBe(shipped), 10_000);
});

test("the model command refuses a damaged file in one line", async () => {
  const path = join(project.folder, "own.msgpack");
  writeFileSync(path, readFileSync(path).subarray(0, 1000));
  expect(await model("publish", path)).toEqual({
    status: 1,
    output: expect.stringMatching(/^gistwire: .*\(model-corrupt\)\n$/),
  });
});

test("a port that is taken is reported", async () => {
  project.options.env.PORT = new URL(origin).port;
  expect(await project.run("scripts/start.js")).toEqual({
    status: 1,
    output: expect.stringContaining("EADDRINUSE"),
  });
});

test("stopping npm stops workerd", async () => {
  server.kill();
  await once(server, "exit");
  await vi.waitFor(() => expect(fetch(`${origin}/health`)).rejects.toThrow(), 5000);
});
