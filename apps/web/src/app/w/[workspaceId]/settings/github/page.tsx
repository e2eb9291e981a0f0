export { GitHubPage as default } from '~/settings/github/github-page.tsx';
