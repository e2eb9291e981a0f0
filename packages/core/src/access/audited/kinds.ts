/** What the audit log can be filtered by. */
export const auditKinds = {
  approvals: 'Approvals and answers',
  modes: 'Modes and autonomy',
  branches: 'Pushes and branches',
  reviews: 'Reviews and findings',
  runs: 'Runs and pipelines',
  spaces: 'Spaces',
  members: 'Members',
  tokens: 'Tokens',
  rules: 'Rules',
  settings: 'Settings',
} as const;

export type AuditKind = keyof typeof auditKinds;
