import { ProviderError } from './errors.ts';
import type { ProviderKind } from './kinds.ts';
import type { Provider } from './model.ts';

export interface Endpoint {
  readonly format: 'anthropic' | 'chat' | 'responses';
  /** The URL that the format's path is appended to. */
  readonly root: string;
}

const vendorUrls: Record<ProviderKind, string | null> = {
  anthropic: 'https://api.anthropic.com/v1',
  'claude-code': 'https://api.anthropic.com/v1',
  openai: 'https://api.openai.com/v1',
  'openai-compatible': null,
  scripted: null,
};

const endpointPath = /\/(chat\/completions|messages|responses)$/;
const localHost = /^([^.]+|.+\.(localhost|local|internal|lan)|(127|10|0|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+)$/;

export function baseUrlOf({ kind, baseUrl }: Pick<Provider, 'kind' | 'baseUrl'>): string | null {
  return baseUrl ?? vendorUrls[kind];
}

/**
 * OpenAI keeps reasoning between tool calls, and serves some models, only through Responses.
 * Other servers can be relied on only for Chat Completions, unless their URL says otherwise.
 */
export function endpointOf(provider: Pick<Provider, 'kind' | 'baseUrl'>): Endpoint {
  const url = baseUrlOf(provider);
  if (url === null) throw new ProviderError('permanent', 'This provider has no base URL. Add one in its settings.');
  const root = url.replace(endpointPath, '');
  if (usesAnthropicApi(provider.kind)) return { format: 'anthropic', root };
  return { format: url === vendorUrls.openai || url.endsWith('/responses') ? 'responses' : 'chat', root };
}

/** The form in which a pasted base URL is stored. Normalizing it again changes nothing. */
export function normalizeBaseUrl(kind: ProviderKind, typed: string): string {
  const url = parse(typed.trim());
  const path = url.pathname.replace(/\/+$/, '');
  const root = path.replace(endpointPath, '');
  const versioned = (usesAnthropicApi(kind) ? /\/v\d+$/ : /\/v\d+[a-z\d]*(\/|$)/).test(root);
  if (root === path) return url.origin + (versioned ? root : `${root}/v1`);
  // A whole endpoint stays whole where it says more than its root: that there is no /v1, or to use Responses.
  return url.origin + (versioned && !path.endsWith('/responses') ? root : path);
}

function usesAnthropicApi(kind: ProviderKind): boolean {
  return kind === 'anthropic' || kind === 'claude-code';
}

function parse(typed: string): URL {
  const hasScheme = typed.includes('://');
  const url = URL.parse(hasScheme ? typed : `http://${typed}`);
  if (
    !url ||
    !/^https?:$/.test(url.protocol) ||
    /\s|^\/|^https?(:?\/|$)(?<!:\/)/i.test(typed) ||
    !isHost(url.hostname)
  ) {
    throw new ProviderError(
      'permanent',
      'The base URL is not a web address. Enter one such as https://llm.example.com/v1.',
    );
  }
  if (url.username || url.password) {
    throw new ProviderError(
      'permanent',
      'The base URL holds a user name or password. Remove it, and enter the key as the API key.',
    );
  }
  if (url.search)
    throw new ProviderError('permanent', 'The base URL cannot have a query. Remove the “?” and what follows it.');
  // A key must not cross the internet unencrypted just because the scheme was left out.
  const isPublic = !localHost.test(url.hostname) || url.port === '443';
  return !hasScheme && isPublic ? new URL(`https://${typed}`) : url;
}

function isHost(hostname: string): boolean {
  return /^([\w-]+(\.[\w-]+)*\.?|\[.+\])$/.test(hostname) && !/^https?$/.test(hostname);
}
