export {
  connectGitHub,
  connectInput,
  describeGitHub,
  disconnectGitHub,
  ownTokenInput,
  removeOwnToken,
  setOwnToken,
  testGitHub,
} from '../github/settings.ts';
