import "./face.css";

/** Draws a character's face. Its name always stands beside it, so screen readers pass over it. */
export function Face({ id }: { id: string }) {
  return (
    <svg class="face" viewBox="0 0 64 64" aria-hidden="true">
      <use href={`/assets/faces.svg#${id}`} />
    </svg>
  );
}
