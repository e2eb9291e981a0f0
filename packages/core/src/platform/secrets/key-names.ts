import type { FailureCode } from '@detent/transcript';

/** How people know a stored key, and where they enter it. */
export interface KeyName {
  /** It can begin a sentence. */
  readonly what: string;
  /** The page of Settings: its title, and its path. */
  readonly under: string;
  readonly page: string;
  readonly failureCode?: FailureCode;
}

interface Named {
  readonly id: string;
  readonly name: string;
}

const inRepo = ({ id }: Named): Omit<KeyName, 'what'> => ({ under: 'Repositories', page: `repositories/${id}` });
const inGitHub = { under: 'GitHub', page: 'github' };

/** Every kind of value that people enter and the vault seals. */
export const keyNames = {
  providerKey: (model: string): KeyName => ({
    what: `The API key of the provider “${model}”`,
    under: 'Providers',
    page: 'providers',
    failureCode: 'provider',
  }),
  repoCredential: (repo: Named): KeyName => ({
    what: `The credential of the repository “${repo.name}”`,
    ...inRepo(repo),
  }),
  repoSecret: (repo: Named, name: string): KeyName => ({
    what: `The secret ${name} of the repository “${repo.name}”`,
    ...inRepo(repo),
  }),
  githubToken: (): KeyName => ({ what: "The workspace's GitHub token", ...inGitHub }),
  githubWebhookSecret: (): KeyName => ({ what: "The secret of GitHub's webhook", ...inGitHub }),
  ownGitHubToken: (login: string): KeyName => ({
    what: `The personal GitHub token of ${login}`,
    under: 'Your account',
    page: 'account',
  }),
  mcpSecrets: (server: string): KeyName => ({
    what: `The headers or variables of the MCP server “${server}”`,
    under: 'MCP servers',
    page: 'mcp',
  }),
  inboxWebhook: (): KeyName => ({ what: "The address of the inbox's webhook", under: 'Webhook', page: 'webhook' }),
};

export function enterAgain({ what, under }: KeyName): string {
  return `${what} must be entered again, in Settings under ${under}. Detent no longer has the DETENT_SECRET that opens what was stored.`;
}
