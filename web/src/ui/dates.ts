const days = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" });
const times = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });

/** A past moment, short enough for a card: today's by its time, and any other by its day. */
export function formatShortDate(moment: string): string {
  const date = new Date(moment);
  const day = days.format(date);
  return day === days.format(new Date()) ? `Today, ${times.format(date)}` : day;
}
