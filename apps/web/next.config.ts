import { join } from 'node:path';
import type { NextConfig } from 'next';

const repository = join(import.meta.dirname, '../..');

export default {
  output: 'standalone',
  outputFileTracingRoot: repository,
  poweredByHeader: false,
  agentRules: false,
  experimental: { agentUpgrade: false },
  // The optimizer needs a native library, which would tie the package to one platform.
  images: { unoptimized: true },
  // Only browsers load the highlighter's grammars.
  outputFileTracingExcludes: { '*': ['../../node_modules/{sharp,@img,@shikijs/langs,@shikijs/themes}/**/*'] },
  // `npm test` checks the types.
  typescript: { ignoreBuildErrors: true },
} satisfies NextConfig;
