export type { Widen } from './command.ts';
export { peek } from './peek.ts';
export { type CommandNetwork, CommandProxy, type ProxyOptions } from './proxy.ts';
