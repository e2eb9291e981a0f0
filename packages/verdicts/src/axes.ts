import { isSerious, isSound, isStanding, type StoredFinding, type Weighed } from './finding.ts';

export const reviewerAxes = ['correctness', 'security', 'tests'] as const;
export type ReviewerAxis = (typeof reviewerAxes)[number];

export const axisNames = [...reviewerAxes, 'secrets', 'checks'] as const;
export type AxisName = (typeof axisNames)[number];

export const axisLabels: Record<AxisName, string> = {
  correctness: 'Correctness',
  security: 'Security',
  tests: 'Tests',
  secrets: 'Secrets',
  checks: 'Checks',
};

/** From best to worst. */
export const axisStates = ['pass', 'warn', 'partial', 'unavailable', 'fail'] as const;
export type AxisState = (typeof axisStates)[number];

/** What an axis has to show for itself. */
export interface Report {
  readonly state: AxisState;
  readonly detail: string;
}

export interface Evidence {
  readonly name: AxisName;
  readonly gated: boolean;
  /** How far its reviewer, scan or checks got, findings aside. Null until it has reported. */
  readonly report: Report | null;
}

export type Axis = Omit<Evidence, 'report'> & Report;

/** The first of the worst. */
export function worst(first: Report, ...others: readonly Report[]): Report {
  const rank = ({ state }: Report): number => axisStates.indexOf(state);
  return others.reduce((sofar, next) => (rank(next) > rank(sofar) ? next : sofar), first);
}

/** An axis is as bad as its report or its findings, whichever is worse. So a mild finding cannot hide missing evidence. */
export function assess({ name, gated, report }: Evidence, findings: readonly StoredFinding[]): Axis {
  const own = findings.filter(isSound).filter((finding) => isStanding(finding) && finding.axes.includes(name));
  const reported = report ?? { state: 'unavailable', detail: 'It has not reported.' };
  return { name, gated, ...worst(reported, ...own.flatMap((finding) => effectOf(name, finding))) };
}

function effectOf(axis: AxisName, finding: StoredFinding & Weighed): Report[] {
  const { priority, status, title } = finding;
  if (axis === 'secrets') return [{ state: 'fail', detail: `“${title}” is neither fixed nor dismissed.` }];
  if (priority === 'P0' && status === 'consensusReady')
    return [{ state: 'fail', detail: `“${title}” is a confirmed P0.` }];
  return isSerious(finding) ? [{ state: 'warn', detail: `“${title}” is a ${priority}.` }] : [];
}
