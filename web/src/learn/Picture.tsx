// The course's still pictures: the diagram of a lesson's page, and the legend of the pieces.

import { Diagram } from "../board/Diagram";
import { centerOf } from "../board/geometry";
import { PieceIcon } from "../board/PieceIcon";
import { PIECE_NAMES, placementOf } from "../board/pieces";
import { pieceArg, t } from "../messages/translate";
import type { PagePicture } from "./api";
import { Tokens } from "./Tokens";

const MIN_THUMBNAIL_SQUARES = 5;
/**
 * The diagram's SVG unit is one square, and WebKit draws no font smaller than one unit. So the
 * coordinates are laid out this many times too large, and then scaled down.
 */
const TEXT_UNITS = 50;

/**
 * Draws `picture`, a position and its marks from a lesson's page, with coordinates. A thumbnail has
 * no coordinates, and is cropped to where something happens.
 */
export function Picture({ picture, thumbnail }: { picture: PagePicture; thumbnail?: boolean }) {
  const viewBox = thumbnail ? cropOf(picture) : undefined;
  return (
    <Diagram fen={picture.fen} marking={{ ...picture, tone: "neutral" }} viewBox={viewBox}>
      <Tokens {...picture} bottom="white" />
      {!thumbnail && <Coordinates />}
    </Diagram>
  );
}

/** Returns the SVG view box around the marked squares, or else around the pieces. */
function cropOf(picture: PagePicture): string | undefined {
  const { fen, squares, crosses, arrows, last_move, check } = picture;
  const marked = [squares, crosses, ...arrows, last_move, check ?? []].flat();
  const used = marked.length > 0 ? marked : [...placementOf(fen).keys()];
  if (used.length === 0) return undefined;
  const points = used.map((square) => centerOf(square, "white"));
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const extent = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;
  const size = Math.max(MIN_THUMBNAIL_SQUARES, extent(xs), extent(ys));
  const start = (values: number[]) => {
    const centred = Math.floor(Math.min(...values) - (size - extent(values)) / 2);
    return Math.min(Math.max(centred, 0), 8 - size);
  };
  return `${start(xs)} ${start(ys)} ${size} ${size}`;
}

/** The coordinates stand outside the board, where they can be large enough to print. */
function Coordinates() {
  return (
    <g class="coordinates" transform={`scale(${1 / TEXT_UNITS})`}>
      {[..."abcdefgh"].flatMap((file, index) => [
        <text key={file} x={(index + 0.5) * TEXT_UNITS} y={8.42 * TEXT_UNITS}>
          {file}
        </text>,
        <text key={index} x={-0.26 * TEXT_UNITS} y={(7.63 - index) * TEXT_UNITS}>
          {index + 1}
        </text>,
      ])}
    </g>
  );
}

/** The six pieces in both colours, with their names. */
export function Legend() {
  return (
    <ul class="legend" aria-label={t("course-legend")}>
      {Object.values(PIECE_NAMES).map((name) => (
        <li key={name}>
          <span>
            <PieceIcon side="white" name={name} />
            <PieceIcon side="black" name={name} />
          </span>
          {t("course-legend-piece", { piece: pieceArg(name) })}
        </li>
      ))}
    </ul>
  );
}
