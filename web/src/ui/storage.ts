// Preferences in localStorage. Where a browser blocks that, they last until the page is closed.
import { useState } from "preact/hooks";

const inMemory = new Map<string, string>();

export function readStored(key: string): string | undefined {
  try {
    return inMemory.get(key) ?? localStorage.getItem(`kibitz-${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(key: string, value: string) {
  inMemory.set(key, value);
  try {
    localStorage.setItem(`kibitz-${key}`, value);
  } catch {}
}

/** Works like `useState`, but the value is stored under `key`. */
export function useStoredState(key: string, initial: string): [string, (value: string) => void] {
  const [value, setValue] = useState(() => readStored(key) ?? initial);
  function set(next: string) {
    writeStored(key, next);
    setValue(next);
  }
  return [value, set];
}

/** Stores one of the keys of `options`. The first is the default. */
export function useStoredChoice<T extends string>(key: string, options: Record<T, string>) {
  const names = Object.keys(options) as T[];
  const [value, set] = useStoredState(key, "");
  return [names.find((name) => name === value) ?? (names[0] as T), set] as const;
}

/** Stores a boolean. Components read it with `use`, and other code with `get`. */
export function storedFlag(key: string) {
  const get = () => readStored(key) === "true";

  function use(): [value: boolean, toggle: () => void] {
    const [, set] = useStoredState(key, "false");
    return [get(), () => set(String(!get()))];
  }

  return { get, use };
}
