/** The enum carries no policy: everything that a mode permits is in its profile. */
export const modes = ['chat', 'review', 'plan', 'orchestrate'] as const;
export type Mode = (typeof modes)[number];

/** The mode of a new space, and of a dispatch that has no space. */
export const defaultMode = 'chat' satisfies Mode;

/** What people can choose, in the order of Shift+Tab. Only the system sets `review`. */
export const selectableModes = ['chat', 'plan', 'orchestrate'] as const satisfies readonly Mode[];
export type SelectableMode = (typeof selectableModes)[number];

export const autonomies = ['proposeOnly', 'actWithApproval', 'actFreely'] as const;
export type Autonomy = (typeof autonomies)[number];

export const autonomyLabels: Record<Autonomy, { readonly label: string; readonly summary: string }> = {
  proposeOnly: { label: 'Propose only', summary: 'Reads, and is denied everything else' },
  actWithApproval: { label: 'Ask first', summary: 'Asks where a rule or a default says so' },
  actFreely: { label: 'Act freely', summary: 'Never asks. What is denied stays denied' },
};
