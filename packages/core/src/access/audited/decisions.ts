import { type Autonomy, autonomyLabels, type Decision, describeSubject, type RuleSubject } from '@detent/modes';
import { type Budget, describeBudget } from '@detent/plans';
import { type Wording, worded } from './wording.ts';

interface Decided {
  readonly revision: number;
  readonly note?: string;
}

interface Approved extends Decided {
  readonly nodeKeys: readonly string[];
  readonly budget: Budget;
  readonly autonomy: Autonomy;
}

interface Answered {
  /** Of a confirmation. Its command and diff stay in the conversation. */
  readonly title?: string;
}

interface Ruled {
  readonly subject?: RuleSubject;
  readonly decision: Decision;
  /** Whom it is for, where that is not the whole workspace. */
  readonly where?: string;
}

/** A whole command line is left out, because it may hold a secret. */
export function ruleDetails({ subject, decision }: { subject: RuleSubject; decision: Decision }): Ruled {
  return { subject: 'line' in subject ? undefined : subject, decision };
}

const verbs: Record<Decision, string> = { allow: 'allows', prompt: 'asks before', deny: 'denies' };

const rule = ({ subject, decision }: Ruled): string =>
  `rule that ${verbs[decision]} ${subject ? describeSubject(subject) : 'one exact command'}`;

const ruleChange = (did: string): Wording<Ruled> =>
  worded('rules', null, (ruled) => ({ did: `${did} ${rule(ruled)}, for ${ruled.where ?? 'the workspace'}` }));

const approval = (noun: string): Wording<Approved> =>
  worded('approvals', 'proposal', ({ revision, nodeKeys: { length }, budget, autonomy, note }) => ({
    did: `approved ${length} ${length === 1 ? 'step' : 'steps'} of the ${noun}`,
    rest: `at revision ${revision}, under “${autonomyLabels[autonomy].label}”, with a budget of ${describeBudget(budget)}`,
    note,
  }));

const decision = (did: string): Wording<Decided> =>
  worded('approvals', 'proposal', ({ revision, note }) => ({ did, rest: `at revision ${revision}`, note }));

const confirmation = (verb: string): Wording<Answered> =>
  worded('approvals', 'request', ({ title }) => ({ did: `${verb} ${title ? `“${title}”` : 'a call'} in` }));

export const decisionActions = {
  'plan.approve': approval('plan'),
  'plan.reject': decision('rejected the plan'),
  'plan.dropRest': decision('dropped the rest of the plan'),
  'plan.buildHere': decision('chose Build here for the plan'),
  'orchestration.approve': approval('orchestration'),
  'orchestration.reject': decision('rejected the orchestration'),
  'orchestration.dropRest': decision('dropped the rest of the orchestration'),
  'confirmation.granted': confirmation('allowed'),
  'confirmation.rejected': confirmation('denied'),
  'plan_exit.granted': worded('approvals', 'request', 'let the agent leave Plan mode in'),
  'plan_exit.rejected': worded('approvals', 'request', 'kept the agent in Plan mode in'),
  'question.answered': worded('approvals', 'request', 'answered a question in'),
  'review.confirmCheck': worded('approvals', 'space', ({ headSha }: { headSha: string }) => ({
    did: `let the check command run on ${headSha.slice(0, 7)} in`,
  })),

  'rule.add': ruleChange('added a'),
  'rule.remove': ruleChange('removed the'),
  'rule.remember': worded('rules', 'space', (ruled: Ruled & { runId?: string; repoId?: string }) => {
    const wider = ruled.repoId ? 'the repository of' : ruled.runId && 'the run of';
    return { did: `added a ${rule(ruled)}, for ${wider ?? 'the space'}` };
  }),
};
