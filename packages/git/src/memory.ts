interface Kept {
  readonly answer: Promise<string>;
  chars: number;
}

const maxChars = 16 * 2 ** 20;
const maxCharsEach = maxChars / 4;
/** About what an entry costs besides its answer. */
const overhead = 500;

/** The least recently used comes first. */
const kept = new Map<string, Kept>();
let total = 0;

/**
 * Spares a git process where the answer cannot change. A key names the store, and content by its id, never by a ref.
 * Mirrors are never pruned, so what was there still is. A failure is not kept.
 */
export function remembered(key: readonly string[], ask: () => Promise<string>): Promise<string> {
  const name = JSON.stringify(key);
  const entry = kept.get(name) ?? admit(name, ask());
  kept.delete(name);
  kept.set(name, entry);
  return entry.answer;
}

function admit(name: string, answer: Promise<string>): Kept {
  const entry = { answer, chars: 0 };
  const settle = (chars: number): void => {
    if (kept.get(name) !== entry) return;
    entry.chars = chars;
    total += chars;
    for (const oldest of kept.keys()) {
      if (total <= maxChars) break;
      forget(oldest);
    }
  };
  answer.then(
    ({ length }) => (length > maxCharsEach ? forget(name) : settle(length + overhead)),
    () => forget(name),
  );
  return entry;
}

function forget(name: string): void {
  total -= kept.get(name)?.chars ?? 0;
  kept.delete(name);
}
