import type { EffectClass } from '@detent/modes';
import { commandTable } from './table.ts';
import { isLiteral, type Word } from './words.ts';

const rows = Object.entries(commandTable).map(([pattern, effects]) => {
  const choices = pattern.split(' ').map((choice) => choice.split('|'));
  const isFlag = (choice: string[]): boolean => choice.some((word) => word.startsWith('-'));
  return { prefix: choices.filter((choice) => !isFlag(choice)), flags: choices.filter(isFlag), effects };
});

/** Not `certain` where an expansion stands in a place that decides whether a row matches. */
export function lookUp(words: readonly Word[]): { effects: EffectClass[]; certain: boolean } {
  const effects = new Set<EffectClass>(['processSpawn']);
  let certain = true;
  for (const row of rows) {
    if (!row.prefix.every((choice, at) => couldBe(words[at], choice))) continue;
    if (!row.flags.every((choice) => words.some((word) => choice.some((flag) => isOption(word, flag))))) continue;
    if (words.slice(0, row.prefix.length).every(isLiteral)) for (const effect of row.effects) effects.add(effect);
    else certain = false;
  }
  return { effects: [...effects], certain };
}

function couldBe(word: Word | undefined, choice: readonly string[]): boolean {
  if (!word) return false;
  return isLiteral(word) ? choice.includes(word.text) : choice.some((option) => option.startsWith(word.known));
}

/** Also with its value attached, as in `-XPOST` and `--method=POST`. */
function isOption({ text }: Word, flag: string): boolean {
  return text === flag || text.startsWith(flag.length === 2 ? flag : `${flag}=`);
}
