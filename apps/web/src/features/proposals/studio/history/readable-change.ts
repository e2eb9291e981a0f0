import type { Change, Proposal } from '@detent/plans';

/** Puts titles in place of keys and ids, and leaves out the fields that would say nothing to a reader. */
export function readableChange(change: Change, old: Proposal, fresh: Proposal): Change {
  const read = (name: string, value: string, side: Proposal): string => {
    const titleOf = (parts: 'roles' | 'tickets', key: string): string =>
      [...fresh[parts], ...old[parts]].find((part) => part.key === key)?.title ?? key;
    if (!value) return '';
    switch (name) {
      case 'Waits for': {
        const awaited = new Set(side.tickets.find(({ key }) => key === change.key)?.dependsOn.toSorted());
        return [...awaited].map((key) => titleOf('tickets', key)).join('\n');
      }
      case 'Part of':
        return titleOf('tickets', value);
      case 'Role':
      case 'Synthesis role':
        return titleOf('roles', value);
      case 'Agent':
        return side === fresh && change.kind === 'changed' ? 'Another of your agents' : 'One of your agents';
      default:
        return value;
    }
  };
  const isWhole = change.kind !== 'changed';
  const goesWithoutSaying = (name: string): boolean =>
    isWhole && (name === 'Title' || (name === 'Role' && old.roles.length === 1 && fresh.roles.length === 1));
  const fields = change.fields
    .filter(({ name }) => !goesWithoutSaying(name))
    .map(({ name, before, after }) => ({ name, before: read(name, before, old), after: read(name, after, fresh) }));
  return { ...change, fields };
}
