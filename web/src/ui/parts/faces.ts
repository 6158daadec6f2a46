// The drawings on a card, which is 100 by 140.

/** Each suit fills about 20 by 20, around the origin. */
export const SUITS: Record<string, string> = {
  s: "M0-10.5C-3.5-5.5-9.5-2.5-9.5 2.2c0 4.8 5.8 6 8.5 2.4C-1.2 7-2 9-3.8 10.3h7.6C2 9 1.2 7 1 4.6c2.7 3.6 8.5 2.4 8.5-2.4C9.5-2.5 3.5-5.5 0-10.5z",
  h: "M0 10C-3 5-10 1-10-4.3-10-10.5-2-11.5 0-5.5 2-11.5 10-10.5 10-4.3 10 1 3 5 0 10z",
  d: "M0-11Q3.6-5 8.5 0 3.6 5 0 11-3.6 5-8.5 0-3.6-5 0-11z",
  c: "M-2.6-1.8a4.7 4.7 0 115.2 0A4.7 4.7 0 111 3.8C1.2 7 2 9 3.8 10.3h-7.6C-2 9-1.2 7-1 3.8a4.7 4.7 0 11-1.6-5.6z",
};

type Pip = [x: number, y: number];
const sides = (...rows: number[]): Pip[] =>
  rows.flatMap((y): Pip[] => [
    [-11, y],
    [11, y],
  ]);
const middle = (...rows: number[]): Pip[] => rows.map((y) => [0, y]);

/** Where the pips go, from the middle of the card. */
export const PIPS: Record<string, Pip[]> = {
  2: middle(-30, 30),
  3: middle(-36, 0, 36),
  4: sides(-32, 32),
  5: [...sides(-34, 34), ...middle(0)],
  6: sides(-36, 0, 36),
  7: [...sides(-38, 0, 38), ...middle(-19)],
  8: [...sides(-38, 0, 38), ...middle(-19, 19)],
  9: [...sides(-45, -17, 17, 45), ...middle(0)],
  T: [...sides(-48, -14, 14, 48), ...middle(-31, 31)],
};

/** What tells the court cards apart. The figure is drawn twice, head to foot. */
export const COURTS: Record<string, { hair: string; hat: string; beard?: string }> = {
  K: {
    hair: "M-10-39h20l3 19h-26z",
    hat: "M-10-38l-3-14 7 6 6-8 6 8 7-6-3 14z",
    beard: "M-8-29q8 7 16 0Q7-17 0-14-7-17-8-29z",
  },
  Q: {
    hair: "M-8-41h16q6 10 7 25h-30q1-15 7-25z",
    hat: "M-9-38l-2-9 6 3 5-8 5 8 6-3-2 9q-9-4-18 0z",
  },
  J: { hair: "M-10-39h20l2 14h-24z", hat: "M-12-37q-3-11 9-10l14-7q1 5-3 8 6 3 3 9z" },
};
