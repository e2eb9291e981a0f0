import type { ReactNode } from 'react';

/** One line of plain text, in which reviewers put names between backticks. */
export function WithCode({ text }: { text: string }): ReactNode {
  return text.split(/`([^`]+)`/).map((part, at) =>
    at % 2 ? (
      <code key={at} className="rounded-sm bg-hover px-0.5 text-[0.92em]">
        {part}
      </code>
    ) : (
      part
    ),
  );
}
