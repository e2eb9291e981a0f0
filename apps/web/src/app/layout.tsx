import type { Viewport } from 'next';
import { connection } from 'next/server';
import type { ReactNode } from 'react';
import { Providers } from '~/shared/client/providers.tsx';
import './globals.css';

export const viewport: Viewport = { interactiveWidget: 'resizes-content' };

export default async function RootLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  // Each page's scripts carry that request's nonce, so none can be rendered ahead.
  await connection();
  return (
    <html lang="en">
      <body>
        <Providers>{children}</Providers>
      </body>
    </html>
  );
}
