// German, with "du". Model-written, and not yet checked by a native speaker.
import type { Catalogue } from "..";
import type { StakedHand } from "../../fair";
import { count, points, type Total } from "../../protocol/cards";
import { CHIP } from "../../protocol/chips";
import type { Action, Request } from "../../protocol/types";
import {
  chanceOf,
  clock,
  decimals,
  edgeSize,
  formatChips as chips,
  formatDate,
  formatDay,
  formatNet,
  formatNumber,
  percent,
  rankFace,
  ranksOf,
  roughly,
  seconds,
  signed,
  spelt,
} from "../figures";
import { among, capital, grammarOf } from "../grammar";
import { bold, code, isolated, type Marked, person, SLOT, small, unseen } from "../markup";
import type { Limits, WhichRound } from "../shapes";
import { allBut, type Cell, type Maxim } from "../training";

const { and, or, peopleIn, plural } = grammarOf("de");

const MOVES = {
  hit: "Karte",
  stand: "Halten",
  double: "Doppeln",
  split: "Teilen",
  surrender: "Aufgeben",
  insure: "Versichern",
  decline: "Ablehnen",
};
const RANKS: Record<string, string> = { A: "Ass", T: "10", J: "Bube", Q: "Dame", K: "König" };
const SUITS: Record<string, string> = { c: "Kreuz", d: "Karo", h: "Herz", s: "Pik" };
const SIDE_BETS = { pairs: "Paare", poker: "Poker" };
const HITS = {
  suited: "Perfektes Paar",
  coloured: "Farbpaar",
  mixed: "Gemischtes Paar",
  suited_trips: "Perfekter Drilling",
  straight_flush: "Straight Flush",
  trips: "Drilling",
  straight: "Straße",
  flush: "Flush",
};
const FORMATS = { party: "Party", marathon: "Marathon", knockout: "K.-o.-Turnier" };
const STATUSES = {
  verified: "Geprüft",
  seed_dropped: "Seed fehlt",
  voided: "Annulliert",
  rolled_back: "Zurückgesetzt",
  unchecked: "Ungeprüft",
  failed: "Prüffehler",
};
const SUBJECTS = {
  name: "Dein Name",
  table_name: "Der Tischname",
  club_name: "Der Clubname",
  message: "Die Nachricht",
};
const REQUESTS: Partial<Record<Request["type"], string>> = {
  withdraw: "Das Zurücknehmen",
  chat: "Deine Nachricht",
  react: "Deine Reaktion",
  rebuy: "Dein Rebuy",
};
const CHANGED = "änderte sich, nachdem sich der Tisch auf die Runde festgelegt hatte.";

const doing = (move: Action) => (move === "hit" ? "Ziehen" : MOVES[move]);
const verb = (move: Action) => doing(move).toLowerCase();
const counted = (number: number, one: string, other: string) =>
  `${formatNumber(number)} ${plural(number, { one, other })}`;
const jetons = (amount: number) => `${chips(amount)} ${amount === CHIP ? "Jeton" : "Jetons"}`;
const rounds = (number: number) => counted(number, "Runde", "Runden");
const decks = (number: number) => counted(number, "Deck", "Decks");
const bets = (number: number) =>
  roughly(number) === "1" ? "1 Einsatz" : `${roughly(number)} Einsätze`;
const stakes = ({ min_bet, max_bet }: Limits) => `${chips(min_bet)} bis ${chips(max_bet)}`;
const total = ({ total, soft }: Total) => (soft && total < 21 ? `Soft ${total}` : `${total}`);
const upCard = (dealer: Total) => (dealer.soft ? "Ass" : dealer.total);
const rank = (name: string) => RANKS[name] ?? name;
const card = (name: string | null) =>
  name === null ? "eine verdeckte Karte" : `${SUITS[name.charAt(1)]} ${rank(name.charAt(0))}`;
const position = (cards: readonly string[], up: string) =>
  `${ranksOf(cards)} (${total(count(cards))}) gegen ${points(up) === 1 ? "Ass" : points(up)}`;
const cost = (amount: number) => (amount ? jetons(amount) : "einen Hauch");
const edge = (size: number) => `${size < 0 ? "Spielervorteil" : "Hausvorteil"} ${edgeSize(size)}`;
const toStage = (stage: number | null) => (stage ? `in Phase ${stage}` : "ins Finale");
const ordinal = (place: number) => `${place}.`;
const tooMany = (what: string) =>
  `Zu viele ${what} von deiner Adresse. Warte kurz und versuch es noch einmal.`;
const unclear = (why: string) =>
  `Das lässt sich als zwei Beträge lesen: ${why}. Gib nur Ziffern ein, etwa 25 oder 1000.`;

function round(which: WhichRound): string {
  if ("record" in which) return `Protokoll ${which.record}`;
  return `Runde ${which.round}${which.game === null ? "" : ` von Spiel ${which.game}`}`;
}

function request(sent: Request): string {
  if (sent.type === "act") return `„${MOVES[sent.action as Action]}“`;
  return sent.type === "bet"
    ? `Einsatz von ${chips(sent.amount)}`
    : (REQUESTS[sent.type] ?? "Deine Anfrage");
}

// The coach's reasons.
const often = (chance: number) => `in ${chanceOf(chance, "unter ", "über ")} der Fälle`;
const exactly = (share: number) => percent(share, decimals(1));
const twoHands = (p: { up: string; rank: string }, does: string) =>
  `Gegen ${rank(p.up)} ${does} zwei Hände, die je mit ${rank(p.rank)} beginnen, im Schnitt`;
const standing = (p: Total & { wins: number; slim?: boolean }) =>
  `Halten mit ${total(p)} gewinnt ${p.slim ? "nur " : ""}${often(p.wins)}`;
const risk = (bust: number) =>
  `also lohnt eine Karte, auch wenn du dich ${often(bust)} überkaufst.`;
const splitAce = (hand: Total, how: string) =>
  `Ein geteiltes Ass bekommt nur durch Doppeln eine Karte. Das ist ${how} als Halten mit ${total(hand)}.`;
const insurance = (chance: number, verdict: string) =>
  `Der Dealer hat in ${exactly(chance)} der Fälle Blackjack. Die Versicherung braucht mehr als ein Drittel und ${verdict}.`;
const better = (p: { basic: Action; best: Action }, by: string) =>
  `Die Basisstrategie sagt ${doing(p.basic)}, doch mit den restlichen Karten ist ${doing(p.best)} um ${by} besser.`;

// The verdicts.
const layout = (hands: readonly StakedHand[]) =>
  and(hands.map((hand) => `${spelt(hand.cards)} für ${chips(hand.bet)}`));
const differs = <Value>(p: { stated: Value; right: Value }, words: (value: Value) => string) =>
  `ist ${words(p.stated) || "leer"}, müsste aber ${words(p.right) || "leer"} sein.`;

// The trainer's rules of thumb.
function ranges(runs: string[][]): string {
  const parts = runs.flatMap((run) =>
    run.length > 2 ? `${rank(run[0] ?? "")} bis ${rank(run.at(-1) ?? "")}` : run.map(rank),
  );
  return or(parts);
}

function against(runs: string[][]): string {
  const ups = runs.flat();
  const missing = allBut(ups);
  return missing ? `gegen alles außer ${rank(missing)}` : `gegen ${ranges(runs)}`;
}

function hands({ section, rows, open }: Pick<Maxim, "section" | "rows" | "open">): string {
  if (section === "pairs") return and(rows.map((row) => `${rankFace(row)}-${rankFace(row)}`));
  const kind = section === "soft" ? "Soft" : "Hard";
  if (open[0] && open[1]) return `${kind}-Hände`;
  if (open[0]) return `${kind} ${rows.at(-1)} oder weniger`;
  return open[1] ? `${kind} ${rows[0]} oder mehr` : `${kind} ${ranges([rows])}`;
}

function playAt(move: Action, cell: Cell | null): string {
  if (!cell) return move === "insure" ? "Versichern" : "Nicht versichern";
  return `${hands({ ...cell, rows: [cell.row], open: [false, false] })} gegen ${rank(cell.up)}: ${verb(move)}`;
}

const lacking = (without?: Action) => (without ? `, wenn du nicht ${verb(without)} kannst` : "");

function maxim(rule: Maxim): string {
  const { move, ups, only, without, unless, cards, upTo } = rule;
  const but = unless?.length ? `, sofern nicht ${or(unless.map(doing))} besser ist` : "";
  const most = upTo && upTo > 2 ? `bis zu ${upTo}` : upTo;
  const held = `${hands(rule)}${cards || most ? ` mit ${cards ?? most} Karten` : ""}`;
  if (ups === "every")
    return `${held}: ${but ? "" : "immer "}${verb(move)}${but}${lacking(without)}.`;
  if (!ups.length) return `${held}: nie ${verb(move)}.`;
  const where = `${only && ups.flat().length < 9 ? "nur " : ""}${against(ups)}`;
  return `${held}: ${where} ${verb(move)}${but}${lacking(without)}.`;
}

export default {
  sides: {
    hits: HITS,
    about: {
      pairs: "Deine ersten zwei Karten haben denselben Rang.",
      poker: "Deine ersten zwei Karten und die offene Karte des Dealers bilden eine Pokerhand.",
    },
    terms:
      "Eine Nebenwette reicht von 1 Jeton bis zu deinem Einsatz. Ihr bester Treffer zahlt, egal wie die Hand ausgeht.",
    pays: (odds) => `${odds} zu 1`,
    payTables: "Quoten",
    main: "Einsatz",
    amount: (bet) => `Betrag für ${SIDE_BETS[bet]}`,
    chosen: (bet) => `Nebenwette ${SIDE_BETS[bet]}`,
    upTo: (high) => `Setze Jetons, bis zu ${chips(high)}.`,
    staked: (bet, stake) => `${chips(stake)} auf ${SIDE_BETS[bet]}.`,
    summary: (bet, stake, line) => `${chips(stake)} auf ${SIDE_BETS[bet]}${line && `: ${line}`}`,
    none: "An diesem Tisch gibt es keine Nebenwetten.",
    bothHit: "Beide treffen",
    missed: "Kein Treffer",
    youHit: (hit, wins) => `${hit}: Deine Nebenwette gewinnt ${chips(wins)}.`,
    theyHit: (who, hit, wins) =>
      `${hit}: ${isolated(who)} gewinnt ${chips(wins)} mit der Nebenwette.`,
    fullShoe: (size) => `${edge(size)} bei vollem Schlitten`,
    cardsLeft: (size) => `${edge(size)} mit den restlichen Karten`,
    edgeNow: (bet, size) => [bold(`${SIDE_BETS[bet]}:`), ` ${edge(size)}`],
    favoured: (bet, size) => [
      bold(`Selten: Die restlichen Karten sprechen für ${SIDE_BETS[bet]}.`),
      ` ${edge(size)}.`,
    ],
    nextCircle: "Nächstes Einsatzfeld",
    recap: "Nebenwetten",
    recapLine: (staked, worth) =>
      `Nebenwetten über insgesamt ${chips(staked)} waren im Schnitt ${worth} wert.`,
  },
  spots: {
    add: "Weitere Hand",
    drop: (hand) => `Hand ${hand} abgeben`,
    held: (held) => `${held} Hände`,
    hand: (hand) => `Hand ${hand}`,
    named: (who, hand) => `${isolated(who)}, Hand ${hand}`,
    betOn: (hand) => `Einsatz auf Hand ${hand}`,
    insure: (hand) => `Hand ${hand} versichern?`,
    ahead: (hand) => `Du kannst für Hand ${hand} vorwählen.`,
    about: (most) =>
      `Du kannst bis zu ${most} Hände aus einem Stack spielen, jede auf einem eigenen Platz.`,
    take: (seat) => `Weitere Hand auf Platz ${seat}`,
    giveUp: "Abgeben",
  },
  club: {
    formats: FORMATS,
    ordinal,
    missing: "Diesen Club gibt es nicht",
    missingHint: "Frag die Spielleitung nach dem Link.",
    cannotOpen: "Dieser Club lässt sich nicht öffnen",
    banned: "Du bist in diesem Club gesperrt",
    bannedHint: "Nur die Spielleitung kann die Sperre aufheben. Dann öffnet sich diese Seite.",
    sections: "Der Club",
    tabs: { now: "Jetzt", season: "Saison", games: "Spiele", members: "Leute" },
    panels: {
      invite: "Leute einladen",
      start: "Spiel wählen",
      claim: "Wer bist du?",
      menu: "Menü",
    },
    you: "Du",
    find: "Namen suchen",
    noneFound: "So heißt hier niemand.",
    showAll: (people) => `Alle ${people} zeigen`,
    wall: "Großbild öffnen",
    wallHint:
      "Das Großbild ist für Fernseher oder Beamer: erst der QR-Code, dann Rangliste und Podest.",
    lockedHint: "Der Club ist geschlossen. Neue können nur zuschauen.",
  },
  door: {
    join: "Beitreten",
    welcome: "Dem Club beitreten",
    welcomeHint: "Gib deinen Namen ein. Zum Spielstart bekommst du einen Platz.",
    partyHint: "Gib deinen Namen ein, und du bekommst sofort einen Platz.",
    lateHint: "Tritt jetzt für das nächste Spiel bei und schau so lange zu.",
    founder: "Dein Club ist eröffnet",
    organising: (ready) => `${counted(ready, "Person ist", "Leute sind")} bereit`,
    founderHint: "Gib deinen Namen ein, um mitzuspielen, oder leite nur das Spiel.",
    locked: "Nur für Mitglieder",
    lockedHint: "Dieser Club nimmt niemanden auf. Zuschauen kannst du trotzdem.",
    before: "Schon Mitglied? Das bin ich",
    thatsMe: (who) => `Ich bin ${isolated(who)}, auf einem neuen Gerät`,
    claimHint:
      "Tippe auf deinen Namen. Die Spielleitung bestätigt, und deine Ergebnisse kommen mit.",
    claiming: (who) => `Bist du ${isolated(who)}?`,
    claimingHint: "Zeig diese Ziffern der Spielleitung. Sie sieht dieselben auf ihrem Bildschirm.",
    digits: "Deine Ziffern",
    notMe: "Unter anderem Namen beitreten",
    unanswered: "Deine Anfrage wurde abgelehnt oder blieb unbeantwortet. Du kannst erneut fragen.",
    asks: (digits) => ["auf einem neuen Gerät: ", bold(digits)],
  },
  waiting: {
    in: (who) => `Du bist dabei, ${isolated(who)}`,
    inHint: (organisers) =>
      `Du kommst an deinen Tisch, sobald ${organisers.length && organisers.length < 3 ? or(organisers.map(isolated)) : "die Spielleitung"} ein Spiel startet.`,
    hello: (who) => `Hallo, ${isolated(who)}`,
    outHint: "Du setzt aus.",
    organiserHint: (others) =>
      others
        ? `${counted(others, "weitere Person ist", "weitere sind")} bereit. Starte, wenn alle da sind.`
        : "Lade Leute ein oder probiere ein Spiel gegen Bots.",
    ready: "Ich bin dabei",
    sitOut: "Aussetzen",
    sitOutNext: "Nächstes Spiel aussetzen",
    readyNext: "Beim nächsten Spiel dabei",
    choose: "Spiel wählen",
    room: (people) => `Warteraum · ${people} bereit`,
    empty: "Noch ist niemand bereit.",
  },
  progress: {
    about: (format, stage, stages) =>
      format !== "knockout"
        ? FORMATS[format]
        : `K.-o.-Turnier · ${stage < stages ? `Phase ${stage} von ${stages}` : "Finale"}`,
    isOn: (format) => `${format === "party" ? "Eine" : "Ein"} ${FORMATS[format]} läuft`,
    nextGame: "Beim nächsten Spiel bist du dabei. Schau so lange an einem Tisch zu.",
    watchAny: "Du kannst an jedem Tisch zuschauen.",
    elsewhere: "Dein Platz bleibt bis zum Ende dieser Phase auf deinem anderen Gerät.",
    playing: "Dein Tisch spielt",
    through: (stage) => `Du kommst ${toStage(stage)}`,
    throughHint: "Du wirst an deinen nächsten Tisch gebracht.",
    out: "Du bist raus",
    outHint: (place) =>
      `${place ? `Derzeit bist du auf Rang ${place}.` : "Ohne Einsatz hast du keinen Rang."} Du kannst an jedem Tisch zuschauen.`,
    done: "Dein Tisch ist fertig",
    doneHint: (place) => (place ? `Bisher bist du auf Rang ${place}.` : ""),
    stillPlaying: (tables) => `${counted(tables, "Tisch spielt", "Tische spielen")} noch`,
    startsIn: (stage) => [stage ? `Phase ${stage} beginnt in ` : "Das Finale beginnt in ", SLOT],
    endsIn: ["Endet in ", SLOT],
    left: ["noch ", SLOT],
    paused: "Von der Spielleitung pausiert",
    ending: "Die letzten Hände werden gespielt.",
    toMyTable: "Zurück an deinen Tisch",
    toClub: "Zurück zum Club",
    joinParty: "Mitspielen",
    pause: "Alle Tische pausieren",
    resume: "Weiter",
    end: "Spiel beenden",
    endSure: "Für alle beenden?",
    endHint: "Laufende Hände werden zu Ende gespielt, dann zählt der aktuelle Stand.",
    noGame: "Es läuft kein Spiel.",
  },
  place: {
    label: "Rangliste: ",
    of: (place, players) => `${ordinal(place)} von ${players}`,
    none: "Noch kein Rang",
    watching: (table) => `Zu Gast: ${table}`,
    out: "Raus",
    leader: {
      ahead: (gap) => `${gap} vorn`,
      behind: (gap) => `${gap} hinter Rang 1`,
      level: "gleichauf vorn",
    },
    cut: {
      ahead: (gap) => `${gap} über dem Cut`,
      behind: (gap) => `${gap} unter dem Cut`,
      level: "genau am Cut",
    },
    roundsLeft: (left) => (left === 1 ? "Letzte Runde" : `Noch ${left} Runden`),
    rise: (amount, left) => (left === 1 ? `gleich min. ${amount}` : `min. ${amount} in ${left}`),
  },
  leaders: {
    title: "Rangliste",
    tables: "Tische",
    soFar: "Das Spiel bisher",
    allTables: "Alle Tische",
    table: (number) => (number ? `Tisch ${number}` : "Finaltisch"),
    progress: (played, of, finished) =>
      finished
        ? "Fertig"
        : of
          ? `Runde ${Math.min(played + 1, of)} von ${of}`
          : `Runde ${played + 1}`,
    watch: "Ansehen",
    watchTable: (table) => `${table} ansehen`,
    cut: (advance) =>
      advance === 1
        ? "Pro Tisch kommt Rang 1 weiter."
        : `Pro Tisch kommen die besten ${advance} weiter.`,
    goingOn: "Über dem Cut",
    earlier: "Früher ausgeschieden",
    stage: (stage) => `Phase ${stage}`,
    out: "Raus",
    noPlace: "–",
    result: (format) => `${FORMATS[format]} · Ergebnis`,
    youWon: (shared) => (shared ? "Du teilst dir den Sieg" : "Du gewinnst"),
    came: (place, players) => `Rang ${place} von ${players} für dich`,
    won: (winners) =>
      !winners.length
        ? ["Niemand hat einen Rang"]
        : winners.length > 2
          ? [`${winners.length} teilen sich den Sieg`]
          : [...peopleIn(winners), winners.length > 1 ? " teilen sich den Sieg" : " gewinnt"],
  },
  seasons: {
    season: (season) => `Saison ${season}`,
    points: "Punkte",
    games: "Spiele",
    wins: "Siege",
    how: "Ein Rang bringt 1 Punkt, dazu 1 für jedes Mitglied hinter dir.",
    empty: "Die Saisontabelle beginnt mit dem ersten Ergebnis.",
    noGames: "Noch ist kein Spiel beendet.",
    game: ({ format, ended_at, started_at, standings }) =>
      `${FORMATS[format]} · ${formatDate(ended_at ?? started_at)} · ${standings.length} Spieler`,
    earlier: "Frühere Spiele",
  },
  organising: {
    members: (people) => counted(people, "Mitglied", "Mitglieder"),
    nameless: "Noch ohne Namen",
    organiser: "Leitung",
    ready: "Bereit",
    online: "Online",
    second:
      "Hol jemanden in die Spielleitung. Verlierst du dieses Gerät, lässt dich die Person wieder herein.",
    addSecond: "Spielleitung erweitern",
    promote: "Zur Leitung machen",
    promoteSure: "Volle Kontrolle?",
    demote: "Rolle entziehen",
    stepDown: "Zurücktreten",
    demoteSure: "Rolle beenden?",
    name: "Name in diesem Club",
    clubName: "Clubname",
    renameClub: "Umbenennen",
    saved: "Gespeichert.",
    lock: "Club schließen",
    lockHint: "Keine neuen Mitglieder. Mitglieder mit neuem Gerät können weiter anfragen.",
    newSeason: "Neue Saison starten",
    newSeasonSure: "Alle auf 0 Punkte setzen?",
    newSeasonHint: "Frühere Spiele bleiben unter „Spiele“.",
    betweenGames: "Eine neue Saison kann zwischen zwei Spielen beginnen.",
    moveHint: "Scanne das mit dem anderen Gerät, und du bist dort dasselbe Mitglied.",
  },
  planning: {
    lines: {
      party: "Kommen, gehen, nachkaufen. Der höchste Gewinn siegt.",
      marathon: "Feste Rundenzahl. Die meisten Jetons siegen.",
      knockout: "Die Besten jedes Tisches kommen ins Finale.",
    },
    marathonCaveat:
      "Ein langsamer Tisch sieht, wie die anderen endeten. Wenn das stört, spielt ein K.-o.-Turnier.",
    openEnded: "Bis du es beendest",
    about: (minutes) => `Etwa ${minutes} Min.`,
    shape: (players, tables, stages) =>
      `${players} Spieler an ${counted(tables, "Tisch", "Tischen")}${stages > 1 ? `, in ${stages} Phasen` : ""}.`,
    notPlaying: "Du spielst nicht mit.",
    more: "Dauer, Einsätze und Regeln",
    again: "Wie beim letzten Spiel",
    start: (format) => `${FORMATS[format]} starten`,
    seatsHint: "So viele sitzen höchstens an einem Tisch.",
    betSecondsHint: "Danach wird das Minimum gesetzt.",
    rebuys: { free: "Frei", host: "Du erlaubst sie", none: "Keine" },
    options: {
      minutes: {
        label: "Dauer",
        hint: "Du kannst jederzeit beenden.",
        values: (minutes) => (minutes ? counted(minutes, "Minute", "Minuten") : "Unbegrenzt"),
      },
      rounds: { label: "Runden", hint: "An jedem Tisch, in jeder Phase." },
      advance: { label: "Weiter kommen", hint: "So viele pro Tisch erreichen die nächste Phase." },
      raise_every: {
        label: "Minimum verdoppeln",
        hint: "Ein steigendes Minimum macht Tempo.",
        values: (every) => (!every ? "Nie" : every === 1 ? "Jede Runde" : `Alle ${every} Runden`),
      },
      sealed_rounds: {
        label: "Geheime Einsätze",
        hint: "Bis zum Geben sieht niemand einen Einsatz.",
        values: (last) => (!last ? "Nie" : last === 1 ? "Letzte Runde" : `Letzte ${last} Runden`),
      },
      break_seconds: {
        label: "Pause",
        hint: "Zwischen den Phasen.",
        values: (time) =>
          !time
            ? "Keine"
            : time % 60
              ? counted(time, "Sekunde", "Sekunden")
              : counted(time / 60, "Minute", "Minuten"),
      },
      bots: { label: "Bots", hint: "Zum Auffüllen." },
    },
  },
  clubRefusals: {
    not_organiser: "Das kann nur die Spielleitung.",
    not_a_member: "Tritt zuerst dem Club bei.",
    no_such_member: "Dieses Mitglied gibt es im Club nicht.",
    club_locked: "Dieser Club nimmt niemanden auf. Zuschauen kannst du trotzdem.",
    club_full: (p) => `Ein Club hat höchstens ${p.most} Mitglieder. Zuschauen kannst du trotzdem.`,
    game_full: (p) => `Ein Spiel hat höchstens ${p.most} Spieler. Zuschauen kannst du trotzdem.`,
    banned_from_club: "Die Spielleitung hat dich in diesem Club gesperrt.",
    name_taken_in_club: "So heißt schon jemand im Club. Wähle einen anderen Namen.",
    already_a_member: "Du bist schon Mitglied in diesem Club.",
    too_many_claims: "Zu viele warten auf die Spielleitung. Versuch es gleich noch einmal.",
    no_such_claim: "Diese Anfrage ist nicht mehr offen.",
    last_organiser: "Ein Club braucht eine Spielleitung. Ernenne zuerst jemand anderen.",
    game_is_on: "Es läuft ein Spiel. Beende es zuerst.",
    no_game_on: "Es läuft kein Spiel.",
    game_is_ending: "Das Spiel endet gerade.",
    too_few_entrants:
      "Ein Turnier braucht zwei Spieler, davon einen Menschen. Warte auf mehr oder nimm Bots dazu.",
  },
  coach: {
    unit: "Jetons, im Schnitt",
    bars: "Was jeder Zug im Schnitt wert ist, in Jetons",
    label: "Dein Coach",
    offer: "Ein Coach?",
    pitch: "Er zeigt den besten Zug und warum.",
    accept: "Gern",
    decline: "Später",
    working: "Die Chancen werden berechnet…",
    askAgain: "Erneut fragen",
    ask: "Coach fragen",
    review: ({ action, basic, cost: lost, position: { cards, up } }) => [
      bold(`${doing(action)} kostete dich ${cost(lost)}`),
      ` im Schnitt. Die Tabelle sagt ${doing(basic)} bei ${position(cards, up)}.`,
    ],
    evenMoney: "Even Money",
    bust: "Du überkaufst",
    dealerBust: "Dealer überkauft",
    dealerBlackjack: "Dealer-Blackjack",
    best: "Bester Zug",
    withCards: (cards) => `Mit ${cards} Karten. Bei leeren Feldern spielst du wie sonst.`,
    splitAce: "Ein geteiltes Ass, das doppeln, aber nicht ziehen darf.",
    count: (running, perDeck) => ["Count ", bold(running), " True ", bold(perDeck)],
  },
  checks: {
    statuses: STATUSES,
    round,
    failed: (which) => `${round(which)} hat die Prüfung nicht bestanden`,
    seedDropped: (which) => `Dein Seed fehlt in ${round(which)}`,
    unexplained: (which) => `${round(which)} ließ sich auch nach dem Neuladen nicht prüfen`,
    explain: "Was das heißt",
    dismiss: "Ausblenden",
    fairPlay: "Fair Play",
    eachDeal: "in jeder Runde",
    withSeed: "dein Seed zählt",
    withoutSeed: "ohne Seed",
  },
  dock: {
    reactions: "Reaktionen",
    lateBet: "Nichts ging mehr, bevor dein Einsatz ankam.",
    lateClear: "Nichts ging mehr, bevor dein Einsatz zurückgenommen war.",
    notSent: (move, first) =>
      `„${MOVES[move]}“ wurde nicht gesendet: Erst kommt „${MOVES[first]}“.`,
    ahead: "Zug vorwählen",
    onMyTurn: "vorwählen",
    addChip: (value) => `Jeton zu ${chips(value)} setzen`,
    amount: "Einsatz",
    back: "Bin zurück",
    clear: "Leeren",
    repeat: "Erneut",
    twice: "Mal 2",
    undo: "Zurück",
    allIn: "All-in",
    most: "Max",
    mostInFull: "Max: alles, bis zum Limit",
    placed: "Gesetzt",
    place: (amount) => `Setze ${amount === undefined ? "" : chips(amount)}`,
    changeTo: (amount) => `Ändern auf ${amount === undefined ? "" : chips(amount)}`,
    label: "Deine Steuerung",
    toLobby: "Zurück zur Lobby",
    takeSeat: "Platz nehmen",
    rematch: "Revanche",
    noRebuys: "An diesem Tisch gibt es keine Rebuys. Du kannst bis zum Ende zuschauen und chatten.",
    rebuyAsked: "Du hast den Host um mehr Jetons gebeten.",
    rebuy: (amount) => `${jetons(amount)} nachkaufen`,
    tooDear: "Zu wenig Jetons",
    anyway: (move) => [MOVES[move], small("\u00a0trotzdem")],
    waiting: (move) => [MOVES[move], small("\u00a0wartet")],
    evenMoney: ["Versichern", small("\u00a0Even Money")],
  },
  joining: {
    inLine: (place) => `Du wartest an ${ordinal(place)} Stelle`,
    onceUnlocked: "Du bekommst einen Platz, sobald der Host den Tisch öffnet.",
    onceFree: "Du schaust zu und bekommst den nächsten freien Platz.",
    queueForRematch: "Stell dich für die Revanche an.",
    sitForRematch: "Nimm für die Revanche Platz.",
    watching: "Du schaust zu",
    leaving: "Du gehst",
    leavingHint: "Deine Hand wird noch abgerechnet, und deine Jetons bleiben dir.",
    locked: "Dieser Tisch ist geschlossen",
    lockedHint: "Du kannst zuschauen. Bitte den Host, ihn zu öffnen.",
    full: "Dieser Tisch ist voll",
    fullHint: "Du kannst zuschauen und den nächsten freien Platz nehmen.",
    hosting: "Du bist Host",
    hostingHint: "Du musst nicht spielen, aber ein Platz ist frei.",
    welcome: (amount) => `${chips(amount)} Spieljetons zum Start. Ohne Konto.`,
    seat: "Platz",
    seatNumber: (seat) => `Platz ${seat}`,
    anySeat: "Beliebig",
    leaveLine: "Nicht mehr warten",
    sit: "Hinsetzen",
    queue: ["Hinsetzen", small("\u00a0sobald etwas frei ist")],
  },
  status: {
    waiting: (sent) => `${request(sent)} wartet`,
    waitingToBeSent: (sent, more) =>
      `${request(sent)}${more ? ` und ${more} weitere warten` : " wartet"} aufs Senden.`,
    slow: "Die Verbindung ist langsam.",
    offline: "Gesendet wird, sobald du wieder online bist.",
    sure: (move, held) => `${doing(move)} bei Hard ${held}?`,
    pressAgain: "Drück noch einmal, wenn du das willst.",
    dealersTurn: "Der Dealer ist dran",
    over: "Spiel vorbei",
    tableOver: "Dieser Tisch ist fertig",
    rematchResets: "Eine Revanche setzt alle Stacks zurück.",
    hostCanRematch: "Der Host kann eine Revanche starten.",
    lapsed: (result) => `Deine Zeit ist abgelaufen. ${result}`,
    roundOver: "Runde vorbei",
    turnOf: (who) => `${isolated(who)} ist dran`,
    waitingFor: (people) =>
      `Warten auf ${people.length > 2 ? `${people.length} Spieler` : and(people.map(isolated))}`,
    satOut: "Deine Zeit ist abgelaufen, du setzt aus.",
    nextRound: "Ab der nächsten Runde bist du dabei.",
    cannotInsure: "Zu wenig Jetons für die Versicherung.",
    willAsk: (held) => `Bei Hard ${held} wirst du erst gefragt.`,
    evenMoney: "Even Money?",
    evenMoneyHint: (certain, risked) =>
      `Sichere ${chips(certain)}. Ablehnen bringt ${chips(risked)} oder ein Remis.`,
    insurance: "Versicherung?",
    insuranceHint: (price) => `Kostet ${chips(price)}. Zahlt 2 zu 1 bei Dealer-Blackjack.`,
    yourTurn: "Du bist dran",
    facing: (hand, dealer) => `${total(hand)} gegen ${upCard(dealer)} beim Dealer`,
    splitFacing: (number, held, hand, dealer) =>
      `Hand ${number} von ${held}: ${total(hand)} gegen ${upCard(dealer)}`,
    placeBets: "Bitte setzen",
    empty: "Warten auf Spieler",
    paused: "Gegeben wird, wenn der Host fortsetzt.",
    placed: (amount) => `${chips(amount)} gesetzt`,
    broke: "Keine Jetons mehr",
    sittingOut: "Du setzt aus",
    outOfTime: "Deine Zeit ist abgelaufen.",
    yourBet: "Dein Einsatz",
    yourSealedBet: "Dein geheimer Einsatz",
    sealedHint: "Geheim bis zum Geben.",
    placedElsewhere: "Gesetzt",
    betForYou: "Setze, sonst gilt das Minimum.",
    wasBetForYou: "Das Minimum wurde für dich gesetzt.",
    away: "Du bist abwesend",
    out: "Du bist raus",
    outHint: "Du konntest das Minimum nicht zahlen.",
    limits: (limits) => `${stakes(limits)} Jetons`,
  },
  ending: {
    podium: "Podest",
    more: (people) => `und ${people} weitere`,
    awards: "Auszeichnungen",
    share: "Bild teilen",
    save: "Bild speichern",
    failed: "Das Bild ließ sich nicht erstellen. Versuch es noch einmal.",
    titles: {
      sharpest: "Klügster Kopf",
      comeback: "Bestes Comeback",
      biggest_hand: "Größte Hand",
      unluckiest: "Pechvogel",
      luckiest: "Glückspilz",
      streak: "Längste Serie",
      blackjacks: "Meiste Blackjacks",
    },
    outOf: (right, of) => `${right} von ${of}`,
    measures: (figure) => ({
      sharpest: "Zügen richtig",
      comeback: "aufgeholt",
      biggest_hand: "in einer Runde",
      unluckiest: "durch Pech",
      luckiest: "durch Glück",
      streak: plural(figure, { one: "Sieg in Folge", other: "Siege in Folge" }),
      blackjacks: plural(figure, { one: "Blackjack", other: "Blackjacks" }),
    }),
  },
  felt: {
    bringFriends: "Freunde holen",
    secondsLeft: (left) => `Noch ${counted(left, "Sekunde", "Sekunden")}`,
    minutes: (minutes) => `${minutes}′`,
    dealer: "Dealer",
    doubled: "gedoppelt",
    round: (number, of) => (of ? `Runde ${number} von ${of}` : `Runde ${number}`),
    limits: (limits) => `Einsatz ${stakes(limits)}`,
    changes: "Neues ab nächster Runde",
    queue: (people) => `${counted(people, "wartet", "warten")} auf einen Platz`,
    chips: "Jetons",
    you: "Du",
    shuffled: "Gemischt",
    shuffleNext: "Mischen folgt",
    cardsLeft: (left) => `${left} Karten`,
    shoe: (left, size) => `Schlitten: noch ${left} von ${size} Karten`,
    ready: "Bereit",
    betting: "Setzt…",
    sittingOut: "Setzt aus",
    minimum: "Minimum",
    nextRound: "Gleich dabei",
    soft: "Soft",
    bet: "Einsatz",
    staked: (amount) => `setzt ${amount}`,
    playing: "Am Zug:",
    turnPaused: "Am Zug, pausiert",
    insured: "versichert",
    bot: "Bot",
    host: "Host",
    leaving: "Geht",
    offline: "Offline",
    away: "Weg",
    out: "Raus",
    sealed: "Geheim",
    rebuying: "Kauft nach",
  },
  news: {
    said: (who, text) => `${isolated(who)}: ${text}`,
    sat: (who) => `${who} hat Platz genommen.`,
    removed: (who) => `Der Host hat ${who} entfernt.`,
    left: (who) => `${who} hat den Tisch verlassen.`,
    youMoved: (seat) => `Du sitzt jetzt auf Platz ${seat}.`,
    moved: (who, seat) => `${isolated(who)} sitzt jetzt auf Platz ${seat}.`,
    rebought: (who) => `${who} hat nachgekauft.`,
    youRebought: (amount) => `Du hast ${jetons(amount)} mehr.`,
    youWereGiven: (amount) => `Der Host hat dir ${jetons(amount)} geschenkt.`,
    given: (who, amount) => `Der Host hat ${isolated(who)} ${jetons(amount)} geschenkt.`,
    rebuyRefused: "Der Host hat deinen Rebuy abgelehnt. Frag erneut oder schau zu.",
    youHost: "Du bist jetzt Host.",
    hosts: (who) => `${who} ist jetzt Host.`,
    hostBack: "Der Host ist zurück.",
    newTerms: "Die neuen Regeln und Einstellungen gelten jetzt.",
    out: (who) => `${isolated(who)} ist raus.`,
    minimum: (amount) => `Das Minimum ist jetzt ${chips(amount)}.`,
    youWereReplaced: "Du warst weg, also ging dein Platz an jemanden, der gewartet hat.",
    youWereRemoved: "Der Host hat dich vom Tisch entfernt. Deine Jetons bleiben dir.",
    voided:
      "Die Runde ist ungültig. Der Server hat die letzten Züge verloren, alle Einsätze gingen zurück.",
    reconnecting: (why) => `Verbinde neu… ${why}`,
    linkMayChange:
      "Bleibt das so, hat sich der Link geändert. Hol dir den neuen und füge in dessen Lobby deinen Platz-Link ein, aus „Menü“, „Gerät wechseln“.",
    seatSafe: "Platz und Jetons sind sicher.",
    paused: "Vom Host pausiert",
    pausedByClub: "Von der Spielleitung pausiert",
    carryOn: "Weiter",
    lastRound: "Das ist die letzte Runde.",
    asksForRebuy: [SLOT, " möchte nachkaufen"],
    approve: "Erlauben",
    refuse: "Ablehnen",
  },
  commentary: {
    opened: "Bitte setzen.",
    shuffled: "Der Schlitten ist gemischt. Bitte setzen.",
    youGet: (name) => `Du bekommst ${card(name)}.`,
    youDraw: (name, hand) => `Du bekommst ${card(name)}: ${total(hand)}.`,
    dealerShows: (name) => `Der Dealer zeigt ${card(name)}.`,
    dealerDraws: (name, hand) => `Der Dealer zieht ${card(name)}: ${total(hand)}.`,
    dealerTurns: (name, hand) => `Der Dealer deckt ${card(name)} auf: ${total(hand)}.`,
    noBlackjack: "Der Dealer hat keinen Blackjack.",
    did: {
      hit: (who) => `${who} zieht.`,
      stand: (who) => `${who} hält.`,
      double: (who) => `${who} doppelt.`,
      split: (who) => `${who} teilt.`,
      surrender: (who) => `${who} gibt auf.`,
      insure: (who) => `${who} versichert sich.`,
    },
    result: (headline, why) => `${headline}. ${why}`.trim(),
    over: "Das Spiel ist vorbei.",
    label: "Kommentar",
    clockRunning: "Die Zeit zum Setzen läuft.",
    sure: (move, held) => `${doing(move)} bei Hard ${held}? Drück noch einmal, wenn du das willst.`,
    yourTurn: (number, hand, dealer, moves) =>
      `Du bist dran${number ? `, Hand ${number}` : ""}: ${total(hand)} gegen ${upCard(dealer)}. Du kannst ${or(moves.map(verb))}.`,
  },
  founding: {
    start: "Club gründen",
    about: {
      invite: "Ein Link für die ganze Gruppe.",
      tv: "Turniere, live auf dem großen Bildschirm.",
      scores: "Eine Saisontabelle, Abend für Abend.",
    },
    name: "Clubname",
    nameHint: "Donnerstagsrunde",
    create: "Club erstellen",
    yours: "Deine Clubs",
    members: (members) => counted(members, "Mitglied", "Mitglieder"),
    gameOn: "Spiel läuft",
    yourTable: "Du spielst",
    ready: (people) => `${people} bereit`,
  },
  game: {
    moves: MOVES,
    outcomes: {
      blackjack: "Blackjack",
      win: "Sieg",
      charlie: "Charlie",
      push: "Remis",
      lose: "Verlust",
      bust: "Über 21",
      surrender: "Aufgabe",
      void: "Ungültig",
    },
    sideBets: SIDE_BETS,
    total,
    cards: (cards) => cards.map(card).join(", "),
    presets: {
      vegas: "Vegas",
      downtown: "Downtown",
      european: "Europäisch",
      simple: "Einfach",
      showdown: "Showdown",
      strip: "Strip",
      carnival: "Karneval",
    },
    houseRules: "Hausregeln",
    blurbs: {
      vegas: "Der Klassiker: sechs Decks, 3 zu 2 und alle Züge.",
      downtown: "Zwei Decks, der Dealer zieht bei Soft 17. Kein Aufgeben.",
      european: "Der Dealer prüft nicht vorab, Doppeln nur bei 9 bis 11.",
      simple: "Nur Karte oder Halten, ein Deck. Remis geht an den Dealer.",
      showdown: "Der Dealer bleibt bei zwei Karten, 21 gewinnt sofort.",
      strip: "Nebenwetten und zwei Hände, doch Blackjack zahlt nur 6 zu 5.",
      carnival: "Nebenwetten, drei Hände, und fünf Karten gewinnen.",
    },
    ownMix: "Deine eigene Regelmischung.",
    pays: (odds) =>
      odds === "none" ? "Näher an 21 gewinnt" : `Blackjack zahlt ${odds.replace(":", " zu ")}`,
    dealer: {
      s17: "Dealer hält bei jeder 17",
      h17: "Dealer zieht bei Soft 17",
      s18: "Dealer zieht bis 18",
      no_draw: "Dealer zieht nie",
    },
    insurancePays: "Versicherung zahlt 2 zu 1",
    dealerWinsTies: "Remis geht an den Dealer",
    winsAtOnce: "21 gewinnt sofort",
    charlieWins: (cards) => `${cards} Karten gewinnen`,
    charlieHelp: (cards) =>
      `${cards} Karten, ohne sich zu überkaufen, sind ein Charlie. Nur ein Dealer-Blackjack schlägt ihn.`,
    doubleAnyCards: "Doppeln jederzeit",
    earlySurrender: "Frühes Aufgeben",
    originalBets: "Nur Grundeinsätze",
    tiesPush: "Remis: Einsatz zurück",
    edge,
    reactions: {
      cheer: "Ja!",
      clap: "Gut gespielt",
      laugh: "Ha!",
      wow: "Wow",
      ouch: "Autsch",
      luck: "Viel Glück",
    },
    sentences: (lines) => `${lines.join(". ")}.`,
  },
  results: {
    returned: "Der Einsatz ging zurück",
    surrendered: "Für den halben Einsatz aufgegeben",
    bust: (held) => `Überkauft mit ${held}`,
    charlie: (cards) => `${cards} Karten ohne Überkaufen`,
    dealerBusts: (held) => `Dealer überkauft sich mit ${held}`,
    beats: (mine, dealer) => `${mine} schlägt die ${dealer} des Dealers`,
    bothBlackjack: (lost) => `Beide haben Blackjack${lost ? ", Remis geht an den Dealer" : ""}`,
    dealerBlackjack: "Der Dealer hat Blackjack",
    tie: (held, lost) => `Beide haben ${held}${lost ? ", Remis geht an den Dealer" : ""}`,
    beaten: (mine, dealer) => `Die ${dealer} des Dealers schlägt ${mine}`,
    evenMoney: "Even Money für einen Blackjack.",
    insurancePays: (amount) => `Versicherung zahlt ${chips(amount)}`,
    insuranceLoses: (amount) => `Versicherung verliert ${chips(amount)}`,
    sidesWin: (amount) => `Nebenwetten gewinnen ${chips(amount)}`,
    sidesLose: (amount) => `Nebenwetten verlieren ${chips(amount)}`,
    handsWon: (won, held) => `${won} von ${held} Händen gewonnen`,
    voidByRollback: "Der Server hat die letzten Züge verloren, alle Einsätze gingen zurück.",
    voidByEnding: "Das Spiel endete vor dem Geben, alle Einsätze gingen zurück.",
    allReturned: "Alle Einsätze gingen zurück.",
    void: "Runde ungültig",
    even: "Plus minus null",
    youWin: (amount) => `Du gewinnst ${chips(amount)}`,
    youLose: (amount) => `Du verlierst ${chips(amount)}`,
    dealerHas: (held) => `Der Dealer hat ${held}`,
  },
  lobby: {
    tableOf: (host) => `Tisch von ${host}`,
    practiceTable: "Übung",
    openTable: "Offener Tisch",
    name: "Holecard",
    motto: "Blackjack für alle",
    badCode:
      "Ein Code hat acht Buchstaben und Ziffern, nie 0, O, 1, I oder L. Prüfe ihn oder füge den ganzen Link ein.",
    code: "Code oder Link",
    join: "Beitreten",
    title: "Holecard: Blackjack mit Freunden",
    start: "Tisch eröffnen",
    question: "Was hast du vor?",
    purposes: {
      friends: { title: "Spiel mit Freunden", line: "Bis zu sieben Leute, mit einem Link." },
      crowd: { title: "Große Runde", line: "Partys und Turniere, mit Großbild." },
      learn: { title: "Das Spiel lernen", line: "Von der ersten Hand bis zum Kartenzählen." },
    },
    pace: "Tempo",
    paces: {
      relaxed: (time) => ["Ruhig ", small(`${time} s pro Zug`)],
      steady: (time) => ["Zügig ", small(`${time} s pro Zug`)],
      quick: (time) => ["Schnell ", small(`${time} s, zugleich`)],
    },
    length: "Dauer",
    rounds: (number) => (number ? rounds(number) : "Offen"),
    learn: "Lerne in deinem Tempo",
    guidedHint: "Neu beim Blackjack? Setz dich zu zwei Bots und lass dir eine Hand erklären.",
    guided: "Hand mit Anleitung spielen",
    trainerHint: "Du kennst die Regeln? Übe den besten Zug für jede Hand, dann das Zählen.",
    trainer: "Trainer öffnen",
    primer: "Die Regeln in einer Minute",
    notLoaded: "Das wurde nicht geladen. Lade die Seite neu.",
    footer: "Nur Spielgeld. Kein Konto, keine Installation.",
    openTables: "Offene Tische",
    free: (seats) => `${seats} frei`,
    watch: "Ansehen",
    listing: (preset, limits, online) => `${preset} · ${stakes(limits)} · ${online} da`,
    more: "Mehr Tische",
    noneListed: "Gerade ist keiner gelistet. „Schnellspiel“ öffnet einen, den andere finden.",
    looking: "Suche…",
    yourName: "Dein Name",
    terms: "Einsätze, Zeiten und Hausregeln",
    hostOnly: "Host sein, ohne zu spielen",
    hostOnlyHint: "Für Laptop oder Fernseher, die den Tisch allen zeigen.",
    create: "Tisch erstellen",
    quickPlay: "Schnellspiel",
    practise: "Allein üben",
    nameless: "Gast",
    key: "Serverschlüssel",
    keyHint: "Wer hier einen Tisch oder Club eröffnet, braucht den Schlüssel. Zum Beitreten nicht.",
    backTo: "Zurück zu",
    yourTables: "Deine Tische",
    holding: jetons,
    inLine: (place) => `Wartet an ${ordinal(place)} Stelle`,
    finished: "Beendet",
    hosting: "Host",
    presets: "Spiel",
    edgeUnknown: "Hausvorteil…",
    edge: (size, amount) => [
      bold(edge(size)),
      `: Bestes Spiel ${size < 0 ? "gewinnt" : "verliert"} ${chips(amount)} von ${chips(1000 * CHIP)} gesetzten Jetons.`,
    ],
  },
  moments: {
    double: "Doppelsieg",
    allIn: "All-in",
    allInWon: "All-in-Sieg",
    streak: (wins) => `${wins} in Folge`,
    leader: "In Führung",
    out: "Raus",
    gift: (amount) => `${chips(amount)} geschenkt`,
    dealerBust: "Dealer überkauft",
    tablePaid: "Alle gewinnen",
  },
  calls: {
    blackjack: (who) => `${isolated(who)} hat Blackjack.`,
    double: (who, won) => `${isolated(who)} doppelt und gewinnt ${chips(won)}.`,
    allIn: (who, bet) => `${isolated(who)} geht mit ${chips(bet)} all-in.`,
    allInWon: (who, won) => `${isolated(who)} riskiert alles und gewinnt ${chips(won)}.`,
    streak: (who, wins) => `${isolated(who)} hat ${wins}-mal in Folge gewonnen.`,
    charlie: (who, cards) => `${isolated(who)} gewinnt mit ${cards} Karten.`,
    sideHit: (who, won) => `${isolated(who)} gewinnt ${chips(won)} mit der Nebenwette.`,
    leader: (who) => `${isolated(who)} führt jetzt am Tisch.`,
    dealerBust: (held) => `Der Dealer überkauft sich mit ${held}.`,
    tablePaid: (held) => `Der Dealer überkauft sich mit ${held} und zahlt alle aus.`,
  },
  page: {
    titles: {
      table: (table) => `${table} · Holecard`,
      turn: (table) => `● Du bist dran · ${table} · Holecard`,
      bet: (table) => `● Dein Einsatz · ${table} · Holecard`,
      tv: (table) => `${table} im TV · Holecard`,
      deadEnd: (title) => `${title} · Holecard`,
    },
    nothingHere: "Unter dieser Adresse ist nichts",
    nothingHereHint:
      "Prüfe den Link. In der Lobby kannst du einen Code eingeben oder selbst einen Tisch eröffnen.",
    badLink: "Das ist kein Link zu einem Tisch",
    badLinkHint:
      "Ein Tischcode hat acht Buchstaben und Ziffern. Prüfe den Link oder frag deinen Host noch einmal.",
    toLobby: "Zur Lobby",
    notLoaded: "Das wurde nicht geladen. Beim Neuladen behältst du deinen Platz.",
    reload: "Neu laden",
    opensLater: "Das öffnet sich, sobald der Server zurück ist.",
    banned: "Du bist an diesem Tisch gesperrt",
    bannedHint:
      "Nur der Host kann die Sperre aufheben. Dann öffnet sich diese Seite. Einen eigenen Tisch kannst du trotzdem eröffnen.",
    noTable: "Diesen Tisch gibt es nicht",
    noTableHint:
      "Frag deinen Host nach dem Code. Ein Tisch, den monatelang niemand besucht, wird abgeräumt.",
    cannotOpen: "Dieser Tisch lässt sich nicht öffnen",
    cannotOpenHint: (why) =>
      `${why} Lade die Seite neu. Hilft das nicht, melde es denen, die den Server betreiben.`,
    silent: "Der Server antwortet nicht",
    blocked: "WebSockets kommen nicht durch",
    blockedHint:
      "Der Server antwortet, doch ein Proxy oder eine Firewall blockiert WebSockets, die das Spiel braucht. Melde es denen, die den Server betreiben, oder wechsle das Netz.",
    checkNetwork: "Prüfe, ob du im selben Netz bist wie dein Host.",
    keepsTrying: (why) => `${why} Diese Seite versucht es von selbst weiter.`,
    finding: "Dein Tisch wird gesucht…",
    unreachable:
      "Der Server hat nicht geantwortet. Prüfe deine Verbindung und versuch es noch einmal.",
    unsent: { stopped: "Das wurde nicht gesendet.", too_long: "Das ist zu lang." },
    tabs: {
      invite: "Einladen",
      chat: "Chat",
      scores: "Stand",
      history: "Verlauf",
      coach: "Coach",
      host: "Host",
      clubControls: "Leiten",
      menu: "Menü",
    },
    lobby: "Lobby",
    club: "Club",
    connected: "Verbunden",
    offline: "Offline",
    locked: "Geschlossen",
    sound: "Ton",
    language: "Sprache",
    unread: (lines) => [`${lines}`, unseen(" neu")],
    panels: {
      invite: "Freunde einladen",
      chat: "Tischgespräch",
      scores: "Spielstand",
      history: "Gespielte Hände",
      host: "Tisch verwalten",
      terms: "Regeln und Einstellungen",
      seats: "Platz wechseln",
      move: "Gerät wechseln",
      help: "So wird gespielt",
      sides: "Nebenwetten",
      coach: "Coach und Strategietabelle",
      fair: "Wird fair gegeben?",
      clubScores: "Rangliste",
      clubControls: "Spielleitung",
      menu: "Menü",
    },
    close: "Schließen",
  },
  typed: {
    units: ["Jeton", "Jetons", "Chip", "Chips"],
    notANumber: "Gib eine Zahl ein, etwa 25.",
    notInThrees: unclear("Die Ziffern stehen nicht in Dreiergruppen"),
    unclearComma: unclear("Hier kann das Komma Dezimalstellen oder Tausender trennen"),
    unclearDot: unclear("Hier kann der Punkt Dezimalstellen oder Tausender trennen"),
    notWhole: "Es gibt nur ganze Jetons.",
    tooMany: "Das sind zu viele Jetons.",
    noName: "Gib zuerst deinen Namen ein, damit der Tisch weiß, wer du bist.",
    name: {
      tooLong: (most) => `Dein Name ist zu lang: höchstens ${most} Zeichen.`,
      tooHeavy: "Dein Name ist zu lang: Nimm weniger Emojis oder Akzente.",
    },
    tableName: {
      tooLong: (most) => `Der Tischname ist zu lang: höchstens ${most} Zeichen.`,
      tooHeavy: "Der Tischname ist zu lang: Nimm weniger Emojis oder Akzente.",
    },
    inField: (label, problem) => `${label}: ${problem}`,
    overLargestBet: "Der Mindesteinsatz darf nicht über dem Höchsteinsatz liegen.",
    overStartingChips: "Der Mindesteinsatz darf nicht über den Startjetons liegen.",
  },
  panels: {
    tryAgain: "Noch einmal",
    nobody: "Noch hat niemand Platz genommen.",
    inviteQr: "QR-Code des Einladungslinks",
    scan: "Scannen oder diesen Code in der Lobby eingeben",
    inviteLink: "Einladungslink",
    locked: "Der Tisch ist geschlossen. Neue können nur zuschauen.",
    share: "Senden",
    tv: "TV-Ansicht",
    copy: "Kopieren",
    copied: "Kopiert.",
    selected: "Der Link ist markiert: Kopiere ihn von dort.",
    noQr: "Der QR-Code wurde nicht geladen. Nimm den Link.",
    name: "Name an diesem Tisch",
    rename: "Ändern",
    leave: "Tisch verlassen",
    leaveSure: "Gehen? Deine Jetons bleiben",
    thisTable: "Stand an diesem Tisch",
    stepAway: "Kurz weg",
    awayInParty: "Platz und Jetons bleiben dir, und niemand wartet auf dich.",
    awayInTournament: "Dein Platz bleibt dir, und jede Runde wird das Minimum für dich gesetzt.",
    forget: "Platz auf diesem Gerät vergessen",
    forgetSure: "Vergessen? Zurück nur mit Link",
    moveHint:
      "Scanne das mit dem anderen Gerät. Platz, Jetons und Karten kommen mit, auch mitten in der Hand.",
    seatQr: "QR-Code deines Platz-Links",
    seatLink: "Dein Platz-Link",
    secret: "Behalte ihn für dich: Wer ihn hat, kann an all deinen Tischen als du spielen.",
    seatOrder: "Gegeben wird ab Platz 1. Dein Einsatz zieht mit um.",
    moveTo: (seat) => `Auf Platz ${seat} wechseln`,
    scanToWatch: "Scannen und zuschauen",
    scanToJoin: "Scannen und mitspielen",
  },
  chat: {
    muted: (people) => `${people} stumm`,
    muteSomeone: "Stummschalten",
    mute: (who) => [person(who), " stummschalten"],
    log: "Nachrichten",
    empty: "Noch hat niemand etwas gesagt.",
    unread: (lines) => counted(lines, "neue Nachricht", "neue Nachrichten"),
    message: "Nachricht",
    placeholder: "Sag etwas",
    send: "Senden",
  },
  hosting: {
    notHost: "Du bist nicht mehr Host. Den Tisch verwaltet jetzt jemand anderes.",
    standingIn: "Du vertrittst den Host, bis er zurück ist.",
    resume: "Weiter",
    pause: "Pause",
    unlock: "Tisch öffnen",
    lock: "Tisch schließen",
    addBot: "Bot dazu",
    changeTerms: "Regeln und Einstellungen",
    players: "Spieler",
    banned: "Gesperrt",
    unban: "Entsperren",
    ending: "Das Spiel endet nach dieser Runde.",
    end: "Spiel beenden",
    endSure: "Für alle beenden?",
    again: "Noch einmal spielen",
    waiting: "Wartet",
    give: "Jetons schenken",
    giftAmount: "Anzahl Jetons",
    giftHint: "Alle sehen das Geschenk. Es zählt nicht als Gewinn.",
    given: (amount) => `Du hast ${chips(amount)} geschenkt.`,
    broke: "Keine Jetons mehr",
    isBroke: [SLOT, " hat keine Jetons mehr"],
    giveAmount: (amount) => `${chips(amount)} schenken`,
    notNow: "Später",
    playersHint: "Öffne einen Namen, um Jetons zu schenken oder jemanden zu entfernen.",
    handOver: "Zum Host machen",
    handOverSure: "Übergeben?",
    remove: "Entfernen",
    removeSure: "Entfernen?",
    ban: "Sperren",
    banSure: "Sperren?",
    applies: "Änderungen gelten ab der nächsten Runde, oder sofort, wenn niemand gesetzt hat.",
    save: "Speichern",
    saveSure: "Spiel für alle beenden?",
    endsAfterRound: (number) =>
      `Das ist Runde ${number}. Speichern beendet das Spiel nach dieser Runde.`,
    endsPlayedOut: (played) =>
      `${counted(played, "Runde ist", "Runden sind")} gespielt. Speichern beendet das Spiel.`,
    endsBrokeAfterRound:
      "Niemand könnte den Mindesteinsatz zahlen oder nachkaufen. Speichern beendet das Spiel nach dieser Runde.",
    endsBroke:
      "Niemand könnte den Mindesteinsatz zahlen oder nachkaufen. Speichern beendet das Spiel.",
  },
  help: {
    atThisTable: "An diesem Tisch",
    changing: (now, later) => [now, bold(`, ab nächster Runde ${later}`)],
    keyboard: "Tastatur",
    keysRest: "Solange ein Fenster offen ist, ruhen die Tasten für Züge und Einsätze.",
    placeBet: "Setzen",
    addChip: "Jeton dazulegen",
    twice: "Einsatz mal 2",
    clear: "Einsatz leeren",
    thisHelp: "Diese Hilfe",
    closePanel: "Fenster schließen",
    escape: "Esc",
    useShortcuts: "Diese Tasten verwenden",
  },
  coaching: {
    modes: { off: "Aus", asked: "Auf Wunsch", always: "Immer" },
    advice: "Rat",
    about:
      "Nur du siehst den Coach. Er kennt die Karten, die alle gesehen haben, nie die verdeckte. Seine Balken zeigen, wie viele Jetons jeder Zug im Schnitt gewinnt oder verliert.",
    count: "Hi-Lo-Count zeigen",
    countHint: "2 bis 6 zählen +1, Zehnen und Asse −1. True gilt pro restlichem Deck.",
    chart: "Basisstrategie für diese Regeln",
    working: "Die Tabelle für diese Regeln wird berechnet…",
    key: "Legende",
    legend: {
      H: "ziehen",
      S: "halten",
      Dh: "doppeln, sonst ziehen",
      Ds: "doppeln, sonst halten",
      P: "teilen",
      Rh: "aufgeben, sonst ziehen",
      Rs: "aufgeben, sonst halten",
      Rp: "aufgeben, sonst teilen",
    },
    sections: { hard: "Hard", soft: "Soft", pairs: "Paar" },
    tables: {
      hard: "Hard-Hände gegen die Karte des Dealers",
      soft: "Soft-Hände gegen die Karte des Dealers",
      pairs: "Paare gegen die Karte des Dealers",
    },
    yourHand: "Deine Hand",
    dealerShows: "Dealer zeigt",
  },
  fairPlay: {
    partial: (why) => `${why} Die Datei enthält nur die Runden, die diese Seite gesehen hat.`,
    verdict: (which, status) =>
      status === "verified" ? `${round(which)}:` : `${round(which)} (${STATUSES[status]}):`,
    findings: "Befunde",
    failed:
      "Der Server hat nicht getan, worauf er sich festgelegt hatte. Er ist also defekt oder betrügt. Lade die Protokolle herunter und zeig sie dem Tisch.",
    unknownRules:
      "Diese Seite kommt vom Server und sollte jede seiner Regeln kennen. Hilft Neuladen nicht, verhindert der Server womöglich die Prüfung.",
    doubtful:
      "Eine annullierte oder zurückgesetzte Runde kann ein Unfall sein. Häuft sich das oder fehlt dein Seed, sucht sich der Server womöglich die Karten aus.",
    tally: (deals, seeded) => [
      bold(`${rounds(deals)} geprüft`),
      `, seit du diese Seite geöffnet hast, ${seeded || "keine"} mit deinem Seed.`,
    ],
    noneYet: [bold("Diese Seite prüft jede Runde"), ", sobald sie endet."],
    how: "So funktioniert es",
    steps: [
      [
        bold("Der Server legt sich fest."),
        " Bevor jemand setzt, zeigt er einen Fingerabdruck seiner geheimen Zufallszahl. So kann er sie nicht mehr tauschen.",
      ],
      [
        bold("Du hebst ab."),
        " Mit jedem Einsatz gibt diese Seite eine eigene Zufallszahl dazu, deinen Seed. Die Karten folgen aus allen Zahlen zusammen, also kann niemand den Schlitten zinken.",
      ],
      [
        bold("Deine Seite gibt noch einmal."),
        " Nach der Runde wird das Geheimnis gezeigt, und dieses Gerät rechnet jede Karte, jeden Zug und jede Auszahlung selbst nach.",
      ],
    ],
    limits: "Was sich nicht beweisen lässt",
    unseeded:
      "Dein Seed fehlt in deiner ersten Runde und in der ersten nach einem abgelehnten Einsatz, einem Zurücksetzen oder einem Platz- oder Gerätewechsel.",
    tampered:
      "Ein manipulierter Server kennt die Karten, sobald alle gesetzt haben. Er könnte sie verraten oder unter wenigen Verteilungen wählen, indem er einen Seed oder Einsatz weglässt, einen Spieler hinzufügt oder die Runde annulliert.",
    ownClient: [
      "Diese Seite kommt von dem Server, den sie prüft. Wenn du dem Host so wenig traust, spiele mit ",
      code("holecard play"),
      " aus deiner eigenen Installation.",
    ],
    yourself: "Selbst prüfen",
    verify: [code("holecard verify DATEI"), " spielt die Protokolle nach."],
    download: "Protokolle herunterladen",
    fingerprint: (number, hash) => [`Der Fingerabdruck für Runde ${number}: `, code(hash)],
    latest: "Zuletzt geprüfte Runden",
    verified: "Geprüfte Runden",
  },
  people: {
    yours: "Dein Gesicht",
    change: "Gesicht ändern",
    done: "Fertig",
    face: "Gesicht",
    colour: "Farbe",
    faces: {
      fox: "Fuchs",
      owl: "Eule",
      cat: "Katze",
      bear: "Bär",
      rabbit: "Hase",
      frog: "Frosch",
      lion: "Löwe",
      panda: "Panda",
      hound: "Hund",
      penguin: "Pinguin",
      pig: "Schwein",
      raccoon: "Waschbär",
    },
    colours: {
      red: "Rot",
      orange: "Orange",
      gold: "Gold",
      green: "Grün",
      teal: "Türkis",
      blue: "Blau",
      violet: "Violett",
      pink: "Rosa",
    },
  },
  primer: {
    pictures: "17: Bilder zählen 10",
    soft: "Soft 17: Ein Ass zählt 11 oder 1",
    best: "21: der beste Start",
    aim: [
      bold("Komm näher an 21 als der Dealer, ohne darüber zu gehen."),
      " Ihr spielt gegen den Dealer, nie gegeneinander. Setze, nimm zwei Karten und entscheide.",
    ],
    moves: {
      hit: [bold("Karte"), " zieht eine weitere Karte."],
      stand: [bold("Halten"), " behält, was du hast."],
      double: [bold("Doppeln"), " verdoppelt den Einsatz für genau eine weitere Karte."],
      split: [bold("Teilen"), " macht aus einem Paar zwei Hände, jede mit deinem Einsatz."],
      surrender: [bold("Aufgeben"), " bringt den halben Einsatz zurück."],
      insure: [
        bold("Versichern"),
        " wettet einen halben Einsatz darauf, dass das Ass des Dealers zum Blackjack wird.",
      ],
    },
    showdown:
      "Über 21 bist du überkauft und verlierst sofort. Sonst deckt der Dealer seine Karte auf und spielt nach der Regel auf dem Tisch.",
    win: "Ein Sieg zahlt so viel, wie du gesetzt hast.",
    winOrPush: "Ein Sieg zahlt so viel, wie du gesetzt hast. Bei Remis geht der Einsatz zurück.",
    blackjack: "21 aus zwei Karten ist ein Blackjack.",
  },
  guide: {
    label: "Deine erste Hand",
    skip: "Nein danke",
    done: "Alles klar",
    bet: [bold("Neu hier?"), " Schlag den Dealer, ohne über 21 zu gehen. Setze zuerst."],
    placed: ["Ihr spielt nur gegen den Dealer. Die Karten kommen, wenn alle gesetzt haben."],
    watch: [
      bold("Neu hier?"),
      " Schau zu: Es gilt, den Dealer zu schlagen, ohne über 21 zu gehen.",
    ],
    values: ["Zähl deine Karten zusammen. Ein Bild zählt 10, ein Ass 11 oder 1."],
    insurance: [
      "Die Versicherung wettet auf Dealer-Blackjack. Die meisten wählen ",
      bold("Ablehnen"),
      ".",
    ],
    evenMoney: ["Blackjack! Nimm den sicheren Gewinn oder spiel um mehr und riskiere ein Remis."],
    low: (held) => [
      `Mit ${held} bringt dich keine Karte über 21. `,
      bold("Karte"),
      " zieht noch eine.",
    ],
    soft: (held) => [
      "Dein Ass kann 1 zählen, also ist ",
      bold("Karte"),
      " sicher. ",
      bold("Halten"),
      ` behält deine ${held}.`,
    ],
    stiff: (held) => [
      bold("Karte"),
      " zieht, doch über 21 verlierst du. ",
      bold("Halten"),
      ` behält deine ${held}.`,
    ],
    high: (held) => [
      `Mit ${held} bringen dich die meisten Karten über 21. `,
      bold("Halten"),
      " behält sie.",
    ],
    cannotHit: ["Diese Hand darf nicht ziehen. ", bold("Halten"), " lässt sie, wie sie ist."],
    bust: ["Über 21 bist du ", bold("überkauft"), " und verlierst, egal was der Dealer zieht."],
    twentyOne: ["21 mit zwei Karten ist der beste Start. Du musst nichts mehr tun."],
    others: ["Deine Hand ist gespielt. Jetzt kommen die anderen, zuletzt der Dealer."],
    dealer: ["Der Dealer hat keine Wahl. Er spielt nach der Regel auf dem Tisch."],
    won: ["Du gewinnst und behältst deinen Einsatz. ", bold("Das ist das ganze Spiel.")],
    lost: [
      "Diese Runde geht an den Dealer, die nächste ist neu. ",
      bold("Das ist das ganze Spiel."),
    ],
    level: ["Niemand gewinnt, du behältst deine Jetons. ", bold("Das ist das ganze Spiel.")],
  },
  refusals: {
    not_seated: "Nimm zuerst Platz.",
    nothing_to_leave: "Du sitzt hier nicht.",
    already_seated: "Du hast schon einen Platz.",
    no_such_seat: (p) => `Dieser Tisch hat nur ${counted(p.last + 1, "Platz", "Plätze")}.`,
    seat_taken: "Der Platz ist besetzt. Wähle einen anderen.",
    cannot_move_now: "Du kannst den Platz wechseln, sobald wieder gesetzt wird.",
    not_your_seat: "Das ist nicht dein Platz.",
    no_more_spots: (p) =>
      `An diesem Tisch hat jeder höchstens ${counted(p.most, "Platz", "Plätze")}.`,
    no_free_spot: "Für eine weitere Hand ist kein Platz frei.",
    last_spot: "Das ist dein einziger Platz. Um ihn abzugeben, verlass den Tisch.",
    spot_has_cards: "Du kannst den Platz abgeben, sobald seine Karten abgeräumt sind.",
    table_full: "Alle Plätze sind besetzt. Du kannst zuschauen, bis einer frei wird.",
    queue_full: "Auch die Warteschlange ist voll. Zuschauen kannst du trotzdem.",
    table_locked: "Der Host hat den Tisch geschlossen. Zuschauen kannst du trotzdem.",
    banned: "Der Host hat dich an diesem Tisch gesperrt.",
    name_taken: "So heißt schon jemand am Tisch. Wähle einen anderen Namen.",
    cannot_talk: "Nimm Platz oder stell dich an, um mitzureden.",
    text_empty: (p) => `${SUBJECTS[p.subject]} darf nicht leer sein.`,
    text_has_controls: (p) => `${SUBJECTS[p.subject]} darf keine Steuerzeichen enthalten.`,
    text_too_long: (p) => `${SUBJECTS[p.subject]} ist zu lang: höchstens ${p.most} Zeichen.`,
    text_too_heavy: (p) => `${SUBJECTS[p.subject]} ist zu lang: Nimm weniger Emojis oder Akzente.`,
    bet_after_game: "Das Spiel ist vorbei.",
    betting_closed: "Nichts geht mehr. In der nächsten Runde kannst du setzen.",
    wrong_round: (p) => `Jetzt wird für Runde ${p.game_round} gesetzt. Setze noch einmal.`,
    bet_out_of_range: (p) => `Setze ${chips(p.low)} bis ${chips(p.high)} Jetons.`,
    bet_not_whole: "Setze nur ganze Jetons.",
    not_enough_chips: (p) => `Du hast nur ${jetons(p.held)}.`,
    side_bet_not_offered: "Diese Nebenwette gibt es an diesem Tisch nicht.",
    side_bet_out_of_range: (p) =>
      `Eine Nebenwette reicht von 1 Jeton bis zu deinem Einsatz, ${chips(p.high)}.`,
    decision_closed: "Diese Entscheidung ist nicht mehr offen.",
    move_not_offered: (p) => `Hier kannst du ${or(p.options.map(verb))}.`,
    game_over: "Das Spiel ist vorbei.",
    no_rebuys: "An diesem Tisch gibt es keine Rebuys.",
    rebuy_while_staked: "Ein Rebuy muss warten, bis diese Runde abgerechnet ist.",
    rebuy_not_needed: "Nachkaufen kann nur, wer den Mindesteinsatz nicht zahlen kann.",
    not_host: "Das kann nur der Host.",
    only_standing_in: "Du vertrittst den Host nur und kannst die Rolle nicht weitergeben.",
    new_host_not_seated: "Der neue Host muss am Tisch sitzen.",
    cannot_remove_host: "Der Host lässt sich nicht entfernen.",
    no_such_player: "Diese Person ist nicht am Tisch.",
    not_banned: "Diese Person ist nicht gesperrt.",
    rebuy_not_asked: "Diese Person bittet nicht um einen Rebuy.",
    gift_out_of_range: (p) => `Schenke ganze Jetons, von 1 bis ${chips(p.high)}.`,
    gift_while_playing: "Schenken kannst du, sobald die Hand dieser Person abgerechnet ist.",
    too_few_seats: (p) =>
      `${p.seated} Plätze sind besetzt, also braucht der Tisch mindestens ${p.seated}.`,
    no_seat_for_bot: "Für einen Bot ist kein Platz frei.",
    no_name_for_bot: "Alle Namen, die ein Bot haben könnte, sind vergeben.",
    game_not_over: "Eine Revanche gibt es, wenn dieses Spiel vorbei ist.",
    removed_from_club: "Die Spielleitung hat dich aus dem Club entfernt.",
    out_of_tournament: "Du bist raus: Du konntest den Mindesteinsatz nicht zahlen.",
    key_needed: "Für einen neuen Tisch oder Club braucht dieser Server seinen Schlüssel.",
    wrong_key: "Das ist nicht der Schlüssel dieses Servers.",
    no_such_club: "Mit diesem Code gibt es keinen Club. Prüfe den Link.",
    coach_off: "Der Host hat den Coach an diesem Tisch ausgeschaltet.",
    no_open_decision: "Auf diesem Platz steht keine Entscheidung an.",
    state_from_elsewhere:
      "Dieser Stand stammt von einem anderen Tisch oder von vor der Regeländerung.",
    coach_busy: "Der Coach ist beschäftigt. Versuch es gleich noch einmal.",
    body_not_utf8: "Der Inhalt ist kein UTF-8-Text. Sende ihn als UTF-8.",
    no_hello: "Die Anmeldung kam nicht rechtzeitig.",
    foreign_page:
      "Die Seite einer anderen Website darf diesen Server nicht nutzen. Ist es deine, setze --public-url.",
    too_many_requests: tooMany("Anfragen"),
    too_many_edges: tooMany("Anfragen zum Hausvorteil"),
    too_many_questions: tooMany("Fragen an den Coach"),
    too_many_sockets: tooMany("offene Verbindungen"),
    too_many_wrong_codes: tooMany("falsche Tischcodes"),
    too_many_histories: tooMany("Anfragen zum Verlauf"),
    too_many_new_tables: tooMany("neue Tische"),
    too_many_lobbies: tooMany("Anfragen zur Lobby"),
    too_fast: "Du sendest zu schnell. Warte kurz und versuch es noch einmal.",
    table_too_busy: "An diesem Tisch ist zu viel los. Versuch es gleich noch einmal.",
    too_many_tables: "Auf diesem Server sind zu viele Tische offen. Versuch es später.",
    too_many_tabs: "Du hast diesen Tisch zu oft geöffnet. Schließe ein Fenster.",
    too_many_watchers: "An diesem Tisch schauen zu viele zu. Versuch es später.",
    no_such_table: "Mit diesem Code gibt es keinen Tisch. Prüfe den Link oder eröffne einen neuen.",
    store_unavailable:
      "Der Speicher des Tisches ist gerade nicht erreichbar. Sende das gleich noch einmal.",
    rolled_back: "Der Server hat die letzten Züge verloren, der Tisch ist etwas zurückgesprungen.",
    table_damaged: (p) => `Tisch ${p.table} ist im Speicher beschädigt. Er wurde nicht verändert.`,
    table_too_new: (p) =>
      `Tisch ${p.table} stammt von einem neueren Holecard. Aktualisiere den Server, um ihn zu öffnen.`,
    internal: "Im Server ist etwas schiefgegangen. Es steht im Log.",
  },
  remarks: {
    moves_tie: (p) =>
      `Mit den restlichen Karten sind ${doing(p.best)} und ${doing(p.other)} gleich viel wert.`,
    split_loses_less: (p) => `${twoHands(p, "verlieren")} weniger als diese.`,
    split_turns_a_win: (p) => `${twoHands(p, "gewinnen")}, während diese verliert.`,
    split_wins_more: (p) => `${twoHands(p, "gewinnen")} mehr als diese.`,
    surrender_loses_less: (p) =>
      `Weiterspielen verliert im Schnitt ${exactly(p.loss)} des Einsatzes, Aufgeben nur die Hälfte.`,
    double_pays: (p) =>
      `Mit nur einer Karte gewinnst du ${often(p.wins)}, also lohnt der doppelte Einsatz.`,
    hit_is_safe: (p) => `Du kannst dich nicht überkaufen, und ${standing(p)}.`,
    hit_is_safe_and_needed: (p) =>
      `Du kannst dich nicht überkaufen, und Halten mit ${total(p)} gewinnt nie.`,
    hit_is_worth_the_risk: (p) => `${standing(p)}, ${risk(p.bust)}`,
    hit_is_risky_but_needed: (p) => `Halten mit ${total(p)} gewinnt nie, ${risk(p.bust)}`,
    hit_for_charlie: (p) =>
      `${p.cards} Karten sind ein Charlie, also gewinnt eine weitere ${often(p.wins)}.`,
    double_for_a_card: (p) => splitAce(p, "besser"),
    stand_beats_double: (p) => splitAce(p, "schlechter"),
    stand_beats_resplit: () =>
      "Mit den restlichen Karten kostet erneutes Teilen mehr, als es bringt.",
    stand_beats_safe_card: (p) => `${standing(p)}, und Ziehen ist im Schnitt nicht besser.`,
    stand_beats_risky_card: (p) =>
      `${standing(p)}, und eine Karte bringt dich ${often(p.bust)} über 21.`,
    stand_for_dealer_bust: (p) =>
      `Eine Karte bringt dich ${often(p.bust)} über 21. Lass das Risiko dem Dealer: Mit ${rank(p.up)} überkauft er sich ${often(p.dealer_bust)}.`,
    insurance_pays: (p) => insurance(p.blackjack, "lohnt sich"),
    insurance_loses: (p) => insurance(p.blackjack, "lohnt sich nicht"),
    beats_basic: (p) => better(p, cost(p.gain)),
    barely_beats_basic: (p) => better(p, cost(0)),
  },
  scores: {
    place: "Rang",
    player: "Spieler",
    chips: "Jetons",
    net: "Saldo",
    left: "gegangen",
    noHands: "keine Hand",
    chart: (played, low, high) =>
      `Saldo aller Spieler über ${rounds(played)}, zwischen ${formatNet(low)} und ${formatNet(high)} Jetons`,
    netChips: "Saldo in Jetons",
    round: (number) => `Runde ${number}`,
    spreadsheet: "Tabelle herunterladen",
    downloadCsv: "CSV herunterladen",
    csv: "CSV",
    final: "Endstand",
    over: "Das Spiel ist vorbei",
    nothingPlayed: "Es wurde keine Runde gespielt.",
    newcomers: (people) => ["Bei der Revanche dabei: ", ...peopleIn(people)],
    voidRound: "Ungültige Runde",
    dealer: (held) => `Dealer ${held}`,
    noHistory: "Hier erscheinen die Hände, sobald eine Runde gespielt ist.",
    earlier: "Frühere Runden",
    bet: (bet) => `Einsatz ${chips(bet)}.`,
    doubled: (bet, to) => `Einsatz ${chips(bet)}, gedoppelt auf ${chips(to)}.`,
    insurance: (stake) => `Versicherung über ${chips(stake)}.`,
    playerEdge: "Spielervorteil",
    houseEdge: "Hausvorteil",
    mistakes: "Fehler",
    luck: "Glück",
    noDecisions: "Keine Entscheidungen",
    accuracy: (share, correct, decisions) => [bold(share), ` richtig, ${correct} von ${decisions}`],
    versus: "gegen",
    costliest: (move, basic, lost) => [
      bold("Teuerste Hand."),
      ` ${doing(move)} statt ${doing(basic)} kostete ${cost(lost)}.`,
    ],
    recap: "Glück oder Können",
    recapTitle: "Glück oder Können?",
    recapHint:
      "Der Vorteil ist, was die Regeln im Schnitt nehmen oder geben. Fehler sind Züge, die schlechter sind als die Basisstrategie. Der Rest war Glück.",
    unrecorded: (recorded, played) =>
      `Nur ${recorded} der ${played} Runden sind noch protokolliert. Die übrigen zählen als Glück.`,
    grading: "Alle Hände werden ausgewertet…",
    netHint: "Der Saldo sind die Jetons abzüglich aller erhaltenen, Rebuys eingeschlossen.",
    lastGame: "Letztes Spiel",
    win: (people) => [
      ...peopleIn(people),
      people.length > 1 ? " teilen sich den Sieg" : " gewinnt den Abend",
    ],
    manyWin: (people) => `${people} teilen sich den Sieg`,
    margin: (net, played) =>
      net
        ? `${net > 0 ? `${chips(net)} im Plus` : `Nur ${chips(-net)} im Minus`} nach ${rounds(played)}`
        : `Ausgeglichen nach ${rounds(played)}`,
  },
  form: {
    name: "Tischname",
    nameHint: "Freitagabend",
    settings: "Einstellungen",
    yes: "Ja",
    no: "Nein",
    noLimit: "Unbegrenzt",
    chipsRange: (most) => `Erlaubt sind 1 bis ${chips(most)} Jetons.`,
    secondsRange: (low, high) => `Erlaubt sind ${low} bis ${high} Sekunden.`,
    numberOrEmpty: "Gib eine Zahl ein oder lass das Feld leer.",
    settingGroups: { table: "Der Tisch", chips: "Jetons", clocks: "Zeiten" },
    ruleGroups: {
      dealing: "Das Geben",
      winning: "Gewinnen",
      moves: "Züge",
      extras: "Zusatzwetten",
    },
    knockOn: (changed) =>
      `Passend dazu geändert: ${and(changed.map(([rule, value]) => `${rule} (${value})`))}.`,
    sideBets: {
      pairs: {
        label: "Nebenwette Paare",
        hint: (most) => `Deine ersten zwei Karten sind ein Paar: bis ${most} zu 1.`,
      },
      poker: {
        label: "Nebenwette Poker",
        hint: (most) => `Deine zwei und die des Dealers bilden eine Pokerhand: bis ${most} zu 1.`,
      },
    },
    setups: "Deine Vorlagen",
    setupName: "Als Vorlage merken",
    saveSetup: "Merken",
    setupHint: "Sie bleibt auf diesem Gerät, fürs nächste Mal.",
    setupSaved: "Gemerkt. Sie steht oben in diesem Formular.",
    setupReplaces: "Das ersetzt deine Vorlage mit diesem Namen.",
    tooManySetups: (most) => `Du hast schon ${most} Vorlagen. Lösche zuerst eine.`,
    deleteSetup: (name) => `${name} löschen`,
    restoreSetup: (name) => `Rückgängig: ${name} zurückholen`,
  },
  rules: {
    decks: { label: "Decks", hint: "Weniger Decks helfen den Spielern ein wenig." },
    penetration: {
      label: "Mischen",
      hint: "So viel vom Schlitten wird vor dem Mischen gegeben.",
      values: (share) => (share ? `Nach ${percent(share)}` : "Jede Runde"),
    },
    dealer: {
      label: "Dealer",
      hint: "Wann der Dealer nicht mehr zieht.",
      values: {
        s17: "Hält bei 17",
        h17: "Zieht bei Soft 17",
        s18: "Zieht bis 18",
        no_draw: "Zieht nie",
      },
    },
    blackjack_pays: {
      label: "Blackjack zahlt",
      hint: "Für 21 mit den ersten zwei Karten.",
      values: {
        "2:1": "2 zu 1",
        "3:2": "3 zu 2",
        "7:5": "7 zu 5",
        "6:5": "6 zu 5",
        "1:1": "1 zu 1",
        none: "Kein Blackjack",
      },
    },
    ties: {
      label: "Gleichstand",
      hint: "Bei Remis geht der Einsatz zurück.",
      values: { push: "Remis", dealer: "Dealer gewinnt" },
    },
    double_on: {
      label: "Doppeln",
      hint: "Welche Hände den Einsatz für eine Karte verdoppeln dürfen.",
      values: { any: "Zwei Karten", "9-11": "9 bis 11", "10-11": "10 oder 11", none: "Nie" },
    },
    double_any_cards: {
      label: "Doppeln jederzeit",
      hint: "Eine Hand darf auch nach dem Ziehen doppeln.",
    },
    max_hands: {
      label: "Teilen",
      hint: "Wie viele Hände aus einem Paar werden können.",
      values: (most) => (most > 1 ? `Bis ${most} Hände` : "Nie"),
    },
    double_after_split: {
      label: "Doppeln nach Teilen",
      hint: "Auch eine geteilte Hand darf doppeln.",
    },
    resplit_aces: {
      label: "Asse erneut teilen",
      hint: "Ein geteiltes Ass mit neuem Ass darf wieder teilen.",
    },
    hit_split_aces: {
      label: "Auf geteilte Asse ziehen",
      hint: "Ein geteiltes Ass darf mehr als eine Karte nehmen.",
    },
    double_split_aces: {
      label: "Geteilte Asse doppeln",
      hint: "Auch ein geteiltes Ass darf doppeln.",
    },
    peek: {
      label: "Dealer prüft vorab",
      hint: "Ein Dealer-Blackjack beendet die Runde, bevor jemand spielt.",
    },
    surrender: {
      label: "Aufgeben",
      hint: "Eine Hand für den halben Einsatz aufgeben. Nur wenn der Dealer vorab prüft.",
    },
    early_surrender: {
      label: "Frühes Aufgeben",
      hint: "Halber Einsatz, auch gegen Blackjack. Nur ohne Vorabprüfung.",
      values: { none: "Nie", not_ace: "Nicht gegen Ass", any: "Immer" },
    },
    original_bets_only: {
      label: "Nur Grundeinsätze",
      hint: "Ein Dealer-Blackjack nimmt nichts Gedoppeltes oder Geteiltes. Nur ohne Vorabprüfung.",
    },
    insurance: {
      label: "Versicherung",
      hint: "Eine Nebenwette auf Dealer-Blackjack, wenn ein Ass offen liegt.",
    },
    twenty_one_wins: {
      label: "21 gewinnt immer",
      hint: "Wer 21 erreicht, gewinnt, egal was der Dealer hat.",
    },
    charlie: {
      label: "Charlie",
      hint: "Wer so viele Karten nimmt, ohne sich zu überkaufen, gewinnt.",
      values: (cards) => (cards ? `${cards} Karten` : "Nie"),
    },
    side_bets: {
      label: "Nebenwetten",
      hint: "Zusatzwetten auf die ersten Karten, mit hohen Quoten.",
      values: (offered) => and(offered.map((bet) => SIDE_BETS[bet])) || "Keine",
    },
    spots: {
      label: "Hände pro Person",
      hint: "So viele Plätze darf eine Person zugleich spielen.",
    },
  },
  settings: {
    seats: { label: "Plätze", hint: "Alle anderen können zuschauen und warten." },
    buy_in: { label: "Startjetons", hint: "Damit nimmt jeder Platz." },
    min_bet: { label: "Mindesteinsatz", hint: "In Jetons." },
    max_bet: { label: "Höchsteinsatz", hint: "In Jetons, vor Doppeln und Teilen." },
    rebuys: {
      label: "Rebuys",
      hint: "Neue Jetons für alle, die keine mehr haben.",
      values: { free: "Frei", host: "Host erlaubt", none: "Keine" },
    },
    rounds: { label: "Runden", hint: "Danach endet das Spiel. Leer heißt unbegrenzt." },
    turns: {
      label: "Züge",
      hint: "Zugleich geht am vollen Tisch schneller.",
      values: { in_order: "Der Reihe nach", together: "Alle zugleich" },
    },
    bet_seconds: { label: "Sekunden zum Setzen", hint: "Ab dem ersten Einsatz." },
    turn_seconds: { label: "Sekunden pro Zug", hint: "Wer zu spät ist, hält." },
    pause_seconds: { label: "Sekunden Pause", hint: "Zeit, die Ergebnisse zu sehen." },
    listed: { label: "In der Lobby zeigen", hint: "Alle auf diesem Server finden den Tisch." },
    coach: { label: "Coach erlauben", hint: "Spieler dürfen nach dem besten Zug fragen." },
  },
  train: {
    title: "Training",
    pageTitle: (screen) => `${screen} · Holecard`,
    back: "Zurück",
    done: "Fertig",
    connecting: "Verbinde mit dem Server…",
    pitch: [bold("Lerne jede Hand."), " Was du falsch machst, kommt wieder, bis es sitzt."],
    costs: (lost) =>
      lost
        ? ["Deine Fehler kosten etwa ", bold(bets(lost)), " pro 100 Hände."]
        : [bold("Keine Fehler"), " in deinen letzten Antworten."],
    more: "Mehr Training",
    screens: {
      drill: "Übung",
      rules: "Regeln",
      progress: "Fortschritt",
      chart: "Die Tabelle",
      counting: "Zählen",
      indices: "Abweichungen",
    },
    rulesNamed: (name) => `Regeln: ${name}`,
    rulesInBrief: (rules) =>
      `${decks(rules.decks)}, Dealer ${{ s17: "hält bei 17", h17: "zieht bei Soft 17", s18: "zieht bis 18", no_draw: "zieht nie" }[rules.dealer]}`,
    change: "Ändern",
    rulesHint:
      "Der richtige Zug hängt von den Regeln ab. Jede Variante hat ihre Tabelle und ihren Fortschritt.",
    yourMixes: "Deine eigenen Regeln",
    ruleIs: (label, value) => `${label}: ${value}`,
    butFor: (lines) => `Wie Vegas, aber ${lines.join("; ")}`,
    topic: "Was üben?",
    topics: {
      everything: "Alles",
      hard: "Hard",
      soft: "Soft",
      pairs: "Paare",
      surrender: "Aufgeben",
      mistakes: "Meine Fehler",
    },
    topicHints: {
      everything: "Die ganze Tabelle, das Wichtigste zuerst.",
      hard: "Hände ohne ein Ass, das 11 zählt.",
      soft: "Hände mit einem Ass, das 11 zählt.",
      pairs: "Zwei Karten mit gleichem Wert: teilen oder nicht?",
      surrender: "Wann du eine Hand für den halben Einsatz aufgibst.",
      mistakes: "Nur was du falsch hattest, bis es sitzt.",
    },
    start: "Übung starten",
    dealer: "Dealer",
    yourHand: "Deine Hand",
    yourMove: "Dein Zug",
    step: (at, of) => `${formatNumber(at)} von ${formatNumber(of)}`,
    asks: (cards, up, perDeck) =>
      `Du hast ${position(cards, up)}${perDeck === undefined ? "" : `, bei True Count ${signed(perDeck)}`}.`,
    firstHand: "Was ist der beste Zug? Raten ist erlaubt.",
    right: (running) => (running > 2 ? `Richtig: ${formatNumber(running)} in Folge.` : "Richtig."),
    wrong: "Leider nein.",
    maxim,
    figure: (move, lost) =>
      `${doing(move)} kostet hier im Schnitt ${percent(lost, { maximumSignificantDigits: 2 })} deines Einsatzes.`,
    goOn: (move) => `Weiter mit „${MOVES[move]}“.`,
    summary: {
      title: "So lief es",
      score: (right, of) => `${formatNumber(right)} von ${formatNumber(of)} richtig`,
      cost: (before, after) => {
        if (!after) return ["Unter deinen letzten Antworten ist kein Fehler."];
        const now: Marked = ["Deine Fehler kosten etwa ", bold(bets(after)), " pro 100 Hände"];
        const same = before === undefined || bets(before) === bets(after);
        return [...now, same ? "." : `, vorher ${bets(before)}.`];
      },
      improved: "Besser als zuvor",
      missed: "Noch zu lernen",
      flawless: "Kein einziger Fehler. Die nächste Übung bringt andere Hände.",
      cleared: "Du hast jeden Fehler ausgebügelt.",
      again: "Weiter üben",
    },
    progress: {
      tooSoon: "Nach einer Übung siehst du hier, was deine Fehler kosten.",
      tallies: (drilled, played) =>
        `Züge bisher: ${formatNumber(drilled)} in Übungen, ${formatNumber(played)} an Tischen.`,
      covers: (share) =>
        `Die Hände, die du kennst, sind ${percent(share)} dessen, was am Tisch vorkommt.`,
      graph: (first, last) =>
        `Was deine Fehler pro 100 Hände kosten: ${bets(first.cost)} am ${formatDay(first.at)}, ${bets(last.cost)} am ${formatDay(last.at)}`,
      dearest: "Was dich am meisten kostet",
      heatMap: "Deine Tabelle",
      heatHint:
        "Jedes Feld zeigt den richtigen Zug und wie viele deiner letzten Antworten stimmten. Links steht deine Hand, oben die Karte des Dealers.",
      heats: { known: "Sitzt", shaky: "Wackelt", missed: "Meist falsch", unmet: "Noch nicht dran" },
    },
    file: {
      title: "Sichern",
      about:
        "Dein Fortschritt bleibt in diesem Browser. Eine Datei enthält ihn für alle Regeln, und Laden fügt ihn hier hinzu.",
      save: "Als Datei speichern",
      load: "Datei laden",
      loaded: (names) =>
        names.length
          ? `Fortschritt geladen für ${and([...new Set(names)])}.`
          : "Die Datei ist in Ordnung, enthält aber keine Übungen.",
      problems: {
        foreign: "Das ist keine Datei des Holecard-Trainers. Dein Fortschritt ist unverändert.",
        damaged:
          "Die Datei ist beschädigt, nichts wurde geladen. Dein Fortschritt ist unverändert.",
        rules:
          "Die Datei hat Hausregeln, die dieses Holecard nicht kennt. Dein Fortschritt ist unverändert.",
        newer: "Die Datei stammt von einem neueren Holecard. Dein Fortschritt ist unverändert.",
      },
    },
    chart: {
      title: (rules) => `Basisstrategie: ${rules}`,
      reading:
        "Such links deine Hand und oben die Karte des Dealers. Eine Soft-Hand hat ein Ass, das 11 zählt.",
      withCards: (section, cards) =>
        `Mit ${cards} Karten weichen diese ${capital(section)}-Hände ab`,
      splitAces: "Ein geteiltes Ass, das doppeln, aber nicht ziehen darf",
      neverInsure: "Versichere nie.",
      print: "Drucken",
    },
    indices: {
      working: "Die Abweichungen für diese Regeln werden berechnet…",
      none: "Bei diesen Regeln ändert kein Count einen Zug.",
      about:
        "Für alle, die Karten zählen: die Hi-Lo-True-Counts, ab denen sich das Abweichen von der Tabelle lohnt, die besten zuerst. Gewinne sind in Mindesteinsätzen angegeben, wenn du je nach Count 1 bis 8 davon setzt.",
      rule: ({ cell, action, basic, index, when, without }) =>
        `${playAt(action, cell)} ${when === "below" ? "bei einem Count unter" : "ab einem Count von"} ${signed(index)}${lacking(without)}. Sonst ${verb(basic)}.`,
      here: (perDeck, move) => `Der True Count ist ${signed(perDeck)}, also ${verb(move)}.`,
      worth: (worth) => `Bringt ${bets(worth)} pro 100 Hände.`,
      trueCount: (perDeck) => ["True Count ", bold(signed(perDeck))],
      howMany: "Wie viele",
      best: (number) => `Beste ${formatNumber(number)}`,
      all: (number) => `Alle ${formatNumber(number)}`,
      drill: "Diese üben",
    },
    counting: {
      about:
        "Beginne nach dem Mischen bei 0 und zähle jede Karte dazu, die du siehst. Das ist der Running Count. Geteilt durch die restlichen Decks ergibt er den True Count: je höher, desto besser für dich.",
      tags: "Was jede Karte bei Hi-Lo zählt",
      exercises: {
        countdown: { name: "Ein Deck durchzählen", hint: "Karte für Karte, gegen die Uhr." },
        trueCount: {
          name: "Den True Count finden",
          hint: "Schätze die restlichen Decks an der Ablage.",
        },
        table: { name: "Am Tisch zählen", hint: "Spiel mit Bots und werde ab und zu gefragt." },
      },
      running: "Running Count",
      askRunning: "Wie ist der Running Count?",
      tableName: "Zählübung",
    },
    countdown: {
      about: "Zähle ab 0. Ein paar Karten bleiben zurück, denn ein ganzes Deck ergibt immer 0.",
      speed: "Zeit pro Karte",
      ownPace: "Mein Tempo",
      start: "Start",
      stop: "Stopp",
      next: "Nächste Karte",
      again: "Noch ein Deck",
      right: (running, ms) => `Richtig: ${signed(running)}, in ${seconds(ms)}.`,
      wrong: (running, given) => `Es war ${signed(running)}, nicht ${signed(given)}.`,
      kept: (running) =>
        `Diese blieben zurück. Sie zählen ${signed(-running)} und bringen das Deck auf 0.`,
      fastest: (ms) => `Deine schnellste richtige Zählung dauerte ${seconds(ms)}.`,
    },
    trueCount: {
      about:
        "In der Ablage liegen die gespielten Karten. Teile den Running Count durch die restlichen Decks und runde auf oder ab.",
      shoe: (number) => `Der Schlitten begann mit ${decks(number)}.`,
      tray: (discarded, of) => `In der Ablage: ${decks(discarded)} von ${of}.`,
      marks: "Decks an der Ablage markieren",
      ask: "Wie ist der True Count?",
      working: (right, of) =>
        `${right ? "Richtig" : "Leider nein"}: ${signed(of.running)} bei noch ${decks(of.left)} ist ein True Count von ${signed(of.exact)}.`,
      next: "Weiter",
      again: "Noch einmal",
    },
    quiz: {
      check: "Prüfen",
      playOn: "Weiterspielen",
      notACount: "Gib eine ganze Zahl ein, etwa 3 oder −2.",
      verdict: ({ running, perDeck }, given) =>
        given === running
          ? `Richtig: ${signed(running)}. Der True Count ist ${signed(perDeck)}.`
          : `Es ist ${signed(running)}, nicht ${signed(given)}. Zähle ab ${signed(running)} weiter.`,
      score: (right, of) => `Bisher ${formatNumber(right)} von ${formatNumber(of)} richtig.`,
    },
  },
  verdicts: {
    verified_with_seed: "Geprüft, mit einem Seed von dir in den Karten.",
    verified_without_seed: "Geprüft, ohne einen Seed von dir in den Karten.",
    seed_dropped: "Der Server hat deinen Einsatz angenommen, deinen Seed aber weggelassen.",
    voided: "Der Server hat die Runde annulliert und die Einsätze zurückgegeben.",
    voided_by_rollback:
      "Der Server hat die letzten Züge verloren, die Runde annulliert und die Einsätze zurückgegeben.",
    voided_by_game_end:
      "Der Host hat das Spiel beendet. Die Runde wurde annulliert, die Einsätze gingen zurück.",
    rolled_back:
      "Der Server hat diese Runde zurückgenommen. Was du davon gesehen hast, zählt nicht mehr. Ein ehrlicher Server tut das nur, wenn sein Speicher ausfällt.",
    unknown_rules: "Die Runde lief nach Regeln, die diese Version von Holecard nicht kennt.",
    untraced_shoe:
      "Die Runde lässt sich nachspielen, doch die Protokolle führen nicht vom Mischen zu ihrem Schlitten.",
    no_record: "Der Server hat das Protokoll dieser Runde nicht geliefert.",
    bet_unconfirmed: (p) =>
      `Dein Einsatz von ${chips(p.right)} fehlt in der Runde. Das stimmt nur, wenn du ihn woanders geändert hast.`,
    wrong_server_seed:
      "Der Seed des Servers passt nicht zu dem Hash, auf den er sich festgelegt hat.",
    wrong_player_seed:
      "Der Seed eines Spielers passt nicht zu dem Hash, der für seinen Platz veröffentlicht wurde.",
    impossible_shoe: "Im Schlitten sind Karten, die seine Decks nicht haben.",
    wrong_shoe: (p) =>
      `Der Schlitten begann mit ${p.stated}-mal ${p.card} und insgesamt ${p.stated_total} Karten. Richtig wären ${p.right} und ${p.right_total}.`,
    wrong_shuffle: "Das Protokoll gibt falsch an, ob der Schlitten voll war.",
    wrong_card: (p) => `Karte ${p.number} ist ${p.stated}, doch die Seeds ergeben ${p.right}.`,
    seats_out_of_order: "Die Plätze sind nicht in der richtigen Reihenfolge.",
    no_bets: "Die Runde wurde ohne Einsatz auf dem Tisch gegeben.",
    impossible_bet: (p) => `${p.name} konnte nicht ${chips(p.bet)} setzen.`,
    impossible_side_bet: (p) =>
      `${p.name} konnte nicht ${chips(p.stake)} auf die Nebenwette ${among(SIDE_BETS, p.bet)} setzen.`,
    too_many_spots: (p) => `${p.name} hat mehr Plätze, als die Regeln erlauben.`,
    too_few_cards: "Die Runde braucht mehr Karten, als das Protokoll zieht.",
    too_many_cards: "Das Protokoll zieht mehr Karten, als die Runde braucht.",
    decision_unanswered: (p) => `Eine Entscheidung von ${p.name} blieb unbeantwortet.`,
    move_after_end: "Im Protokoll steht ein Zug nach dem Ende der Runde.",
    move_unasked: (p) => `Zug ${p.number} gilt einer Hand, die nichts zu entscheiden hatte.`,
    move_illegal: (p) =>
      `Zug ${p.number}: ${p.name} durfte dort nicht „${among(MOVES, p.action)}“ wählen.`,
    move_forced: (p) =>
      `Zug ${p.number}: Der Server wählte „${among(MOVES, p.action)}“ für ${p.name}.`,
    wrong_dealer_hand: (p) => `Die Hand des Dealers ${differs(p, spelt)}`,
    wrong_hands: (p) => `Die Hand von ${p.name} ${differs(p, layout)}`,
    wrong_split: (p) =>
      `Das Protokoll gibt falsch an, ob ${spelt(p.cards)} von ${p.name} geteilt war.`,
    wrong_double: (p) =>
      `Das Protokoll gibt falsch an, ob ${spelt(p.cards)} von ${p.name} gedoppelt war.`,
    wrong_outcome: (p) => `Das Ergebnis für ${spelt(p.cards)} von ${p.name} ${differs(p, String)}`,
    wrong_payout: (p) => `Die Auszahlung für ${spelt(p.cards)} von ${p.name} ${differs(p, chips)}`,
    wrong_insurance: (p) => `Die Versicherung von ${p.name} ${differs(p, chips)}`,
    wrong_insurance_payout: (p) =>
      `Die Auszahlung der Versicherung von ${p.name} ${differs(p, chips)}`,
    wrong_side_hit: (p) =>
      `Der Treffer von ${p.name} bei ${among(SIDE_BETS, p.bet)} ${differs(p, (hit) => among(HITS, hit))}`,
    wrong_side_payout: (p) =>
      `Die Auszahlung an ${p.name} bei ${among(SIDE_BETS, p.bet)} ${differs(p, chips)}`,
    wrong_net: (p) => `Der Saldo von ${p.name} ${differs(p, chips)}`,
    wrong_stack: (p) => `Der Stack von ${p.name} ${differs(p, chips)}`,
    server_seed_changed: `Der Seed des Servers ${CHANGED}`,
    shoe_changed: `Der Schlitten ${CHANGED}`,
    seed_hashes_changed: `Ein Seed-Hash der Spieler ${CHANGED}`,
    rules_changed: `Eine Regel ${CHANGED}`,
    record_changed: "Der Server hat zwei verschiedene Protokolle dieser Runde geliefert.",
    other_table: "Das Protokoll gehört zu einem anderen Tisch.",
    seed_reused: "Dein Seed wurde in einer Runde benutzt, für die du ihn nicht gesendet hast.",
    move_missing: (p) =>
      `Du hast „${among(MOVES, p.action)}“ gewählt, doch der Zug fehlt im Protokoll.`,
    bet_changed: (p) =>
      `Der Server hat deinen Einsatz von ${chips(p.right)} angenommen, doch er fehlt in der Runde.`,
    side_bet_changed: (p) =>
      `Dein Einsatz auf ${among(SIDE_BETS, p.bet)} in der Runde ${differs(p, chips)}`,
    auto_bet_not_minimum: (p) => `Der automatische Einsatz von ${p.name} ${differs(p, chips)}`,
    move_withheld: (p) =>
      `${p.name} durfte „${among(MOVES, p.action)}“ wählen, bekam es aber nicht angeboten.`,
    out_of_turn: "Im Protokoll spielt ein Platz, der nicht an der Reihe war.",
    players_not_as_shown: "Im Protokoll stehen andere Spieler, als der Tisch gezeigt hat.",
    dealer_not_as_shown: (p) =>
      `Der Tisch zeigte den Dealer mit ${spelt(p.cards)}, das Protokoll nicht.`,
    hands_not_as_shown: (p) =>
      `Der Tisch zeigte ${p.name} mit ${layout(p.hands)}, das Protokoll nicht.`,
    result_not_as_shown: (p) =>
      `Der Tisch zeigte für ${p.name} ein anderes Ergebnis als das Protokoll.`,
    side_bets_not_as_shown: (p) =>
      `Der Tisch zeigte für ${p.name} andere Nebenwetten als das Protokoll.`,
    stray_chips: (p) =>
      `Der Tisch gab ${p.name} einen Stack von ${chips(p.stated)}. Richtig wäre ${chips(p.right)}.`,
  },
  wall: {
    page: (page, pages) => `Seite ${page} von ${pages}`,
    scan: "Scannen und mitspielen",
    membersOnly: "Nur für Mitglieder",
    options: "Dieser Bildschirm",
    hideCode: "Code ausblenden",
    showCode: "Code zeigen",
    hideChat: "Chat ausblenden",
    showChat: "Chat zeigen",
    fullScreen: "Vollbild",
    leaveFullScreen: "Vollbild beenden",
    waitingRoom: "Warteraum",
    nobodyYet: "Wer spielt mit?",
    nobodyYetHint: "Scanne den Code und gib deinen Namen ein.",
    askForLink: "Frag die Spielleitung nach dem Link.",
    ready: (people) => `${counted(people, "Person ist", "Leute sind")} bereit`,
    readyList: "Spielbereit",
    lastGame: (winners) =>
      !winners.length
        ? ["Das letzte Spiel endete ohne Ränge"]
        : winners.length > 2
          ? [`Zuletzt teilten sich ${winners.length} den Sieg`]
          : ["Letzter Sieg: ", ...peopleIn(winners)],
    season: (season) => `Saison ${season}`,
    points: "Punkte",
    about: ({ format, stage, stages }) =>
      format === "knockout" ? `K.-o.-Turnier · Phase ${stage} von ${stages}` : FORMATS[format],
    rounds: (from, to, of) =>
      from === to ? `Runde ${from} von ${of}` : `Runden ${from}–${to} von ${of}`,
    timeLeft: (ms) => `Noch ${clock(ms)}`,
    paused: "Pausiert",
    ending: "Letzte Hände",
    leaderboard: "Rangliste",
    leads: (who) => `${isolated(who)} geht in Führung.`,
    climbs: (who, place) => `${isolated(who)} steigt auf Rang ${place}.`,
    noPlace: "–",
    out: "Raus",
    stage: (stage) => `Phase ${stage}`,
    aboveCut: "Über dem Cut",
    cut: (advance) =>
      advance === 1 ? "Pro Tisch kommt Rang 1 weiter" : `Pro Tisch kommen ${advance} weiter`,
    tables: "Tische",
    table: (number) => `Tisch ${number}`,
    roundBriefly: (number) => `R${number}`,
    finished: "Fertig",
    afterStage: (stage) => `K.-o.-Turnier · Nach Phase ${stage}`,
    goOn: (people, stage) => `${people} kommen ${toStage(stage)}`,
    goingOn: "Weiter",
    until: (stage, paused) =>
      paused
        ? `Es folgt ${stage ? `Phase ${stage}` : "das Finale"}`
        : `bis ${stage ? `Phase ${stage}` : "zum Finale"}`,
    finalTable: ({ format }) =>
      format === "knockout" ? "K.-o.-Turnier · Finaltisch" : FORMATS[format],
    sealed: "Die Einsätze sind bis zum Geben geheim",
    minimum: (now, rise) =>
      `Minimum ${chips(now)}${rise ? `, ab Runde ${rise.game_round} dann ${chips(rise.min_bet)}` : ""}`,
    result: ({ format }) => `${FORMATS[format]} · Ergebnis`,
    otherPlaces: "Die übrigen Ränge",
  },
} satisfies Catalogue;
