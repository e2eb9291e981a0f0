export { addRepo, addRepoInput, removeRepo, updateRepo, updateRepoInput } from '../repos/edit.ts';
export { getRepo, listBranches, listRepos, repoInput } from '../repos/repos.ts';
export {
  listSecrets,
  listSecretsInput,
  removeSecret,
  secretInput,
  setSecret,
  setSecretInput,
  updateSecret,
  updateSecretInput,
} from '../repos/secrets.ts';
export { latestTrial, startTrial, stopTrial } from '../repos/trials.ts';
