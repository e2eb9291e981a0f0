import { bundledLanguages, getSingletonHighlighter, type ThemedToken } from 'shiki';
import { createJavaScriptRegexEngine } from 'shiki/engine/javascript';

const themes = { light: 'github-light-high-contrast', dark: 'github-dark-default' } as const;
const engine = createJavaScriptRegexEngine({ forgiving: true });

/** The first line also compiles its grammar, which can take a busy machine longer than the default half second. */
const lineLimits = { tokenizeMaxLineLength: 1000, tokenizeTimeLimit: 5000 };

/** The tokens of each line. Null for a language that is not known. */
export async function highlight(code: string, language: string): Promise<ThemedToken[][] | null> {
  if (!isKnown(language)) return null;
  const highlighter = await getSingletonHighlighter({ engine, langs: [language], themes: Object.values(themes) });
  const options = { lang: language, themes, defaultColor: 'light-dark()', ...lineLimits };
  return highlighter.codeToTokens(code, options).tokens;
}

function isKnown(language: string): language is keyof typeof bundledLanguages {
  return Object.hasOwn(bundledLanguages, language);
}
