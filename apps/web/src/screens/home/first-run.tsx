import { Check } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import { type ReactNode, useState } from 'react';
import { ProviderForm } from '~/features/settings/providers/provider-form.tsx';
import { RepositoryForm } from '~/features/settings/repositories/repository-form.tsx';
import { NewSpaceForm } from '~/features/spaces/new-space.tsx';
import { TourOffer } from '~/features/tour/offer.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { Button } from '~/shared/ui/button.tsx';
import { ButtonLink } from '~/shared/ui/button-link.tsx';
import { cn } from '~/shared/ui/cn.ts';
import { itemsOf, useEveryItem } from '~/shared/ui/paged.tsx';
import { Loaded } from '~/shared/ui/states.tsx';
import { useMembers, useProviders, useRepos } from '~/shared/workspace/lists.ts';

interface Step {
  readonly key: string;
  readonly title: string;
  readonly description: string;
  /** What was added, once it is done. */
  readonly result?: string;
  /** Its page in settings, once it is done. */
  readonly more?: { readonly page: string; readonly label: string };
  readonly whyNot?: string;
  readonly form: ReactNode;
}

const noCheck = 'It has no check command yet, so a run would merge its work untested.';

/** The way from an empty workspace to its first space. */
export function FirstRun(): ReactNode {
  const [providers, repos] = [useProviders(), useRepos()];
  const { workspace } = useWorkspace();
  const askAdmin = useAskAdmin();
  const cannotCreate = useWhyNot('editSpace');
  const [repo] = itemsOf(repos) ?? [];
  if (!providers.data || !repos.data)
    return <Loaded<unknown> query={providers.data ? repos : providers}>{() => null}</Loaded>;
  return (
    <Steps
      offersTour={!askAdmin && !workspace.tourFrom && itemsOf(providers)?.length === 0}
      steps={[
        {
          key: 'providers',
          title: 'Connect a model',
          description: 'Agents use your own key, or your own server.',
          result: itemsOf(providers)?.[0]?.model,
          more: { page: 'providers', label: 'Change' },
          whyNot: askAdmin,
          form: <ProviderForm />,
        },
        {
          key: 'repositories',
          title: 'Add a repository',
          description: 'Detent makes its own copy, and never touches your checkout.',
          result: repo && [repo.name, ...repo.notices, ...(repo.checkCommand ? [] : [noCheck])].join('\n'),
          more: { page: `repositories/${repo?.id}`, label: 'Set commands' },
          whyNot: askAdmin,
          form: <RepositoryForm />,
        },
        {
          key: 'space',
          title: 'Create a space',
          description: 'A space holds one piece of work. Its mode decides what agents can do there.',
          whyNot: cannotCreate,
          form: <NewSpaceForm />,
        },
      ]}
    />
  );
}

/** Whom to ask, for someone who cannot change settings. */
function useAskAdmin(): string | undefined {
  const admins = useEveryItem(useMembers())?.filter(({ role }) => role === 'admin');
  const names = new Intl.ListFormat('en', { type: 'disjunction' }).format(admins?.map(({ name }) => name) ?? ['one']);
  return useWhyNot('manageSettings') && `Only an admin can do this. Ask ${names}.`;
}

function Steps({ steps, offersTour }: { steps: Step[]; offersTour: boolean }): ReactNode {
  const { workspace } = useWorkspace();
  // The end of the tour leads to one of the steps.
  const asked = useSearchParams().get('add');
  const [chosen, setChosen] = useState(asked);
  const doable = steps.filter(({ result, whyNot }) => !result && !whyNot);
  const current = doable.find(({ key }) => key === chosen) ?? doable[0];
  return (
    <div className="mx-auto w-full max-w-xl">
      <h2 className="wrap-anywhere font-semibold text-xl tracking-tight">Welcome to {workspace.name}</h2>
      <p className="mt-1 text-muted">Three steps, and an agent is at work on your code.</p>
      {offersTour && !asked && <TourOffer />}
      <ol className="mt-6 divide-y rounded-xl border shadow-card">
        {steps.map((step, index) => (
          <li key={step.key} className="p-4 sm:p-5">
            <div className="flex h-6 items-center gap-3">
              <span
                className={cn(
                  'grid size-6 shrink-0 place-items-center rounded-full bg-hover font-medium text-muted text-xs',
                  step === current && 'bg-ink text-surface',
                  step.result && 'bg-good/12 text-good',
                )}
              >
                {step.result ? <Check role="img" aria-label="Done" className="size-3.5" /> : index + 1}
              </span>
              <h3 className="min-w-0 flex-1 font-medium leading-6">{step.title}</h3>
              {step.result && step.more && !step.whyNot && (
                <ButtonLink href={paths.settings(workspace.id, step.more.page)} variant="ghost" size="sm">
                  {step.more.label}
                </ButtonLink>
              )}
              {step !== current && doable.includes(step) && (
                <Button
                  variant="ghost"
                  size="sm"
                  aria-label={`Start: ${step.title}`}
                  onClick={() => setChosen(step.key)}
                >
                  Start
                </Button>
              )}
            </div>
            <p className="wrap-anywhere whitespace-pre-line pl-9 text-muted text-sm">
              {step.result ?? step.whyNot ?? step.description}
            </p>
            {step === current && <div className="mt-5 sm:pl-9">{step.form}</div>}
          </li>
        ))}
      </ol>
    </div>
  );
}
