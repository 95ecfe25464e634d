import { useEffect, useRef } from "preact/hooks";

/** Returns a ref whose element takes the focus when it appears, and whenever `key` changes. */
export function useFocus<T extends HTMLElement>(key?: unknown) {
  const element = useRef<T>(null);
  useEffect(() => {
    element.current?.focus({ preventScroll: true });
  }, [key]);
  return element;
}
