import { join } from 'node:path';
import type { NextConfig } from 'next';

const repository = join(import.meta.dirname, '../..');

const asList = (headers: Record<string, string>): { key: string; value: string }[] =>
  Object.entries(headers).map(([key, value]) => ({ key, value }));

export default {
  output: 'standalone',
  outputFileTracingRoot: repository,
  // Lets a development server run beside a build. A build leaves `.next/dev/NAME` alone.
  distDir: process.env.NEXT_DIST_DIR ?? '.next',
  poweredByHeader: false,
  headers: async () => [
    {
      source: '/:path*',
      headers: asList({
        'x-content-type-options': 'nosniff',
        'x-frame-options': 'DENY',
        'referrer-policy': 'same-origin',
        'cross-origin-opener-policy': 'same-origin',
        'cross-origin-resource-policy': 'same-origin',
      }),
    },
  ],
  agentRules: false,
  experimental: { agentUpgrade: false },
  // The optimizer needs a native library, which would tie the package to one platform.
  images: { unoptimized: true },
  outputFileTracingExcludes: { '*': ['../../node_modules/{sharp,@img}/**/*'] },
  // `npm test` checks the types.
  typescript: { ignoreBuildErrors: true },
} satisfies NextConfig;
