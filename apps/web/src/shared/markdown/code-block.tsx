import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { CopyButton } from '~/shared/ui/copy-button.tsx';

const maxHighlighted = 10_000;

export function CodeBlock({ code, language }: { code: string; language: string }): ReactNode {
  const head = code.slice(0, maxHighlighted);
  const { data } = useQuery({
    queryKey: ['highlight', language, head],
    queryFn: async () => ({ head, lines: await (await import('./highlight.ts')).highlight(head, language) }),
    enabled: language !== '',
    staleTime: 'static',
    gcTime: 0,
    placeholderData: keepPreviousData,
  });
  // While code streams in, what has been coloured stays so, and the rest follows it plain.
  const coloured = data?.lines && code.startsWith(data.head) ? { lines: data.lines, length: data.head.length } : null;

  return (
    <div className="rounded-lg border bg-sunken text-ink">
      <div className="flex items-center justify-between pt-0.5 pr-0.5 pl-3 text-muted text-xs">
        <span className="truncate">{language}</span>
        <CopyButton text={code} label="Copy code" />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long lines scroll by keyboard */}
      <pre tabIndex={0} className="overflow-x-auto rounded-b-lg px-3 pb-3 text-xs leading-5">
        <code>
          {coloured?.lines.flatMap((tokens, line) => [
            line > 0 && '\n',
            ...tokens.map(({ offset, content, htmlStyle }) => (
              <span key={offset} style={{ color: htmlStyle?.color }}>
                {content}
              </span>
            )),
          ])}
          {code.slice(coloured?.length)}
        </code>
      </pre>
    </div>
  );
}
