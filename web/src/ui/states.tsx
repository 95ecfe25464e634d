// What stands in for content that is loading, missing or out of reach.
import "./states.css";
import { CircleAlert, LoaderCircle, Lock, type LucideIcon, SearchX, Unplug } from "lucide-preact";
import type { ComponentChildren } from "preact";

export function Loading() {
  return (
    <p class="placeholder loading" role="status">
      <LoaderCircle />
      Loading…
    </p>
  );
}

interface PlaceholderProps {
  icon: LucideIcon;
  title: string;
  /** Whether it is the whole page, and so has the page's heading. */
  alone?: boolean;
  text: string;
  children?: ComponentChildren;
}

export function Placeholder({ icon: Icon, title, alone, text, children }: PlaceholderProps) {
  const Heading = alone ? "h1" : "h2";
  return (
    <div class="placeholder">
      <Icon />
      <Heading>{title}</Heading>
      <p>{text}</p>
      {children}
    </div>
  );
}

/** The answers that asking again would not change, each with its picture. */
const FINAL: Record<number, LucideIcon> = { 403: Lock, 404: SearchX, 422: CircleAlert };
const FIRST_PAGE = { href: "/", label: "Go to the first page" };

export interface LoadState {
  problem?: string;
  status?: number;
  reload(): void;
}

interface LoadingOrErrorProps extends LoadState {
  /** Says what can't be shown. */
  title: string;
  alone?: boolean;
  /** Where to go instead. */
  exit?: { href: string; label: string };
}

/** Stands in for what `useLoaded` has not brought: first as a wait, and then as the reason. */
export function LoadingOrError({
  title,
  problem,
  status = 0,
  reload,
  alone,
  exit,
}: LoadingOrErrorProps) {
  if (!problem) return <Loading />;
  const final = FINAL[status];
  const way = exit ?? (final && FIRST_PAGE);
  return (
    <Placeholder icon={final ?? Unplug} text={problem} {...{ title, alone }}>
      <div class="button-row">
        {!final && (
          <button type="button" class="button primary" onClick={reload}>
            Try again
          </button>
        )}
        {way && (
          <a class={final ? "button primary" : "button"} href={way.href}>
            {way.label}
          </a>
        )}
      </div>
    </Placeholder>
  );
}

/** What went wrong, next to the control that it concerns. */
export function Problem({ text, id }: { text?: string; id?: string }) {
  if (!text) return null;
  return (
    <p class="problem" role="alert" id={id}>
      <CircleAlert />
      {text}
    </p>
  );
}
