import type { ComponentChildren } from "preact";
import { useRequest } from "../api/useRequest";
import { Dialog } from "./Dialog";
import { Problem } from "./states";

interface Props {
  title: string;
  /** The labels of the two answers. */
  yes: string;
  no: string;
  request(): Promise<void>;
  onClose(): void;
  children: ComponentChildren;
}

/** Asks before a request that cannot be undone, and stays open if that fails. */
export function Confirm({ title, yes, no, request, onClose, children }: Props) {
  const { run, problem } = useRequest();
  const button = (
    <button type="button" class="button danger" onClick={() => run(() => request().then(onClose))}>
      {yes}
    </button>
  );
  return (
    <Dialog title={title} closeLabel={no} actions={button} onClose={onClose}>
      <p>{children}</p>
      <Problem text={problem} />
    </Dialog>
  );
}
