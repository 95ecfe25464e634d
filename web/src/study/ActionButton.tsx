import { ArrowRight, type LucideIcon } from "lucide-preact";

interface Props {
  label: string;
  icon?: LucideIcon;
  primary?: boolean;
  pressed?: boolean;
  /** The URL of a link. Without one, it is a button. */
  href?: string;
  onClick?(): void;
}

/** A button or a link for something to do next. The primary one takes the focus. */
export function ActionButton({ label, icon: Icon, primary, pressed, href, onClick }: Props) {
  const attributes = primary
    ? { class: "button primary", "data-takes-focus": true }
    : { class: "button" };
  const contents = [Icon && <Icon key="icon" />, label];
  if (Icon === ArrowRight) contents.reverse();
  return href ? (
    <a {...attributes} href={href}>
      {contents}
    </a>
  ) : (
    <button type="button" {...attributes} aria-pressed={pressed} onClick={onClick}>
      {contents}
    </button>
  );
}
