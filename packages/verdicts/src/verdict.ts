import { type Axis, type AxisName, assess, axisLabels, type Evidence } from './axes.ts';
import { defectOf, isSound, isStanding, type StoredFinding, type Weighed } from './finding.ts';

/** From mildest to most severe. */
export const verdictOutcomes = ['ship', 'hold', 'block'] as const;
export type VerdictOutcome = (typeof verdictOutcomes)[number];

export const outcomeLabels: Record<VerdictOutcome, string> = { ship: 'Ship', hold: 'Hold', block: 'Block' };

const blockingConfidence = 0.7;

/** All that a verdict rests on. It is stored, so that the verdict can be replayed. */
export interface VerdictInputs {
  readonly findings: readonly StoredFinding[];
  readonly evidence: readonly Evidence[];
}

/** What one finding or axis does to the outcome, and by which rule. */
interface Effect {
  readonly forces: VerdictOutcome;
  readonly rule: string;
}

export interface JudgedFinding extends Effect, Pick<StoredFinding, 'id' | 'title' | 'priority' | 'confidence'> {
  readonly treatment: 'counted' | 'closed' | 'dropped';
}

/** Something that keeps a change from shipping. */
export interface Reason extends Effect {
  readonly about: { readonly findingId: string } | { readonly axis: AxisName };
  readonly text: string;
  /** What would have to change. */
  readonly remedy: string;
}

export interface Judgement {
  readonly outcome: VerdictOutcome;
  /** The rule that decided. */
  readonly rule: string;
  /** Most severe first. Empty for ship. */
  readonly reasons: Reason[];
  readonly findings: JudgedFinding[];
  readonly axes: (Axis & Effect)[];
}

export const severityOf = (outcome: VerdictOutcome): number => verdictOutcomes.indexOf(outcome);

/** Each finding and each axis forces an outcome, and the most severe one wins. So nothing can make a verdict milder. */
export function judge(inputs: VerdictInputs): Judgement {
  const findings = inputs.findings.map(read);
  const axes = inputs.evidence
    .map((evidence) => assess(evidence, inputs.findings))
    .map((axis) => ({ ...axis, ...gate(axis) }));
  const reasons = [...findings.map(findingAsReason), ...axes.map(axisAsReason)]
    .filter(({ forces }) => forces !== 'ship')
    .sort((one, other) => severityOf(other.forces) - severityOf(one.forces));
  const { forces, rule } = reasons[0] ?? {
    forces: 'ship',
    rule: 'No finding holds it, and no gated axis stands in its way.',
  };
  return { outcome: forces, rule, reasons, findings, axes };
}

function read(finding: StoredFinding): JudgedFinding {
  const { id, title, priority, confidence } = finding;
  const shown = { id, title, priority, confidence };
  if (!isSound(finding)) return { ...shown, treatment: 'dropped', forces: 'ship', rule: `${defectOf(finding)}` };
  if (!isStanding(finding)) return { ...shown, treatment: 'closed', forces: 'ship', rule: `It is ${finding.status}.` };
  return { ...shown, treatment: 'counted', ...weigh(finding) };
}

function weigh({ priority, confidence, disputeCounts, status }: StoredFinding & Weighed): Effect {
  const isContested = disputeCounts && status !== 'consensusReady';
  if (priority === 'P0') {
    if (isContested)
      return { forces: 'hold', rule: 'A P0 that a reviewer or an operator disputed, and nobody confirmed, holds.' };
    return confidence >= blockingConfidence
      ? { forces: 'block', rule: `A P0 with a confidence of ${blockingConfidence} or more blocks.` }
      : { forces: 'hold', rule: `A P0 with a confidence under ${blockingConfidence} holds.` };
  }
  if (priority !== 'P1') return { forces: 'ship', rule: `A ${priority} is only shown.` };
  return isContested
    ? { forces: 'ship', rule: 'A P1 that a reviewer or an operator disputed, and nobody confirmed, is only shown.' }
    : { forces: 'hold', rule: 'A P1 holds.' };
}

function gate({ gated, state }: Axis): Effect {
  if (!gated) return { forces: 'ship', rule: 'An axis that is not gated changes nothing.' };
  if (state === 'pass' || state === 'warn')
    return { forces: 'ship', rule: 'An axis that passes or warns changes nothing.' };
  return state === 'fail'
    ? { forces: 'block', rule: 'A gated axis that fails blocks.' }
    : { forces: 'hold', rule: 'A gated axis without full evidence holds.' };
}

function findingAsReason({ id, title, priority, forces, rule }: JudgedFinding): Reason {
  return {
    about: { findingId: id },
    forces,
    rule,
    text: `${priority}: ${title}`,
    remedy: `Fix “${title}”, or have an operator dismiss it.`,
  };
}

function axisAsReason({ name, state, detail, forces, rule }: Axis & Effect): Reason {
  const stands = state === 'fail' ? 'failed' : `is ${state}`;
  return {
    about: { axis: name },
    forces,
    rule,
    text: `${axisLabels[name]} ${stands}. ${detail}`,
    remedy: remedyFor(name, state === 'fail'),
  };
}

function remedyFor(axis: AxisName, failed: boolean): string {
  if (axis === 'checks') return failed ? 'Make the checks pass.' : 'Let the checks run to their end.';
  if (!failed) return `Remove what stopped the ${axis} review, and run it again.`;
  return axis === 'secrets'
    ? 'Revoke and remove each secret, or have an operator dismiss it.'
    : `Fix or dismiss each confirmed P0 of the ${axis} review.`;
}
