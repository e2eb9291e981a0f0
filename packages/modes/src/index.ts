export * from './contract.ts';
export * from './effects.ts';
export * from './enforcement.ts';
export * from './execution-policy.ts';
export * from './explain-ruling.ts';
export * from './guard.ts';
export { addressKind, fixedAddresses, ipOf } from './hosts/addresses.ts';
export {
  coversTarget,
  mayConnect,
  parseAllowedHost,
  parseHostSubject,
  readAllowedHosts,
} from './hosts/allowed-hosts.ts';
export * from './hosts/confirm-hosts.ts';
export * from './hosts/decide-host.ts';
export * from './hosts/explain-host.ts';
export { urlsOfRemote } from './hosts/git-remote.ts';
export * from './hosts/host-policy.ts';
export { canonicalTarget, formatTarget, ruleHostOf, type Target, targetOfUrl } from './hosts/target.ts';
export * from './limits.ts';
export * from './mode.ts';
export { type CommandForm, matchesGlob, type Term } from './prefix.ts';
export * from './profiles.ts';
export * from './prompt.ts';
export * from './removals.ts';
export * from './roles.ts';
export { checkableActs } from './rule-index.ts';
export * from './surface.ts';
export * from './transport.ts';
