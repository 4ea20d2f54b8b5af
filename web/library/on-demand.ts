// Only summarizing a text tells which parts of the library it needs, and summarizing cannot wait.
// So asking for a part that is not loaded stops the work, which is done again once it is.

class NotLoaded extends Error {
  readonly load: () => Promise<void>;

  constructor(load: () => Promise<void>) {
    super("a part of the library is not loaded");
    this.load = load;
  }
}

/** Returns a function that gives the module, for use within `withParts`. */
export function onDemand<Part>(importPart: () => Promise<Part>): () => Part {
  let part: Part | undefined;
  return () => {
    if (part) return part;
    throw new NotLoaded(async () => {
      part = await importPart();
    });
  };
}

export async function withParts<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof NotLoaded)) throw error;
    await error.load();
    return withParts(work);
  }
}
