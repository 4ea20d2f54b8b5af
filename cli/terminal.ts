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
  const escaped = (control: string) => `\\u00${control.charCodeAt(0).toString(16)}`;
  console.log(JSON.stringify(value, null, 2).replace(/[\u007f-\u009f]/g, escaped));
}

function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, "");
}
