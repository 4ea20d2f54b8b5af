/** The first `bytes` of the content's SHA-256, in hexadecimal. */
export async function digest(content: Uint8Array<ArrayBuffer>, bytes: number): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", content), 0, bytes);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
