import type { LucideIcon } from "lucide-preact";

export interface ButtonProps {
  icon: LucideIcon;
  label: string;
  /** Unlike a disabled button, an inactive one keeps the keyboard's focus. */
  inactive?: boolean;
  /** Whether both taps of a double tap count. */
  repeats?: boolean;
  onClick(): void;
}

/** A button that shows only an icon. Its label is its tooltip and its accessible name. */
export function IconButton({ icon: Icon, label, inactive, repeats, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={inactive}
      data-repeats={repeats}
      onClick={inactive ? undefined : onClick}
    >
      <Icon />
    </button>
  );
}
