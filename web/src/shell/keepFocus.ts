/** The elements that take the focus when its own element is gone, in order of preference. */
const FALLBACK_SELECTORS = ["[data-takes-focus]", '.squares [tabindex="0"]', "main"];

/**
 * Restores the focus for keyboard users after the page changes.
 *
 * A browser drops the focus when its element is removed or moved: an answered offer, the field for
 * moves at the end of a game, a flipped board. Whoever uses the keyboard would be left nowhere.
 */
export function keepFocus(root: HTMLElement) {
  let lastFocused: HTMLElement | undefined;
  let byKeyboard = false;

  addEventListener("focusin", (event) => {
    lastFocused = event.target as HTMLElement;
  });
  for (const type of ["keydown", "pointerdown"]) {
    const onInput = () => {
      byKeyboard = type === "keydown";
      document.documentElement.classList.toggle("by-keyboard", byKeyboard);
      lastFocused = document.activeElement === document.body ? undefined : lastFocused;
    };
    addEventListener(type, onInput, { capture: true });
  }

  new MutationObserver(() => {
    if (!byKeyboard || !lastFocused || document.activeElement !== document.body) return;
    const fallbacks = FALLBACK_SELECTORS.map((selector) =>
      root.querySelector<HTMLElement>(selector),
    );
    (lastFocused.isConnected ? lastFocused : fallbacks.find(Boolean))?.focus({
      preventScroll: true,
    });
  }).observe(root, { childList: true, subtree: true });
}
