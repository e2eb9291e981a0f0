import type { CheckRun, CiFacts } from '@detent/db';
import { type Report, worst } from '@detent/verdicts';
import type { Round } from '../review.ts';

type Checked = Pick<Round, 'ci' | 'checkRun'>;

const commandReports: Record<CheckRun['status'], Report> = {
  awaiting: {
    state: 'unavailable',
    detail: 'The check command waits for an operator, because it would run untrusted code.',
  },
  running: { state: 'unavailable', detail: 'The check command is running.' },
  passed: { state: 'pass', detail: 'The check command passed.' },
  failed: { state: 'fail', detail: 'The check command failed.' },
  setupFailed: { state: 'unavailable', detail: 'The setup failed, so the check command never ran.' },
  stopped: { state: 'unavailable', detail: 'The check command was stopped.' },
};

export const commandReport = ({ status }: CheckRun): Report => commandReports[status];

/** Whether the axis is gated by default. CI that could not be read may well exist. */
export function hasChecks({ ci, checkRun }: Checked): boolean {
  return Boolean(checkRun || ci?.expected || ci?.problem);
}

export function checksArePending({ ci, checkRun }: Checked): boolean {
  const awaited = ci?.checks.some(({ state }) => state === 'running' || state === 'missing');
  return Boolean(checkRun?.status === 'running' || awaited || (ci?.expected && ci.checks.length === 0));
}

export function checksReport({ ci, checkRun }: Checked): Report {
  const [first, ...others] = [ci && ciReport(ci), checkRun && commandReport(checkRun)].filter((report) => !!report);
  return first ? worst(first, ...others) : { state: 'unavailable', detail: 'There is no CI and no check command.' };
}

function ciReport({ expected, checks, problem }: CiFacts): Report | undefined {
  if (problem) return { state: 'unavailable', detail: `CI could not be read. ${problem}` };
  if (checks.length === 0)
    return expected ? { state: 'unavailable', detail: 'CI has yet to appear on this commit.' } : undefined;
  const named = (wanted: string): string => {
    const names = checks.filter(({ state }) => state === wanted).map(({ name }) => name);
    return names.slice(0, 5).join(', ') + (names.length > 5 ? ` and ${names.length - 5} more` : '');
  };
  if (named('failed')) return { state: 'fail', detail: `Failed in CI: ${named('failed')}.` };
  if (named('running')) return { state: 'unavailable', detail: `Still running in CI: ${named('running')}.` };
  if (named('missing')) return { state: 'unavailable', detail: `Yet to appear in CI: ${named('missing')}.` };
  return { state: 'pass', detail: `Passed in CI: ${named('passed')}.` };
}
