import { jsonExcess } from '@detent/transcript';
import { verify } from '@octokit/webhooks-methods';
import { z } from 'zod';
import { statusContext } from './checks.ts';

/** Deliveries come twice, late or out of order, so one is only a hint of what to ask GitHub again. */
export type Delivery =
  { repo: string; number: number } | { repo: string; sha: string } | { repo: string; branch: string };

const sha = z.string().regex(/^[\da-f]{40,64}$/);
const checked = z.object({ head_sha: sha });
const payload = z.object({
  repository: z.object({ full_name: z.string() }),
  pull_request: z.object({ number: z.int32().positive() }).optional(),
  check_run: checked.optional(),
  check_suite: checked.optional(),
  sha: sha.optional(),
  context: z.string().optional(),
  ref: z.string().optional(),
});

/** `signature` is the `X-Hub-Signature-256` header. */
export async function isSigned(secret: string, body: string, signature: string | null): Promise<boolean> {
  return secret && body && signature ? verify(secret, body, signature) : false;
}

/** `event` is the `X-GitHub-Event` header. Undefined for what means nothing to Detent, its own status included. */
export function readDelivery(event: string | null, body: string): Delivery | undefined {
  const { data } = payload.safeParse(decode(body));
  if (!data) return undefined;
  const repo = data.repository.full_name;
  switch (event) {
    case 'pull_request':
      return data.pull_request && { repo, number: data.pull_request.number };
    case 'check_run':
    case 'check_suite':
      return data[event] && { repo, sha: data[event].head_sha };
    case 'push':
      return data.ref?.startsWith('refs/heads/') ? { repo, branch: data.ref.slice('refs/heads/'.length) } : undefined;
    case 'status':
      return data.sha && data.context !== statusContext ? { repo, sha: data.sha } : undefined;
    default:
      return undefined;
  }
}

const maxUnsignedLength = 2 ** 20;

/** The repository that a delivery of any event claims to be about. Anyone can send one, so a large one is not read. */
export function repositoryOfDelivery(body: string): string | undefined {
  if (body.length > maxUnsignedLength) return undefined;
  return payload.pick({ repository: true }).safeParse(decode(body)).data?.repository.full_name;
}

/** A new webhook sends a form unless it is told otherwise. */
function decode(body: string): unknown {
  try {
    const text = body.startsWith('payload=') ? (new URLSearchParams(body).get('payload') ?? '') : body;
    // Polling finds whatever such a delivery was about.
    return jsonExcess(text) ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}
