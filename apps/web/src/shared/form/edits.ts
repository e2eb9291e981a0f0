/** What a form's controls hold, by their names. A checkbox holds a boolean, and every other control its text. */
export type Values = Readonly<Record<string, string | boolean>>;

/** What a person has changed, and what each of those fields held when they began. */
export interface Edits<V extends Values> {
  readonly from: Partial<V>;
  readonly to: Partial<V>;
}

export function editsBetween<V extends Values>(start: V, typed: V): Edits<V> {
  const changed = Object.keys(start).filter((name) => typed[name] !== start[name]);
  return { from: pick(start, changed), to: pick(typed, changed) };
}

/** The edited fields that someone else has since saved with another value. */
export function clashes<V extends Values>({ from, to }: Edits<V>, stored: V): string[] {
  return Object.keys(to).filter((name) => name in stored && stored[name] !== from[name] && stored[name] !== to[name]);
}

export function pick<V extends object>(values: V, names: readonly string[]): Partial<V> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name))) as Partial<V>;
}

/** Turns a changed field's text into its value. A field that was not changed stays out of the update. */
export function ifChanged<Value>(text: string | undefined, read: (text: string) => Value): Value | undefined {
  return text === undefined ? undefined : read(text);
}
