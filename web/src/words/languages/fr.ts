// French, with "vous". Model-written, and not yet checked by a native speaker.
// The spaces before : ; ? ! and inside « » are no-break spaces.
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

const { and, or, peopleIn, plural } = grammarOf("fr");

const MOVES = {
  hit: "Tirer",
  stand: "Rester",
  double: "Doubler",
  split: "Séparer",
  surrender: "Abandon",
  insure: "Assurer",
  decline: "Refuser",
};
const RANKS: Record<string, string> = { A: "as", T: "10", J: "valet", Q: "dame", K: "roi" };
const SUITS: Record<string, string> = { c: "trèfle", d: "carreau", h: "cœur", s: "pique" };
const SIDE_BETS = { pairs: "Paires", poker: "Poker" };
const HITS = {
  suited: "Paire parfaite",
  coloured: "Paire de couleur",
  mixed: "Paire mixte",
  suited_trips: "Brelan parfait",
  straight_flush: "Quinte flush",
  trips: "Brelan",
  straight: "Suite",
  flush: "Couleur",
};
const FORMATS = { party: "Soirée", marathon: "Marathon", knockout: "Élimination" };
const STATUSES = {
  verified: "Vérifiée",
  seed_dropped: "Graine omise",
  voided: "Annulée",
  rolled_back: "Effacée",
  unchecked: "Non vérifiée",
  failed: "Non conforme",
};
const SUBJECTS = {
  name: "Votre nom",
  table_name: "Le nom de la table",
  club_name: "Le nom du club",
  message: "Le message",
};
const REQUESTS: Partial<Record<Request["type"], string>> = {
  withdraw: "« Effacer »",
  chat: "Votre message",
  react: "Votre réaction",
  rebuy: "Votre recave",
};
const COMMITTED = "changé après l’engagement de la table sur la manche.";

const verb = (move: Action) => (move === "surrender" ? "abandonner" : MOVES[move].toLowerCase());
const order = (move: Action) => verb(move).replace(/r$/, "z");
const counted = (number: number, one: string, other = `${one}s`) =>
  `${formatNumber(number)} ${plural(number, { one, other })}`;
const jetons = (amount: number) =>
  `${chips(amount)} ${plural(amount / CHIP, { one: "jeton", other: "jetons" })}`;
const decks = (number: number) => counted(number, "jeu", "jeux");
const bets = (number: number) => `${roughly(number)} ${number < 1.95 ? "mise" : "mises"}`;
const stakes = ({ min_bet, max_bet }: Limits) => `${chips(min_bet)} à ${chips(max_bet)}`;
const total = ({ total, soft }: Total) => (soft && total < 21 ? `${total} souple` : `${total}`);
const upCard = (dealer: Total) => (dealer.soft ? "as" : dealer.total);
const rank = (name: string) => RANKS[name] ?? name;
const card = (name: string | null) =>
  name === null ? "une carte cachée" : `${rank(name.charAt(0))} de ${SUITS[name.charAt(1)]}`;
const theCard = (name: string) => `${{ A: "l’", Q: "la " }[name.charAt(0)] ?? "le "}${card(name)}`;
const position = (cards: readonly string[], up: string) =>
  `${ranksOf(cards)} (${total(count(cards))}) contre un ${points(up) === 1 ? "as" : points(up)}`;
const cost = (amount: number) => (amount ? jetons(amount) : "un rien");
const edge = (size: number) => `Avantage ${size < 0 ? "joueur" : "maison"} ${edgeSize(size)}`;
const stageName = (stage: number | null) => (stage ? `phase ${stage}` : "finale");
const ordinal = (place: number) => `${place}${place === 1 ? "er" : "e"}`;
const de = (name: string) => `${/^[aeiouàâéèêîô]/i.test(name) ? "d’" : "de "}${isolated(name)}`;
const tooMany = (what: string) =>
  `Trop de ${what} depuis votre adresse. Patientez un instant, puis réessayez.`;
const unclear = (why: string) =>
  `Cela peut désigner deux montants : ${why}. Ne tapez que des chiffres, comme 25 ou 1000.`;

function round(which: WhichRound): string {
  if ("record" in which) return `donne ${which.record}`;
  return `manche ${which.round}${which.game === null ? "" : ` de la partie ${which.game}`}`;
}

function request(sent: Request): string {
  if (sent.type === "act") return `« ${MOVES[sent.action as Action]} »`;
  return sent.type === "bet"
    ? `Mise de ${chips(sent.amount)}`
    : (REQUESTS[sent.type] ?? "Votre demande");
}

// The coach's reasons.
const often = (chance: number) => `${chanceOf(chance, "moins de ", "plus de ")} du temps`;
const exactly = (share: number) => percent(share, decimals(1));
const twoHands = (p: { up: string; rank: string }) =>
  `Contre un ${rank(p.up)}, deux mains qui partent d’un ${rank(p.rank)}`;
const standing = (p: Total & { wins: number; slim?: boolean }) =>
  `rester à ${total(p)} gagne ${p.slim ? "seulement " : ""}${often(p.wins)}`;
const risk = (bust: number) => `donc mieux vaut tirer, quitte à sauter ${often(bust)}.`;
const splitAce = (hand: Total, how: string) =>
  `Un as séparé ne reçoit une carte qu’en doublant, ce qui est ${how} que rester à ${total(hand)}.`;
const insurance = (chance: number, verdict: string) =>
  `Le croupier a un blackjack ${exactly(chance)} du temps, ce qui ${verdict} la fois sur 3 qu’il faut à l’assurance.`;
const better = (p: { basic: Action; best: Action }, by: string) =>
  `La stratégie de base dit « ${verb(p.basic)} », mais avec les cartes restantes, ${verb(p.best)} rapporte ${by} de plus.`;

// The verdicts.
const layout = (hands: readonly StakedHand[]) =>
  and(hands.map((hand) => `${spelt(hand.cards)} pour ${chips(hand.bet)}`));
const differs = <Value>(p: { stated: Value; right: Value }, words: (value: Value) => string) =>
  `est ${words(p.stated) || "vide"}, mais devrait être ${words(p.right) || "vide"}.`;

// The trainer's rules of thumb.
function ranges(runs: string[][]): string {
  return or(
    runs.flatMap((run) =>
      run.length > 2 ? `${rank(run[0] ?? "")} à ${rank(run.at(-1) ?? "")}` : run.map(rank),
    ),
  );
}

function against(runs: string[][]): string {
  const ups = runs.flat();
  const missing = allBut(ups);
  if (missing) return `contre tout sauf un ${rank(missing)}`;
  return `contre ${ups.length === 1 ? "un " : ""}${ranges(runs)}`;
}

function hands({ section, rows, open }: Pick<Maxim, "section" | "rows" | "open">): string {
  if (section === "pairs") return or(rows.map((row) => `${rankFace(row)}-${rankFace(row)}`));
  const kind = section === "soft" ? "souple" : "dur";
  if (open[0] && open[1]) return `un total ${kind}`;
  if (open[0]) return `${rows.at(-1)} ${kind} ou moins`;
  return open[1] ? `${rows[0]} ${kind} ou plus` : `${ranges([rows])} ${kind}`;
}

function playAt(move: Action, cell: Cell | null): string {
  if (!cell) return move === "insure" ? "prenez l’assurance" : "refusez l’assurance";
  return `avec ${hands({ ...cell, rows: [cell.row], open: [false, false] })} contre un ${rank(cell.up)}, ${order(move)}`;
}

const sentence = (clause: string, without?: Action) =>
  without ? `Si vous ne pouvez pas ${verb(without)} : ${clause}.` : `${capital(clause)}.`;

function maxim(rule: Maxim): string {
  const { move, ups, only, without, unless, cards, upTo } = rule;
  const but = unless?.length ? `, sauf s’il faut ${or(unless.map(verb))}` : "";
  const size =
    cards || upTo ? ` en ${cards ?? upTo} cartes${!cards && upTo !== 2 ? " au plus" : ""}` : "";
  const held = `avec ${hands(rule)}${size}`;
  if (ups === "every") return sentence(`${held}, ${order(move)}${but || " toujours"}`, without);
  if (!ups.length) return sentence(`${held}, il ne faut jamais ${verb(move)}`);
  const where = `${only && ups.flat().length < 9 ? "seulement " : ""}${against(ups)}`;
  return sentence(`${held}, ${order(move)} ${where}${but}`, without);
}

export default {
  sides: {
    hits: HITS,
    about: {
      pairs: "Vos deux premières cartes sont de même rang.",
      poker: "Vos deux premières cartes et la carte visible du croupier forment une main de poker.",
    },
    terms:
      "Un pari annexe va de 1 jeton à votre mise. Sa meilleure combinaison paie, quelle que soit l’issue de la main.",
    pays: (odds) => `${odds} pour 1`,
    payTables: "Gains",
    main: "Mise",
    amount: (bet) => `Montant sur ${SIDE_BETS[bet]}`,
    chosen: (bet) => `Pari annexe ${SIDE_BETS[bet]}`,
    upTo: (high) => `Ajoutez des jetons, jusqu’à ${chips(high)}.`,
    staked: (bet, stake) => `${chips(stake)} sur ${SIDE_BETS[bet]}.`,
    summary: (bet, stake, line) => `${chips(stake)} sur ${SIDE_BETS[bet]}${line && ` : ${line}`}`,
    none: "Cette table n’a pas de paris annexes.",
    bothHit: "Coup double",
    missed: "Manqué",
    youHit: (hit, wins) => `${hit} : votre pari annexe gagne ${chips(wins)}.`,
    theyHit: (who, hit, wins) => `${hit} : le pari annexe ${de(who)} gagne ${chips(wins)}.`,
    fullShoe: (size) => `${edge(size)} avec un sabot plein`,
    cardsLeft: (size) => `${edge(size)} avec les cartes restantes`,
    edgeNow: (bet, size) => [bold(`${SIDE_BETS[bet]} :`), ` ${edge(size)}`],
    favoured: (bet, size) => [
      bold(`Sabot rare : les cartes restantes favorisent ${SIDE_BETS[bet]}.`),
      ` ${edge(size)}.`,
    ],
    nextCircle: "Case de mise suivante",
    recap: "Paris annexes",
    recapLine: (staked, worth) =>
      `Les paris annexes, ${chips(staked)} en tout, valaient ${worth} en moyenne.`,
  },
  spots: {
    add: "Autre main",
    drop: (hand) => `Lâcher la main ${hand}`,
    held: (held) => `${held} mains`,
    hand: (hand) => `Main ${hand}`,
    named: (who, hand) => `${isolated(who)}, main ${hand}`,
    betOn: (hand) => `Votre mise, main ${hand}`,
    insure: (hand) => `Assurer la main ${hand} ?`,
    ahead: (hand) => `Vous pouvez déjà choisir pour la main ${hand}.`,
    about: (most) =>
      `Vous pouvez jouer jusqu’à ${most} mains avec un seul tapis, chacune à sa place.`,
    take: (seat) => `Autre main à la place ${seat}`,
    giveUp: "Lâcher",
  },
  club: {
    formats: FORMATS,
    ordinal,
    missing: "Ce club n’existe pas",
    missingHint: "Vérifiez le lien auprès de l’organisateur.",
    cannotOpen: "Impossible d’ouvrir ce club",
    banned: "L’accès à ce club vous est interdit",
    bannedHint: "Seul un organisateur peut vous réadmettre. Cette page s’ouvrira alors.",
    sections: "Le club",
    tabs: { now: "Direct", season: "Saison", games: "Parties", members: "Membres" },
    panels: {
      invite: "Inviter du monde",
      start: "Choisir une partie",
      claim: "Qui êtes-vous ?",
      menu: "Menu",
    },
    you: "Vous",
    find: "Chercher un nom",
    noneFound: "Personne ne porte ce nom.",
    showAll: (people) => `Voir les ${people}`,
    wall: "Ouvrir le grand écran",
    wallHint:
      "Le grand écran est fait pour une télé ou un projecteur : le code QR, puis le classement et le podium.",
    lockedHint: "Le club est fermé : les nouveaux ne peuvent que regarder.",
  },
  door: {
    join: "Rejoindre",
    welcome: "Rejoindre le club",
    welcomeHint: "Tapez votre nom, et vous aurez une place au début d’une partie.",
    partyHint: "Tapez votre nom, et vous aurez aussitôt une place.",
    lateHint: "Inscrivez-vous pour la prochaine partie, et regardez en attendant.",
    founder: "Votre club est ouvert",
    organising: (ready) => counted(ready, "joueur est prêt", "joueurs sont prêts"),
    founderHint: "Tapez votre nom pour jouer, ou organisez sans jouer.",
    locked: "Réservé aux membres",
    lockedHint: "Ce club ne prend plus de membres. Vous pouvez quand même regarder.",
    before: "Déjà membre ? C’est moi",
    thatsMe: (who) => `Je suis ${isolated(who)}, sur un nouvel appareil`,
    claimHint: "Touchez votre nom. Un organisateur valide, et vos résultats vous suivent.",
    claiming: (who) => `Êtes-vous ${isolated(who)} ?`,
    claimingHint: "Montrez ces chiffres à un organisateur. Il voit les mêmes sur son écran.",
    digits: "Vos chiffres",
    notMe: "Rejoindre sous un autre nom",
    unanswered: "Votre demande a été refusée, ou est restée sans réponse. Vous pouvez la refaire.",
    asks: (digits) => ["sur un nouvel appareil : ", bold(digits)],
  },
  waiting: {
    in: (who) => `C’est noté, ${isolated(who)}`,
    inHint: (organisers) =>
      `Vous irez à votre table quand ${organisers.length && organisers.length < 3 ? or(organisers.map(isolated)) : "un organisateur"} lancera une partie.`,
    hello: (who) => `Bonjour, ${isolated(who)}`,
    outHint: "Vous passez votre tour.",
    organiserHint: (others) =>
      others
        ? `${counted(others, "autre est prêt", "autres sont prêts")}. Lancez quand tout le monde est là.`
        : "Invitez du monde, ou essayez une partie contre des bots.",
    ready: "J’en suis",
    sitOut: "Je passe",
    sitOutNext: "Je passe la prochaine",
    readyNext: "Je joue la prochaine",
    choose: "Choisir une partie",
    room: (people) => `Salle d’attente · ${counted(people, "prêt")}`,
    empty: "Personne n’est encore prêt.",
  },
  progress: {
    about: (format, stage, stages) =>
      format !== "knockout"
        ? FORMATS[format]
        : `Élimination · ${stage < stages ? `Phase ${stage} sur ${stages}` : "La finale"}`,
    isOn: (format) => `${FORMATS[format]} en cours`,
    nextGame: "Vous jouez la prochaine partie. Regardez une table en attendant.",
    watchAny: "Vous pouvez regarder n’importe quelle table.",
    elsewhere: "Votre place reste sur votre autre appareil jusqu’à la fin de cette phase.",
    playing: "Votre table joue",
    through: (stage) => `Vous passez en ${stageName(stage)}`,
    throughHint: "On vous conduira à votre prochaine table.",
    out: "C’est fini pour vous",
    outHint: (place) =>
      `${place ? `Pour l’instant, vous êtes au ${ordinal(place)} rang.` : "Sans mise, vous n’avez pas de rang."} Vous pouvez regarder n’importe quelle table.`,
    done: "Votre table a terminé",
    doneHint: (place) => (place ? `Pour l’instant, vous êtes au ${ordinal(place)} rang.` : ""),
    stillPlaying: (tables) => `${counted(tables, "table joue", "tables jouent")} encore`,
    startsIn: (stage) => [`La ${stageName(stage)} commence dans `, SLOT],
    endsIn: ["Fin dans ", SLOT],
    left: ["encore ", SLOT],
    paused: "Mis en pause par un organisateur",
    ending: "Les dernières mains se jouent.",
    toMyTable: "Retour à votre table",
    toClub: "Retour au club",
    joinParty: "Rejoindre la soirée",
    pause: "Tout mettre en pause",
    resume: "Reprendre",
    end: "Terminer la partie",
    endSure: "Terminer pour tous ?",
    endHint: "Les mains en cours s’achèvent, puis chacun garde son rang.",
    noGame: "Aucune partie en cours.",
  },
  place: {
    label: "Classement : ",
    of: (place, players) => `${ordinal(place)} sur ${players}`,
    none: "Pas encore de rang",
    watching: (table) => `En direct : ${table}`,
    out: "Éliminé",
    leader: {
      ahead: (gap) => `${gap} d’avance`,
      behind: (gap) => `à ${gap} du 1er`,
      level: "à égalité en tête",
    },
    cut: {
      ahead: (gap) => `${gap} de marge`,
      behind: (gap) => `à ${gap} de la barre`,
      level: "juste à la barre",
    },
    roundsLeft: (left) => (left === 1 ? "Dernière manche" : `Reste ${left} manches`),
    rise: (amount, left) => (left === 1 ? `puis min. ${amount}` : `min. ${amount} dans ${left}`),
  },
  leaders: {
    title: "Classement",
    tables: "Tables",
    soFar: "La partie jusqu’ici",
    allTables: "Toutes les tables",
    table: (number) => (number ? `Table ${number}` : "Table finale"),
    progress: (played, of, finished) =>
      finished
        ? "Terminée"
        : of
          ? `Manche ${Math.min(played + 1, of)} sur ${of}`
          : `Manche ${played + 1}`,
    watch: "Voir",
    watchTable: (table) => `Voir ${table}`,
    cut: (advance) =>
      advance === 1
        ? "Le meilleur de chaque table se qualifie."
        : `Les ${advance} meilleurs de chaque table se qualifient.`,
    goingOn: "Au-dessus de la barre",
    earlier: "Éliminés plus tôt",
    stage: (stage) => `Phase ${stage}`,
    out: "Éliminé",
    noPlace: "–",
    result: (format) => `${FORMATS[format]} · Résultat`,
    youWon: (shared) => (shared ? "Vous partagez la victoire" : "Vous gagnez"),
    came: (place, players) => `Vous finissez au ${ordinal(place)} rang sur ${players}`,
    won: (winners) =>
      !winners.length
        ? ["Personne n’est classé"]
        : winners.length > 2
          ? [`${winners.length} joueurs partagent la victoire`]
          : [...peopleIn(winners), winners.length > 1 ? " partagent la victoire" : " gagne"],
  },
  seasons: {
    season: (season) => `Saison ${season}`,
    points: "Points",
    games: "Jouées",
    wins: "Gagnées",
    how: "Un rang rapporte 1 point, plus 1 par membre classé derrière vous.",
    empty: "Le classement de la saison commence avec son premier résultat.",
    noGames: "Aucune partie n’est encore terminée.",
    game: ({ format, ended_at, started_at, standings }) =>
      `${FORMATS[format]} · ${formatDate(ended_at ?? started_at)} · ${counted(standings.length, "joueur")}`,
    earlier: "Parties précédentes",
  },
  organising: {
    members: (people) => counted(people, "membre"),
    nameless: "Pas encore de nom",
    organiser: "Organise",
    ready: "Prêt",
    online: "En ligne",
    second:
      "Nommez un second organisateur. Si vous perdez cet appareil, il pourra vous faire revenir.",
    addSecond: "Ajouter un organisateur",
    promote: "Nommer organisateur",
    promoteSure: "Pleins pouvoirs ?",
    demote: "Retirer le rôle",
    stepDown: "Quitter le rôle",
    demoteSure: "Confirmer ?",
    name: "Nom dans ce club",
    clubName: "Nom du club",
    renameClub: "Renommer",
    saved: "Enregistré.",
    lock: "Fermer le club",
    lockHint: "Plus de nouveaux membres. Un membre sur un nouvel appareil peut toujours demander.",
    newSeason: "Lancer une nouvelle saison",
    newSeasonSure: "Tout le monde à 0 point ?",
    newSeasonHint: "Les parties passées restent dans Parties.",
    betweenGames: "Une nouvelle saison peut commencer entre deux parties.",
    moveHint: "Scannez ceci avec l’autre appareil, et vous y serez le même membre.",
  },
  planning: {
    lines: {
      party: "On entre, on sort, on recave. Le meilleur gain l’emporte.",
      marathon: "Un nombre fixe de manches. Le plus gros tapis l’emporte.",
      knockout: "Les meilleurs de chaque table vont en finale.",
    },
    marathonCaveat:
      "Une table lente voit comment les autres ont fini. Si cela gêne, jouez par élimination.",
    openEnded: "Jusqu’à votre signal",
    about: (minutes) => `Environ ${minutes} min`,
    shape: (players, tables, stages) =>
      `${counted(players, "joueur")} à ${counted(tables, "table")}${stages > 1 ? `, en ${stages} phases` : ""}.`,
    notPlaying: "Vous ne jouez pas.",
    more: "Durée, mises et règles",
    again: "Comme la dernière partie",
    start: (format) =>
      `Lancer ${{ party: "la soirée", marathon: "le marathon", knockout: "le tournoi" }[format]}`,
    seatsHint: "Le maximum de joueurs par table.",
    betSecondsHint: "Ensuite, le minimum est misé d’office.",
    rebuys: { free: "Libres", host: "Vous validez", none: "Aucune" },
    options: {
      minutes: {
        label: "Durée",
        hint: "Vous pouvez terminer à tout moment.",
        values: (minutes) => (minutes ? counted(minutes, "minute") : "Sans limite"),
      },
      rounds: { label: "Manches", hint: "À chaque table, à chaque phase." },
      advance: { label: "Qualifiés", hint: "Combien par table passent à la phase suivante." },
      raise_every: {
        label: "Le minimum double",
        hint: "Un minimum qui monte accélère le jeu.",
        values: (every) =>
          !every ? "Jamais" : every === 1 ? "Chaque manche" : `Toutes les ${every}`,
      },
      sealed_rounds: {
        label: "Mises secrètes",
        hint: "Personne ne voit une mise avant la donne.",
        values: (last) => (!last ? "Jamais" : last === 1 ? "La dernière" : `Les ${last} dernières`),
      },
      break_seconds: {
        label: "Pause",
        hint: "Entre les phases.",
        values: (time) =>
          !time ? "Aucune" : time % 60 ? counted(time, "seconde") : counted(time / 60, "minute"),
      },
      bots: { label: "Bots", hint: "Pour compléter les tables." },
    },
  },
  clubRefusals: {
    not_organiser: "Seul un organisateur peut faire cela.",
    not_a_member: "Rejoignez d’abord le club.",
    no_such_member: "Ce membre n’existe pas dans ce club.",
    club_locked: "Ce club ne prend plus de membres. Vous pouvez quand même regarder.",
    club_full: (p) => `Un club compte au plus ${p.most} membres. Vous pouvez quand même regarder.`,
    game_full: (p) =>
      `Une partie compte au plus ${p.most} joueurs. Vous pouvez quand même regarder.`,
    banned_from_club: "Un organisateur vous a interdit ce club.",
    name_taken_in_club: "Quelqu’un porte déjà ce nom dans le club. Choisissez-en un autre.",
    already_a_member: "Vous êtes déjà membre de ce club.",
    too_many_claims: "Trop de monde attend un organisateur. Réessayez bientôt.",
    no_such_claim: "Cette demande n’est plus ouverte.",
    last_organiser: "Il faut un organisateur au club. Nommez d’abord quelqu’un d’autre.",
    game_is_on: "Une partie est en cours. Terminez-la d’abord.",
    no_game_on: "Aucune partie en cours.",
    game_is_ending: "La partie se termine.",
    too_few_entrants:
      "Il faut deux joueurs pour un tournoi, dont un humain. Attendez du monde, ou ajoutez des bots.",
  },
  coach: {
    unit: "Jetons, en moyenne",
    bars: "Ce que vaut chaque coup en moyenne, en jetons",
    label: "Votre coach",
    offer: "Un coach ?",
    pitch: "Il montre le meilleur coup, et pourquoi.",
    accept: "Oui",
    decline: "Plus tard",
    working: "Calcul des chances…",
    askAgain: "Redemander",
    ask: "Demander au coach",
    review: ({ action, basic, cost: lost, position: { cards, up } }) => [
      bold(`${capital(verb(action))} vous a coûté ${cost(lost)}`),
      ` en moyenne. Le tableau dit « ${verb(basic)} » avec ${position(cards, up)}.`,
    ],
    evenMoney: "Paiement à égalité",
    bust: "Vous sautez",
    dealerBust: "Le croupier saute",
    dealerBlackjack: "Blackjack du croupier",
    best: "Meilleur coup",
    withCards: (cards) => `Avec ${cards} cartes. Si la case est vide, jouez comme d’habitude.`,
    splitAce: "Un as séparé, qui peut doubler mais pas tirer.",
    count: (running, perDeck) => ["Compte ", bold(running), " réel ", bold(perDeck)],
  },
  checks: {
    statuses: STATUSES,
    round,
    failed: (which) => `La ${round(which)} a échoué à la vérification`,
    seedDropped: (which) => `Votre graine a été omise dans la ${round(which)}`,
    unexplained: (which) => `La ${round(which)} n’a pas pu être vérifiée, même après rechargement`,
    explain: "Ce que cela signifie",
    dismiss: "Ignorer",
    fairPlay: "Franc-jeu",
    eachDeal: "à chaque donne",
    withSeed: "graine incluse",
    withoutSeed: "sans graine",
  },
  dock: {
    reactions: "Réactions",
    lateBet: "Les jeux étaient faits avant l’arrivée de votre mise.",
    lateClear: "Les jeux étaient faits avant le retrait de votre mise.",
    notSent: (move, first) =>
      `« ${MOVES[move]} » n’est pas parti : « ${MOVES[first]} » passe d’abord.`,
    ahead: "Choisissez votre coup à l’avance",
    onMyTurn: "à mon tour",
    addChip: (value) => `Ajouter un jeton de ${chips(value)}`,
    amount: "Montant de la mise",
    back: "Me revoilà",
    clear: "Effacer",
    repeat: "Répéter",
    twice: "Fois 2",
    undo: "Annuler",
    allIn: "Tapis",
    most: "Max",
    mostInFull: "Max : tapis, jusqu’à la limite",
    placed: "Mise placée",
    place: (amount) => `Miser ${amount === undefined ? "" : chips(amount)}`,
    changeTo: (amount) => `Passer à ${amount === undefined ? "" : chips(amount)}`,
    label: "Vos commandes",
    toLobby: "Retour à l’accueil",
    takeSeat: "Prendre place",
    rematch: "Revanche",
    noRebuys: "Pas de recave à cette table. Vous pouvez regarder et discuter jusqu’à la fin.",
    rebuyAsked: "Vous avez demandé des jetons à l’hôte.",
    rebuy: (amount) => `Recaver ${jetons(amount)}`,
    tooDear: "Jetons insuffisants",
    anyway: (move) => [MOVES[move], small("\u00a0quand même")],
    waiting: (move) => [MOVES[move], small("\u00a0en attente")],
    evenMoney: ["Assurer", small("\u00a0à égalité")],
  },
  joining: {
    inLine: (place) => `Vous êtes numéro ${place} dans la file`,
    onceUnlocked: "Vous aurez une place quand l’hôte ouvrira la table.",
    onceFree: "Vous regardez, et aurez une place dès qu’il s’en libère une.",
    queueForRematch: "Faites la queue pour la revanche.",
    sitForRematch: "Prenez place pour la revanche.",
    watching: "Vous regardez",
    leaving: "Vous partez",
    leavingHint: "Votre main est d’abord réglée, et vos jetons sont gardés.",
    locked: "Cette table est fermée",
    lockedHint: "Vous pouvez regarder. Demandez à l’hôte de l’ouvrir.",
    full: "Cette table est pleine",
    fullHint: "Vous pouvez regarder, et prendre la prochaine place.",
    hosting: "Vous êtes l’hôte",
    hostingHint: "Inutile de jouer, mais une place vous attend.",
    welcome: (amount) => `${chips(amount)} jetons fictifs pour commencer. Sans compte.`,
    seat: "Place",
    seatNumber: (seat) => `Place ${seat}`,
    anySeat: "Au hasard",
    leaveLine: "Quitter la file",
    sit: "M’asseoir",
    queue: ["M’asseoir", small("\u00a0dès que possible")],
  },
  status: {
    waiting: (sent) => `${request(sent)} en attente`,
    waitingToBeSent: (sent, more) =>
      `${request(sent)}${more ? ` et ${counted(more, "autre")}` : ""} en attente d’envoi.`,
    slow: "La connexion est lente.",
    offline: "L’envoi se fera au retour de la connexion.",
    sure: (move, held) => `${capital(verb(move))} à ${held} dur ?`,
    pressAgain: "Appuyez encore pour confirmer.",
    dealersTurn: "Au tour du croupier",
    over: "Partie terminée",
    tableOver: "Cette table a terminé",
    rematchResets: "La revanche remet tous les tapis au départ.",
    hostCanRematch: "L’hôte peut lancer une revanche.",
    lapsed: (result) => `Temps écoulé. ${result}`,
    roundOver: "Manche terminée",
    turnOf: (who) => `Au tour ${de(who)}`,
    waitingFor: (people) =>
      `On attend ${people.length > 2 ? `${people.length} joueurs` : and(people.map(isolated))}`,
    satOut: "Temps écoulé : vous passez cette manche.",
    nextRound: "Vous jouez dès la prochaine manche.",
    cannotInsure: "Pas assez de jetons pour l’assurance.",
    willAsk: (held) => `À ${held} dur, il faudra confirmer.`,
    evenMoney: "Payé à égalité ?",
    evenMoneyHint: (certain, risked) =>
      `${chips(certain)} assurés. Refuser rapporte ${chips(risked)} ou rien.`,
    insurance: "Assurance ?",
    insuranceHint: (price) => `Coûte ${chips(price)}. Paie 2 pour 1 sur un blackjack adverse.`,
    yourTurn: "À vous",
    facing: (hand, dealer) =>
      `${total(hand)} contre ${dealer.soft ? "l’as" : `le ${dealer.total}`} du croupier`,
    splitFacing: (number, held, hand, dealer) =>
      `Main ${number} sur ${held} : ${total(hand)} contre un ${upCard(dealer)}`,
    placeBets: "Faites vos jeux",
    empty: "En attente de joueurs",
    paused: "La donne attend que l’hôte reprenne.",
    placed: (amount) => `Mise de ${chips(amount)} placée`,
    broke: "Plus de jetons",
    sittingOut: "Vous passez cette manche",
    outOfTime: "Temps écoulé.",
    yourBet: "Votre mise",
    yourSealedBet: "Votre mise secrète",
    sealedHint: "Secrète jusqu’à la donne.",
    placedElsewhere: "Mise placée",
    betForYou: "Misez, sinon ce sera le minimum.",
    wasBetForYou: "Le minimum a été misé pour vous.",
    away: "Vous faites une pause",
    out: "C’est fini pour vous",
    outHint: "Vous ne pouviez pas payer le minimum.",
    limits: (limits) => `De ${stakes(limits)} jetons`,
  },
  ending: {
    podium: "Podium",
    more: (people) => `et ${counted(people, "autre")}`,
    awards: "Prix",
    share: "Partager une image",
    save: "Enregistrer une image",
    failed: "L’image n’a pas pu être créée. Réessayez.",
    titles: {
      sharpest: "Meilleur jeu",
      comeback: "Belle remontée",
      biggest_hand: "Plus gros coup",
      unluckiest: "La poisse",
      luckiest: "La baraka",
      streak: "Meilleure série",
      blackjacks: "Roi du blackjack",
    },
    outOf: (right, of) => `${right} sur ${of}`,
    measures: (figure) => ({
      sharpest: "coups justes",
      comeback: "regagnés",
      biggest_hand: "en une manche",
      unluckiest: "par malchance",
      luckiest: "par chance",
      streak: plural(figure, { one: "victoire", other: "victoires de suite" }),
      blackjacks: plural(figure, { one: "blackjack", other: "blackjacks" }),
    }),
  },
  felt: {
    bringFriends: "Inviter des amis",
    secondsLeft: (left) => `Encore ${counted(left, "seconde")}`,
    minutes: (minutes) => `${minutes}′`,
    dealer: "Croupier",
    doubled: "doublée",
    round: (number, of) => (of ? `Manche ${number} sur ${of}` : `Manche ${number}`),
    limits: (limits) => `Mises ${stakes(limits)}`,
    changes: "Changements à venir",
    queue: (people) => `${people} en attente d’une place`,
    chips: "jetons",
    you: "Vous",
    shuffled: "Mélangé",
    shuffleNext: "À mélanger",
    cardsLeft: (left) => `${left} cartes`,
    shoe: (left, size) => `Sabot : encore ${left} cartes sur ${size}`,
    ready: "Prêt",
    betting: "Mise…",
    sittingOut: "Passe",
    minimum: "Minimum",
    nextRound: "Bientôt",
    soft: "souple",
    bet: "Mise",
    staked: (amount) => `mise ${amount}`,
    playing: "En jeu :",
    turnPaused: "Son tour, en pause",
    insured: "assurée",
    bot: "Bot",
    host: "Hôte",
    leaving: "Part",
    offline: "Hors ligne",
    away: "En pause",
    out: "Éliminé",
    sealed: "Secrète",
    rebuying: "Recave",
  },
  news: {
    said: (who, text) => `${isolated(who)} : ${text}`,
    sat: (who) => `${who} a pris place.`,
    removed: (who) => `L’hôte a retiré ${who}.`,
    left: (who) => `${who} a quitté la table.`,
    youMoved: (seat) => `Vous êtes maintenant à la place ${seat}.`,
    moved: (who, seat) => `${isolated(who)} est maintenant à la place ${seat}.`,
    rebought: (who) => `${who} a recavé.`,
    youRebought: (amount) => `Vous avez ${jetons(amount)} de plus.`,
    youWereGiven: (amount) => `L’hôte vous a offert ${jetons(amount)}.`,
    given: (who, amount) => `L’hôte a offert ${jetons(amount)} à ${isolated(who)}.`,
    rebuyRefused: "L’hôte a refusé votre recave. Vous pouvez redemander, ou regarder.",
    youHost: "Vous êtes maintenant l’hôte.",
    hosts: (who) => `${who} est maintenant l’hôte.`,
    hostBack: "L’hôte est de retour.",
    newTerms: "Les nouvelles règles et les nouveaux réglages s’appliquent.",
    out: (who) => `C’est fini pour ${isolated(who)}.`,
    minimum: (amount) => `Le minimum passe à ${chips(amount)}.`,
    youWereReplaced: "En votre absence, votre place est allée à quelqu’un qui attendait.",
    youWereRemoved: "L’hôte a libéré votre place. Vos jetons sont gardés.",
    voided: "Manche annulée. Le serveur a perdu ses derniers coups, et les mises ont été rendues.",
    reconnecting: (why) => `Reconnexion… ${why}`,
    linkMayChange:
      "Si cela dure, le lien a changé. Obtenez le nouveau, et collez dans son accueil le lien de votre place, pris dans Menu, Changer d’appareil.",
    seatSafe: "Votre place et vos jetons sont en sécurité.",
    paused: "Mis en pause par l’hôte",
    pausedByClub: "Mis en pause par un organisateur",
    carryOn: "Reprendre",
    lastRound: "C’est la dernière manche.",
    asksForRebuy: [SLOT, " demande une recave"],
    approve: "Accepter",
    refuse: "Refuser",
  },
  commentary: {
    opened: "Faites vos jeux.",
    shuffled: "Le sabot est mélangé. Faites vos jeux.",
    youGet: (name) => `Vous recevez ${theCard(name)}.`,
    youDraw: (name, hand) => `Vous recevez ${theCard(name)} : ${total(hand)}.`,
    dealerShows: (name) => `Le croupier montre ${theCard(name)}.`,
    dealerDraws: (name, hand) => `Le croupier tire ${theCard(name)} : ${total(hand)}.`,
    dealerTurns: (name, hand) => `Le croupier retourne ${theCard(name)} : ${total(hand)}.`,
    noBlackjack: "Le croupier n’a pas de blackjack.",
    did: {
      hit: (who) => `${who} tire.`,
      stand: (who) => `${who} reste.`,
      double: (who) => `${who} double.`,
      split: (who) => `${who} sépare.`,
      surrender: (who) => `${who} abandonne.`,
      insure: (who) => `${who} s’assure.`,
    },
    result: (headline, why) => `${headline}. ${why}`.trim(),
    over: "La partie est terminée.",
    label: "Commentaire",
    clockRunning: "Le temps pour miser s’écoule.",
    sure: (move, held) => `${capital(verb(move))} à ${held} dur ? Appuyez encore pour confirmer.`,
    yourTurn: (number, hand, dealer, moves) =>
      `À vous${number ? `, main ${number}` : ""} : ${total(hand)} contre un ${upCard(dealer)}. Vous pouvez ${or(moves.map(verb))}.`,
  },
  founding: {
    start: "Fonder un club",
    about: {
      invite: "Un seul lien installe tout le groupe.",
      tv: "Des tournois, en direct sur grand écran.",
      scores: "Le classement d’une saison, soir après soir.",
    },
    name: "Nom du club",
    nameHint: "Les cartes du jeudi",
    create: "Créer le club",
    yours: "Vos clubs",
    members: (members) => counted(members, "membre"),
    gameOn: "Partie en cours",
    yourTable: "Vous jouez",
    ready: (people) => counted(people, "prêt"),
  },
  game: {
    moves: MOVES,
    outcomes: {
      blackjack: "Blackjack",
      win: "Gagné",
      charlie: "Charlie",
      push: "Égalité",
      lose: "Perdu",
      bust: "Sauté",
      surrender: "Abandon",
      void: "Annulé",
    },
    sideBets: SIDE_BETS,
    total,
    cards: (cards) => cards.map(card).join(", "),
    presets: {
      vegas: "Vegas",
      downtown: "Downtown",
      european: "Européen",
      simple: "Simple",
      showdown: "Duel",
      strip: "Strip",
      carnival: "Carnaval",
    },
    houseRules: "Règles maison",
    blurbs: {
      vegas: "Le classique : six jeux, 3 pour 2, et tous les coups.",
      downtown: "Deux jeux, et le croupier tire à 17 souple. Pas d’abandon.",
      european: "Le croupier ne vérifie pas, et on ne double que de 9 à 11.",
      simple: "Tirer ou rester, avec un jeu. Le croupier gagne les égalités.",
      showdown: "Le croupier garde deux cartes, et 21 gagne aussitôt.",
      strip: "Paris annexes et deux mains, mais le blackjack paie 6 pour 5.",
      carnival: "Paris annexes, trois mains, et cinq cartes gagnent.",
    },
    ownMix: "Votre propre mélange de règles.",
    pays: (odds) =>
      odds === "none"
        ? "Le plus près de 21 gagne"
        : `Blackjack paie ${odds.replace(":", " pour ")}`,
    dealer: {
      s17: "Le croupier reste à 17",
      h17: "Le croupier tire à 17 souple",
      s18: "Le croupier tire jusqu’à 18",
      no_draw: "Le croupier ne tire jamais",
    },
    insurancePays: "L’assurance paie 2 pour 1",
    dealerWinsTies: "Égalité au croupier",
    winsAtOnce: "21 gagne aussitôt",
    charlieWins: (cards) => `${cards} cartes gagnent`,
    charlieHelp: (cards) =>
      `Une main de ${cards} cartes qui n’a pas sauté est un charlie. Seul un blackjack du croupier la bat.`,
    doubleAnyCards: "Doubler à tout moment",
    earlySurrender: "Abandon anticipé",
    originalBets: "Mise initiale seule",
    tiesPush: "Égalité : mise rendue",
    edge,
    reactions: {
      cheer: "Oui !",
      clap: "Bien joué",
      laugh: "Ha !",
      wow: "Waouh",
      ouch: "Aïe",
      luck: "Bonne chance",
    },
    sentences: (lines) => `${lines.join(". ")}.`,
  },
  results: {
    returned: "La mise a été rendue",
    surrendered: "Abandon pour la moitié de la mise",
    bust: (held) => `Sauté à ${held}`,
    charlie: (cards) => `${cards} cartes sans sauter`,
    dealerBusts: (held) => `Le croupier saute à ${held}`,
    beats: (mine, dealer) => `${mine} bat le ${dealer} du croupier`,
    bothBlackjack: (lost) => `Blackjack partout${lost ? ", et l’égalité va au croupier" : ""}`,
    dealerBlackjack: "Le croupier a un blackjack",
    tie: (held, lost) => `${held} partout${lost ? ", et l’égalité va au croupier" : ""}`,
    beaten: (mine, dealer) => `Le ${dealer} du croupier bat ${mine}`,
    evenMoney: "Blackjack payé à égalité.",
    insurancePays: (amount) => `L’assurance paie ${chips(amount)}`,
    insuranceLoses: (amount) => `L’assurance perd ${chips(amount)}`,
    sidesWin: (amount) => `Les paris annexes gagnent ${chips(amount)}`,
    sidesLose: (amount) => `Les paris annexes perdent ${chips(amount)}`,
    handsWon: (won, held) => `${counted(won, "main gagnée", "mains gagnées")} sur ${held}`,
    voidByRollback: "Le serveur a perdu ses derniers coups, et les mises ont été rendues.",
    voidByEnding: "La partie a pris fin avant la donne, et les mises ont été rendues.",
    allReturned: "Toutes les mises ont été rendues.",
    void: "Manche annulée",
    even: "Ni gain ni perte",
    youWin: (amount) => `Vous gagnez ${chips(amount)}`,
    youLose: (amount) => `Vous perdez ${chips(amount)}`,
    dealerHas: (held) => `Le croupier a ${held}`,
  },
  lobby: {
    tableOf: (host) => `Chez ${host}`,
    practiceTable: "Entraînement",
    openTable: "Table ouverte",
    name: "Holecard",
    motto: "Blackjack entre amis",
    badCode:
      "Un code a huit lettres et chiffres, jamais 0, O, 1, I ni L. Vérifiez-le, ou collez le lien entier.",
    code: "Code ou lien",
    join: "Rejoindre",
    title: "Holecard : le blackjack entre amis",
    start: "Ouvrir une table",
    question: "Qu’est-ce qui vous amène ?",
    purposes: {
      friends: { title: "Jouer entre amis", line: "Jusqu’à sept, avec un seul lien." },
      crowd: { title: "Recevoir un groupe", line: "Soirées et tournois, sur grand écran." },
      learn: { title: "Apprendre le jeu", line: "De la première main au comptage." },
    },
    pace: "Rythme",
    paces: {
      relaxed: (time) => ["Calme ", small(`${time} s par coup`)],
      steady: (time) => ["Normal ", small(`${time} s par coup`)],
      quick: (time) => ["Rapide ", small(`${time} s, ensemble`)],
    },
    length: "Durée",
    rounds: (number) => (number ? counted(number, "manche") : "Illimitée"),
    learn: "Apprenez à votre rythme",
    guidedHint: "Vous débutez ? Asseyez-vous avec deux bots, et on vous explique une main.",
    guided: "Jouer une main guidée",
    trainerHint:
      "Vous connaissez les règles ? Travaillez le meilleur coup de chaque main, puis le comptage.",
    trainer: "Ouvrir l’entraîneur",
    primer: "Les règles en une minute",
    notLoaded: "Le chargement a échoué. Rechargez la page pour réessayer.",
    footer: "Argent fictif uniquement. Sans compte, rien à installer.",
    openTables: "Tables ouvertes",
    free: (seats) => counted(seats, "libre"),
    watch: "Voir",
    listing: (preset, limits, online) => `${preset} · ${stakes(limits)} · ${online} ici`,
    more: "Plus de tables",
    noneListed: "Aucune pour l’instant. Jeu rapide en ouvre une que d’autres pourront trouver.",
    looking: "Recherche…",
    yourName: "Votre nom",
    terms: "Mises, délais et règles maison",
    hostOnly: "Recevoir sans jouer",
    hostOnlyHint: "Pour un ordinateur ou une télé qui montre la table à tous.",
    create: "Créer la table",
    quickPlay: "Jeu rapide",
    practise: "Jouer en solo",
    nameless: "Joueur",
    key: "Clé du serveur",
    keyHint: "Ici, il faut la clé pour ouvrir une table ou un club. Pas pour les rejoindre.",
    backTo: "Retour à",
    yourTables: "Vos tables",
    holding: jetons,
    inLine: (place) => `Numéro ${place} dans la file`,
    finished: "Terminée",
    hosting: "Hôte",
    presets: "Jeu",
    edgeUnknown: "Avantage maison…",
    edge: (size, amount) => [
      bold(edge(size)),
      ` : le meilleur jeu ${size < 0 ? "gagne" : "perd"} ${chips(amount)} sur ${chips(1000 * CHIP)} jetons misés.`,
    ],
  },
  moments: {
    double: "Doublé gagné",
    allIn: "Tapis",
    allInWon: "Tapis gagné",
    streak: (wins) => `${wins} de suite`,
    leader: "En tête",
    out: "Éliminé",
    gift: (amount) => `Cadeau de ${chips(amount)}`,
    dealerBust: "Le croupier saute",
    tablePaid: "Tout le monde gagne",
  },
  calls: {
    blackjack: (who) => `${isolated(who)} a un blackjack.`,
    double: (who, won) => `${isolated(who)} double et gagne ${chips(won)}.`,
    allIn: (who, bet) => `${isolated(who)} fait tapis à ${chips(bet)}.`,
    allInWon: (who, won) => `${isolated(who)} risque tout et gagne ${chips(won)}.`,
    streak: (who, wins) => `${isolated(who)} a gagné ${wins} fois de suite.`,
    charlie: (who, cards) => `${isolated(who)} gagne avec ${cards} cartes.`,
    sideHit: (who, won) => `${isolated(who)} gagne ${chips(won)} au pari annexe.`,
    leader: (who) => `${isolated(who)} prend la tête de la table.`,
    dealerBust: (held) => `Le croupier saute à ${held}.`,
    tablePaid: (held) => `Le croupier saute à ${held} et paie toute la table.`,
  },
  page: {
    titles: {
      table: (table) => `${table} · Holecard`,
      turn: (table) => `● À vous · ${table} · Holecard`,
      bet: (table) => `● Votre mise · ${table} · Holecard`,
      tv: (table) => `${table} à la télé · Holecard`,
      deadEnd: (title) => `${title} · Holecard`,
    },
    nothingHere: "Il n’y a rien à cette adresse",
    nothingHereHint:
      "Vérifiez le lien. À l’accueil, vous pouvez taper le code d’une table, ou ouvrir la vôtre.",
    badLink: "Ce n’est pas le lien d’une table",
    badLinkHint:
      "Le code d’une table a huit lettres et chiffres. Vérifiez le lien, ou redemandez-le à votre hôte.",
    toLobby: "Aller à l’accueil",
    notLoaded: "Le chargement a échoué. En rechargeant, vous gardez votre place.",
    reload: "Recharger",
    opensLater: "Ceci s’ouvrira au retour du serveur.",
    banned: "L’accès à cette table vous est interdit",
    bannedHint:
      "Seul son hôte peut vous réadmettre. Cette page s’ouvrira alors. Vous pouvez toujours ouvrir votre propre table.",
    noTable: "Cette table n’existe pas",
    noTableHint:
      "Vérifiez le code auprès de votre hôte. Une table que personne ne visite pendant des mois est retirée.",
    cannotOpen: "Impossible d’ouvrir cette table",
    cannotOpenHint: (why) =>
      `${why} Rechargez la page et, si rien n’y fait, prévenez la personne qui gère le serveur.`,
    silent: "Le serveur ne répond pas",
    blocked: "Les WebSockets ne passent pas",
    blockedHint:
      "Le serveur répond, mais un proxy ou un pare-feu bloque les WebSockets, dont le jeu a besoin. Prévenez la personne qui gère le serveur, ou changez de réseau.",
    checkNetwork: "Vérifiez que vous êtes sur le même réseau que votre hôte.",
    keepsTrying: (why) => `${why} Cette page réessaie toute seule.`,
    finding: "Recherche de votre table…",
    unreachable: "Le serveur n’a pas répondu. Vérifiez votre connexion, puis réessayez.",
    unsent: { stopped: "Cela n’a pas été envoyé.", too_long: "C’est trop long." },
    tabs: {
      invite: "Inviter",
      chat: "Chat",
      scores: "Scores",
      history: "Mains",
      coach: "Coach",
      host: "Hôte",
      clubControls: "Gérer",
      menu: "Menu",
    },
    lobby: "Accueil",
    club: "Club",
    connected: "Connecté",
    offline: "Hors ligne",
    locked: "Fermée",
    sound: "Son",
    language: "Langue",
    unread: (lines) => [`${lines}`, unseen(" à lire")],
    panels: {
      invite: "Inviter des amis",
      chat: "Discussion",
      scores: "Classement",
      history: "Historique des mains",
      host: "Commandes de l’hôte",
      terms: "Règles et réglages",
      seats: "Changer de place",
      move: "Changer d’appareil",
      help: "Comment jouer",
      sides: "Paris annexes",
      coach: "Coach et tableau de stratégie",
      fair: "La donne est-elle honnête ?",
      clubScores: "Classement",
      clubControls: "Organisation",
      menu: "Menu",
    },
    close: "Fermer",
  },
  typed: {
    units: ["jeton", "jetons"],
    notANumber: "Tapez un nombre, comme 25.",
    notInThrees: unclear("les chiffres ne vont pas par trois"),
    unclearComma: unclear("la virgule peut marquer les décimales ou les milliers"),
    unclearDot: unclear("le point peut marquer les décimales ou les milliers"),
    notWhole: "Indiquez un nombre entier de jetons.",
    tooMany: "Cela fait trop de jetons.",
    noName: "Tapez d’abord votre nom, pour que la table sache qui vous êtes.",
    name: {
      tooLong: (most) => `Votre nom est trop long : ${most} caractères au plus.`,
      tooHeavy: "Votre nom est trop long : mettez moins d’emojis ou d’accents.",
    },
    tableName: {
      tooLong: (most) => `Le nom de la table est trop long : ${most} caractères au plus.`,
      tooHeavy: "Le nom de la table est trop long : mettez moins d’emojis ou d’accents.",
    },
    inField: (label, problem) => `${label} : ${problem}`,
    overLargestBet: "La mise minimale ne peut pas dépasser la maximale.",
    overStartingChips: "La mise minimale ne peut pas dépasser les jetons de départ.",
  },
  panels: {
    tryAgain: "Réessayer",
    nobody: "Personne n’a encore pris place.",
    inviteQr: "Code QR du lien d’invitation",
    scan: "Scannez, ou tapez ce code à l’accueil",
    inviteLink: "Lien d’invitation",
    locked: "La table est fermée : les nouveaux ne peuvent que regarder.",
    share: "Partager",
    tv: "Vue télé",
    copy: "Copier",
    copied: "Copié.",
    selected: "Le lien est sélectionné : copiez-le de là.",
    noQr: "Le code QR ne s’est pas chargé. Utilisez le lien.",
    name: "Nom à cette table",
    rename: "Changer",
    leave: "Quitter la table",
    leaveSure: "Partir ? Vos jetons sont gardés",
    thisTable: "Classement de cette table",
    stepAway: "Faire une pause",
    awayInParty: "Vous gardez place et jetons, et personne ne vous attend.",
    awayInTournament: "Vous gardez votre place, et le minimum est misé pour vous à chaque manche.",
    forget: "Oublier cette place sur cet appareil",
    forgetSure: "Oublier ? Il faudra son lien",
    moveHint:
      "Scannez ceci avec l’autre appareil. Place, jetons et cartes vous suivent, même en pleine main.",
    seatQr: "Code QR du lien de votre place",
    seatLink: "Lien de votre place",
    secret: "Gardez-le pour vous : qui le détient peut jouer en votre nom à toutes vos tables.",
    seatOrder: "La donne part de la place 1. Votre mise vous suit.",
    moveTo: (seat) => `Aller à la place ${seat}`,
    scanToWatch: "Scannez pour regarder",
    scanToJoin: "Scannez pour jouer",
  },
  chat: {
    muted: (people) => `${people} en sourdine`,
    muteSomeone: "Masquer quelqu’un",
    mute: (who) => ["Masquer ", person(who)],
    log: "Messages",
    empty: "Personne n’a encore rien dit.",
    unread: (lines) => counted(lines, "nouveau message", "nouveaux messages"),
    message: "Message",
    placeholder: "Dites un mot",
    send: "Envoyer",
  },
  hosting: {
    notHost: "Vous n’êtes plus l’hôte : ces commandes sont à quelqu’un d’autre.",
    standingIn: "Vous avez ces commandes jusqu’au retour de l’hôte.",
    resume: "Reprendre",
    pause: "Pause",
    unlock: "Ouvrir la table",
    lock: "Fermer la table",
    addBot: "Ajouter un bot",
    changeTerms: "Changer règles et réglages",
    players: "Joueurs",
    banned: "Bannis",
    unban: "Réadmettre",
    ending: "La partie se termine après cette manche.",
    end: "Terminer la partie",
    endSure: "Terminer pour tous ?",
    again: "Rejouer",
    waiting: "En attente",
    give: "Offrir des jetons",
    giftAmount: "Jetons à offrir",
    giftHint: "Tout le monde voit le cadeau. Il ne compte pas comme un gain.",
    given: (amount) => `Vous avez offert ${chips(amount)}.`,
    broke: "Plus de jetons",
    isBroke: [SLOT, " n’a plus de jetons"],
    giveAmount: (amount) => `Offrir ${chips(amount)}`,
    notNow: "Plus tard",
    playersHint: "Ouvrez un nom pour offrir des jetons ou retirer quelqu’un.",
    handOver: "Nommer hôte",
    handOverSure: "Passer la main ?",
    remove: "Retirer",
    removeSure: "Retirer ?",
    ban: "Bannir",
    banSure: "Bannir ?",
    applies:
      "Les changements valent dès la prochaine manche, ou tout de suite si personne n’a misé.",
    save: "Enregistrer",
    saveSure: "Terminer pour tous ?",
    endsAfterRound: (number) =>
      `C’est la manche ${number} : enregistrer termine la partie après celle-ci.`,
    endsPlayedOut: (played) =>
      `${counted(played, "manche est jouée", "manches sont jouées")} : enregistrer termine la partie.`,
    endsBrokeAfterRound:
      "Personne ne pourrait payer la mise minimale ni recaver : enregistrer termine la partie après cette manche.",
    endsBroke:
      "Personne ne pourrait payer la mise minimale ni recaver : enregistrer termine la partie.",
  },
  help: {
    atThisTable: "À cette table",
    changing: (now, later) => [now, bold(`, puis ${later}`)],
    keyboard: "Clavier",
    keysRest: "Les touches des coups et des mises sont inactives quand un panneau est ouvert.",
    placeBet: "Miser",
    addChip: "Ajouter un jeton",
    twice: "Mise fois 2",
    clear: "Effacer la mise",
    thisHelp: "Cette aide",
    closePanel: "Fermer un panneau",
    escape: "Échap",
    useShortcuts: "Utiliser ces raccourcis",
  },
  coaching: {
    modes: { off: "Non", asked: "Sur demande", always: "Toujours" },
    advice: "Conseils",
    about:
      "Le coach n’est visible que de vous. Il connaît les cartes que tous ont vues, jamais la carte cachée. Ses barres sont les jetons que chaque coup gagne ou perd en moyenne.",
    count: "Afficher le compte Hi-Lo",
    countHint: "2 à 6 ajoutent un ; les 10 et les as retirent un. Le réel est par jeu restant.",
    chart: "Stratégie de base pour ces règles",
    working: "Calcul du tableau pour ces règles…",
    key: "Légende",
    legend: {
      H: "tirer",
      S: "rester",
      Dh: "doubler, sinon tirer",
      Ds: "doubler, sinon rester",
      P: "séparer",
      Rh: "abandonner, sinon tirer",
      Rs: "abandonner, sinon rester",
      Rp: "abandonner, sinon séparer",
    },
    sections: { hard: "Dure", soft: "Souple", pairs: "Paire" },
    tables: {
      hard: "Mains dures contre la carte du croupier",
      soft: "Mains souples contre la carte du croupier",
      pairs: "Paires contre la carte du croupier",
    },
    yourHand: "Votre main",
    dealerShows: "Carte du croupier",
  },
  fairPlay: {
    partial: (why) => `${why} Le fichier ne contient que les donnes vues par cette page.`,
    verdict: (which, status) =>
      `${capital(round(which))}${status === "verified" ? "" : `, ${STATUSES[status].toLowerCase()}`} :`,
    findings: "Constats",
    failed:
      "Le serveur n’a pas fait ce à quoi il s’était engagé : il est défaillant, ou il triche. Téléchargez les relevés et montrez-les à la table.",
    unknownRules:
      "Cette page vient du serveur, et devrait donc connaître toutes ses règles. Si recharger ne change rien, il empêche peut-être la vérification des manches.",
    doubtful:
      "Une manche annulée ou effacée peut être un accident. Si cela se répète, ou si votre graine est omise, le serveur choisit peut-être entre plusieurs donnes.",
    tally: (deals, seeded) => [
      bold(counted(deals, "donne vérifiée", "donnes vérifiées")),
      ` depuis l’ouverture de cette page, ${seeded || "aucune"} avec votre graine.`,
    ],
    noneYet: [bold("Cette page vérifie chaque donne"), " dès la fin de sa manche."],
    how: "Comment ça marche",
    steps: [
      [
        bold("Le serveur s’engage."),
        " Avant toute mise, il montre une empreinte de son nombre aléatoire secret, et ne peut donc plus le changer.",
      ],
      [
        bold("Vous coupez."),
        " À chaque mise, cette page ajoute son propre nombre aléatoire, votre graine. Les cartes viennent de tous ces nombres réunis : personne ne peut truquer le sabot.",
      ],
      [
        bold("Votre page redonne."),
        " Après la manche, le secret est révélé, et cet appareil recalcule lui-même chaque carte, coup et paiement.",
      ],
    ],
    limits: "Ce que cela ne prouve pas",
    unseeded:
      "Votre graine n’entre pas dans votre première manche, ni dans la première après une mise refusée, un retour en arrière ou un changement de place ou d’appareil.",
    tampered:
      "Un serveur trafiqué connaît les cartes une fois les jeux faits. Il pourrait prévenir un complice, ou choisir entre quelques donnes en omettant une graine ou une mise, en ajoutant un joueur ou en annulant la manche.",
    ownClient: [
      "Cette page vient du serveur qu’elle vérifie. Si vous doutez à ce point de l’hôte, jouez avec ",
      code("holecard play"),
      " depuis votre propre installation.",
    ],
    yourself: "Vérifiez vous-même",
    verify: [code("holecard verify FICHIER"), " rejoue les relevés."],
    download: "Télécharger les relevés",
    fingerprint: (number, hash) => [`L’empreinte de la manche ${number} : `, code(hash)],
    latest: "Dernières donnes vérifiées",
    verified: "Donnes vérifiées",
  },
  people: {
    yours: "Votre visage",
    change: "Changer de visage",
    done: "Terminé",
    face: "Visage",
    colour: "Couleur",
    faces: {
      fox: "Renard",
      owl: "Hibou",
      cat: "Chat",
      bear: "Ours",
      rabbit: "Lapin",
      frog: "Grenouille",
      lion: "Lion",
      panda: "Panda",
      hound: "Chien",
      penguin: "Manchot",
      pig: "Cochon",
      raccoon: "Raton laveur",
    },
    colours: {
      red: "Rouge",
      orange: "Orange",
      gold: "Or",
      green: "Vert",
      teal: "Turquoise",
      blue: "Bleu",
      violet: "Violet",
      pink: "Rose",
    },
  },
  primer: {
    pictures: "17 : les figures valent 10",
    soft: "17 souple : l’as vaut 11 ou 1",
    best: "21 : le meilleur départ",
    aim: [
      bold("Approchez 21 de plus près que le croupier, sans le dépasser."),
      " Vous jouez contre le croupier, jamais entre vous. Misez, recevez deux cartes, puis choisissez.",
    ],
    moves: {
      hit: [bold("Tirer"), " donne une carte de plus."],
      stand: [bold("Rester"), " garde ce que vous avez."],
      double: [bold("Doubler"), " double votre mise contre une seule carte de plus."],
      split: [bold("Séparer"), " fait d’une paire deux mains, chacune avec votre mise."],
      surrender: [bold("Abandon"), " vous rend la moitié de votre mise."],
      insure: [bold("Assurer"), " parie une demi-mise que l’as du croupier fera blackjack."],
    },
    showdown:
      "Au-delà de 21, vous sautez et perdez aussitôt. Sinon, le croupier retourne sa carte et joue selon la règle du tapis.",
    win: "Une victoire paie autant que votre mise.",
    winOrPush: "Une victoire paie autant que votre mise, et une égalité vous la rend.",
    blackjack: "Deux cartes qui font 21 sont un blackjack.",
  },
  guide: {
    label: "Votre première main",
    skip: "Passer",
    done: "Compris",
    bet: [bold("Vous débutez ?"), " Battez le croupier sans dépasser 21. D’abord, une mise."],
    placed: ["Vous ne jouez que contre le croupier. Les cartes arrivent quand tous ont misé."],
    watch: [bold("Vous débutez ?"), " Regardez : il faut battre le croupier sans dépasser 21."],
    values: ["Additionnez vos cartes. Une figure vaut 10, et un as 11 ou 1, au mieux."],
    insurance: [
      "L’assurance parie sur un blackjack du croupier. L’usage est de ",
      bold("Refuser"),
      ".",
    ],
    evenMoney: ["Blackjack ! Prenez un gain sûr, ou visez plus en risquant l’égalité."],
    low: (held) => [
      `À ${held}, aucune carte ne vous fait dépasser 21. `,
      bold("Tirer"),
      " en donne une.",
    ],
    soft: (held) => [
      "Votre as peut valoir 1 : ",
      bold("Tirer"),
      " est sans risque. ",
      bold("Rester"),
      ` garde votre ${held}.`,
    ],
    stiff: (held) => [
      bold("Tirer"),
      " donne une carte, mais passé 21, c’est perdu. ",
      bold("Rester"),
      ` garde votre ${held}.`,
    ],
    high: (held) => [
      `À ${held}, la plupart des cartes font dépasser 21. `,
      bold("Rester"),
      " garde votre main.",
    ],
    cannotHit: ["Cette main ne peut pas tirer. ", bold("Rester"), " la garde telle quelle."],
    bust: ["Au-delà de 21, vous ", bold("sautez"), " et perdez, quoi que tire le croupier."],
    twentyOne: ["21 en deux cartes, c’est le meilleur départ. Vous n’avez plus rien à faire."],
    others: ["Votre main est jouée. Les autres finissent, et le croupier joue en dernier."],
    dealer: ["Le croupier n’a pas le choix : il suit la règle écrite sur le tapis."],
    won: ["Vous gagnez, et récupérez votre mise. ", bold("C’est tout le jeu.")],
    lost: ["Le croupier l’emporte. Chaque manche repart de zéro, et ", bold("c’est tout le jeu.")],
    level: ["Personne ne gagne : vous gardez vos jetons. ", bold("C’est tout le jeu.")],
  },
  refusals: {
    not_seated: "Prenez d’abord place.",
    nothing_to_leave: "Vous n’avez pas de place ici.",
    already_seated: "Vous avez déjà une place.",
    no_such_seat: (p) => `Cette table n’a que ${counted(p.last + 1, "place")}.`,
    seat_taken: "Cette place est prise. Choisissez-en une autre.",
    cannot_move_now: "Vous pourrez changer de place à la réouverture des mises.",
    not_your_seat: "Cette place n’est pas la vôtre.",
    no_more_spots: (p) => `À cette table, un joueur a au plus ${counted(p.most, "place")}.`,
    no_free_spot: "Aucune place n’est libre pour une autre main.",
    last_spot: "C’est votre seule place. Pour la lâcher, quittez la table.",
    spot_has_cards: "Vous pourrez lâcher cette place une fois ses cartes ramassées.",
    table_full: "Toutes les places sont prises. Vous pouvez regarder en attendant.",
    queue_full: "La file d’attente est pleine aussi. Vous pouvez quand même regarder.",
    table_locked: "L’hôte a fermé cette table. Vous pouvez quand même regarder.",
    banned: "L’hôte vous a interdit cette table.",
    name_taken: "Quelqu’un porte déjà ce nom à cette table. Choisissez-en un autre.",
    cannot_talk: "Prenez place, ou faites la queue, pour discuter.",
    text_empty: (p) => `${SUBJECTS[p.subject]} ne peut pas être vide.`,
    text_has_controls: (p) =>
      `${SUBJECTS[p.subject]} ne peut pas contenir de caractères de contrôle.`,
    text_too_long: (p) => `${SUBJECTS[p.subject]} est trop long : ${p.most} caractères au plus.`,
    text_too_heavy: (p) =>
      `${SUBJECTS[p.subject]} est trop long : mettez moins d’emojis ou d’accents.`,
    bet_after_game: "La partie est terminée.",
    betting_closed: "Rien ne va plus. Vous pourrez miser à la prochaine manche.",
    wrong_round: (p) => `On mise maintenant pour la manche ${p.game_round}. Misez de nouveau.`,
    bet_out_of_range: (p) => `Misez de ${chips(p.low)} à ${chips(p.high)} jetons.`,
    bet_not_whole: "Misez un nombre entier de jetons.",
    not_enough_chips: (p) => `Vous n’avez que ${jetons(p.held)}.`,
    side_bet_not_offered: "Cette table ne propose pas ce pari annexe.",
    side_bet_out_of_range: (p) => `Un pari annexe va de 1 jeton à votre mise, ${chips(p.high)}.`,
    decision_closed: "Cette décision n’est plus ouverte.",
    move_not_offered: (p) => `Ici, vous pouvez ${or(p.options.map(verb))}.`,
    game_over: "La partie est terminée.",
    no_rebuys: "Pas de recave à cette table.",
    rebuy_while_staked: "La recave doit attendre le règlement de cette manche.",
    rebuy_not_needed: "La recave est pour qui ne peut pas payer la mise minimale.",
    not_host: "Seul l’hôte peut faire cela.",
    only_standing_in: "Vous remplacez l’hôte, et ne pouvez donc pas céder son rôle.",
    new_host_not_seated: "Le nouvel hôte doit avoir une place.",
    cannot_remove_host: "On ne peut pas retirer l’hôte.",
    no_such_player: "Cette personne n’est pas à la table.",
    not_banned: "Cette personne n’est pas bannie.",
    rebuy_not_asked: "Cette personne ne demande pas de recave.",
    gift_out_of_range: (p) => `Offrez un nombre entier de jetons, de 1 à ${chips(p.high)}.`,
    gift_while_playing: "Vous pourrez lui offrir des jetons une fois sa main réglée.",
    too_few_seats: (p) => `${p.seated} places sont prises : il en faut donc au moins ${p.seated}.`,
    no_seat_for_bot: "Aucune place n’est libre pour un bot.",
    no_name_for_bot: "Les joueurs ont pris tous les noms qu’un bot pourrait porter.",
    game_not_over: "La revanche pourra commencer à la fin de cette partie.",
    removed_from_club: "Un organisateur a retiré votre nom du club.",
    out_of_tournament: "C’est fini pour vous : vous ne pouviez pas payer la mise minimale.",
    key_needed: "Ce serveur demande sa clé pour créer une table ou un club.",
    wrong_key: "Ce n’est pas la clé de ce serveur.",
    no_such_club: "Aucun club n’a ce code. Vérifiez le lien.",
    coach_off: "L’hôte a désactivé le coach à cette table.",
    no_open_decision: "Cette place n’a rien à décider.",
    state_from_elsewhere: "Cet état vient d’une autre table, ou d’avant le changement de règles.",
    coach_busy: "Le coach est occupé. Réessayez dans un instant.",
    body_not_utf8: "Le contenu n’est pas du texte UTF-8. Envoyez-le en UTF-8.",
    no_hello: "La présentation n’est pas arrivée à temps.",
    foreign_page:
      "La page d’un autre site ne peut pas utiliser ce serveur. Si c’est la vôtre, indiquez --public-url.",
    too_many_requests: tooMany("requêtes"),
    too_many_edges: tooMany("calculs de l’avantage"),
    too_many_questions: tooMany("questions au coach"),
    too_many_sockets: tooMany("connexions ouvertes"),
    too_many_wrong_codes: tooMany("codes erronés"),
    too_many_histories: tooMany("demandes d’historique"),
    too_many_new_tables: tooMany("nouvelles tables"),
    too_many_lobbies: tooMany("demandes de la liste des tables"),
    too_fast: "Vous envoyez trop vite. Patientez un instant, puis réessayez.",
    table_too_busy: "Cette table est surchargée. Réessayez dans un instant.",
    too_many_tables: "Ce serveur a trop de tables ouvertes. Réessayez plus tard.",
    too_many_tabs: "Cette table est ouverte à trop d’endroits. Fermez-en un.",
    too_many_watchers: "Trop de monde regarde cette table. Réessayez plus tard.",
    no_such_table: "Aucune table n’a ce code. Vérifiez le lien, ou ouvrez-en une nouvelle.",
    store_unavailable: "Le stockage de la table est injoignable. Renvoyez cela dans un instant.",
    rolled_back:
      "Le serveur a perdu ses derniers coups, et la table est un peu revenue en arrière.",
    table_damaged: (p) =>
      `La table ${p.table} est endommagée dans le stockage. Elle a été laissée telle quelle.`,
    table_too_new: (p) =>
      `La table ${p.table} vient d’un Holecard plus récent. Mettez ce serveur à jour pour l’ouvrir.`,
    internal: "Le serveur a rencontré un problème. C’est dans son journal.",
  },
  remarks: {
    moves_tie: (p) => `Avec les cartes restantes, ${verb(p.best)} et ${verb(p.other)} se valent.`,
    split_loses_less: (p) => `${twoHands(p)} perdent moins en moyenne que celle-ci.`,
    split_turns_a_win: (p) => `${twoHands(p)} gagnent en moyenne, là où celle-ci perd.`,
    split_wins_more: (p) => `${twoHands(p)} gagnent plus en moyenne que celle-ci.`,
    surrender_loses_less: (p) =>
      `Continuer perd en moyenne ${exactly(p.loss)} de la mise, et abandonner seulement la moitié.`,
    double_pays: (p) =>
      `Avec une seule carte de plus, vous gagnez ${often(p.wins)} : doubler la mise est rentable.`,
    hit_is_safe: (p) => `Aucune carte ne vous fait sauter, et ${standing(p)}.`,
    hit_is_safe_and_needed: (p) =>
      `Aucune carte ne vous fait sauter, et rester à ${total(p)} ne peut pas gagner.`,
    hit_is_worth_the_risk: (p) => `${capital(standing(p))}, ${risk(p.bust)}`,
    hit_is_risky_but_needed: (p) => `Rester à ${total(p)} ne peut pas gagner, ${risk(p.bust)}`,
    hit_for_charlie: (p) =>
      `${p.cards} cartes font un charlie : une de plus gagne ${often(p.wins)}.`,
    double_for_a_card: (p) => splitAce(p, "mieux"),
    stand_beats_double: (p) => splitAce(p, "moins bien"),
    stand_beats_resplit: () =>
      "Avec les cartes restantes, séparer encore coûterait plus que cela ne rapporte.",
    stand_beats_safe_card: (p) => `${capital(standing(p))}, et tirer ne fait pas mieux en moyenne.`,
    stand_beats_risky_card: (p) =>
      `${capital(standing(p))}, et une carte vous fait sauter ${often(p.bust)}.`,
    stand_for_dealer_bust: (p) =>
      `Une carte vous fait sauter ${often(p.bust)}. Laissez le risque au croupier, qui saute ${often(p.dealer_bust)} avec un ${rank(p.up)}.`,
    insurance_pays: (p) => insurance(p.blackjack, "dépasse"),
    insurance_loses: (p) => insurance(p.blackjack, "ne dépasse pas"),
    beats_basic: (p) => better(p, cost(p.gain)),
    barely_beats_basic: (p) => better(p, cost(0)),
  },
  scores: {
    place: "Rang",
    player: "Joueur",
    chips: "Jetons",
    net: "Solde",
    left: "a quitté",
    noHands: "aucune main",
    chart: (played, low, high) =>
      `Le solde de chaque joueur sur ${counted(played, "manche")}, entre ${formatNet(low)} et ${formatNet(high)} jetons`,
    netChips: "Solde en jetons",
    round: (number) => `Manche ${number}`,
    spreadsheet: "Télécharger le classeur",
    downloadCsv: "Télécharger le CSV",
    csv: "CSV",
    final: "Classement final",
    over: "La partie est terminée",
    nothingPlayed: "Aucune manche n’a été jouée.",
    newcomers: (people) => ["En place pour la revanche : ", ...peopleIn(people)],
    voidRound: "Manche annulée",
    dealer: (held) => `Croupier ${held}`,
    noHistory: "Les mains s’affichent ici dès qu’une manche est jouée.",
    earlier: "Manches précédentes",
    bet: (bet) => `Mise de ${chips(bet)}.`,
    doubled: (bet, to) => `Mise de ${chips(bet)}, doublée à ${chips(to)}.`,
    insurance: (stake) => `Assurance de ${chips(stake)}.`,
    playerEdge: "Avantage joueur",
    houseEdge: "Avantage maison",
    mistakes: "Erreurs",
    luck: "Chance",
    noDecisions: "Aucune décision",
    accuracy: (share, correct, decisions) => [
      bold(share),
      ` de justesse, ${correct} sur ${decisions}`,
    ],
    versus: "contre",
    costliest: (move, basic, lost) => [
      bold("La main la plus chère."),
      ` ${capital(verb(move))} au lieu ${de(verb(basic))} a coûté ${cost(lost)}.`,
    ],
    recap: "Chance ou talent",
    recapTitle: "Chance ou talent ?",
    recapHint:
      "L’avantage est ce que les règles prennent ou donnent en moyenne, et les erreurs sont les coups moins bons que la stratégie de base. Le reste, c’est la chance.",
    unrecorded: (recorded, played) =>
      `Seules ${recorded} des ${played} manches sont encore enregistrées ; les autres comptent comme de la chance.`,
    grading: "Analyse de chaque main…",
    netHint:
      "Le solde, ce sont les jetons d’un joueur moins tous ceux qu’il a reçus, recaves comprises.",
    lastGame: "Dernière partie",
    win: (people) => [
      ...peopleIn(people),
      people.length > 1 ? " se partagent la soirée" : " remporte la soirée",
    ],
    manyWin: (people) => `${people} joueurs se partagent la soirée`,
    margin: (net, played) =>
      `${net > 0 ? `Gain de ${chips(net)}` : net ? `Perte de seulement ${chips(-net)}` : "À l’équilibre"} après ${counted(played, "manche")}`,
  },
  form: {
    name: "Nom de la table",
    nameHint: "Vendredi soir",
    settings: "Réglages",
    yes: "Oui",
    no: "Non",
    noLimit: "Sans limite",
    chipsRange: (most) => `Indiquez de 1 à ${chips(most)} jetons.`,
    secondsRange: (low, high) => `Indiquez de ${low} à ${high} secondes.`,
    numberOrEmpty: "Tapez un nombre, ou laissez vide.",
    settingGroups: { table: "La table", chips: "Jetons", clocks: "Délais" },
    ruleGroups: {
      dealing: "La donne",
      winning: "Les gains",
      moves: "Les coups",
      extras: "Paris en plus",
    },
    knockOn: (changed) =>
      `Modifié en conséquence : ${and(changed.map(([rule, value]) => `${rule} (${value})`))}.`,
    sideBets: {
      pairs: {
        label: "Pari annexe Paires",
        hint: (most) => `Vos deux premières cartes font une paire : jusqu’à ${most} pour 1.`,
      },
      poker: {
        label: "Pari annexe Poker",
        hint: (most) =>
          `Vos deux cartes et celle du croupier font une main de poker : jusqu’à ${most} pour 1.`,
      },
    },
    setups: "Vos modèles",
    setupName: "Garder comme modèle",
    saveSetup: "Garder",
    setupHint: "Il reste sur cet appareil, pour la prochaine fois.",
    setupSaved: "Gardé. Il est en haut de ce formulaire.",
    setupReplaces: "Cela remplace votre modèle de ce nom.",
    tooManySetups: (most) => `Vous avez déjà ${most} modèles. Supprimez-en un d’abord.`,
    deleteSetup: (name) => `Supprimer ${name}`,
    restoreSetup: (name) => `Annuler : rétablir ${name}`,
  },
  rules: {
    decks: { label: "Jeux de cartes", hint: "Moins de jeux favorise un peu les joueurs." },
    penetration: {
      label: "Mélange",
      hint: "La part du sabot distribuée avant de mélanger.",
      values: (share) => (share ? `Après ${percent(share)}` : "Chaque manche"),
    },
    dealer: {
      label: "Croupier",
      hint: "Quand le croupier cesse de tirer.",
      values: {
        s17: "Reste à 17",
        h17: "Tire à 17 souple",
        s18: "Tire jusqu’à 18",
        no_draw: "Ne tire jamais",
      },
    },
    blackjack_pays: {
      label: "Le blackjack paie",
      hint: "Pour 21 avec les deux premières cartes.",
      values: {
        "2:1": "2 pour 1",
        "3:2": "3 pour 2",
        "7:5": "7 pour 5",
        "6:5": "6 pour 5",
        "1:1": "1 pour 1",
        none: "Sans blackjack",
      },
    },
    ties: {
      label: "Égalités",
      hint: "Une égalité rend la mise.",
      values: { push: "Mise rendue", dealer: "Au croupier" },
    },
    double_on: {
      label: "Doubler",
      hint: "Les mains qui peuvent doubler la mise pour une carte.",
      values: { any: "À deux cartes", "9-11": "9 à 11", "10-11": "10 ou 11", none: "Jamais" },
    },
    double_any_cards: {
      label: "Doubler à tout moment",
      hint: "Une main peut doubler après avoir tiré.",
    },
    max_hands: {
      label: "Séparer",
      hint: "Combien de mains une paire peut donner.",
      values: (most) => (most > 1 ? `Jusqu’à ${most} mains` : "Jamais"),
    },
    double_after_split: {
      label: "Doubler après séparation",
      hint: "Une main séparée peut aussi doubler.",
    },
    resplit_aces: {
      label: "Reséparer les as",
      hint: "Un as séparé qui reçoit un as peut être séparé de nouveau.",
    },
    hit_split_aces: {
      label: "Tirer sur un as séparé",
      hint: "Un as séparé peut recevoir plus d’une carte.",
    },
    double_split_aces: { label: "Doubler un as séparé", hint: "Un as séparé peut aussi doubler." },
    peek: {
      label: "Le croupier vérifie",
      hint: "Un blackjack du croupier clôt la manche avant tout coup.",
    },
    surrender: {
      label: "Abandon",
      hint: "Lâcher une main pour la moitié de la mise. Le croupier doit vérifier.",
    },
    early_surrender: {
      label: "Abandon anticipé",
      hint: "La moitié de la mise, même face à un blackjack. Le croupier ne doit pas vérifier.",
      values: { none: "Jamais", not_ace: "Sauf face à l’as", any: "Toujours" },
    },
    original_bets_only: {
      label: "Mise initiale seule",
      hint: "Un blackjack du croupier ne prend ni doubles ni séparations. Le croupier ne doit pas vérifier.",
    },
    insurance: {
      label: "Assurance",
      hint: "Un pari à part, face à un as, sur un blackjack du croupier.",
    },
    twenty_one_wins: {
      label: "21 gagne toujours",
      hint: "Atteindre 21 gagne, quoi qu’ait le croupier.",
    },
    charlie: {
      label: "Charlie",
      hint: "Une main qui prend autant de cartes sans sauter gagne.",
      values: (cards) => (cards ? `${cards} cartes` : "Jamais"),
    },
    side_bets: {
      label: "Paris annexes",
      hint: "Des paris en plus sur les premières cartes, à forte cote.",
      values: (offered) => and(offered.map((bet) => SIDE_BETS[bet])) || "Aucun",
    },
    spots: { label: "Mains par joueur", hint: "Combien de places un joueur peut tenir à la fois." },
  },
  settings: {
    seats: { label: "Places", hint: "Les autres peuvent regarder et faire la queue." },
    buy_in: { label: "Jetons de départ", hint: "Ce avec quoi chaque joueur s’assoit." },
    min_bet: { label: "Mise minimale", hint: "En jetons." },
    max_bet: { label: "Mise maximale", hint: "En jetons, avant de doubler ou de séparer." },
    rebuys: {
      label: "Recaves",
      hint: "Des jetons pour qui n’en a plus.",
      values: { free: "Libres", host: "L’hôte valide", none: "Aucune" },
    },
    rounds: { label: "Manches", hint: "La partie s’arrête ensuite. Vide, elle continue." },
    turns: {
      label: "Tours",
      hint: "Ensemble, c’est plus rapide à une table pleine.",
      values: { in_order: "Dans l’ordre", together: "Ensemble" },
    },
    bet_seconds: { label: "Secondes pour miser", hint: "À partir de la première mise." },
    turn_seconds: { label: "Secondes pour jouer", hint: "Passé ce délai, on reste." },
    pause_seconds: { label: "Secondes de pause", hint: "Le temps de voir les résultats." },
    listed: {
      label: "Afficher à l’accueil",
      hint: "Tout le monde sur ce serveur peut trouver la table.",
    },
    coach: { label: "Autoriser le coach", hint: "Les joueurs peuvent demander le meilleur coup." },
  },
  train: {
    title: "S’entraîner",
    pageTitle: (screen) => `${screen} · Holecard`,
    back: "Retour",
    done: "Terminé",
    connecting: "Connexion au serveur…",
    pitch: [
      bold("Apprenez chaque main."),
      " Ce que vous ratez revient jusqu’à ce que vous le sachiez.",
    ],
    costs: (lost) =>
      lost
        ? ["Vos erreurs coûtent environ ", bold(bets(lost)), " toutes les 100 mains."]
        : [bold("Aucune erreur"), " dans vos dernières réponses."],
    more: "D’autres entraînements",
    screens: {
      drill: "Exercice",
      rules: "Règles",
      progress: "Progrès",
      chart: "Le tableau",
      counting: "Comptage",
      indices: "Déviations",
    },
    rulesNamed: (name) => `Règles : ${name}`,
    rulesInBrief: (rules) =>
      `${decks(rules.decks)}, le croupier ${{ s17: "reste à 17", h17: "tire à 17 souple", s18: "tire jusqu’à 18", no_draw: "ne tire jamais" }[rules.dealer]}`,
    change: "Changer",
    rulesHint: "Le bon coup dépend des règles : chaque variante a son tableau et ses progrès.",
    yourMixes: "Vos propres règles",
    ruleIs: (label, value) => `${label} : ${value}`,
    butFor: (lines) => `Comme Vegas, sauf ${lines.join(" ; ")}`,
    topic: "Quoi travailler",
    topics: {
      everything: "Tout",
      hard: "Dures",
      soft: "Souples",
      pairs: "Paires",
      surrender: "Abandon",
      mistakes: "Mes erreurs",
    },
    topicHints: {
      everything: "Tout le tableau, en commençant par l’essentiel.",
      hard: "Les mains sans as qui vaut 11.",
      soft: "Les mains avec un as qui vaut 11.",
      pairs: "Deux cartes de même valeur : séparer ou non ?",
      surrender: "Quand lâcher une main pour la moitié de la mise.",
      mistakes: "Seulement ce que vous avez raté, jusqu’à le savoir.",
    },
    start: "Lancer un exercice",
    dealer: "Croupier",
    yourHand: "Votre main",
    yourMove: "Votre coup",
    step: (at, of) => `${formatNumber(at)} sur ${formatNumber(of)}`,
    asks: (cards, up, perDeck) =>
      `Vous avez ${position(cards, up)}${perDeck === undefined ? "" : `, à un compte réel de ${signed(perDeck)}`}.`,
    firstHand: "Quel est le meilleur coup ? Vous pouvez deviner.",
    right: (running) => (running > 2 ? `Exact : ${formatNumber(running)} de suite.` : "Exact."),
    wrong: "Pas celui-là.",
    maxim,
    figure: (move, lost) =>
      `${capital(verb(move))} ici coûte en moyenne ${percent(lost, { maximumSignificantDigits: 2 })} de votre mise.`,
    goOn: (move) => `Appuyez sur ${MOVES[move]} pour continuer.`,
    summary: {
      title: "Bilan",
      score: (right, of) => `${formatNumber(right)} sur ${formatNumber(of)}`,
      cost: (before, after) => {
        if (!after) return ["Aucune erreur dans vos dernières réponses."];
        const now: Marked = [
          "Vos erreurs coûtent environ ",
          bold(bets(after)),
          " toutes les 100 mains",
        ];
        const same = before === undefined || bets(before) === bets(after);
        return [...now, same ? "." : `, contre ${bets(before)} avant.`];
      },
      improved: "Mieux qu’avant",
      missed: "Encore à apprendre",
      flawless: "Pas une erreur. Le prochain exercice passe à d’autres mains.",
      cleared: "Vous avez corrigé toutes vos erreurs.",
      again: "Recommencer",
    },
    progress: {
      tooSoon: "Après un exercice, vous verrez ici ce que coûtent vos erreurs.",
      tallies: (drilled, played) =>
        `Coups jusqu’ici : ${formatNumber(drilled)} en exercice, et ${formatNumber(played)} à table.`,
      covers: (share) =>
        `Les mains que vous avez vues font ${percent(share)} de ce qu’une table vous demanderait.`,
      graph: (first, last) =>
        `Ce que coûtent vos erreurs toutes les 100 mains : ${bets(first.cost)} le ${formatDay(first.at)}, et ${bets(last.cost)} le ${formatDay(last.at)}`,
      dearest: "Ce qui vous coûte le plus",
      heatMap: "Votre tableau",
      heatHint:
        "Chaque case donne le bon coup, et combien de vos dernières réponses étaient justes. Votre main est à gauche, la carte du croupier en haut.",
      heats: { known: "Acquis", shaky: "Fragile", missed: "Souvent raté", unmet: "Pas encore vu" },
    },
    file: {
      title: "Sauvegarder",
      about:
        "Vos progrès restent dans ce navigateur. Un fichier les garde pour toutes les règles, et le charger les ajoute à ceux d’ici.",
      save: "Enregistrer un fichier",
      load: "Charger un fichier",
      loaded: (names) =>
        names.length
          ? `Progrès chargés pour ${and([...new Set(names)])}.`
          : "Ce fichier est correct, mais ne contient aucun exercice.",
      problems: {
        foreign: "Ce n’est pas un fichier de l’entraîneur Holecard. Vos progrès n’ont pas changé.",
        damaged: "Ce fichier est endommagé, et rien n’a été chargé. Vos progrès n’ont pas changé.",
        rules:
          "Ce fichier a des règles que ce Holecard ne connaît pas. Vos progrès n’ont pas changé.",
        newer: "Ce fichier vient d’un Holecard plus récent. Vos progrès n’ont pas changé.",
      },
    },
    chart: {
      title: (rules) => `Stratégie de base : ${rules}`,
      reading:
        "Cherchez votre main à gauche, et la carte du croupier en haut. Une main souple a un as qui vaut 11.",
      withCards: (section, cards) =>
        `Avec ${cards} cartes, ces totaux ${section === "soft" ? "souples" : "durs"} changent`,
      splitAces: "Un as séparé, qui peut doubler mais pas tirer",
      neverInsure: "Ne prenez jamais l’assurance.",
      print: "Imprimer",
    },
    indices: {
      working: "Calcul des déviations pour ces règles…",
      none: "Avec ces règles, aucun compte ne change un coup.",
      about:
        "Pour qui compte les cartes : les comptes réels Hi-Lo où s’écarter du tableau rapporte, les meilleurs d’abord. Les gains sont en mises minimales, pour qui en mise de 1 à 8 selon le compte.",
      rule: ({ cell, action, basic, index, when, without }) =>
        `${sentence(`${playAt(action, cell)} si le compte ${when === "below" ? "est sous" : "atteint"} ${signed(index)}`, without)} Sinon, ${order(basic)}.`,
      here: (perDeck, move) => `Le compte réel est de ${signed(perDeck)}, donc ${order(move)}.`,
      worth: (worth) => `Rapporte ${bets(worth)} toutes les 100 mains.`,
      trueCount: (perDeck) => ["Compte réel ", bold(signed(perDeck))],
      howMany: "Combien",
      best: (number) => `Top ${formatNumber(number)}`,
      all: (number) => `Les ${formatNumber(number)}`,
      drill: "Les travailler",
    },
    counting: {
      about:
        "Partez de 0 après le mélange, et ajoutez chaque carte vue. C’est le compte courant. Divisez-le par les jeux restants pour avoir le compte réel : plus il est haut, mieux c’est pour vous.",
      tags: "Ce qu’ajoute chaque carte en Hi-Lo",
      exercises: {
        countdown: { name: "Compter un jeu", hint: "Carte par carte, contre la montre." },
        trueCount: {
          name: "Trouver le compte réel",
          hint: "Estimez les jeux restants d’après la défausse.",
        },
        table: {
          name: "Compter à une table",
          hint: "Jouez avec des bots, avec une question de temps en temps.",
        },
      },
      running: "Compte courant",
      askRunning: "Quel est le compte courant ?",
      tableName: "Exercice de comptage",
    },
    countdown: {
      about:
        "Comptez à partir de 0. Quelques cartes sont mises de côté, car un jeu entier fait toujours 0.",
      speed: "Temps par carte",
      ownPace: "Mon rythme",
      start: "Commencer",
      stop: "Arrêter",
      next: "Carte suivante",
      again: "Un autre jeu",
      right: (running, ms) => `Exact : ${signed(running)}, en ${seconds(ms)}.`,
      wrong: (running, given) => `C’était ${signed(running)}, pas ${signed(given)}.`,
      kept: (running) =>
        `Celles-ci étaient de côté. Elles font ${signed(-running)}, ce qui ramène le jeu à 0.`,
      fastest: (ms) => `Votre compte juste le plus rapide a pris ${seconds(ms)}.`,
    },
    trueCount: {
      about:
        "La défausse contient les cartes jouées. Divisez le compte courant par les jeux restants, et arrondissez dans un sens ou dans l’autre.",
      shoe: (number) => `Le sabot a commencé avec ${decks(number)}.`,
      tray: (discarded, of) => `La défausse contient ${decks(discarded)} sur ${of}.`,
      marks: "Marquer les jeux sur la défausse",
      ask: "Quel est le compte réel ?",
      working: (right, of) =>
        `${right ? "Exact" : "Non"} : ${signed(of.running)} avec encore ${decks(of.left)} fait un compte réel de ${signed(of.exact)}.`,
      next: "Suivant",
      again: "Recommencer",
    },
    quiz: {
      check: "Vérifier",
      playOn: "Continuer",
      notACount: "Tapez un nombre entier, comme 3 ou −2.",
      verdict: ({ running, perDeck }, given) =>
        given === running
          ? `Exact : ${signed(running)}. Le compte réel est de ${signed(perDeck)}.`
          : `C’est ${signed(running)}, pas ${signed(given)}. Reprenez à ${signed(running)}.`,
      score: (right, of) => `${formatNumber(right)} sur ${formatNumber(of)} jusqu’ici.`,
    },
  },
  verdicts: {
    verified_with_seed: "Vérifiée, avec une de vos graines dans la donne.",
    verified_without_seed: "Vérifiée, sans graine de vous dans la donne.",
    seed_dropped: "Le serveur a pris votre mise, mais a omis votre graine dans la donne.",
    voided: "Le serveur a annulé la manche et rendu les mises.",
    voided_by_rollback:
      "Le serveur a perdu ses derniers coups : il a annulé la manche et rendu les mises.",
    voided_by_game_end:
      "L’hôte a terminé la partie : la manche a été annulée et les mises rendues.",
    rolled_back:
      "Le serveur est revenu sur cette manche, et ce que vous en avez vu ne compte plus. Un serveur honnête ne le fait que si son stockage lâche.",
    unknown_rules:
      "La manche a été jouée avec des règles que cette version de Holecard ne connaît pas.",
    untraced_shoe: "La manche se rejoue, mais les relevés ne mènent pas d’un mélange à son sabot.",
    no_record: "Le serveur n’a pas fourni le relevé de cette manche.",
    bet_unconfirmed: (p) =>
      `La donne ne contient pas votre mise de ${chips(p.right)}. Ce n’est normal que si vous l’avez changée ailleurs.`,
    wrong_server_seed:
      "La graine du serveur ne correspond pas à l’empreinte sur laquelle il s’était engagé.",
    wrong_player_seed:
      "La graine d’un joueur ne correspond pas à l’empreinte publiée pour sa place.",
    impossible_shoe: "Le sabot contient des cartes que ses jeux n’ont pas.",
    wrong_shoe: (p) =>
      `Le sabot a commencé avec ${p.stated} fois ${p.card} et ${p.stated_total} cartes en tout, au lieu de ${p.right} et ${p.right_total}.`,
    wrong_shuffle: "Le relevé indique à tort si le sabot était plein.",
    wrong_card: (p) => `La carte ${p.number} est ${p.stated}, mais les graines donnent ${p.right}.`,
    seats_out_of_order: "Les places ne sont pas dans l’ordre.",
    no_bets: "La manche a été donnée sans aucune mise sur la table.",
    impossible_bet: (p) => `${p.name} ne pouvait pas miser ${chips(p.bet)}.`,
    impossible_side_bet: (p) =>
      `${p.name} ne pouvait pas mettre ${chips(p.stake)} sur le pari annexe ${among(SIDE_BETS, p.bet)}.`,
    too_many_spots: (p) => `${p.name} a plus de places que les règles n’en permettent.`,
    too_few_cards: "La manche demande plus de cartes que le relevé n’en tire.",
    too_many_cards: "Le relevé tire plus de cartes que la manche n’en demande.",
    decision_unanswered: (p) => `Une décision ${de(p.name)} est restée sans réponse.`,
    move_after_end: "Le relevé contient un coup après la fin de la manche.",
    move_unasked: (p) => `Le coup ${p.number} concerne une main qui n’avait rien à décider.`,
    move_illegal: (p) =>
      `Coup ${p.number} : ${p.name} ne pouvait pas choisir « ${among(MOVES, p.action)} ».`,
    move_forced: (p) =>
      `Coup ${p.number} : le serveur a choisi « ${among(MOVES, p.action)} » pour ${p.name}.`,
    wrong_dealer_hand: (p) => `La main du croupier ${differs(p, spelt)}`,
    wrong_hands: (p) => `La main ${de(p.name)} ${differs(p, layout)}`,
    wrong_split: (p) =>
      `Le relevé indique à tort si la main ${spelt(p.cards)} ${de(p.name)} vient d’une séparation.`,
    wrong_double: (p) =>
      `Le relevé indique à tort si la main ${spelt(p.cards)} ${de(p.name)} a été doublée.`,
    wrong_outcome: (p) =>
      `L’issue de la main ${spelt(p.cards)} ${de(p.name)} ${differs(p, String)}`,
    wrong_payout: (p) =>
      `Le paiement de la main ${spelt(p.cards)} ${de(p.name)} ${differs(p, chips)}`,
    wrong_insurance: (p) => `L’assurance ${de(p.name)} ${differs(p, chips)}`,
    wrong_insurance_payout: (p) => `Le paiement de l’assurance ${de(p.name)} ${differs(p, chips)}`,
    wrong_side_hit: (p) =>
      `La combinaison ${de(p.name)} sur ${among(SIDE_BETS, p.bet)} ${differs(p, (hit) => among(HITS, hit))}`,
    wrong_side_payout: (p) =>
      `Le paiement ${de(p.name)} sur ${among(SIDE_BETS, p.bet)} ${differs(p, chips)}`,
    wrong_net: (p) => `Le solde ${de(p.name)} ${differs(p, chips)}`,
    wrong_stack: (p) => `Le tapis ${de(p.name)} ${differs(p, chips)}`,
    server_seed_changed: `La graine du serveur a ${COMMITTED}`,
    shoe_changed: `Le sabot a ${COMMITTED}`,
    seed_hashes_changed: `Les empreintes des graines ont ${COMMITTED}`,
    rules_changed: `Les règles ont ${COMMITTED}`,
    record_changed: "Le serveur a donné deux relevés différents de cette manche.",
    other_table: "Le relevé est celui d’une autre table.",
    seed_reused: "Votre graine a servi dans une donne pour laquelle vous ne l’aviez pas envoyée.",
    move_missing: (p) =>
      `Vous avez choisi « ${among(MOVES, p.action)} », mais ce coup manque au relevé.`,
    bet_changed: (p) =>
      `Le serveur a pris votre mise de ${chips(p.right)}, mais la donne ne la contient pas.`,
    side_bet_changed: (p) =>
      `Votre pari ${among(SIDE_BETS, p.bet)} dans la donne ${differs(p, chips)}`,
    auto_bet_not_minimum: (p) => `La mise automatique ${de(p.name)} ${differs(p, chips)}`,
    move_withheld: (p) =>
      `${p.name} avait droit à « ${among(MOVES, p.action)} », qui ne lui a pas été proposé.`,
    out_of_turn: "Dans le relevé, une place joue hors de son tour.",
    players_not_as_shown: "Le relevé n’a pas les mêmes joueurs que la table a montrés.",
    dealer_not_as_shown: (p) =>
      `La table a montré le croupier avec ${spelt(p.cards)}, mais pas le relevé.`,
    hands_not_as_shown: (p) =>
      `La table a montré ${p.name} avec ${layout(p.hands)}, mais pas le relevé.`,
    result_not_as_shown: (p) => `La table a montré pour ${p.name} un autre résultat que le relevé.`,
    side_bets_not_as_shown: (p) =>
      `La table a montré pour ${p.name} d’autres paris annexes que le relevé.`,
    stray_chips: (p) =>
      `La table a donné à ${p.name} un tapis de ${chips(p.stated)}, au lieu de ${chips(p.right)}.`,
  },
  wall: {
    page: (page, pages) => `Page ${page} sur ${pages}`,
    scan: "Scannez pour jouer",
    membersOnly: "Réservé aux membres",
    options: "Cet écran",
    hideCode: "Masquer le code",
    showCode: "Afficher le code",
    hideChat: "Masquer le chat",
    showChat: "Afficher le chat",
    fullScreen: "Plein écran",
    leaveFullScreen: "Quitter le plein écran",
    waitingRoom: "Salle d’attente",
    nobodyYet: "Qui joue ?",
    nobodyYetHint: "Scannez le code et tapez votre nom.",
    askForLink: "Demandez le lien à l’organisateur.",
    ready: (people) => counted(people, "joueur est prêt", "joueurs sont prêts"),
    readyList: "Prêts à jouer",
    lastGame: (winners) =>
      !winners.length
        ? ["La dernière partie a fini sans classement"]
        : winners.length > 2
          ? [`${winners.length} vainqueurs à la dernière partie`]
          : ["Dernière victoire : ", ...peopleIn(winners)],
    season: (season) => `Saison ${season}`,
    points: "Points",
    about: ({ format, stage, stages }) =>
      format === "knockout" ? `Élimination · Phase ${stage} sur ${stages}` : FORMATS[format],
    rounds: (from, to, of) =>
      from === to ? `Manche ${from} sur ${of}` : `Manches ${from}–${to} sur ${of}`,
    timeLeft: (ms) => `Encore ${clock(ms)}`,
    paused: "En pause",
    ending: "Dernières mains",
    leaderboard: "Classement",
    leads: (who) => `${isolated(who)} prend la tête.`,
    climbs: (who, place) => `${isolated(who)} monte au ${ordinal(place)} rang.`,
    noPlace: "–",
    out: "Éliminé",
    stage: (stage) => `Phase ${stage}`,
    aboveCut: "Au-dessus de la barre",
    cut: (advance) => `${counted(advance, "qualifié")} par table`,
    tables: "Tables",
    table: (number) => `Table ${number}`,
    roundBriefly: (number) => `m${number}`,
    finished: "Terminée",
    afterStage: (stage) => `Élimination · Après la phase ${stage}`,
    goOn: (people, stage) => `${people} passent en ${stageName(stage)}`,
    goingOn: "Qualifiés",
    until: (stage, paused) => `${paused ? "À suivre :" : "avant"} la ${stageName(stage)}`,
    finalTable: ({ format }) =>
      format === "knockout" ? "Élimination · Table finale" : FORMATS[format],
    sealed: "Les mises sont secrètes jusqu’à la donne",
    minimum: (now, rise) =>
      `Minimum ${chips(now)}${rise ? `, puis ${chips(rise.min_bet)} dès la manche ${rise.game_round}` : ""}`,
    result: ({ format }) => `${FORMATS[format]} · Résultat`,
    otherPlaces: "Les autres rangs",
  },
} satisfies Catalogue;
