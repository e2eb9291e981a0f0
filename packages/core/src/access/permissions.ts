import { outranks, type Role, roles } from '@detent/modes';

export { outranks, type Role, roles };

interface Permission {
  readonly role: Role;
  /** Whether an API token may do it. Otherwise it needs a browser sign-in. */
  readonly token: boolean;
  readonly label: string;
}

/** Who may do what. The routers, the use cases and the screens all read this table. */
export const permissions = {
  read: { role: 'viewer', token: true, label: 'read this workspace' },
  talk: { role: 'member', token: true, label: 'talk to agents' },
  editSpace: { role: 'member', token: true, label: 'create and change spaces' },
  changeBranch: { role: 'member', token: true, label: "commit, push or restore a space's files" },
  answerOwnQuestion: { role: 'member', token: true, label: 'answer questions' },
  answerAnyQuestion: { role: 'operator', token: false, label: "answer a question in someone else's turn" },
  confirmOwnCall: { role: 'member', token: false, label: 'answer confirmations' },
  confirmAnyCall: { role: 'operator', token: false, label: "answer a confirmation in someone else's turn" },
  decideOwnPlanExit: { role: 'member', token: true, label: 'decide plan exits' },
  decideAnyPlanExit: { role: 'operator', token: true, label: "decide a plan exit in someone else's turn" },
  setAutonomy: { role: 'operator', token: false, label: "set a space's autonomy and rules" },
  editPlan: { role: 'member', token: true, label: 'edit and comment on plans' },
  editTickets: { role: 'member', token: true, label: 'file and change tickets' },
  approve: { role: 'operator', token: false, label: 'approve or reject plans and orchestrations' },
  runPipelines: { role: 'operator', token: false, label: 'save, run and steer pipelines' },
  actInRun: { role: 'operator', token: false, label: "act in a run's space" },
  openReview: { role: 'member', token: true, label: 'open and run reviews' },
  recordFindings: { role: 'member', token: true, label: 'record and weigh findings' },
  closeSeriousFinding: { role: 'operator', token: false, label: 'close P0 and P1 findings' },
  answerDispute: { role: 'operator', token: false, label: 'answer disputes' },
  publishReview: { role: 'operator', token: false, label: 'publish reviews' },
  runUntrustedCode: {
    role: 'operator',
    token: false,
    label: 'run code from a fork, or from a pull request without a sandbox',
  },
  inspectVerdicts: { role: 'admin', token: false, label: 'inspect verdicts' },
  readAudit: { role: 'admin', token: false, label: 'read the audit log' },
  manageOwnTokens: { role: 'viewer', token: false, label: 'manage your tokens' },
  manageAllTokens: { role: 'admin', token: false, label: "see and revoke everyone's tokens" },
  manageMembers: { role: 'admin', token: false, label: 'manage members' },
  manageSettings: { role: 'admin', token: false, label: 'change settings' },
} as const satisfies Record<string, Permission>;

export type Action = keyof typeof permissions;

export interface Standing {
  readonly role: Role;
  readonly byToken?: boolean;
}

/** Why someone may not do this, or undefined if they may. */
export function whyNot({ role, byToken }: Standing, action: Action): string | undefined {
  const needed: Permission = permissions[action];
  if (outranks(needed.role, role)) {
    return `You need the ${needed.role} role to ${needed.label}, and you have the ${role} role.`;
  }
  return byToken && !needed.token ? `An API token cannot ${needed.label}. Sign in with a browser.` : undefined;
}
