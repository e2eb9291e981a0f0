import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'unit', include: ['{apps,packages}/*/src/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'integration',
          include: ['tests/integration/*.test.ts'],
          globalSetup: 'tests/support/cluster.ts',
        },
      },
      {
        extends: true,
        test: { name: 'launcher', include: ['tests/launcher/*.test.ts'], globalSetup: 'tests/launcher/build.ts' },
      },
    ],
  },
});
