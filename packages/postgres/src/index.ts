export { findBinaries, oldestMajor, provideBinaries } from './binaries.ts';
export { type Cluster, findCluster, startCluster } from './cluster.ts';
export { dumpDatabase, loadDump } from './dump.ts';
export { bubblewrap, type Installation, installProgram } from './install.ts';
