// What this browser keeps. Where it blocks storage, a choice lasts for the visit.
import { useState } from "preact/hooks";

const visit = new Map<string, string>();

export function readStored(key: string): string | undefined {
  try {
    return visit.get(key) ?? localStorage.getItem(`kibitz-${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writeStored(key: string, value: string) {
  visit.set(key, value);
  try {
    localStorage.setItem(`kibitz-${key}`, value);
  } catch {}
}

/** State that begins as it was last left. */
export function useStoredState(key: string, initial: string): [string, (value: string) => void] {
  const [value, setValue] = useState(() => readStored(key) ?? initial);
  function set(next: string) {
    writeStored(key, next);
    setValue(next);
  }
  return [value, set];
}

/** The same for one of a few options, of which the first is the usual one. */
export function useStoredChoice<T extends string>(key: string, options: Record<T, string>) {
  const names = Object.keys(options) as T[];
  const [value, set] = useStoredState(key, "");
  return [names.find((name) => name === value) ?? (names[0] as T), set] as const;
}

/** A yes or no, which code outside a component can read too. */
export function storedFlag(key: string) {
  const get = () => readStored(key) === "true";

  function use(): [value: boolean, toggle: () => void] {
    const [, set] = useStoredState(key, "false");
    return [get(), () => set(String(!get()))];
  }

  return { get, use };
}
