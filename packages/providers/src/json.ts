import { type Json, jsonExcess, parsePruned } from '@detent/transcript';

export type JsonObject = { [key: string]: Json | undefined };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Text that is not JSON comes back as it is. */
export function parseOrKeep(text: string): Json {
  try {
    return parsePruned(text) as Json;
  } catch {
    return text;
  }
}

/** A call's arguments. Past the limits on JSON they stay text, which is safe to store and to send back. */
export function argumentsOf(text: string): Json {
  if (jsonExcess(text)) return text;
  return text.trim() === '' ? {} : (parseOrKeep(text) ?? {});
}

/** Without lone surrogates, for which providers refuse the whole request. */
export function wellFormed(value: unknown): unknown {
  if (typeof value === 'string') return value.toWellFormed();
  if (Array.isArray(value)) return value.map(wellFormed);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key.toWellFormed(), wellFormed(item)]));
}
