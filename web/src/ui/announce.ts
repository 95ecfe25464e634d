const MAX_ANNOUNCEMENTS = 3;

/** Says something to a screen reader. As a new paragraph, a repeated sentence is read again. */
export function announce(text: string) {
  if (!text) return;
  const region = document.getElementById("announcements") as HTMLElement;
  const paragraph = document.createElement("p");
  paragraph.textContent = text;
  region.append(paragraph);
  if (region.childElementCount > MAX_ANNOUNCEMENTS) region.firstElementChild?.remove();
}
