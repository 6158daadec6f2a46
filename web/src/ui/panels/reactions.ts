import type { Reaction } from "../../protocol/types";

export const REACTIONS: Record<Reaction, [emoji: string, words: string]> = {
  cheer: ["🎉", "Yes!"],
  clap: ["👏", "Well played"],
  laugh: ["😂", "Ha!"],
  wow: ["😮", "Wow"],
  ouch: ["😬", "Ouch"],
  luck: ["🍀", "Good luck"],
};
