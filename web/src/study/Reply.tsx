import { ArrowRight, type LucideIcon } from "lucide-preact";

interface Props {
  label: string;
  icon?: LucideIcon;
  primary?: boolean;
  pressed?: boolean;
  /** Whether both taps of a double tap count. */
  repeats?: boolean;
  /** Where it leads. Without that it is a button. */
  href?: string;
  onClick?(): void;
}

/** One of the things that the player can do next. */
export function Reply({ label, icon: Icon, primary, pressed, repeats, href, onClick }: Props) {
  const look = primary
    ? { class: "button primary", "data-takes-focus": true }
    : { class: "button" };
  const face = [Icon && <Icon key="icon" />, label];
  if (Icon === ArrowRight) face.reverse();
  return href ? (
    <a {...look} href={href}>
      {face}
    </a>
  ) : (
    <button type="button" {...look} aria-pressed={pressed} data-repeats={repeats} onClick={onClick}>
      {face}
    </button>
  );
}
