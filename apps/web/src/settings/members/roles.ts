import type { Role } from '@detent/core/permissions';

export const roleTexts: Record<Role, { readonly label: string; readonly description: string }> = {
  viewer: { label: 'Viewer', description: 'Reads spaces, conversations and changes.' },
  member: {
    label: 'Member',
    description: 'Talks to agents, switches modes, pushes branches and answers their own turns.',
  },
  operator: { label: 'Operator', description: "Answers anyone's turn, and sets a space's autonomy and rules." },
  admin: { label: 'Admin', description: 'Manages members, providers, repositories and agents.' },
};
