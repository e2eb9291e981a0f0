import { describeBudget } from './budget.ts';
import { isDefaultRole, type Proposal } from './proposal.ts';

export function proposalAsMarkdown({ goal, roles, tickets, synthesis, budget }: Proposal): string {
  // A plan's one role says nothing, so it is left out.
  const staffed = !roles.every(isDefaultRole);
  const ceilings = describeBudget(budget);
  const blocks = [
    `# ${goal}`,
    ceilings && `Budget: at most ${ceilings}`,
    ...tickets.flatMap((ticket) => [
      `## ${ticket.title} (${ticket.key})`,
      ticket.parent && `Part of: ${ticket.parent}`,
      staffed && `Role: ${ticket.role}`,
      ticket.dependsOn.length > 0 && `After: ${ticket.dependsOn.join(', ')}`,
      ticket.description,
    ]),
    ...(staffed || synthesis.instructions ? ['## Synthesis', `Role: ${synthesis.role}`, synthesis.instructions] : []),
    ...(staffed
      ? ['## Roles', ...roles.flatMap((role) => [`### ${role.title} (${role.key})`, role.instructions])]
      : []),
  ];
  return blocks.filter(Boolean).join('\n\n');
}
