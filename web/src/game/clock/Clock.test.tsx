import { render, screen } from "@testing-library/preact";
import { beforeEach, expect, test, vi } from "vitest";
import { elapse } from "../../../testing/fakeServer";
import { sideArg, t } from "../../messages/translate";
import { playSound } from "../../ui/sound";
import { Clock } from "./Clock";
import {
  type Clocks,
  describeClocks,
  formatClock,
  freeze,
  recordArrival,
  secondsLeft,
} from "./clockReading";

vi.mock("../../ui/sound");

beforeEach(() => {
  vi.clearAllMocks();
  vi.useFakeTimers();
});

function arriving(white: number, running: Clocks["running"] = "white"): Clocks {
  const clocks = { white, black: 60, increment: 0, running };
  recordArrival(clocks);
  return clocks;
}

const shown = () => screen.getByRole("timer").textContent;

test.each([
  [5400, "1:30:00"],
  [3599.9, "59:59"],
  [65, "1:05"],
  [10, "0:10"],
  [9.99, "0:09.9"],
  [0, "0:00.0"],
])("%d seconds show as %s", (seconds, text) => {
  expect(formatClock(seconds)).toBe(text);
});

test("only the running clock counts down, whatever happens to the time of day", async () => {
  const clocks = arriving(60);
  await elapse(1500);
  vi.setSystemTime(Date.now() - 3_600_000);
  expect([secondsLeft(clocks, "white"), secondsLeft(clocks, "black")]).toEqual([58.5, 60]);
});

test("only the server says that the time is up", async () => {
  const { rerender } = render(<Clock clocks={arriving(0.3)} side="white" own />);
  await elapse(5000);
  expect(shown()).toBe("0:00.1");
  rerender(<Clock clocks={arriving(0, null)} side="white" own />);
  expect(shown()).toBe("0:00.0");
});

test.each([
  [true, 1],
  [false, 0],
])("at ten seconds, a clock with own=%s gives %d warnings", async (own, warnings) => {
  render(<Clock clocks={arriving(12)} side="white" own={own} />);
  await elapse(6000);
  expect(shown()).toBe("0:06.0");
  expect(playSound).toHaveBeenCalledTimes(warnings);
  const warning = t("gamepage-clock-ten-seconds", { side: sideArg("white") });
  expect(screen.queryAllByText(warning)).toHaveLength(warnings);
});

test("a frozen clock stands still, gives no warning, and says why", async () => {
  const frozen = freeze(arriving(11), performance.now());
  render(<Clock clocks={frozen} side="white" own />);
  await elapse(60_000);
  expect(shown()).toBe("0:11");
  expect(playSound).not.toHaveBeenCalled();
  expect(describeClocks(frozen)).toContain(t("gamepage-clock-frozen"));
});

test.each([
  [125.9, "White has 2 minutes and 5 seconds."],
  [61, "White has 1 minute and 1 second."],
  [5400, "White has 90 minutes."],
  [0.4, "White has less than a second."],
  [0, "White has no time left."],
])("%d seconds are read out as: %s", (seconds, text) => {
  expect(describeClocks(arriving(seconds, null))).toBe(`${text} Black has 1 minute.`);
});
