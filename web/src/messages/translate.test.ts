import { expect, test } from "vitest";
import { gameAfter } from "../../testing/games";
import { playerArg, sideArg } from "./translate";

test("a nameless player is passed as the side, and any other by name", () => {
  const game = gameAfter("e2e4", { white: "White", black: "Black", unnamed: ["white"] });
  expect([playerArg(game, "white"), playerArg(game, "black")]).toEqual([sideArg("white"), "Black"]);
});
