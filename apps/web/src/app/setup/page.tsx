import { type ReactNode, Suspense } from 'react';
import { SetupPage } from '~/screens/account/setup-page.tsx';

export default function Setup(): ReactNode {
  return (
    <Suspense>
      <SetupPage />
    </Suspense>
  );
}
