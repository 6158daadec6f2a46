// Amounts, numbers and dates, as the language in use writes them.
import { CHIP } from "../protocol/chips";
import { spoken } from "./spoken.svelte";

// Each is made once: a payout formats a hundred figures in one frame.
const formats = new Map<string, Intl.NumberFormat>();

/** With a real minus sign, which is as wide as a plus. */
export function formatNumber(number: number, options: Intl.NumberFormatOptions = {}): string {
  const key = spoken.locale + JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat(spoken.locale, options);
  formats.set(key, format);
  return format.format(number).replace("-", "−");
}

export const decimals = (places: number): Intl.NumberFormatOptions => ({
  minimumFractionDigits: places,
  maximumFractionDigits: places,
});

/** In English, 150000 is `1,500` and 750 is `7.50`. */
export function formatChips(amount: number): string {
  return formatNumber(amount / CHIP || 0, amount % CHIP ? decimals(2) : {});
}

export function formatNet(amount: number): string {
  return amount > 0 ? `+${formatChips(amount)}` : formatChips(amount);
}

/** The size of an estimate, such as luck, which is told in whole chips. */
export const wholeChips = (amount: number): number => Math.round(Math.abs(amount) / CHIP) * CHIP;

const CHIP_FACE = new Intl.NumberFormat("en", { notation: "compact" });

/** As on the face of a chip, in any country's casinos: `25`, `5K`, `1M`. */
export function formatBriefly(amount: number): string {
  return CHIP_FACE.format(amount / CHIP);
}

/** An amount in `room` characters: `12,500` as it is, and `1,250,000` as `1.25M`. */
export function shortChips(amount: number, room = 8): string {
  const exact = formatChips(amount);
  if (exact.length <= room) return exact;
  // Not every language has a short word for a thousand or a million, so the chip's letter stands in.
  const letter = formatBriefly(amount).replace(/[^A-Z]/g, "");
  const unit = 1000 ** (letter ? "KMBT".indexOf(letter) + 1 : 0);
  return formatNumber(amount / CHIP / unit, { maximumSignificantDigits: 4 }) + letter;
}

export function shortNet(net: number): string {
  return `${net > 0 ? "+" : "−"}${shortChips(Math.abs(net))}`;
}

/** What rounds to nothing has no sign. Without `places`, it has a decimal only if it needs one. */
export function signed(number: number, places?: number): string {
  const digits = places === undefined ? { maximumFractionDigits: 1 } : decimals(places);
  return formatNumber(number, { signDisplay: "exceptZero", ...digits });
}

/** To a tenth, or to two figures if it is small. */
export function roughly(number: number): string {
  return formatNumber(
    number,
    number < 1 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 },
  );
}

export function percent(share: number, options = decimals(0)): string {
  return formatNumber(share, { style: "percent", ...options });
}

/** Only what is certain is called 0% or 100%. */
export function chanceOf(chance: number, under = "<", over = ">"): string {
  if (chance > 0 && chance < 0.01) return under + percent(0.01);
  return chance > 0.99 && chance < 1 ? over + percent(0.99) : percent(chance);
}

/** The size of an edge, whoever has it. */
export function edgeSize(edge: number): string {
  return percent(Math.abs(edge), decimals(Math.abs(edge) < 0.1 ? 2 : 1));
}

export function seconds(ms: number): string {
  return `${formatNumber(ms / 1000, decimals(1))} s`;
}

/** Such as `0:20` or `1:05:00`. */
export function clock(ms: number): string {
  const left = Math.max(0, Math.ceil(ms / 1000));
  const [hours, minutes] = [Math.floor(left / 3600), Math.floor(left / 60) % 60];
  const two = (number: number): string => `${number}`.padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(left % 60)}`;
}

const moment = (at: number, options: Intl.DateTimeFormatOptions): string =>
  new Date(at).toLocaleString(spoken.locale, options);

export const formatDate = (at: number): string => moment(at, { dateStyle: "medium" });
export const formatDay = (at: number): string => moment(at, { day: "numeric", month: "short" });
export const formatTime = (at: number): string => moment(at, { timeStyle: "short" });

/** A rank as a card prints it. */
export const rankFace = (rank: string): string => (rank === "T" ? "10" : rank);

/** Such as `Ts 6h`, as a record has them. */
export const spelt = (cards: readonly string[]): string => cards.join(" ");

/** Such as `10-6`. */
export function ranksOf(cards: readonly string[]): string {
  return cards.map((card) => rankFace(card.charAt(0))).join("-");
}
