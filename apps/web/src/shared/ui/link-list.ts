export const linkList = 'divide-y overflow-hidden rounded-lg border';
export const linkRow =
  'flex items-center gap-4 px-4 py-2.5 hover:bg-hover focus-visible:rounded-lg focus-visible:-outline-offset-2';
