export interface GraphNode {
  readonly key: string;
  readonly dependsOn: readonly string[];
  readonly parent?: string;
}

type Edges = ReadonlyMap<string, readonly string[]>;

/** What is wrong with a graph, in words that let its author mend it. Empty if nothing is. */
export function graphProblems(nodes: readonly GraphNode[]): string[] {
  const keys = nodes.map((node) => node.key);
  const known = new Set(keys);
  const unknown = (key: string | undefined): boolean => key !== undefined && !known.has(key);
  const problems = [
    ...duplicates(keys).map((key) => `The key "${key}" is a duplicate. Give each its own key.`),
    ...nodes.flatMap(({ key, dependsOn, parent }) => [
      ...dependsOn.filter(unknown).map((other) => `"${key}" depends on the unknown key "${other}". Add or remove it.`),
      ...(unknown(parent) ? [`"${key}" has the unknown parent "${parent}". Add or remove it.`] : []),
    ]),
  ];
  if (problems.length > 0) return problems;

  const ancestry = findCycle(parents(nodes));
  if (ancestry) return [`The parents form a cycle: ${ancestry.join(' → ')}. Remove one of them.`];
  const cycle = findCycle(prerequisites(nodes));
  return cycle ? [`The dependencies form a cycle: ${cycle.join(' → ')}. Remove one of them.`] : [];
}

export function duplicates(keys: readonly string[]): string[] {
  return [...new Set(keys.filter((key, at) => keys.indexOf(key) !== at))];
}

/** For each node, the leaves at or under it. Only leaves are worked on. */
export function leavesUnder(nodes: readonly GraphNode[]): Map<string, string[]> {
  const upward = parents(nodes);
  const branches = new Set([...upward.values()].flat());
  const leaves = new Map<string, string[]>(nodes.map(({ key }) => [key, []]));
  for (const { key } of nodes.filter((node) => !branches.has(node.key))) {
    for (const above of reachable(upward, [key])) leaves.get(above)?.push(key);
  }
  return leaves;
}

/** The graph of the leaves alone: each inherits its parents' dependencies, and one on a parent is one on its leaves. */
export function leafGraph(nodes: readonly GraphNode[]): Map<string, string[]> {
  const leaves = leavesUnder(nodes);
  const inherited = inheritedDependencies(nodes);
  return new Map(
    nodes
      .filter(({ key }) => leaves.get(key)?.includes(key))
      .map(({ key }) => [key, [...new Set(inherited.get(key)?.flatMap((other) => leaves.get(other) ?? []))]]),
  );
}

/** The leaves that these keys stand for, and all that those depend on, in the graph's order. */
export function withDependencies(nodes: readonly GraphNode[], keys: readonly string[]): string[] {
  const leaves = leavesUnder(nodes);
  const graph = leafGraph(nodes);
  const closed = reachable(
    graph,
    keys.flatMap((key) => leaves.get(key) ?? []),
  );
  return [...graph.keys()].filter((key) => closed.has(key));
}

/** These keys and all the nodes above them. */
export function withAncestors(nodes: readonly GraphNode[], keys: readonly string[]): Set<string> {
  return reachable(parents(nodes), keys);
}

/** The longest chain of dependencies, from its first node to its last. */
export function criticalPath(graph: Edges): string[] {
  const chains = new Map<string, string[]>();
  const longest = (keys: Iterable<string>): string[] =>
    [...keys].map(chainTo).reduce((best, chain) => (chain.length > best.length ? chain : best), []);
  function chainTo(key: string): string[] {
    const chain = chains.get(key) ?? [...longest(graph.get(key)?.filter((other) => graph.has(other)) ?? []), key];
    chains.set(key, chain);
    return chain;
  }
  return longest(graph.keys());
}

/** The keys, and all that the edges lead to from them. */
export function reachable(edges: Edges, keys: Iterable<string>): Set<string> {
  const found = new Set(keys);
  for (const key of found) for (const next of edges.get(key) ?? []) found.add(next);
  return found;
}

/** For each node, those that depend on it directly. */
export function dependentsOf(nodes: readonly GraphNode[]): Edges {
  const dependents = new Map<string, string[]>(nodes.map(({ key }) => [key, []]));
  for (const { key, dependsOn } of nodes) for (const other of dependsOn) dependents.get(other)?.push(key);
  return dependents;
}

function parents(nodes: readonly GraphNode[]): Edges {
  return new Map(nodes.map(({ key, parent }) => [key, parent === undefined ? [] : [parent]]));
}

function inheritedDependencies(nodes: readonly GraphNode[]): Edges {
  const upward = parents(nodes);
  const own = new Map(nodes.map(({ key, dependsOn }) => [key, dependsOn]));
  return new Map(
    nodes.map(({ key }) => [key, [...new Set([...reachable(upward, [key])].flatMap((above) => own.get(above) ?? []))]]),
  );
}

/** What must be done before each node is: a parent waits for its children, and they inherit its dependencies. */
function prerequisites(nodes: readonly GraphNode[]): Edges {
  const inherited = inheritedDependencies(nodes);
  const children = (key: string): string[] => nodes.filter((node) => node.parent === key).map((node) => node.key);
  return new Map(nodes.map(({ key }) => [key, [...(inherited.get(key) ?? []), ...children(key)]]));
}

function findCycle(edges: Edges): string[] | undefined {
  const cleared = new Set<string>();
  const searchFrom = (keys: Iterable<string>, path: readonly string[]): string[] | undefined => {
    for (const key of keys) {
      if (cleared.has(key)) continue;
      if (path.includes(key)) return [...path.slice(path.indexOf(key)), key];
      const cycle = searchFrom(edges.get(key) ?? [], [...path, key]);
      if (cycle) return cycle;
      cleared.add(key);
    }
    return undefined;
  };
  return searchFrom(edges.keys(), []);
}
