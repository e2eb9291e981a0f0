import pg from 'pg';

const usesBeforePreparing = 3;
/** Each one takes memory in every server process that has run it. */
const maxPrepared = 300;
const maxCounted = 2000;

const names = new Map<string, string>();
const uses = new Map<string, number>();

/** Gives a name to each statement that keeps coming, so that PostgreSQL parses and plans it once per connection. */
export class PreparingClient extends pg.Client {
  // biome-ignore lint/suspicious/noExplicitAny: it stands for all of pg's overloads
  override query(config: any, ...rest: [any?, any?]): any {
    const isPlain = typeof config.text === 'string' && !config.name && rest[0]?.length > 0;
    return super.query(isPlain ? { ...config, name: nameOf(config.text) } : config, ...rest);
  }
}

function nameOf(text: string): string | undefined {
  const known = names.get(text);
  if (known || names.size >= maxPrepared) return known;
  if (uses.size >= maxCounted) uses.clear();
  const count = (uses.get(text) ?? 0) + 1;
  uses.set(text, count);
  if (count >= usesBeforePreparing) names.set(text, `detent_${names.size}`);
  return names.get(text);
}
