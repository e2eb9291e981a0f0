import type { Role } from '@detent/core/permissions';

export const roleTexts: Record<Role, { readonly label: string; readonly description: string }> = {
  viewer: { label: 'Viewer', description: 'Reads spaces, conversations and changes.' },
  member: {
    label: 'Member',
    description: 'Talks to agents, switches modes, pushes branches and answers their own turns.',
  },
  operator: {
    label: 'Operator',
    description: 'Approves plans, runs pipelines, publishes reviews, sets autonomy and answers any turn.',
  },
  admin: { label: 'Admin', description: 'Manages members and settings, inspects verdicts and reads the audit log.' },
};
