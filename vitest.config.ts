import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    // One more than there are cores, since tests of processes spend much of their time waiting.
    maxWorkers: availableParallelism() + 1,
    // Little of the code runs often enough to repay the optimizing compiler.
    execArgv: ['--no-opt'],
    // Loading all of Detent again for each file would take a fifth of the run.
    isolate: false,
    unstubEnvs: true,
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
