import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '~/ui/button.tsx';
import { Empty } from '~/ui/states.tsx';
import { Page } from './page.tsx';

/** In place of one page, so that the rest of the workspace can still be reached. */
export function CrashedPage(): ReactNode {
  return (
    <Page title="Error">
      <Empty
        icon={CircleAlert}
        title="This page stopped working"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        Agents keep running on the server. Reload the page to go on.
      </Empty>
    </Page>
  );
}
