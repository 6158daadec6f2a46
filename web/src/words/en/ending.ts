// The end of the night: the podium, the awards, and their picture.
import type { Award } from "../../protocol/types";
import { plural } from "./phrases";

export const ending = {
  podium: "Podium",
  more: (people: number) => `and ${people} more`,
  awards: "Awards",
  share: "Share a picture",
  save: "Save a picture",
  failed: "The picture could not be made. Try again.",
  /** Each is read as: its title, the name, the figure, and then what the figure is. */
  titles: {
    sharpest: "Sharpest",
    comeback: "Best comeback",
    biggest_hand: "Biggest hand",
    unluckiest: "Unluckiest",
    luckiest: "Luckiest",
    streak: "Hottest streak",
    blackjacks: "Most blackjacks",
  } satisfies Record<Award["award"], string>,
  outOf: (right: number, of: number) => `${right} of ${of}`,
  /** What each award's figure is of. */
  measures: (figure: number): Record<Award["award"], string> => ({
    sharpest: "moves right",
    comeback: "won back",
    biggest_hand: "in one round",
    unluckiest: "by bad luck",
    luckiest: "by luck",
    streak: plural(figure, { one: "win in a row", other: "wins in a row" }),
    blackjacks: plural(figure, { one: "blackjack", other: "blackjacks" }),
  }),
};
