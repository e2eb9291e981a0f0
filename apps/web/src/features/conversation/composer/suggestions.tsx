import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Bot, FileText, type LucideIcon, SquareSlash } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTRPC } from '~/shared/client/trpc.ts';
import { cn } from '~/shared/ui/cn.ts';
import { useEveryItem } from '~/shared/ui/paged.tsx';
import { useMembers } from '~/shared/workspace/lists.ts';
import { isLikelyMeant, resembles, type Token } from './mentions.ts';

export interface Suggestion {
  readonly kind: 'Agent' | 'File' | 'Command';
  readonly value: string;
  /** Whether Enter takes it unasked, when it comes first. */
  readonly isLikely: boolean;
}

const icons: Record<Suggestion['kind'], LucideIcon> = { Agent: Bot, File: FileText, Command: SquareSlash };

export function useSuggestions(spaceId: string, agents: readonly string[], token: Token | undefined): Suggestion[] {
  const { space } = useTRPC();
  const input = { spaceId, query: token?.query ?? '' };
  const options = { staleTime: 0, placeholderData: keepPreviousData };
  const files = useQuery(space.suggestFiles.queryOptions(input, { ...options, enabled: token?.sign === '@' }));
  const commands = useQuery(space.suggestCommands.queryOptions(input, { ...options, enabled: token?.sign === '/' }));
  const members = useEveryItem(useMembers()) ?? [];
  if (!token) return [];

  const people = members.flatMap(({ name, email }) => [...name.split(/\s+/), email.replace(/@.*/, '')]);
  // The answer to the last keystroke stands in until the next one comes, without what no longer fits.
  const offer = (kind: Suggestion['kind'], values: readonly string[] = [], fit = false): Suggestion[] =>
    values
      .filter((value) => fit || resembles(value, token.query))
      .map((value) => ({ kind, value, isLikely: isLikelyMeant(value, token.query, kind === 'File' ? people : []) }));
  if (token.sign === '/') return offer('Command', commands.data?.names, !commands.isPlaceholderData);
  const named = agents.filter((name) => name.toLowerCase().startsWith(token.query.toLowerCase()));
  return [...offer('Agent', named), ...offer('File', files.data?.paths, !files.isPlaceholderData)];
}

interface SuggestionListProps {
  readonly id: string;
  readonly suggestions: readonly Suggestion[];
  readonly active: number | undefined;
  readonly onPick: (suggestion: Suggestion) => void;
}

/** The focus stays in the text, which works this list by its keys. */
export function SuggestionList({ id, suggestions, active, onPick }: SuggestionListProps): ReactNode {
  return (
    <div
      id={id}
      role="listbox"
      aria-label="Suggestions"
      tabIndex={0}
      onMouseDown={(event) => event.preventDefault()}
      className="absolute inset-x-0 bottom-full z-20 mb-2 max-h-[min(18rem,40dvh)] animate-appear overflow-y-auto rounded-lg border bg-raised p-1 shadow-float"
    >
      {suggestions.map((suggestion, at) => {
        const { kind, value } = suggestion;
        const Icon = icons[kind];
        return (
          <button
            key={`${kind}:${value}`}
            ref={at === active ? reveal : undefined}
            id={`${id}-${at}`}
            type="button"
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            onClick={() => onPick(suggestion)}
            className={cn(
              'flex h-8 w-full items-center gap-2 rounded-md px-2 text-left text-sm',
              at === active ? 'bg-selected' : 'hover:bg-hover',
            )}
          >
            <Icon aria-hidden className="size-3.5 shrink-0 text-muted" />
            <span className="flex-1 truncate">{value}</span> <span className="text-muted text-xs">{kind}</span>
          </button>
        );
      })}
    </div>
  );
}

function reveal(option: HTMLElement | null): void {
  option?.scrollIntoView({ block: 'nearest' });
}
