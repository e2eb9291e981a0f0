import { paths } from '~/shared/client/paths.ts';

/** Where to add something of one's own. An empty workspace has its first steps, which lead on to a space. */
export function homeAddress(homeId: string, page: string, homeIsEmpty: boolean | undefined): string {
  const isStep = homeIsEmpty && ['providers', 'repositories'].includes(page);
  return (isStep ? paths.setUp : paths.settings)(homeId, page);
}
