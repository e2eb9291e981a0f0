'use client';

import type { ReactNode } from 'react';
import { Loaded } from '~/ui/states.tsx';
import { useGitHub } from '../lists.ts';
import { Connection } from './connection.tsx';
import { NeededPermissions, RepositoryAccess } from './permissions.tsx';
import { Webhook } from './webhook.tsx';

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
