import type { CSSProperties } from 'react';

export const theme = { light: 'github-light-high-contrast', dark: 'github-dark-high-contrast' } as const;

export const diffStyle: CSSProperties & Record<`--diffs-${string}`, string> = {
  '--diffs-font-family': 'var(--font-mono)',
  '--diffs-header-font-family': 'var(--font-sans)',
  '--diffs-font-size': 'var(--text-xs)',
  '--diffs-font-features': '"calt" 0',
  '--diffs-gap-block': '0px',
  '--diffs-bg': 'var(--color-surface)',
  '--diffs-bg-separator-override': 'color-mix(in srgb, var(--color-ink) 4%, var(--color-surface))',
  '--diffs-fg-number-override': 'var(--color-muted)',
  '--diffs-addition-color-override': 'var(--color-good)',
  '--diffs-deletion-color-override': 'var(--color-bad)',
  '--diffs-bg-addition-emphasis-override': 'color-mix(in srgb, var(--color-good) 12%, transparent)',
  '--diffs-bg-deletion-emphasis-override': 'color-mix(in srgb, var(--color-bad) 12%, transparent)',
};

/** For inside the diff, where the page's styles do not reach. The light theme's comments are too pale on a changed line. */
export const innerStyles = `
  [style*="light:#66707B"] {
    --diffs-token-light: color-mix(in srgb, var(--color-muted) 70%, var(--color-ink)) !important;
  }
  [data-expand-all-button] {
    display: flex;
    grid-area: 1 / 3 / -1;
    margin-left: 2ch;
    padding-inline: 1ch;
    border: 0;
    text-decoration: underline;
    white-space: nowrap;
  }
  [data-expand-button]:focus-visible {
    outline: 2px solid var(--mode);
    outline-offset: -2px;
  }
`;

/** The library offers more lines after every diff, also where the file ends. */
export const nothingAfter = '[data-separator-last] { height: 0; visibility: hidden }';
