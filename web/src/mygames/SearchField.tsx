import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../messages/translate";

const DEBOUNCE_MS = 250;

interface Props {
  search: string;
  onSearch(words: string): void;
}

/** A search field that reports its words once the player pauses in typing. */
export function SearchField({ search, onSearch }: Props) {
  const [typed, setTyped] = useState(search);
  const sent = useRef(search);

  // `search` follows the field after a delay, and must not overwrite what was typed meanwhile.
  useEffect(() => {
    if (search !== sent.current) setTyped(search);
    sent.current = search;
  }, [search]);

  useEffect(() => {
    const timer = setTimeout(() => {
      if (typed === sent.current) return;
      sent.current = typed;
      onSearch(typed);
    }, DEBOUNCE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <input
      class="field"
      type="search"
      aria-label={t("mygames-search")}
      placeholder={t("mygames-search")}
      maxLength={200}
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
    />
  );
}
