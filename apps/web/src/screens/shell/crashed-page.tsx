import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Page } from '~/shared/layout/page.tsx';
import { Button } from '~/shared/ui/button.tsx';
import { Empty } from '~/shared/ui/states.tsx';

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
