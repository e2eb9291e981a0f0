const within = (workspaceId: string, path: string): string => `/w/${workspaceId}/${path}`;

/** The paths of the screens that the audit log and the inbox's webhook link to. */
export const links = {
  inbox: (workspaceId: string): string => within(workspaceId, 'inbox'),
  settings: (workspaceId: string, page: string): string => within(workspaceId, `settings/${page}`),
  pipeline: (workspaceId: string, pipelineId: string): string => within(workspaceId, `pipelines/${pipelineId}`),
  run: (workspaceId: string, runId: string): string => within(workspaceId, `runs/${runId}`),
  space: (workspaceId: string, spaceId: string, query?: Record<string, string>): string =>
    within(workspaceId, `spaces/${spaceId}${query ? `?${new URLSearchParams(query)}` : ''}`),
};
