import type { ReactNode } from 'react';

/** Why the sandbox is off, and the steps to turn it on. The worker indents the lines that are to be pasted. */
export function SandboxReason({ reason }: { reason: string }): ReactNode {
  return reason.split(/((?:^ {2}.*\n?)+)/m).map((part, at) =>
    at % 2 === 0 ? (
      part.trim()
    ) : (
      <pre key={at} className="my-1.5 whitespace-pre-wrap rounded-md border bg-sunken px-3 py-2 text-xs leading-5">
        {part.replace(/^ {2}/gm, '').trimEnd()}
      </pre>
    ),
  );
}
