import type { ReactNode } from 'react';
import { useEveryItem } from '~/shared/ui/paged.tsx';
import { useMembers } from '~/shared/workspace/lists.ts';
import { Markdown } from './markdown.tsx';
import { TypedText } from './typed-text.tsx';

/** For text that a member or an agent may have written. */
export function AuthoredText({ text, authorId }: { text: string; authorId: string | null | undefined }): ReactNode {
  const isPerson = useEveryItem(useMembers())?.some(({ userId }) => userId === authorId);
  return isPerson ? <TypedText text={text} /> : <Markdown text={text} />;
}
