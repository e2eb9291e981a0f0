export { SpacesPage as default } from '~/screens/home/spaces-pages.tsx';
