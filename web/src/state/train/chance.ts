/** From 0 up to 1, as `Math.random` gives. Tests pass a seeded one. */
export type Random = () => number;

export function pick<T>(items: readonly T[], random: Random, weigh?: (item: T) => number): T {
  const weights = items.map(weigh ?? (() => 1));
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  const index = weights.findIndex((weight) => (left -= weight) < 0);
  return items.at(index) as T;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const places = items.map((item) => ({ item, place: random() }));
  return places.sort((a, b) => a.place - b.place).map(({ item }) => item);
}

/** A whole number from `low` to `high`, both included. */
export function between(low: number, high: number, random: Random): number {
  return low + Math.floor(random() * (high - low + 1));
}
