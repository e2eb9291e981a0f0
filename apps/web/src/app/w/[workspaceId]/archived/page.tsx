export { ArchivedSpacesPage as default } from '~/screens/home/spaces-pages.tsx';
