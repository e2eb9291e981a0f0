import { invalid, latestJobs, now, type Pull, Rejection, type Repository } from './state.ts';

export const longestBody = 65_536;
export const tooLong = `body is too long (maximum is ${longestBody} characters)`;

type NewPull = Pick<
  Pull,
  'author' | 'association' | 'isFork' | 'baseRef' | 'headRef' | 'title' | 'description' | 'isDraft'
>;

/** `forkSha` is the head of a fork, which has no branch here. */
export async function openPull(repository: Repository, wanted: NewPull, forkSha?: string): Promise<Pull> {
  const { bare, pulls } = repository;
  const { baseRef, headRef } = wanted;
  const [baseSha, headSha] = await Promise.all([
    bare.resolve(`refs/heads/${baseRef}`),
    forkSha ?? bare.resolve(`refs/heads/${headRef}`),
  ]);
  if (!baseSha || !headSha) {
    throw new Rejection(422, 'Validation Failed', [
      { resource: 'PullRequest', field: baseSha ? 'head' : 'base', code: 'invalid' },
    ]);
  }
  if ((await bare.git('merge-base', baseSha, headSha)) === headSha) {
    throw invalid('PullRequest', `No commits between ${baseRef} and ${headRef}`);
  }
  if (!wanted.isFork && following(repository).some((pull) => pull.headRef === headRef && pull.baseRef === baseRef)) {
    throw invalid('PullRequest', `A pull request already exists for ${repository.fullName.split('/')[0]}:${headRef}.`);
  }
  if (!wanted.title.trim()) throw invalid('PullRequest', 'title cannot be blank');
  if ([...wanted.title].length > 256) throw invalid('PullRequest', 'title is too long (maximum is 256 characters)');
  if ([...wanted.description].length > longestBody) throw invalid('PullRequest', tooLong);

  const number = pulls.length + 1;
  const url = `${repository.url}/pull/${number}`;
  const pull: Pull = {
    ...wanted,
    number,
    url,
    baseSha,
    headSha,
    state: 'open',
    updatedAt: now(),
    reviews: [],
    inlineComments: [],
    comments: [],
  };
  pulls.push(pull);
  await bare.git('update-ref', `refs/pull/${number}/head`, headSha);
  return pull;
}

export async function moveHead({ bare }: Repository, pull: Pull, headSha: string): Promise<void> {
  await bare.git('update-ref', `refs/pull/${pull.number}/head`, headSha);
  const baseSha = (await bare.resolve(`refs/heads/${pull.baseRef}`)) ?? pull.baseSha;
  Object.assign(pull, { headSha, baseSha, updatedAt: now() });
}

/** After a push, each open pull request follows its branch, and closes if that is gone. */
export async function followBranches(repository: Repository): Promise<void> {
  const listed = await repository.bare.git('for-each-ref', '--format=%(refname:strip=2) %(objectname)', 'refs/heads');
  const branches: Record<string, string> = Object.fromEntries(listed.split('\n').map((line) => line.split(' ')));
  for (const pull of following(repository)) {
    const sha = branches[pull.headRef];
    if (!sha) Object.assign(pull, { state: 'closed', updatedAt: now() });
    else if (sha !== pull.headSha) await moveHead(repository, pull, sha);
  }
}

/** What keeps it from being merged, on a branch that also requires `detent/review`. */
export function blockersOf(repository: Repository, pull: Pull): string[] {
  const { required, statuses } = repository;
  const { reviews, headSha } = pull;
  const standing = reviews.filter(
    ({ id, author, state }) =>
      state === 'CHANGES_REQUESTED' &&
      !reviews.some((later) => later.id > id && later.author === author && later.state === 'APPROVED'),
  );
  const names = new Set([...(required.get(pull.baseRef)?.names ?? []), 'detent/review']);
  const unmet = [...names].flatMap((name) => {
    const results = [
      statuses.findLast(({ sha, context }) => sha === headSha && context === name)?.state,
      ...latestJobs(repository, ({ sha }) => sha === headSha).map((job) =>
        job.name === name ? job.result : undefined,
      ),
    ].filter((result) => result !== undefined);
    const worst =
      results.length > 0 ? results.find((result) => !['success', 'neutral', 'skipped'].includes(result)) : 'missing';
    return worst ? [`${name}: ${worst}`] : [];
  });
  return [
    ...(pull.state === 'open' ? [] : [pull.state]),
    ...(pull.isDraft ? ['draft'] : []),
    ...new Set(standing.map(({ author }) => `${author} requests changes`)),
    ...unmet,
  ];
}

function following({ pulls }: Repository): Pull[] {
  return pulls.filter(({ state, isFork }) => state === 'open' && !isFork);
}
