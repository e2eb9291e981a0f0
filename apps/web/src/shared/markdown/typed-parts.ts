export interface Block {
  readonly text: string;
  /** Set on code, if only to an empty string. */
  readonly language?: string;
}

/** Code between two fences, each on a line of its own, and the prose around it. A fence that is never closed is prose. */
export function splitAtFences(text: string): Block[] {
  const blocks: Block[] = [];
  let lines: string[] = [];
  let open: { fence: string; language: string; at: number } | undefined;
  const addProse = (prose: readonly string[]): void => {
    const [first, last] = [prose.findIndex(Boolean), prose.findLastIndex(Boolean)];
    if (first >= 0) blocks.push({ text: prose.slice(first, last + 1).join('\n') });
  };
  for (const line of text.split('\n')) {
    const [, fence, language = ''] = line.trimEnd().match(/^(`{3,})([\w+#.-]*)$/) ?? [];
    if (open && fence?.startsWith(open.fence) && !language) {
      addProse(lines.slice(0, open.at));
      blocks.push({ text: lines.slice(open.at + 1).join('\n'), language: open.language.toLowerCase() });
      [lines, open] = [[], undefined];
    } else {
      if (fence) open ??= { fence, language, at: lines.length };
      lines.push(line);
    }
  }
  addProse(lines);
  return blocks;
}

/** Every second part is a web address, without any punctuation after it but its own bracket. Together they are the whole text. */
export function splitAtLinks(text: string): string[] {
  return text.split(/\b(https?:\/\/[^\s<>"`]{0,2000}[\p{L}\p{N}/=#_-](?:(?<=\([^()/]{1,200})\))?)/u);
}
