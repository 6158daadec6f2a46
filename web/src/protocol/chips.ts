/** Amounts are integers in hundredths of a chip. */
export const CHIP = 100;

/** 150000 is `1,500` and 750 is `7.50`. */
export function formatChips(amount: number): string {
  const digits = amount % CHIP ? 2 : 0;
  const text = (Math.abs(amount) / CHIP).toLocaleString("en-US", { minimumFractionDigits: digits });
  return amount < 0 ? `−${text}` : text;
}

export function formatNet(amount: number): string {
  return amount > 0 ? `+${formatChips(amount)}` : formatChips(amount);
}

/** Short enough for the face of a chip: `25`, `5K`, `1M`. */
export function formatBriefly(amount: number): string {
  return (amount / CHIP).toLocaleString("en-US", { notation: "compact" });
}

export type Parsed = { value: number; problem?: never } | { value?: never; problem: string };

// Digits, either bare or in threes after one kind of separator, and perhaps one or two decimals.
const NUMBER = /^(\d+|[1-9]\d{0,2}([, '’])\d{3}(?:\2\d{3})*)(?:([.,])(\d{0,2}))?$/;

/** Whole chips as people type them. `1.000` is one to some and a thousand to others, so it fails. */
export function parseChips(typed: string): Parsed {
  const text = typed
    .normalize("NFKC")
    .trim()
    .replace(/^\p{Sc}\s*|\s*(\p{Sc}|chips?)$/giu, "");
  const [, whole, separator, point, decimals] = NUMBER.exec(text) ?? [];
  // `1,00` may as well be a thousand with a digit missing.
  if (whole === undefined || (point === "," && separator !== " ")) {
    const unclear = /^\d[\d.,\s]*$/.test(text);
    return { problem: `${unclear ? "That could mean two amounts. " : ""}Type a number, like 25.` };
  }
  if (Number(decimals)) return { problem: "Use a whole number of chips." };
  const value = Number(whole.replace(/\D/g, "")) * CHIP;
  return Number.isSafeInteger(value) ? { value } : { problem: "That is too many chips." };
}
