import { build } from './build/build.js';
import { main } from './build/checkout.js';

// npm prepares the package before packing it or installing it from git. pnpm does so after
// every install, the build's own included, and there it would go round in circles.
const isPnpmInstall =
  process.env.npm_lifecycle_event === 'prepare' && process.env.npm_config_user_agent?.startsWith('pnpm/');
if (!isPnpmInstall) await main(build);
