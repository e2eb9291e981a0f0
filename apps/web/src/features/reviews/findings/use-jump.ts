import { type RefObject, useEffect, useEffectEvent, useRef } from 'react';
import type { FileListHandle } from '~/shared/diff/file-list.tsx';
import { scrollToElement } from '~/shared/diff/scroll-to.ts';
import { stepOf } from '~/shared/ui/list-keys.ts';
import type { Finding } from '../review.ts';

export const cardId = ({ id }: Pick<Finding, 'id'>): string => `finding-${id}`;

/** Takes the reader to a finding's card, which may be in a diff that has yet to be fetched and drawn. So do `j` and `k`. */
export function useJump(
  findings: readonly Finding[],
  files: RefObject<FileListHandle | null>,
): (finding: Finding) => void {
  const last = useRef<string>(undefined);

  function jump(finding: Finding): void {
    last.current = cardId(finding);
    const { anchor, outdated } = finding;
    const findCard = (): HTMLElement | null => document.getElementById(cardId(finding));
    if (anchor && !outdated && files.current) files.current.goToNote(anchor.file, anchor, findCard);
    else scrollToElement(findCard);
  }

  function move(step: number): void {
    const at = findings.findIndex((finding) => cardId(finding) === last.current);
    const next = findings.at(at < 0 ? Math.min(0, step) : (at + step) % findings.length);
    if (next) jump(next);
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const step = stepOf(event);
    if (step) move(step);
  });
  useEffect(() => {
    const listening = new AbortController();
    const follow = (): void => {
      last.current = document.activeElement?.closest('[id^=finding-]')?.id ?? last.current;
    };
    document.addEventListener('keydown', (event) => onKey(event), listening);
    document.addEventListener('focusin', follow, listening);
    return () => listening.abort();
  }, []);

  return jump;
}
