import "../panel/layout.css";
import "../panel/titled-layout.css";
import "./study.css";
import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

export interface Heading {
  title: string;
  back: { href: string; label: string };
}

interface Props extends Heading {
  solved?: boolean;
  board: ComponentChildren;
  children: ComponentChildren;
}

/** Lays out a title, a board and a panel in the same places as a lesson does. */
export function StudyLayout({ title, back, solved, board, children }: Props) {
  // On a phone, what led here may have been far below the board.
  useLayoutEffect(() => scrollTo(0, 0), []);
  return (
    <div class={solved ? "game replay titled study solved" : "game replay titled study"}>
      <div class="top">
        <h1>{title}</h1>
      </div>
      {board}
      <div class="panel">{children}</div>
      <a class="back-link" href={back.href}>
        <ArrowLeft />
        {back.label}
      </a>
    </div>
  );
}
