import type { Document } from "../read/document.ts";

export function detectLanguage(documents: Document[]): string {
  return documents[0].declaredLanguage ?? "en";
}
