import { locale, t } from "../messages/translate";

const days = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });
const times = new Intl.DateTimeFormat(locale, { timeStyle: "short" });

/** Formats an ISO timestamp for a card: today's by its time, and any other by its day. */
export function formatShortDate(timestamp: string): string {
  const date = new Date(timestamp);
  const day = days.format(date);
  return day === days.format(new Date()) ? t("today-at", { time: times.format(date) }) : day;
}
