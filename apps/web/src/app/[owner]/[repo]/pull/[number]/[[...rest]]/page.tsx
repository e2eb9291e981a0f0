import { notFound } from 'next/navigation';
import type { ReactNode } from 'react';
import { PullPage } from '~/screens/reviews/pull-page.tsx';

interface Props {
  readonly params: Promise<{ owner: string; repo: string; number: string }>;
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  const { owner, repo, number } = await params;
  // GitHub also has addresses such as /pull/12.diff.
  const [, digits] = /^([1-9]\d{0,8})(?:\.|$)/.exec(number) ?? notFound();
  return <PullPage repo={`${owner}/${repo}`} number={Number(digits)} />;
}
