/** "1 file", "1,200 files". For nouns whose plural adds an s. */
export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;
}
