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
  if (checkRun?.status === 'running') return true;
  if (!ci || ci.isOverdue) return false;
  const isAwaited = ci.checks.some(({ state }) => state === 'running' || state === 'missing');
  return isAwaited || (ci.expected && ci.checks.length === 0 && !ci.problem);
}

/** The base has CI, and none of it ran on the head. The check command then stands in for it. */
export function wasSkipped({ expected, isOverdue = false, checks }: CiFacts): boolean {
  return expected && isOverdue && checks.length === 0;
}

export function checksReport({ ci, checkRun }: Checked): Report {
  if (ci && checkRun && wasSkipped(ci)) return commandReport(checkRun);
  const [first, ...others] = [ci && ciReport(ci), checkRun && commandReport(checkRun)].filter((report) => !!report);
  return first ? worst(first, ...others) : { state: 'unavailable', detail: 'There is no CI and no check command.' };
}

function ciReport(ci: CiFacts): Report | undefined {
  const { expected, checks, isOverdue, problem } = ci;
  if (problem) return { state: 'unavailable', detail: `CI could not be read. ${problem}` };
  if (wasSkipped(ci)) {
    const detail =
      'No CI ran on this commit: path filters may have skipped it. Run a workflow, or set a check command.';
    return { state: 'unavailable', detail };
  }
  if (checks.length === 0)
    return expected ? { state: 'unavailable', detail: 'CI has yet to appear on this commit.' } : undefined;
  const named = (wanted: string): string => {
    const names = checks.filter(({ state }) => state === wanted).map(({ name }) => name);
    return names.slice(0, 5).join(', ') + (names.length > 5 ? ` and ${names.length - 5} more` : '');
  };
  if (named('failed')) return { state: 'fail', detail: `Failed in CI: ${named('failed')}.` };
  if (named('running')) return { state: 'unavailable', detail: `Still running in CI: ${named('running')}.` };
  if (named('missing') && isOverdue) {
    const detail = `Never ran in CI: ${named('missing')}. A path filter may have skipped it, or it waits for approval.`;
    return { state: 'unavailable', detail };
  }
  if (named('missing')) return { state: 'unavailable', detail: `Yet to appear in CI: ${named('missing')}.` };
  return { state: 'pass', detail: `Passed in CI: ${named('passed')}.` };
}
