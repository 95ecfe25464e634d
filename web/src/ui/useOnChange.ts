import { useEffect, useRef } from "preact/hooks";

/** Runs when a value changes, and not for its first one. */
export function useOnChange<T>(value: T, onChange: (before: T) => void) {
  const previous = useRef(value);
  useEffect(() => {
    if (previous.current !== value) onChange(previous.current);
    previous.current = value;
  }, [value]);
}
