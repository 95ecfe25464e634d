import { useLayoutEffect, useRef } from "preact/hooks";
import type { Side } from "../api/types";
import { Painter, type Scene } from "./painter";

export function PieceLayer({ fen, lifted, bottom }: Scene & { bottom: Side }) {
  const element = useRef<HTMLDivElement>(null);
  const painter = useRef<Painter>();

  useLayoutEffect(() => {
    painter.current = new Painter(element.current as HTMLElement, { fen, lifted }, bottom);
    return () => painter.current?.destroy();
  }, [bottom]);

  useLayoutEffect(() => {
    painter.current?.show({ fen, lifted });
  }, [fen, lifted]);

  return <div class="board-layer piece-layer" ref={element} aria-hidden="true" />;
}
