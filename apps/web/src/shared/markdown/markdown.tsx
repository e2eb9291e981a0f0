import { Component, type ComponentProps, memo, type ReactNode } from 'react';
import ReactMarkdown, { type Components, type ExtraProps, type Options } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { CodeBlock } from './code-block.tsx';
import { keepLiteralMarkers } from './literal-markers.ts';
import { keepTypedSigns } from './typed-signs.ts';
import './markdown.css';

const maxLength = 40_000;
const maxMarksInBlock = 2000;
const deepBlocks = /^(?:[ \t]{0,3}(?:>|(?:[-+*]|\d{1,9}[.)])[ \t])){50}/m;

/** Parsing takes quadratic time at worst, so such text is shown as it was written. */
function isTooCostly(text: string): boolean {
  if (text.length > maxLength || deepBlocks.test(text)) return true;
  return text.split('\n\n').some((block) => block.split(/[*_~[]/).length > maxMarksInBlock);
}

const plugins = [[remarkGfm, { singleTilde: false }], keepLiteralMarkers] satisfies Options['remarkPlugins'];

const options: Options = {
  remarkRehypeOptions: {
    handlers: {
      // A block of HTML becomes a paragraph, so that it keeps its lines.
      html(_state, { value }, parent) {
        const text = { type: 'text', value } as const;
        return parent?.type === 'root' ? { type: 'element', tagName: 'p', properties: {}, children: [text] } : text;
      },
    },
  },
  // `Anchor` decides what is a link, and shows any other address as text.
  urlTransform: (url) => url,
};

const components: Components = {
  a: Anchor,
  img: ({ alt, src }) => `![${alt}](${src})`,
  pre: Fence,
  input: ({ checked }) => <input type="checkbox" aria-label="Done" checked={checked} disabled />,
  table: ({ children }) => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls by keyboard
    <div tabIndex={0} className="overflow-x-auto rounded-lg border">
      <table>{children}</table>
    </div>
  ),
  h1: Title,
  h2: Title,
  h3: Title,
  h4: Title,
  h5: Title,
  h6: Title,
};

interface MarkdownProps {
  readonly text: string;
  /** People may have typed part of it. */
  readonly isEditable?: boolean;
}

/** For text from models. HTML and images stay text, so the browser runs and fetches nothing. */
export const Markdown = memo(function Markdown({ text, isEditable }: MarkdownProps): ReactNode {
  const asWritten = <p className="whitespace-pre-wrap!">{text}</p>;
  return (
    <div className="markdown">
      {isTooCostly(text) ? (
        asWritten
      ) : (
        <Fallback to={asWritten}>
          <ReactMarkdown
            {...options}
            remarkPlugins={isEditable ? [...plugins, keepTypedSigns] : plugins}
            components={components}
          >
            {text}
          </ReactMarkdown>
        </Fallback>
      )}
    </div>
  );
});

function Anchor({ href = '', children }: ComponentProps<'a'>): ReactNode {
  if (/^(https?:\/\/|mailto:)/i.test(href)) {
    return (
      <a href={href} title={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    );
  }
  const addsNothing = href === '' || href === children || href.startsWith('#');
  return (
    <>
      {children}
      {!addsNothing && <span className="text-muted"> ({href})</span>}
    </>
  );
}

function Fence({ node }: ExtraProps): ReactNode {
  const [code] = node?.children ?? [];
  if (code?.type !== 'element') return null;
  const source = code.children.map((child) => (child.type === 'text' ? child.value : '')).join('');
  const language = String(code.properties.className ?? '').replace('language-', '');
  return <CodeBlock code={source.replace(/\n$/, '')} language={language.toLowerCase()} />;
}

/** A message's headings are no part of the page's outline. */
function Title({ node, children }: ComponentProps<'h1'> & ExtraProps): ReactNode {
  return <p data-title={node?.tagName}>{children}</p>;
}

/** Thousands of nested quotes overflow the parser's stack, and one message must not take its page down. */
class Fallback extends Component<{ to: ReactNode; children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? this.props.to : this.props.children;
  }
}
