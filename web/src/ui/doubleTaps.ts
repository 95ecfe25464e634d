// Keeps the second tap of a double tap from pressing a control again, or whatever replaced it.
import "./double-taps.css";

/** The longest gap in a double tap. It is the default for a double click on Windows and macOS. */
const GAP_MS = 500;
/** How far from the first tap the second may land, in pixels. A square is never this small. */
const SLOP = { mouse: 8, finger: 24 };
/** A control opts in to quick repeats with `data-repeats`. In a field, they select a word. */
const REPEATS = "[data-repeats], textarea, input:not([type=checkbox], [type=file])";
const CONTROLS = "a, button, input, label, summary";

const root = document.documentElement;
const isShielded = () => root.classList.contains("shielded");

/**
 * Makes a double tap count as one tap, everywhere in the app. For a moment after a tap, an unseen
 * shield covers that spot and takes the second one. Taps elsewhere and keys are never affected.
 */
export function ignoreSecondTaps() {
  let press = { x: 0, y: 0, slop: 0, onShield: false };
  let gap: ReturnType<typeof beginGap> | undefined;

  function onPress(event: PointerEvent) {
    const { clientX: x, clientY: y, pointerType, target } = event;
    const slop = pointerType === "mouse" ? SLOP.mouse : SLOP.finger;
    // The shield is a pseudo-element, so its events go to the element that it belongs to.
    const hitShield = isShielded() && (target as Element).matches("body, dialog");
    // A busy device can deliver a press after the shield that it was made on has gone.
    const wasDelayed = !isShielded() && Boolean(gap?.covered(event));
    if (wasDelayed) event.stopPropagation();
    press = { x, y, slop, onShield: hitShield || wasDelayed };
  }

  /** The press decides, because the shield may be gone by the time that the finger lifts. */
  function onMouseEvent(event: MouseEvent) {
    const byKey = event.detail === 0;
    if (byKey) return;
    const dragged = Math.hypot(event.clientX - press.x, event.clientY - press.y) > press.slop;
    if (press.onShield) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click" && !dragged) {
      gap?.end();
      gap = beginGap(event, press.slop);
    }
  }

  addEventListener("pointerdown", onPress, { capture: true });
  addEventListener("mousedown", onMouseEvent, { capture: true });
  addEventListener("click", onMouseEvent, { capture: true });
}

/**
 * Shields the spot of a tap: at once if its control must not repeat, and otherwise as soon as that
 * control moves or something else takes its place. Returns `end`, which ends the gap early, and
 * `covered`, which tells whether the shield lay where and when a press was made.
 */
function beginGap({ clientX: x, clientY: y, target, timeStamp }: MouseEvent, slop: number) {
  const began = performance.now();
  const tapped = repeatable(target as Element);
  const position = positionOf(tapped);
  const changes = new MutationObserver(shieldIfNeeded);
  let frame = 0;
  let wasShielded = false;

  function shieldIfNeeded() {
    if (isShielded()) return;
    const nowThere = repeatable(document.elementFromPoint(x, y));
    if (tapped && nowThere === tapped && positionOf(nowThere) === position) return;
    root.style.setProperty("--shield-corner", `${y - slop}px auto auto ${x - slop}px`);
    root.style.setProperty("--shield-size", `${2 * slop}px`);
    root.classList.add("shielded");
    wasShielded = true;
  }

  /** Each frame is checked too, since scrolling moves a control without changing the page. */
  function watch() {
    if (performance.now() - began > GAP_MS) return end();
    shieldIfNeeded();
    frame = requestAnimationFrame(watch);
  }

  function end() {
    changes.disconnect();
    cancelAnimationFrame(frame);
    root.classList.remove("shielded");
  }

  function covered(press: PointerEvent) {
    const distance = Math.max(Math.abs(press.clientX - x), Math.abs(press.clientY - y));
    return wasShielded && distance < slop && press.timeStamp - timeStamp < GAP_MS;
  }

  changes.observe(document.body, { subtree: true, childList: true, attributes: true });
  watch();
  return { end, covered };
}

/** Returns the element if it may safely be tapped twice: a control that opts in, or plain text. */
function repeatable(element: Element | null): Element | null {
  return element?.closest(REPEATS) ?? (element?.closest(CONTROLS) ? null : element);
}

function positionOf(element: Element | null): string {
  const box = element?.getBoundingClientRect();
  return [box?.x, box?.y].join();
}
