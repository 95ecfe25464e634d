import { createContext } from "preact";
import { useContext, useLayoutEffect } from "preact/hooks";

export const SetSection = createContext((_section?: string) => {});

/** Tells the header which of its links to mark, on a page whose URL does not show that. */
export function useSection(section?: string) {
  const setSection = useContext(SetSection);
  useLayoutEffect(() => {
    setSection(section);
    return () => setSection(undefined);
  }, [section]);
}
