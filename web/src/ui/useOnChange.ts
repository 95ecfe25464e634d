import { useEffect, useRef } from "preact/hooks";

/** Calls `onChange` with the previous value after each change, but not on the first render. */
export function useOnChange<T>(value: T, onChange: (before: T) => void) {
  const previous = useRef(value);
  useEffect(() => {
    if (previous.current !== value) onChange(previous.current);
    previous.current = value;
  }, [value]);
}
