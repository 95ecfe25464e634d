import type { LucideIcon } from "lucide-preact";

export interface ButtonProps {
  icon: LucideIcon;
  label: string;
  /** Unlike a disabled button, an idle one keeps the keyboard's focus. */
  idle?: boolean;
  /** Whether both taps of a double tap count. */
  repeats?: boolean;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, idle, repeats, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={idle}
      data-repeats={repeats}
      onClick={idle ? undefined : onClick}
    >
      <Icon />
    </button>
  );
}
