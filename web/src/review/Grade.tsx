import { GRADES } from "./words";

/** The sign that chess books put after a move. */
export function Grade({ grade }: { grade?: keyof typeof GRADES }) {
  if (!grade) return null;
  return (
    <span class={`grade ${grade}`} role="img" aria-label={GRADES[grade].name}>
      {GRADES[grade].sign}
    </span>
  );
}
