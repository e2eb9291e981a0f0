export { type CommandNetwork, CommandProxy, type ProxyOptions } from './proxy.ts';
