import { readFile } from "node:fs/promises";
import type { Command } from "commander";
import { activate, pointerOf, publish, rollBack } from "../../io/models/registry.ts";
import { type StorageOptions, wranglerStorage } from "../model-storage.ts";
import { print } from "../terminal.ts";

export function register(program: Command): void {
  const model = program.command("model").description("manage the models that a Worker serves");
  const command = (usage: string, description: string) =>
    model
      .command(usage)
      .description(description)
      .option("--remote", "act on the deployed Worker, not on the one that `npm start` runs")
      .option("--config <file>", "the Worker's wrangler configuration");

  command("publish <file>", "check an artifact, upload it and make it active")
    .option("--no-activate", "upload it only")
    .action(async (file: string, options: StorageOptions & { activate: boolean }) => {
      const id = await publish(wranglerStorage(options), await readFile(file), {
        activate: options.activate,
      });
      print(`Published ${id}${options.activate ? " and made it active" : ""}.`);
    });

  command("list", "list the published models").action(list);

  command("activate <id>", "switch to a published model").action(
    async (id: string, options: StorageOptions) => {
      await activate(wranglerStorage(options), id);
      print(`${id} is active.`);
    },
  );

  command("rollback [language]", "undo the latest switch of a language (default: en)").action(
    async (language = "en", options: StorageOptions) => {
      const id = await rollBack(wranglerStorage(options), language);
      print(id ? `${id} is active.` : `"${language}" is back to its shipped model, or to none.`);
    },
  );
}

async function list(options: StorageOptions): Promise<void> {
  const storage = wranglerStorage(options);
  const languages = await storage.languages();
  if (languages.length === 0) {
    print("Nothing is published, so the shipped models are served.");
  }
  for (const language of languages) {
    const { active, published } = await pointerOf(storage, language);
    for (const { id, date, shipped } of published) {
      const notes = [shipped && "shipped", id === active && "active"].filter(Boolean);
      print([id, date.slice(0, 16).replace("T", " "), ...notes].join("  "));
    }
  }
}
