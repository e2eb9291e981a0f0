import { redirect } from 'next/navigation';
import { paths } from '~/shared/client/paths.ts';

export default async function Settings({ params }: { params: Promise<{ workspaceId: string }> }): Promise<never> {
  redirect(paths.settings((await params).workspaceId, 'workspace'));
}
