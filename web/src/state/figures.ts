// The coach's figures in words.
import { formatChips } from "../protocol/chips";

/** Only what is certain is called 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.01) return "<1%";
  return chance > 0.99 && chance < 1 ? ">99%" : `${Math.round(chance * 100)}%`;
}

export function signed(number: number, digits = 0): string {
  const size = Math.abs(number).toFixed(digits);
  return Number(size) ? `${number > 0 ? "+" : "−"}${size}` : size;
}

export function edgeName(edge: number): string {
  const size = Math.abs(edge) * 100;
  return `${edge < 0 ? "Player" : "House"} edge ${size.toFixed(size < 10 ? 2 : 1)}%`;
}

export function costName(cost: number): string {
  return cost ? `${formatChips(cost)} ${cost === 100 ? "chip" : "chips"}` : "a hair";
}
