'use client';

import type { ReactNode } from 'react';
import { Connection } from '~/features/settings/github/connection.tsx';
import { NeededPermissions, RepositoryAccess } from '~/features/settings/github/permissions.tsx';
import { Webhook } from '~/features/settings/github/webhook.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { useGitHub } from '~/shared/workspace/lists.ts';

export function GitHubPage(): ReactNode {
  return (
    <Loaded query={useGitHub()}>
      {({ connection, webhookUrl, repos }) => (
        <>
          <Connection connection={connection} />
          <NeededPermissions />
          {connection && <RepositoryAccess repos={repos} />}
          {connection && <Webhook connection={connection} url={webhookUrl} />}
        </>
      )}
    </Loaded>
  );
}
