import "./toast.css";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../messages/translate";
import { announce } from "./announce";
import { IconButton } from "./IconButton";

interface Props {
  /** Names the region for a screen reader. */
  label: string;
  text: string;
  children?: ComponentChildren;
}

/** A notice that floats over the page's lower edge, so that the board does not move. */
export function Toast({ label, text, children }: Props) {
  const [closed, setClosed] = useState<string>();
  useEffect(() => announce(text), [text]);
  if (closed === text) return null;
  return (
    <section class="toast card" aria-label={label}>
      <p>{text}</p>
      {children}
      <IconButton icon={X} label={t("ui-close-toast")} onClick={() => setClosed(text)} />
    </section>
  );
}
