export interface Permission {
  /** As the page for a fine-grained token words it. */
  readonly name: string;
  /** The scope of a classic token that includes it. */
  readonly classicScope: string;
  readonly why: string;
}

export const permissions = {
  metadata: { name: 'Metadata: read', classicScope: 'repo', why: 'To find the repository and its required checks.' },
  contents: { name: 'Contents: read and write', classicScope: 'repo', why: 'To fetch changes and push fixes.' },
  pulls: {
    name: 'Pull requests: read and write',
    classicScope: 'repo',
    why: 'To read and open pull requests, and to publish reviews.',
  },
  statuses: {
    name: 'Commit statuses: read and write',
    classicScope: 'repo',
    why: 'To read CI results and show the verdict on each commit.',
  },
  actions: {
    name: 'Actions: read',
    classicScope: 'repo',
    why: 'To read the results of GitHub Actions. Only a classic token can read the check runs of other apps.',
  },
} as const satisfies Record<string, Permission>;

export const neededPermissions: readonly Permission[] = Object.values(permissions);

/** `label` is the checkbox on GitHub's page for a webhook. */
export const webhookEvents: readonly { readonly event: string; readonly label: string; readonly why: string }[] = [
  { event: 'pull_request', label: 'Pull requests', why: 'To review each push, and to notice a close or a merge.' },
  { event: 'push', label: 'Pushes', why: 'To notice at once that a base branch was rewritten.' },
  { event: 'check_run', label: 'Check runs', why: 'To update the verdict as GitHub Actions finish.' },
  { event: 'check_suite', label: 'Check suites', why: 'To update the verdict when a whole suite ends.' },
  { event: 'status', label: 'Statuses', why: 'To update the verdict as other CI reports.' },
];
