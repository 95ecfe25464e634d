import type { LucideIcon } from "lucide-preact";

interface Props {
  label: string;
  icon?: LucideIcon;
  primary?: boolean;
  pressed?: boolean;
  onClick(): void;
}

/** A button that may vanish with the view that it leaves. The keyboard then starts at the board. */
export function Reply({ label, icon: Icon, primary, pressed, onClick }: Props) {
  function click() {
    onClick();
    requestAnimationFrame(() => {
      if (document.activeElement !== document.body) return;
      document.querySelector("main")?.focus({ preventScroll: true });
    });
  }
  const look = primary ? "button primary" : "button";
  return (
    <button type="button" class={look} aria-pressed={pressed} onClick={click}>
      {Icon && <Icon />}
      {label}
    </button>
  );
}
