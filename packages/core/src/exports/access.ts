export { type Caller, type Context, permit } from '../access/actor.ts';
export { enter, type Ids } from '../access/enter.ts';
export {
  acceptInput,
  acceptInvitation,
  describeInvitation,
  invitationInput,
  invitationTokenInput,
  invite,
  inviteInput,
  listInvitations,
  revokeInvitation,
} from '../access/invitations.ts';
export { changePassword, changePasswordInput } from '../access/passwords.ts';
export {
  bearerOf,
  callerByToken,
  createToken,
  createTokenInput,
  expireToken,
  listEveryonesTokens,
  listTokens,
  revokeToken,
  tokenInput,
} from '../access/tokens.ts';
