import { type Act, formatTarget, type Target, targetOfUrl } from '@detent/modes';

/** Any further ones are asked about once the command has met them. */
const maxHosts = 20;
const maxWordLength = 2000;

/** Options whose value may be an address that is only sent, or matched, and never connected to. */
const dataOption =
  /^(-[a-zA-Z]*[deFHAUbo]|--(data|post-data|body-data|form|json|referer|header|user-agent|base|cookie|proxy)[\w-]*)$/;
/** Options that take no value, so that a bare name after them is a host and not a file. */
const plainFlags = /^(-[sSLfIikvqO46]+|-qO-|--(silent|show-error|location|fail|head|quiet|url))$/;
const bareHost = /^([\w-]+\.)+[a-z]{2,}(:\d+)?([/?]|$)/i;
/** As in `git+https://…`, `name@https://…` and `--index-url=https://…`. */
const packageUrl = /(?:^|[+@=]\s?)(https?:\/\/.*)/i;

/**
 * The hosts that a command's words plainly name, so that it can be confirmed before it runs. One that is missed here is
 * still stopped by the proxy.
 */
export function namedHosts(acts: readonly Act[]): Target[] {
  const targets = acts.flatMap(urlsOf).flatMap((url) => targetOfUrl(url) ?? []);
  return [...new Map(targets.map((target) => [formatTarget(target), target])).values()].slice(0, maxHosts);
}

function urlsOf({ effects, words = [] }: Act): string[] {
  const [program, ...args] = words.map((word) => word.slice(0, maxWordLength));
  if (program === 'curl' || program === 'wget')
    return args.flatMap((word, at) => downloaded(program, word, args[at - 1]));
  const fetches = effects.includes('packageInstall') || (program === 'git' && effects.includes('networkEgress'));
  return fetches ? args.flatMap((word) => packageUrl.exec(word)?.[1] ?? []) : [];
}

function downloaded(program: 'curl' | 'wget', word: string, before = ''): string[] {
  if (/^https?:\/\//i.test(word)) return dataOption.test(before) ? [] : [word];
  // To wget, `-O` and `-i` name files.
  const mayBeValue =
    (before.startsWith('-') && !plainFlags.test(before)) || (program === 'wget' && /^-\w*[Oi]$/.test(before));
  return !mayBeValue && bareHost.test(word) ? [`http://${word}`] : [];
}
