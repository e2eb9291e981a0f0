import { resolve } from 'node:path';

// The web app's `~/`, for dependency-cruiser, which takes aliases in the form of a webpack configuration. It would read
// the `paths` of the app's own tsconfig.json from the wrong folder.
export default { resolve: { alias: { '~': resolve('apps/web/src') } } };
