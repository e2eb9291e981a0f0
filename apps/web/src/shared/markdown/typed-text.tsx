import { memo, type ReactNode } from 'react';
import { CodeBlock } from './code-block.tsx';
import { splitAtFences, splitAtLinks } from './typed-parts.ts';
import './markdown.css';

/** For text from people, whose `*` and `_` are more often code than emphasis. Only fences and addresses are set off. */
export const TypedText = memo(function TypedText({ text }: { text: string }): ReactNode {
  return (
    <div className="markdown">
      {splitAtFences(text).map((block, at) =>
        block.language === undefined ? (
          <Prose key={at} text={block.text} />
        ) : (
          <CodeBlock key={at} code={block.text} language={block.language} />
        ),
      )}
    </div>
  );
});

function Prose({ text }: { text: string }): ReactNode {
  return (
    <p className="whitespace-pre-wrap! [tab-size:4]">
      {splitAtLinks(text).map((part, at) =>
        at % 2 ? (
          <a key={at} href={part} target="_blank" rel="noreferrer">
            {part}
          </a>
        ) : (
          part
        ),
      )}
    </p>
  );
}
