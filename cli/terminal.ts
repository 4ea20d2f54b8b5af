// Everything that the commands print goes through here, since a page or a file's name can hold
// control characters, which a terminal would obey.

/** Prints to standard output, with no control characters but line feeds and tabs. */
export function print(text: string): void {
  console.log(printable(text));
}

/** Prints a note or an error to standard error. */
export function warn(message: string): void {
  console.error(`gistwire: ${printable(message)}`);
}

/** JSON keeps control characters, as escapes, so that offsets into its strings stay right. */
export function printJson(value: unknown): void {
  console.log(printableJson(JSON.stringify(value, null, 2)));
}

/** Prints text or JSON, and fails unless standard output took all of it. */
export function printFully(text: string, { isJson = false } = {}): Promise<void> {
  return new Promise((resolve, reject) => {
    const fail = (cause: Error) =>
      reject(new Error(`standard output: ${cause.message}`, { cause }));
    process.stdout.once("error", fail);
    const output = isJson ? printableJson(text) : printable(text);
    process.stdout.write(`${output}\n`, (error) => (error ? fail(error) : resolve()));
  });
}

function printableJson(json: string): string {
  return json.replace(
    /[\u007f-\u009f]/g,
    (control) => `\\u00${control.charCodeAt(0).toString(16)}`,
  );
}

/** A colour code goes whole, or its "[32m" would stay behind. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t](?:\[[\d;]*m)?/gu, "");
}
