import { useState } from "preact/hooks";

/** A yes or no that this browser keeps. Where it blocks storage, the choice lasts for the visit. */
export function remembered(key: string) {
  let value = false;
  try {
    value = localStorage.getItem(key) === "true";
  } catch {}

  function use(): [value: boolean, toggle: () => void] {
    const [shown, setShown] = useState(value);
    function toggle() {
      value = !value;
      setShown(value);
      try {
        localStorage.setItem(key, String(value));
      } catch {}
    }
    return [shown, toggle];
  }

  return { get: () => value, use };
}
