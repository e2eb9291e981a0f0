import { expect, test } from 'vitest';
import { runsForPulls } from './workflows.ts';

test.each([
  ['on: pull_request', true],
  ['on: [push, pull_request]', true],
  ['on:\n  pull_request:\n', true],
  ['on:\n  pull_request:\n    paths: [src/**]\n    branches: [main, release/**]', true],
  ['on:\n  pull_request:\n    branches: [main]', false],
  ['on:\n  pull_request:\n    branches: [release/*, "!release/1"]', false],
  ['on:\n  pull_request:\n    branches-ignore: release/*', false],
  ['on:\n  pull_request:\n    types: [closed]', false],
  ['on: pull_request_target', false],
  ['on:\n  schedule: [{ cron: 0 0 * * 0 }]', false],
  ['on: [unclosed', false],
])('%j is CI for a pull request into release/1: %s', (text, expected) => {
  expect(runsForPulls(text, 'release/1')).toBe(expected);
});
