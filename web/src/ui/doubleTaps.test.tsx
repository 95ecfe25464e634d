import { fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, beforeAll, beforeEach, expect, test, vi } from "vitest";
import { elapse } from "../../testing/fakeServer";
import { ignoreSecondTaps } from "./doubleTaps";

const onClick = vi.fn();
const button = () => screen.getByRole("button");

/** The fake clock starts at zero in each test, whereas the stamps of events only ever rise. */
let testStart = 0;

/** jsdom stamps events by the real clock, which the fake timers do not move. */
function stamp(event: Event) {
  Object.defineProperty(event, "timeStamp", { value: testStart + performance.now() });
}

beforeAll(() => {
  for (const type of ["pointerdown", "click"]) addEventListener(type, stamp, { capture: true });
  ignoreSecondTaps();
});
beforeEach(() => {
  vi.useFakeTimers();
  testStart += 60_000;
  onClick.mockClear();
  document.elementFromPoint = button;
});
afterEach(() => elapse(1000));

/** Finds a tap's target as double-taps.css would. The tests in Chromium cover the style itself. */
function targetAt(x: number): Element {
  const { classList, style } = document.documentElement;
  const left = Number.parseFloat(style.getPropertyValue("--shield-corner").split(" ")[3] ?? "");
  const size = Number.parseFloat(style.getPropertyValue("--shield-size"));
  const isCovered = classList.contains("shielded") && x >= left && x < left + size;
  return isCovered ? document.body : button();
}

function pressAt(clientX: number, pointerType = "mouse") {
  fireEvent.pointerDown(targetAt(clientX), { clientX, pointerType });
}

function liftAt(clientX: number) {
  fireEvent.click(targetAt(clientX), { clientX, detail: 1 });
}

function tapAt(x: number, pointerType?: string) {
  pressAt(x, pointerType);
  liftAt(x);
}

const page = (repeats?: true, key = "first") => (
  <button key={key} type="button" data-repeats={repeats} onClick={onClick} />
);

test.each([
  ["mouse", 2, 450, 1],
  ["mouse", 2, 550, 2],
  ["mouse", 20, 50, 2],
  ["touch", 20, 50, 1],
  ["touch", 30, 50, 2],
])("two taps by %s, %d pixels and %d ms apart, count as %d", async (type, distance, gap, count) => {
  render(page());
  tapAt(100, type);
  await elapse(gap);
  tapAt(100 + distance, type);
  expect(onClick).toHaveBeenCalledTimes(count);
});

test("a second tap is ignored even if the finger lifts after the gap has ended", async () => {
  render(page());
  tapAt(100);
  await elapse(450);
  pressAt(100);
  await elapse(200);
  liftAt(100);
  expect(onClick).toHaveBeenCalledOnce();
});

test("keys are never held back", () => {
  render(page());
  tapAt(100);
  pressAt(100);
  fireEvent.click(button(), { detail: 0 });
  expect(onClick).toHaveBeenCalledTimes(2);
});

test("the end of a drag is no first tap", () => {
  render(page());
  pressAt(20);
  liftAt(100);
  tapAt(100);
  expect(onClick).toHaveBeenCalledTimes(2);
});

test("a control that repeats takes every tap", async () => {
  render(page(true));
  for (let taps = 0; taps < 4; taps++) {
    tapAt(100);
    await elapse(50);
  }
  expect(onClick).toHaveBeenCalledTimes(4);
});

test("whatever takes the place of such a control is shielded", async () => {
  const { rerender } = render(page(true));
  tapAt(100);
  rerender(page(true, "second"));
  await elapse(50);
  tapAt(100);
  expect(onClick).toHaveBeenCalledOnce();
});

test("such a control is shielded once it has moved, as by scrolling", async () => {
  render(page(true));
  tapAt(100);
  button().getBoundingClientRect = () => new DOMRect(0, 40, 0, 0);
  await elapse(50);
  tapAt(100);
  expect(onClick).toHaveBeenCalledOnce();
});
