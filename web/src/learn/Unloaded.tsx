import { CircleAlert } from "lucide-preact";
import { Loading, Placeholder } from "../ui/states";

/** Stands in for a page of the course until it has come. */
export function Unloaded({ problem, reload }: { problem?: string; reload(): void }) {
  if (!problem) return <Loading />;
  return (
    <Placeholder alone icon={CircleAlert} title="This can't be opened" text={problem}>
      <div class="button-row">
        <button type="button" class="button primary" onClick={reload}>
          Try again
        </button>
        <a class="button" href="/learn">
          All lessons
        </a>
      </div>
    </Placeholder>
  );
}
