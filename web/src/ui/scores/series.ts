import type { RoundRecord } from "../../protocol/types";

/** A line has a dash pattern as well as a colour, and its name at its end. */
const PENS = ["#e8c67e", "#7cc7ff", "#ff9f8e", "#8ce8b0", "#cfa9ff", "#f8f3e7", "#ffb3dc"];
const DASHES = ["", "7 3", "2 3"];
const MOST_POINTS = 200;

export interface Series {
  player: string;
  colour: string;
  dash: string;
  /** Rounds played at the table, and the player's stack then. */
  points: [round: number, stack: number][];
}

/** Each player's stack from just before their first round, thinned to what a chart can show. */
export function stackSeries(records: RoundRecord[], players: string[]): Series[] {
  const played = records.filter((record) => !record.void);
  const lines = new Map<string, Series["points"]>();
  played.forEach((record, index) => {
    for (const { player, stack, net } of record.seats) {
      const points = lines.get(player) ?? [];
      // A stack stays level while its player sits out, and jumps with a rebuy.
      const last = points.at(-1);
      if (last && last[0] < index) points.push([index, last[1]]);
      if (last?.[1] !== stack - net) points.push([index, stack - net]);
      points.push([index + 1, stack]);
      lines.set(player, points);
    }
  });
  return [...lines]
    .filter(([player]) => players.includes(player))
    .map(([player, points], index) => {
      const step = Math.ceil(points.length / MOST_POINTS);
      return {
        player,
        colour: PENS[index % PENS.length] ?? "",
        dash: DASHES[index % DASHES.length] ?? "",
        points: points.filter((_, at) => at % step === 0 || at === points.length - 1),
      };
    });
}

/** Heights as near `wanted` as can be while at least `gap` apart and at most `bottom`. */
export function spreadOut(wanted: number[], gap: number, bottom: number): number[] {
  const order = wanted.map((y, index) => ({ y, index })).sort((a, b) => a.y - b.y);
  const placed = [...wanted];
  let above = -Infinity;
  order.forEach(({ y, index }, rank) => {
    above = Math.min(Math.max(y, above + gap), bottom - gap * (order.length - 1 - rank));
    placed[index] = above;
  });
  return placed;
}
