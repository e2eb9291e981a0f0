import { FileDiff, FileText, Folder, Globe, History, Search } from 'lucide-react';
import { count } from '~/shared/wording/count.ts';
import type { ToolRows } from './tool-row.ts';

const times = (calls: number): string => ['once', 'twice'][calls - 1] ?? `${calls} times`;

export const researchRows = {
  read_file: {
    icon: FileText,
    verbs: ['Read', 'Reading', 'Read'],
    subject: 'path',
    tally: (calls) => `read ${count(calls, 'file')}`,
  },
  search: {
    icon: Search,
    verbs: ['Search for', 'Searching for', 'Searched for'],
    subject: 'pattern',
    tally: (calls) => `searched ${times(calls)}`,
  },
  list_files: {
    icon: Folder,
    verbs: ['List files', 'Listing files', 'Listed files'],
    subject: 'pattern',
    tally: () => 'listed files',
  },
  git_diff: {
    icon: FileDiff,
    verbs: ['Read the diff', 'Reading the diff', 'Read the diff'],
    subject: 'path',
    tally: (calls) => `read ${count(calls, 'diff')}`,
  },
  git_log: {
    icon: History,
    verbs: ['Read the history', 'Reading the history', 'Read the history'],
    subject: 'path',
    tally: () => 'read the history',
  },
  web_fetch: {
    icon: Globe,
    verbs: ['Fetch', 'Fetching', 'Fetched'],
    subject: 'url',
    tally: (calls) => `fetched ${count(calls, 'page')}`,
  },
} satisfies Partial<ToolRows>;
