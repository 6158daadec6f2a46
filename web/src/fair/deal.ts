/** Which cards a round's seeds and shoe must give. `crypto.subtle` is missing on plain HTTP. */

import { hmac } from "@noble/hashes/hmac.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const CARDS = [..."A23456789TJQK"].flatMap((rank) => [..."cdhs"].map((suit) => rank + suit));

export interface Deal {
  server_seed: string;
  table: string;
  round: number;
  shoe: readonly number[];
  seeds: { [seat: string]: string };
}

/** Null if this is not a seed. */
export function hashOf(seed: string): string | null {
  return /^[0-9a-f]{64}$/.test(seed) ? bytesToHex(sha256(hexToBytes(seed))) : null;
}

export function inSeatOrder(bySeat: { [seat: string]: string }): string {
  return Object.entries(bySeat)
    .sort(([one], [other]) => Number(one) - Number(other))
    .map(([seat, hex]) => `${Number(seat)}:${hex}`)
    .join(",");
}

function dealKey(deal: Deal): Uint8Array {
  const lines = ["holecard/1", deal.table, deal.round, deal.shoe.join(), inSeatOrder(deal.seeds)];
  return hmac(sha256, hexToBytes(deal.server_seed), utf8ToBytes(lines.join("\n")));
}

/** Each call of the result draws the next card. */
export function drawer(deal: Deal, decks: number): () => string {
  const key = dealKey(deal);
  let cards = laidOut(deal.shoe);
  let discards = laidOut(deal.shoe.map((held) => decks - held));
  let drawn = 0;
  return () => {
    if (!cards.length) {
      cards = discards.length ? discards : laidOut(CARDS.map(() => decks));
      discards = [];
    }
    const number = new Uint8Array(4);
    new DataView(number.buffer).setUint32(0, drawn++);
    const index = hmac(sha256, key, number).reduce((rest, n) => (rest * 256 + n) % cards.length, 0);
    return cards.splice(index, 1).join();
  };
}

function laidOut(counts: readonly number[]): string[] {
  return CARDS.flatMap((card, index) => Array<string>(counts[index] ?? 0).fill(card));
}
