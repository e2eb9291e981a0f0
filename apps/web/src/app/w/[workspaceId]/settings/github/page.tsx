export { GitHubPage as default } from '~/screens/settings/github-page.tsx';
