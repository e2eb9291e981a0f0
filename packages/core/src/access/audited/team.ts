import type { Role } from '../permissions.ts';
import { type Wording, worded } from './wording.ts';

const asRole: Record<Role, string> = {
  viewer: 'a viewer',
  member: 'a member',
  operator: 'an operator',
  admin: 'an admin',
};

const onToken = (did: string): Wording<{ name: string }> =>
  worded('tokens', null, ({ name }) => ({ did: `${did} the API token “${name}”` }));

export const teamActions = {
  'workspace.create': worded('members', null, ({ name }: { name: string }) => ({
    did: `created the workspace “${name}”`,
  })),
  'member.invite': worded('members', null, ({ email, role }: { email: string; role: Role }) => ({
    did: 'invited',
    setting: { name: email, page: 'members' },
    rest: `as ${asRole[role]}`,
  })),
  'member.revokeInvitation': worded('members', null, ({ email }: { email: string }) => ({
    did: `revoked the invitation of ${email}`,
  })),
  'member.accept': worded('members', null, ({ role }: { role: Role }) => ({ did: `joined as ${asRole[role]}` })),
  'member.setRole': worded('members', 'person', ({ role }: { role: Role }) => ({ did: 'made', rest: asRole[role] })),
  'member.remove': worded('members', 'person', () => ({ did: 'removed', rest: 'from the workspace' })),
  'member.changePassword': worded('members', null, 'changed their password, which ended their sign-ins'),
  'member.resetPassword': worded('members', 'person', () => ({
    did: 'reset the password of',
    rest: 'from the command line, and ended all that acted in their name',
  })),

  'token.create': onToken('created'),
  'token.expire': onToken('ended'),
  'token.revoke': onToken('revoked'),
  'github.setOwnToken': worded('tokens', null, ({ login }: { login: string }) => ({
    did: `added their own GitHub token, for the account ${login}`,
  })),
  'github.removeOwnToken': worded('tokens', null, 'removed their own GitHub token'),
};
