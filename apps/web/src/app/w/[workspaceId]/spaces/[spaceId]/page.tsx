import type { ReactNode } from 'react';
import { SpacePage } from '~/screens/space/space-page.tsx';

export default async function Page({ params }: { params: Promise<{ spaceId: string }> }): Promise<ReactNode> {
  const { spaceId } = await params;
  return <SpacePage spaceId={spaceId} />;
}
