import type { ProposedTicket } from '@detent/plans';

/** Each ticket's number, such as 2.1, in the order of the outline. */
export function numbered(tickets: readonly ProposedTicket[]): Map<string, string> {
  const numbers = new Map<string, string>();
  const levels = Map.groupBy(tickets, ({ parent }) => parent);
  function walk(level: readonly ProposedTicket[], prefix: string, from = 1): void {
    for (const [at, { key }] of level.entries()) {
      if (numbers.has(key)) continue;
      numbers.set(key, `${prefix}${from + at}`);
      walk(levels.get(key) ?? [], `${prefix}${from + at}.`);
    }
  }
  const top = levels.get(undefined) ?? [];
  walk(top, '');
  // A merge can leave parents in a cycle, which must stay in reach to be mended.
  const adrift = tickets.filter(({ key }) => !numbers.has(key));
  walk(adrift, '', top.length + 1);
  return numbers;
}

export function titleOf(item: { readonly title: string } | undefined): string {
  return item?.title.trim() || 'Untitled';
}
