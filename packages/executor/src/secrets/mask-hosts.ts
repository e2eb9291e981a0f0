import { formatTarget, type HostReport, type HostVisit } from '@detent/modes';
import type { Masker } from './masker.ts';
import type { Secret } from './secrets.ts';

/** Masks the names in a report. Nobody can judge a name that is masked, so such a host is never offered to a person. */
export function maskHosts(report: HostReport, { mask }: Masker, secrets: readonly Secret[] = []): HostReport {
  const visits = report.visits.map((visit): HostVisit => {
    const masked = { ...visit, hostname: mask(visit.hostname), reason: mask(visit.reason) };
    if (masked.hostname === visit.hostname || !couldBeAllowed(visit)) return masked;
    const holder = secrets.find(({ value }) => value.toLowerCase().includes(visit.hostname));
    return { ...masked, outcome: 'refused', by: 'secret-in-name', reason: whyClosed(formatTarget(masked), holder) };
  });
  return { ...report, visits };
}

function couldBeAllowed({ outcome, by }: HostVisit): boolean {
  return outcome === 'needs-confirmation' || (outcome === 'refused' && by !== 'rule' && by !== 'no-network');
}

/** A name that a secret holds in full is an admin's own. Any other was put together by the command. */
function whyClosed(host: string, holder: Secret | undefined): string {
  return holder
    ? `${host} is named in the secret ${holder.name}, so it cannot be shown for a confirmation. An admin can type its name into a rule on the repository's page in Settings or, if it is private, into the workspace's allowed hosts.`
    : `${host} has a secret in its name, so it is closed. Work without it.`;
}
