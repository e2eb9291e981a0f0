import { type ReactNode, Suspense } from 'react';
import { SetupPage } from '~/account/setup-page.tsx';

export default function Setup(): ReactNode {
  return (
    <Suspense>
      <SetupPage />
    </Suspense>
  );
}
