export interface GraphNode {
  readonly key: string;
  readonly dependsOn: readonly string[];
  readonly parent?: string;
}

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

  const parents = new Map(nodes.map(({ key, parent }) => [key, parent === undefined ? [] : [parent]]));
  const ancestry = findCycle(parents);
  if (ancestry) return [`The parents form a cycle: ${ancestry.join(' → ')}. Remove one of them.`];
  const cycle = findCycle(prerequisites(nodes));
  return cycle ? [`The dependencies form a cycle: ${cycle.join(' → ')}. Remove one of them.`] : [];
}

export function duplicates(keys: readonly string[]): string[] {
  return [...new Set(keys.filter((key, at) => keys.indexOf(key) !== at))];
}

/** What must be done before each node is: a parent waits for its children, and they inherit its dependencies. */
function prerequisites(nodes: readonly GraphNode[]): Map<string, string[]> {
  const byKey = new Map(nodes.map((node) => [node.key, node]));
  const inherited = (node: GraphNode | undefined): string[] =>
    node ? [...node.dependsOn, ...inherited(node.parent === undefined ? undefined : byKey.get(node.parent))] : [];
  const children = (key: string): string[] => nodes.filter((node) => node.parent === key).map((node) => node.key);
  return new Map(nodes.map((node) => [node.key, [...inherited(node), ...children(node.key)]]));
}

function findCycle(edges: ReadonlyMap<string, readonly string[]>): string[] | undefined {
  const cleared = new Set<string>();
  const searchFrom = (keys: Iterable<string>, path: readonly string[]): string[] | undefined => {
    for (const key of keys) {
      if (path.includes(key)) return [...path.slice(path.indexOf(key)), key];
      if (cleared.has(key)) continue;
      const cycle = searchFrom(edges.get(key) ?? [], [...path, key]);
      if (cycle) return cycle;
      cleared.add(key);
    }
    return undefined;
  };
  return searchFrom(edges.keys(), []);
}
