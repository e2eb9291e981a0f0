import type { Json } from '@detent/transcript';

export type Fields = Readonly<Record<string, Json | undefined>>;

export function fieldsOf(value: Json | undefined): Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
}

/** Undefined for an error, which is prose. */
export function parseFields(text: string): Fields | undefined {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function textOf(value: Json | undefined): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function paragraphs(...texts: (Json | undefined)[]): string {
  return texts.map(textOf).filter(Boolean).join('\n\n');
}
