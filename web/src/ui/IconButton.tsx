import type { LucideIcon } from "lucide-preact";

export interface ButtonProps {
  icon: LucideIcon;
  label: string;
  /** Unlike a disabled button, an idle one keeps the keyboard's focus. */
  idle?: boolean;
  onClick(): void;
}

export function IconButton({ icon: Icon, label, idle, onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      aria-disabled={idle}
      onClick={idle ? undefined : onClick}
    >
      <Icon />
    </button>
  );
}
