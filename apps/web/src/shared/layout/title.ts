import { createContext, use, useEffect } from 'react';

export const TitleContext = createContext<(text: string | undefined) => void>(() => undefined);

/** Names the page in the browser's tab, for as long as the caller is on screen. */
export function useTitle(text: string | undefined): void {
  const setTitle = use(TitleContext);
  useEffect(() => {
    setTitle(text);
    return () => setTitle(undefined);
  }, [text, setTitle]);
}
