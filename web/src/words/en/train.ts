// The trainer.
import type { Action, Rules } from "../../protocol/types";
import { formatDay, formatNumber, percent, rankFace, roughly, seconds, signed } from "../figures";
import { capital } from "../grammar";
import { bold, type Marked } from "../markup";
import { allBut, type Cell, type Departure, type Maxim, type Section } from "../training";
import { and, commas, or, plural, positionName } from "./phrases";

const spoken = (name: string): string => (name === "A" ? "ace" : rankFace(name));

function bets(number: number): string {
  const text = roughly(number);
  return text === "1" ? "1 bet" : `${text} bets`;
}

function decks(number: number): string {
  const text = formatNumber(number);
  return plural(number, { one: `${text} deck`, other: `${text} decks` });
}

const DOING: Record<Action, string> = {
  hit: "Hitting",
  stand: "Standing",
  double: "Doubling",
  split: "Splitting",
  surrender: "Surrendering",
  insure: "Insuring",
  decline: "Declining",
};

/** Such as `2 to 6, 8 or 9`. */
function ranges(runs: string[][]): string {
  const names = runs.map((run) => run.map(spoken));
  const parts = names.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run));
  // Without the comma, `2 or 7 to ace` reads as one range.
  return parts.length === 2 && runs.flat().length > 2 ? parts.join(", or ") : or(parts);
}

function against(runs: string[][]): string {
  const ups = runs.flat();
  const missing = allBut(ups);
  if (missing) return `against anything but ${oneUp(missing)}`;
  return `against ${ups.length === 1 ? oneUp(ups.join()) : ranges(runs)}`;
}

function oneUp(up: string): string {
  return `${/[A8]/.test(up) ? "an" : "a"} ${spoken(up)}`;
}

/** Such as `stand on 13 to 16`, `hit soft 17 or less` or `split aces and 8s`. */
function play({ move, section, rows, open }: Omit<Maxim, "ups">): string {
  const verb = move === "stand" ? "stand on" : move;
  if (section === "pairs") {
    const pairs = rows.map((row) => `${spoken(row)}s`);
    return move === "split" ? `split ${and(pairs)}` : `${verb} a pair of ${or(pairs)}`;
  }
  const soft = section === "soft" ? "soft " : "";
  if (open[0] && open[1]) return `${verb} a ${section} total`;
  if (open[0]) return `${verb} ${soft}${rows.at(-1)} or less`;
  // A beginner would take "17 or more" to hold for a soft 17 too.
  if (open[1]) return `${verb} ${section} ${rows[0]} or more`;
  return `${verb} ${soft}${ranges([rows])}`;
}

function playAt(move: Action, cell: Cell | null): string {
  if (!cell) return move === "insure" ? "take insurance" : "decline insurance";
  const { section, row, up } = cell;
  return `${play({ move, section, rows: [row], open: [false, false] })} ${against([[up]])}`;
}

function sentence(clause: string, without?: Action): string {
  return without ? `When you cannot ${without}, ${clause}.` : `${capital(clause)}.`;
}

function maxim(rule: Maxim): string {
  const { ups, only, without, unless, cards, upTo } = rule;
  const but = unless?.length ? `, unless you ${or(unless)}` : "";
  const most = upTo && upTo > 2 ? `up to ${upTo}` : upTo;
  const size = cards || most ? `with ${cards ?? most} cards, ` : "";
  if (ups === "every")
    return sentence(`${size}${but ? "" : "always "}${play(rule)}${but}`, without);
  if (!ups.length) return sentence(`${size}never ${play(rule)}`);
  const where = only && ups.flat().length < 9 ? `only ${against(ups)}` : against(ups);
  return sentence(`${size}${play(rule)} ${where}${but}`, without);
}

export const train = {
  title: "Train",
  pageTitle: (screen: string) => `${screen} · Holecard`,
  back: "Back",
  done: "Done",
  connecting: "Reaching the server…",
  pitch: [bold("Learn every hand."), " What you miss comes back until you know it."] as Marked,
  costs: (cost: number): Marked =>
    cost
      ? ["Your mistakes cost about ", bold(bets(cost)), " in every 100 hands."]
      : [bold("No mistakes"), " in your latest answers."],
  more: "More ways to train",
  screens: {
    drill: "Drill",
    rules: "Rules",
    progress: "Progress",
    chart: "The chart",
    counting: "Counting",
    indices: "Index plays",
  },

  rulesNamed: (name: string) => `Rules: ${name}`,
  rulesInBrief: (rules: Rules) =>
    commas([
      decks(rules.decks),
      {
        s17: "dealer stands on 17",
        h17: "dealer hits soft 17",
        s18: "dealer draws to 18",
        no_draw: "dealer never draws",
      }[rules.dealer],
    ]),
  change: "Change",
  rulesHint: "The right move depends on the rules, so each set has its own chart and progress.",
  yourMixes: "Your own mixes",
  ruleIs: (label: string, value: string) => `${label}: ${value}`,
  butFor: (lines: string[]) => `As Vegas, but ${lines.join("; ")}`,

  topic: "What to drill",
  topics: {
    everything: "Everything",
    hard: "Hard",
    soft: "Soft",
    pairs: "Pairs",
    surrender: "Surrender",
    mistakes: "My mistakes",
  },
  topicHints: {
    everything: "The whole chart, starting with what matters most.",
    hard: "Hands with no ace that counts as 11.",
    soft: "Hands with an ace that counts as 11.",
    pairs: "Two cards of one value: split them, or not?",
    surrender: "When to give up a hand for half the bet.",
    mistakes: "Only what you have missed, until you know it.",
  },
  start: "Start a drill",

  dealer: "Dealer",
  yourHand: "Your hand",
  yourMove: "Your move",
  step: (at: number, of: number) => `${formatNumber(at)} of ${formatNumber(of)}`,
  asks: (cards: string[], up: string, count?: number) =>
    count === undefined
      ? `You have ${positionName(cards, up)}.`
      : `You have ${positionName(cards, up)}, at a true count of ${signed(count)}.`,
  firstHand: "What is the best move? A guess is fine.",
  right: (running: number) =>
    running > 2 ? `That was right: ${formatNumber(running)} in a row.` : "That was right.",
  wrong: "Not that.",
  maxim,
  figure: (move: Action, cost: number) =>
    `${DOING[move]} here costs ${percent(cost, { maximumSignificantDigits: 2 })} of your bet, on average.`,
  goOn: (move: Action) => `Press ${capital(move)} to go on.`,

  summary: {
    title: "How it went",
    score: (right: number, of: number) => `${formatNumber(right)} of ${formatNumber(of)} right`,
    cost: (before: number | undefined, after: number): Marked => {
      if (!after) return ["None of your latest answers is a mistake."];
      const now = ["Your mistakes cost about ", bold(bets(after)), " in every 100 hands"];
      if (before === undefined || bets(before) === bets(after)) return [...now, "."];
      return [...now, `, ${after < before ? "down" : "up"} from ${bets(before)}.`];
    },
    improved: "Better than before",
    missed: "Still to learn",
    flawless: "Not one mistake. The next drill moves on to other hands.",
    cleared: "You have put every mistake right.",
    again: "Drill again",
  },

  progress: {
    tooSoon: "After one drill, this shows what your mistakes cost.",
    tallies: (drilled: number, played: number) =>
      `Moves so far: ${formatNumber(drilled)} in drills, and ${formatNumber(played)} at tables.`,
    covers: (share: number) =>
      `The hands that you have met are ${percent(share)} of what a table would ask you.`,
    graph: (first: { at: number; cost: number }, last: { at: number; cost: number }) =>
      `What your mistakes cost in every 100 hands: ${bets(first.cost)} on ` +
      `${formatDay(first.at)}, and ${bets(last.cost)} on ${formatDay(last.at)}.`,
    dearest: "What costs you most",
    heatMap: "Your chart",
    heatHint:
      "Each cell has the right move, and how many of your latest answers were right. Your hand " +
      "is on the left, and the dealer’s card on top.",
    heats: { known: "Known", shaky: "Shaky", missed: "Mostly missed", unmet: "Not met yet" },
  },

  file: {
    title: "Keep it safe",
    about:
      "Progress stays in this browser. A file holds it for all rules, and loading one adds it " +
      "to what is here.",
    save: "Save to a file",
    load: "Load a file",
    loaded: (names: string[]) =>
      names.length
        ? `Loaded your progress for ${and([...new Set(names)])}.`
        : "That file is in order, but has no drills in it.",
    problems: {
      foreign: "That is not a file of Holecard’s trainer. Your progress has not changed.",
      damaged: "That file is damaged, so none of it was loaded. Your progress has not changed.",
      rules:
        "That file has house rules that this Holecard does not know. Your progress has not changed.",
      newer: "That file is from a newer Holecard than this one. Your progress has not changed.",
    },
  },

  chart: {
    title: (rules: string) => `Basic strategy: ${rules}`,
    reading:
      "Find your hand on the left, and the dealer’s card on top. A soft hand has an ace that " +
      "counts as 11.",
    withCards: (section: Section, cards: number) =>
      `With ${formatNumber(cards)} cards, these ${section} totals differ`,
    splitAces: "A split ace, which may double but not hit",
    neverInsure: "Never take insurance.",
    print: "Print",
  },

  indices: {
    working: "Working out the index plays for these rules…",
    none: "Under these rules, no count changes a move.",
    about:
      "For those who count cards: the Hi-Lo true counts at which leaving the chart pays, best " +
      "first. Gains are in smallest bets, for someone who bets from 1 to 8 of them by the count.",
    rule: ({ cell, action, basic, index, when, without }: Departure) => {
      const count = `at a count ${when === "below" ? `below ${signed(index)}` : `of ${signed(index)} or more`}`;
      return `${sentence(`${playAt(action, cell)} ${count}`, without)} Otherwise ${basic}.`;
    },
    here: (count: number, move: Action) => `The true count is ${signed(count)}, so ${move}.`,
    worth: (worth: number) => `Gains ${bets(worth)} in every 100 hands.`,
    trueCount: (count: number): Marked => ["True count ", bold(signed(count))],
    howMany: "How many plays",
    best: (number: number) => `Best ${formatNumber(number)}`,
    all: (number: number) => `All ${formatNumber(number)}`,
    drill: "Drill these",
  },

  counting: {
    about:
      "Start at 0 after a shuffle, and add each card that you see. That is the running count. " +
      "Divide it by the decks left for the true count: the higher it is, the better for you.",
    tags: "What each card adds in Hi-Lo",
    exercises: {
      countdown: { name: "Count down a deck", hint: "One card at a time, against the clock." },
      trueCount: { name: "Find the true count", hint: "Judge the decks left from the tray." },
      table: { name: "Count at a table", hint: "Play with bots, and be asked now and then." },
    },
    running: "Running count",
    askRunning: "What is the running count?",
    tableName: "Counting practice",
  },
  countdown: {
    about: "Count from 0. A few cards are kept back, since a whole deck always comes to 0.",
    speed: "Time for each card",
    ownPace: "My pace",
    start: "Start",
    stop: "Stop",
    next: "Next card",
    again: "Another deck",
    right: (count: number, ms: number) => `Right: ${signed(count)}, in ${seconds(ms)}.`,
    wrong: (count: number, given: number) => `It was ${signed(count)}, not ${signed(given)}.`,
    kept: (count: number) =>
      `These were kept back. They add ${signed(-count)}, which brings the deck to 0.`,
    fastest: (ms: number) => `Your fastest right count took ${seconds(ms)}.`,
  },
  trueCount: {
    about:
      "The tray holds the cards that have been played. Divide the running count by the decks " +
      "left, and round either way.",
    shoe: (number: number) => `The shoe began with ${decks(number)}.`,
    tray: (discarded: number, of: number) => `The tray holds ${decks(discarded)} of ${of}.`,
    marks: "Mark the decks on the tray",
    ask: "What is the true count?",
    working: (right: boolean, of: { running: number; left: number; exact: number }) =>
      `${right ? "That was right" : "Not that"}: ${signed(of.running)} with ${decks(of.left)} left is a ` +
      `true count of ${signed(of.exact)}.`,
    next: "Next",
    again: "Go again",
  },
  quiz: {
    check: "Check",
    playOn: "Play on",
    notACount: "Type a whole number, such as 3 or −2.",
    verdict: ({ running, perDeck }: { running: number; perDeck: number }, given: number) =>
      given === running
        ? `Right: ${signed(running)}. The true count is ${signed(perDeck)}.`
        : `It is ${signed(running)}, not ${signed(given)}. Count on from ${signed(running)}.`,
    score: (right: number, of: number) =>
      `${formatNumber(right)} of ${formatNumber(of)} right so far.`,
  },
};
