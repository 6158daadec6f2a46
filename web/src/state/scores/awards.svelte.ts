import { consult } from "../../net/http";
import type { Award, Awards } from "../../protocol/types";
import { t } from "../../words";
import { formatChips, formatNet, wholeChips } from "../../words/figures";

/** The awards of one finished game. Asking starts at once. */
export class GameAwards {
  list = $state.raw<Award[]>([]);
  problem = $state("");
  /** Done once there is an answer, or a problem. */
  answered: Promise<void>;

  constructor(
    private readonly of: "tables" | "clubs",
    private readonly code: string,
    private readonly game: number,
  ) {
    this.answered = this.#fetch();
  }

  retry(): void {
    this.answered = this.#fetch();
  }

  async #fetch(): Promise<void> {
    try {
      const { game, awards } = await consult<Awards>(`/api/${this.of}/${this.code}/awards`);
      [this.list, this.problem] = [game === this.game ? awards : [], ""];
    } catch (error) {
      this.problem = (error as Error).message;
    }
  }
}

/** An award's figure, and what that is of. */
export function figureOf({ award, figure, of }: Award): [figure: string, measure: string] {
  const written: Record<Award["award"], string> = {
    sharpest: t.ending.outOf(figure, of ?? 0),
    comeback: formatChips(Math.abs(figure)),
    biggest_hand: formatNet(figure),
    unluckiest: formatNet(-wholeChips(figure)),
    luckiest: formatNet(wholeChips(figure)),
    streak: `${figure}`,
    blackjacks: `${figure}`,
  };
  return [written[award], t.ending.measures(figure)[award]];
}
