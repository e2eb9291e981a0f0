import {
  canonicalTarget,
  decideHost,
  formatTarget,
  type HostPolicy,
  type HostReport,
  type HostVisit,
} from '@detent/modes';

const maxMisses = 5;
const refusal = /connection refused|econnrefused|failed to connect|could not connect|couldn't connect/i;
/** As Node and Go, curl, psql and Python's urllib3 write it. */
const loopbackPort = /\b(localhost|127\.0\.0\.1)(?::|[^\n]{0,20}?\bport[ =])(\d{1,5})\b/;

/**
 * Adds the closed loopback ports that a command says it could not connect to. Such a connection never leaves the
 * sandbox, so the proxy cannot tell of it, and "connection refused" alone suggests that the server's service is down.
 */
export function withLoopbackMisses(report: HostReport, output: string, policy: HostPolicy): HostReport {
  const misses = new Map<number, HostVisit>();
  for (const line of output.split('\n')) {
    const [, hostname = '', port] = (refusal.test(line) && loopbackPort.exec(line)) || [];
    const target = port && misses.size < maxMisses && canonicalTarget({ hostname, port: Number(port) });
    if (!target || decideHost(policy, target).by !== 'loopback') continue;
    const host = formatTarget(target);
    if (report.visits.some((visit) => formatTarget(visit) === host)) continue;
    const reason = `Nothing listened on ${host} inside the sandbox, which has a loopback of its own. If a service of the server is meant, an admin can add ${host} to the workspace's allowed hosts, in Settings.`;
    misses.set(target.port, { ...target, outcome: 'unreachable', by: 'loopback', reason });
  }
  return { ...report, visits: [...report.visits, ...misses.values()] };
}
