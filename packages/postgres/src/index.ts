export { findBinaries, provideBinaries } from './binaries.ts';
export { type Cluster, findCluster, startCluster } from './cluster.ts';
export { type Installation, installProgram } from './install.ts';
