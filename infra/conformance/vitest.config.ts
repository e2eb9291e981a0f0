import { defineConfig, type ViteUserConfig } from 'vitest/config';

const config: ViteUserConfig = defineConfig({
  test: {
    include: ['infra/conformance/checks/*.ts'],
    // The output is the record of what ran.
    reporters: 'verbose',
    disableConsoleIntercept: true,
    // Two checks may install the same program.
    fileParallelism: false,
    testTimeout: 900_000,
  },
});

export default config;
