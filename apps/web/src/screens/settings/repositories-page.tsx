'use client';

import { ChevronRight, FolderGit2, Plus } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { RepositoryForm } from '~/features/settings/repositories/repository-form.tsx';
import { paths } from '~/shared/client/paths.ts';
import { useWhyNot, useWorkspace } from '~/shared/client/workspace.ts';
import { NoRows, Row, Rows, Section } from '~/shared/layout/section.tsx';
import { Dialog } from '~/shared/ui/dialog.tsx';
import { DialogButton } from '~/shared/ui/dialog-button.tsx';
import { Link } from '~/shared/ui/link.tsx';
import { Paged } from '~/shared/ui/paged.tsx';
import { Badge } from '~/shared/ui/status.tsx';
import { type Repo, useRepos } from '~/shared/workspace/lists.ts';

export function RepositoriesPage(): ReactNode {
  const router = useRouter();
  const { workspaceId } = useWorkspace();
  const pathOf = ({ id }: Repo): string => paths.settings(workspaceId, `repositories/${id}`);
  const dialog = (close: () => void): ReactNode => (
    <Dialog
      title="Add a repository"
      description="Detent makes its own copy, and never touches your checkout."
      onClose={close}
    >
      <RepositoryForm onAdded={(repo) => router.push(pathOf(repo))} />
    </Dialog>
  );
  return (
    <Section
      title="Repositories"
      description="The code that agents work on. Each space gets its own branch and files."
      action={
        <DialogButton icon={Plus} whyNot={useWhyNot('manageSettings')} dialog={dialog}>
          Add repository
        </DialogButton>
      }
    >
      <Paged
        query={useRepos()}
        empty={<NoRows icon={FolderGit2}>Add a repository, so that agents have code to work on.</NoRows>}
      >
        {(repos) => (
          <Rows>
            {repos.map((repo) => (
              <Row
                key={repo.id}
                title={
                  <Link
                    href={pathOf(repo)}
                    className="-outline-offset-2 after:absolute after:inset-0 hover:after:bg-hover"
                  >
                    {repo.name}
                  </Link>
                }
                badges={repo.notices.length > 0 && <Badge tone="warn">Has notices</Badge>}
                detail={`${repo.source} · ${repo.defaultBranch}`}
              >
                <ChevronRight aria-hidden className="size-4 text-muted" />
              </Row>
            ))}
          </Rows>
        )}
      </Paged>
    </Section>
  );
}
