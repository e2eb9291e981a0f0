import type { Viewport } from 'next';
import type { ReactNode } from 'react';
import { Providers } from '~/client/providers.tsx';
import './globals.css';

export const viewport: Viewport = { interactiveWidget: 'resizes-content' };

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
