/** Every character that draws nothing, passes for a space or reorders its neighbours. */
const invisible = /(?![ \t\n])[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Spells out what could make a text look like something that it is not. */
export function revealInvisible(text: string): string {
  return text.replace(invisible, (character) => {
    const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
    return `‹U+${code}›`;
  });
}
