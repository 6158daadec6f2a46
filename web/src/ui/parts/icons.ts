/** Strokes on a 24 by 24 grid. */
export const ICONS = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  invite: "M6 8a3.5 3.5 0 107 0 3.5 3.5 0 00-7 0M3 20c0-7 13-7 13 0M19 8v6M16 11h6",
  chat: "M6 5h12a2 2 0 012 2v8a2 2 0 01-2 2h-6l-5 4v-4H6a2 2 0 01-2-2V7a2 2 0 012-2z",
  scores: "M4 20v-8h5v8M9 20V5h6v15M15 20V9h5v11M3 20h18",
  history: "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 2",
  host: "M5 18L3.5 7l5 4L12 5l3.5 6 5-4L19 18z",
  help: "M3 12a9 9 0 1018 0 9 9 0 00-18 0M9.5 9.5c.5-3 5.5-2.5 5 .5-.3 1.5-2.5 1.5-2.5 3.5M12 16.7v.1",
  sound: "M4 10v4h3l5 4V6l-5 4zM16 9c1.5 1.5 1.5 4.5 0 6M18.5 6.5c3 3 3 8 0 11",
  muted: "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5",
  phone: "M9 3h6a2 2 0 012 2v14a2 2 0 01-2 2H9a2 2 0 01-2-2V5a2 2 0 012-2zM11 18h2",
  tv: "M3 5h18v12H3zM8 21h8",
  leave: "M10 4H5v16h5M15 8l4 4-4 4M9 12h10",
  bot: "M5 9h14v10H5zM12 9V5M9 13v2M15 13v2M2 13v2M22 13v2",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  pause: "M9 6v12M15 6v12",
  play: "M8 5l11 7-11 7z",
  check: "M5 13l4.5 4.5L19 7",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
};

export type IconName = keyof typeof ICONS;
