// The components for loading, empty and error states.
import "./states.css";
import { CircleAlert, LoaderCircle, Lock, type LucideIcon, SearchX, Unplug } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { t } from "../messages/translate";

export function Loading() {
  return (
    <p class="placeholder loading" role="status">
      <LoaderCircle />
      {t("ui-loading")}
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

/** The icon for each HTTP status that a retry would not change. */
const PERMANENT_ERRORS: Record<number, LucideIcon> = { 403: Lock, 404: SearchX, 422: CircleAlert };
const FIRST_PAGE = { href: "/", label: t("ui-go-to-first-page") };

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

/** Shows a spinner while `useLoaded` waits, and the reason if it fails. */
export function LoadingOrError({
  title,
  problem,
  status = 0,
  reload,
  alone,
  exit,
}: LoadingOrErrorProps) {
  if (!problem) return <Loading />;
  const permanentIcon = PERMANENT_ERRORS[status];
  const link = exit ?? (permanentIcon && FIRST_PAGE);
  return (
    <Placeholder icon={permanentIcon ?? Unplug} text={problem} {...{ title, alone }}>
      <div class="button-row">
        {!permanentIcon && (
          <button type="button" class="button primary" onClick={reload}>
            {t("ui-try-again")}
          </button>
        )}
        {link && (
          <a class={permanentIcon ? "button primary" : "button"} href={link.href}>
            {link.label}
          </a>
        )}
      </div>
    </Placeholder>
  );
}

/** Shows an error, next to the control that it concerns. */
export function Problem({ text, id }: { text?: string; id?: string }) {
  if (!text) return null;
  return (
    <p class="problem" role="alert" id={id}>
      <CircleAlert />
      {text}
    </p>
  );
}
