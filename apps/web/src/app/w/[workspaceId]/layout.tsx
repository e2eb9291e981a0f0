import type { ReactNode } from 'react';
import { Shell } from '~/screens/shell/shell.tsx';

interface Props {
  readonly params: Promise<{ workspaceId: string }>;
  readonly children: ReactNode;
}

export default async function WorkspaceLayout({ params, children }: Props): Promise<ReactNode> {
  return <Shell workspaceId={(await params).workspaceId}>{children}</Shell>;
}
