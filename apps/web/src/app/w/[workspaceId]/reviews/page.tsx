export { ReviewsPage as default } from '~/screens/reviews/reviews-page.tsx';
