// Spanish, with "tú". Model-written, and not yet checked by a native speaker.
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

const { and, or, peopleIn, plural } = grammarOf("es");

const MOVES = {
  hit: "Pedir",
  stand: "Plantarse",
  double: "Doblar",
  split: "Dividir",
  surrender: "Rendirse",
  insure: "Asegurar",
  decline: "Rechazar",
};
const ORDERS = {
  hit: "pide",
  stand: "plántate",
  double: "dobla",
  split: "divide",
  surrender: "ríndete",
  insure: "asegura",
  decline: "rechaza",
};
const RANKS: Record<string, string> = { A: "as", T: "10", J: "jota", Q: "reina", K: "rey" };
const SUITS: Record<string, string> = { c: "tréboles", d: "diamantes", h: "corazones", s: "picas" };
const SIDE_BETS = { pairs: "Parejas", poker: "Póquer" };
const HITS = {
  suited: "Pareja perfecta",
  coloured: "Pareja de color",
  mixed: "Pareja mixta",
  suited_trips: "Trío perfecto",
  straight_flush: "Escalera de color",
  trips: "Trío",
  straight: "Escalera",
  flush: "Color",
};
const FORMATS = { party: "Fiesta", marathon: "Maratón", knockout: "Eliminatoria" };
const STATUSES = {
  verified: "Verificada",
  seed_dropped: "Sin tu semilla",
  voided: "Anulada",
  rolled_back: "Revertida",
  unchecked: "Sin verificar",
  failed: "No cuadra",
};
const SUBJECTS = {
  name: "Tu nombre",
  table_name: "El nombre de la mesa",
  club_name: "El nombre del club",
  message: "El mensaje",
};
const REQUESTS: Partial<Record<Request["type"], string>> = {
  withdraw: "«Borrar»",
  chat: "Tu mensaje",
  react: "Tu reacción",
  rebuy: "Tu recompra",
};
const COMMITTED = "después de que la mesa se comprometiera con la ronda.";

const verb = (move: Action) => MOVES[move].toLowerCase();
const yourVerb = (move: Action) => verb(move).replace(/se$/, "te");
const counted = (number: number, one: string, other = `${one}s`) =>
  `${formatNumber(number)} ${plural(number, { one, other })}`;
const fichas = (amount: number) => `${chips(amount)} ${amount === CHIP ? "ficha" : "fichas"}`;
const players = (number: number) => counted(number, "jugador", "jugadores");
const bets = (number: number) =>
  roughly(number) === "1" ? "1 apuesta" : `${roughly(number)} apuestas`;
const stakes = ({ min_bet, max_bet }: Limits) => `${chips(min_bet)} a ${chips(max_bet)}`;
const total = ({ total, soft }: Total) => (soft && total < 21 ? `${total} blando` : `${total}`);
const upCard = (dealer: Total) => (dealer.soft ? "as" : dealer.total);
const rank = (name: string) => RANKS[name] ?? name;
const card = (name: string | null) =>
  name === null ? "una carta boca abajo" : `${rank(name.charAt(0))} de ${SUITS[name.charAt(1)]}`;
const theCard = (name: string) => `${/^[JQ]/.test(name) ? "la" : "el"} ${card(name)}`;
const position = (cards: readonly string[], up: string) =>
  `${ranksOf(cards)} (${total(count(cards))}) contra un ${points(up) === 1 ? "as" : points(up)}`;
const cost = (amount: number) => (amount ? fichas(amount) : "un pelo");
const edge = (size: number) =>
  `Ventaja ${size < 0 ? "del jugador" : "de la casa"} ${edgeSize(size)}`;
const stageName = (stage: number | null) => (stage ? `la fase ${stage}` : "la final");
const ordinal = (place: number) => `${place}.º`;
const tooMany = (what: string) =>
  `${what} desde tu dirección. Espera un momento y vuelve a intentarlo.`;
const unclear = (why: string) =>
  `Podrían ser dos cantidades: ${why}. Escribe solo cifras, como 25 o 1000.`;

function round(which: WhichRound): string {
  if ("record" in which) return `registro ${which.record}`;
  return `ronda ${which.round}${which.game === null ? "" : ` de la partida ${which.game}`}`;
}

const theRound = (which: WhichRound) => `${"record" in which ? "el" : "la"} ${round(which)}`;

function request(sent: Request): string {
  if (sent.type === "act") return `«${MOVES[sent.action as Action]}»`;
  return sent.type === "bet"
    ? `Apuesta de ${chips(sent.amount)}`
    : (REQUESTS[sent.type] ?? "Tu petición");
}

// The coach's reasons.
const often = (chance: number) =>
  `${chance > 0 && (chance < 0.01 || (chance > 0.99 && chance < 1)) ? "" : "el "}${chanceOf(chance, "menos del ", "más del ")} de las veces`;
const exactly = (share: number) => percent(share, decimals(1));
const twoHands = (p: { up: string; rank: string }) =>
  `Contra un ${rank(p.up)}, dos manos que empiezan con un ${rank(p.rank)}`;
const standing = (p: Total & { wins: number; slim?: boolean }) =>
  `plantarse con ${total(p)} ${p.slim ? "solo " : ""}gana ${often(p.wins)}`;
const risk = (bust: number) => `así que compensa pedir aunque te pases ${often(bust)}.`;
const splitAce = (hand: Total, how: string) =>
  `Un as dividido solo recibe carta al doblar, y eso es ${how} que plantarse con ${total(hand)}.`;
const insurance = (chance: number, verdict: string) =>
  `El crupier tiene blackjack el ${exactly(chance)} de las veces, y eso ${verdict} el 1 de cada 3 que necesita el seguro.`;
const better = (p: { basic: Action; best: Action }, by: string) =>
  `La estrategia básica dice ${verb(p.basic)}, pero con las cartas que quedan ${verb(p.best)} es mejor por ${by}.`;

// The verdicts.
const layout = (hands: readonly StakedHand[]) =>
  and(hands.map((hand) => `${spelt(hand.cards)} por ${chips(hand.bet)}`));
const differs = <Value>(p: { stated: Value; right: Value }, words: (value: Value) => string) =>
  `es ${words(p.stated) || "nada"}, pero debería ser ${words(p.right) || "nada"}.`;

// The trainer's rules of thumb.
function ranges(runs: string[][]): string {
  return or(
    runs.flatMap((run) =>
      run.length > 2 ? `${rank(run[0] ?? "")} a ${rank(run.at(-1) ?? "")}` : run.map(rank),
    ),
  );
}

function against(runs: string[][]): string {
  const ups = runs.flat();
  const missing = allBut(ups);
  if (missing) return `contra todo menos un ${rank(missing)}`;
  return `contra ${ups.length === 1 ? "un " : ""}${ranges(runs)}`;
}

function hands({ section, rows, open }: Pick<Maxim, "section" | "rows" | "open">): string {
  if (section === "pairs") return or(rows.map((row) => `${rankFace(row)}-${rankFace(row)}`));
  const kind = section === "soft" ? "blando" : "duro";
  if (open[0] && open[1]) return `un total ${kind}`;
  if (open[0]) return `${rows.at(-1)} ${kind} o menos`;
  return open[1] ? `${rows[0]} ${kind} o más` : `${ranges([rows])} ${kind}`;
}

function playAt(move: Action, cell: Cell | null): string {
  if (!cell) return move === "insure" ? "toma el seguro" : "rechaza el seguro";
  return `con ${hands({ ...cell, rows: [cell.row], open: [false, false] })} contra un ${rank(cell.up)}, ${ORDERS[move]}`;
}

const sentence = (clause: string, without?: Action) =>
  without ? `Si no puedes ${yourVerb(without)}: ${clause}.` : `${capital(clause)}.`;

function maxim(rule: Maxim): string {
  const { move, ups, only, without, unless, cards, upTo } = rule;
  const but = unless?.length ? `, salvo que toque ${or(unless.map(verb))}` : "";
  const most = upTo && upTo > 2 ? `hasta ${upTo}` : upTo;
  const held = `con ${hands(rule)}${cards || most ? ` de ${cards ?? most} cartas` : ""}`;
  if (ups === "every") return sentence(`${held}, ${ORDERS[move]}${but || " siempre"}`, without);
  if (!ups.length) return sentence(`${held}, nunca debes ${yourVerb(move)}`);
  const where = `${only && ups.flat().length < 9 ? "solo " : ""}${against(ups)}`;
  return sentence(`${held}, ${ORDERS[move]} ${where}${but}`, without);
}

export default {
  sides: {
    hits: HITS,
    about: {
      pairs: "Tus dos primeras cartas son del mismo valor.",
      poker: "Tus dos primeras cartas y la visible del crupier forman una mano de póquer.",
    },
    terms:
      "Una apuesta lateral va de 1 ficha hasta tu apuesta. Se paga su mejor jugada, acabe como acabe la mano.",
    pays: (odds) => `${odds} a 1`,
    payTables: "Pagos",
    main: "Apuesta",
    amount: (bet) => `Cantidad a ${SIDE_BETS[bet]}`,
    chosen: (bet) => `Apuesta a ${SIDE_BETS[bet]}`,
    upTo: (high) => `Añade fichas, hasta ${chips(high)}.`,
    staked: (bet, stake) => `${chips(stake)} a ${SIDE_BETS[bet]}.`,
    summary: (bet, stake, line) => `${chips(stake)} a ${SIDE_BETS[bet]}${line && `: ${line}`}`,
    none: "Esta mesa no tiene apuestas laterales.",
    bothHit: "Ganan las dos",
    missed: "Sin premio",
    youHit: (hit, wins) => `${hit}: tu apuesta lateral gana ${chips(wins)}.`,
    theyHit: (who, hit, wins) =>
      `${hit}: la apuesta lateral de ${isolated(who)} gana ${chips(wins)}.`,
    fullShoe: (size) => `${edge(size)} con el zapato lleno`,
    cardsLeft: (size) => `${edge(size)} con las cartas que quedan`,
    edgeNow: (bet, size) => [bold(`${SIDE_BETS[bet]}:`), ` ${edge(size)}`],
    favoured: (bet, size) => [
      bold(`Caso raro: las cartas que quedan favorecen a ${SIDE_BETS[bet]}.`),
      ` ${edge(size)}.`,
    ],
    nextCircle: "Siguiente casilla",
    recap: "Laterales",
    recapLine: (staked, worth) =>
      `Las apuestas laterales, ${chips(staked)} en total, valían ${worth} de media.`,
  },
  spots: {
    add: "Otra mano",
    drop: (hand) => `Dejar la mano ${hand}`,
    held: (held) => `${held} manos`,
    hand: (hand) => `Mano ${hand}`,
    named: (who, hand) => `${isolated(who)}, mano ${hand}`,
    betOn: (hand) => `Tu apuesta, mano ${hand}`,
    insure: (hand) => `¿Asegurar la mano ${hand}?`,
    ahead: (hand) => `Puedes elegir ya para la mano ${hand}.`,
    about: (most) =>
      `Puedes jugar hasta ${most} manos con las mismas fichas, cada una en su asiento.`,
    take: (seat) => `Otra mano en el asiento ${seat}`,
    giveUp: "Dejar",
  },
  club: {
    formats: FORMATS,
    ordinal,
    missing: "Ese club no existe",
    missingHint: "Comprueba el enlace con quien organiza.",
    cannotOpen: "No se puede abrir este club",
    banned: "Tienes vetada la entrada a este club",
    bannedHint: "Solo quien organiza puede readmitirte. Si lo hace, esta página se abrirá.",
    sections: "El club",
    tabs: { now: "Ahora", season: "Liga", games: "Partidas", members: "Socios" },
    panels: {
      invite: "Invitar a gente",
      start: "Elegir partida",
      claim: "¿Quién eres?",
      menu: "Menú",
    },
    you: "Tú",
    find: "Buscar un nombre",
    noneFound: "Nadie se llama así.",
    showAll: (people) => `Ver los ${people}`,
    wall: "Abrir la pantalla",
    wallHint:
      "La pantalla es para una tele o un proyector: el código QR, y luego la clasificación y el podio.",
    lockedHint: "El club está cerrado: los nuevos solo pueden mirar.",
  },
  door: {
    join: "Unirme",
    welcome: "Únete al club",
    welcomeHint: "Escribe tu nombre y tendrás asiento cuando empiece una partida.",
    partyHint: "Escribe tu nombre y tendrás asiento al momento.",
    lateHint: "Únete ya para la próxima partida, y mientras tanto mira.",
    founder: "Tu club está abierto",
    organising: (ready) => counted(ready, "jugador listo", "jugadores listos"),
    founderHint: "Escribe tu nombre para jugar, u organiza sin jugar.",
    locked: "Solo socios",
    lockedHint: "Este club no admite nuevos socios. Aun así puedes mirar.",
    before: "¿Ya has venido? Soy yo",
    thatsMe: (who) => `Soy ${isolated(who)}, en otro dispositivo`,
    claimHint: "Toca tu nombre. Quien organiza lo aprueba, y tus resultados van contigo.",
    claiming: (who) => `¿Eres ${isolated(who)}?`,
    claimingHint: "Enseña estas cifras a quien organiza. Ve las mismas en su pantalla.",
    digits: "Tus cifras",
    notMe: "Unirme con otro nombre",
    unanswered: "Han rechazado tu solicitud, o nadie ha respondido. Puedes volver a pedirlo.",
    asks: (digits) => ["en otro dispositivo: ", bold(digits)],
  },
  waiting: {
    in: (who) => `Estás dentro, ${isolated(who)}`,
    inHint: (organisers) =>
      `Irás a tu mesa cuando ${organisers.length && organisers.length < 3 ? or(organisers.map(isolated)) : "quien organiza"} empiece una partida.`,
    hello: (who) => `Hola, ${isolated(who)}`,
    outHint: "Esta vez no juegas.",
    organiserHint: (others) =>
      others
        ? `Hay ${others} más a punto. Empieza cuando estén todos.`
        : "Invita a gente, o prueba una partida contra bots.",
    ready: "Me apunto",
    sitOut: "No juego",
    sitOutNext: "No juego la próxima",
    readyNext: "Me apunto a la próxima",
    choose: "Elegir partida",
    room: (people) => `Sala de espera · ${counted(people, "listo")}`,
    empty: "Aún no hay nadie listo.",
  },
  progress: {
    about: (format, stage, stages) =>
      format !== "knockout"
        ? FORMATS[format]
        : `Eliminatoria · ${stage < stages ? `Fase ${stage} de ${stages}` : "La final"}`,
    isOn: (format) => `${FORMATS[format]} en marcha`,
    nextGame: "Juegas la próxima partida. Mientras tanto, mira cualquier mesa.",
    watchAny: "Puedes mirar cualquier mesa.",
    elsewhere: "Tu asiento sigue en tu otro dispositivo hasta que acabe esta fase.",
    playing: "Tu mesa está jugando",
    through: (stage) => `Pasas a ${stageName(stage)}`,
    throughHint: "Te llevaremos a tu próxima mesa.",
    out: "Estás fuera",
    outHint: (place) =>
      `${place ? `Por ahora ocupas el puesto ${place}.` : "No apostaste, así que no tienes puesto."} Puedes mirar cualquier mesa.`,
    done: "Tu mesa ha terminado",
    doneHint: (place) => (place ? `Por ahora ocupas el puesto ${place}.` : ""),
    stillPlaying: (tables) => `${counted(tables, "mesa sigue", "mesas siguen")} jugando`,
    startsIn: (stage) => [`${capital(stageName(stage))} empieza en `, SLOT],
    endsIn: ["Acaba en ", SLOT],
    left: ["quedan ", SLOT],
    paused: "Pausa de la organización",
    ending: "Se están jugando las últimas manos.",
    toMyTable: "Volver a tu mesa",
    toClub: "Volver al club",
    joinParty: "Unirme a la fiesta",
    pause: "Pausar las mesas",
    resume: "Seguir",
    end: "Terminar la partida",
    endSure: "¿Terminar para todos?",
    endHint: "Las manos en juego se acaban, y cada cual queda en el puesto que tenga.",
    noGame: "No hay ninguna partida en marcha.",
  },
  place: {
    label: "Clasificación: ",
    of: (place, all) => `${ordinal(place)} de ${all}`,
    none: "Aún sin puesto",
    watching: (table) => `Mirando: ${table}`,
    out: "Fuera",
    leader: {
      ahead: (gap) => `${gap} de ventaja`,
      behind: (gap) => `a ${gap} del 1.º`,
      level: "empate en cabeza",
    },
    cut: {
      ahead: (gap) => `${gap} sobre el corte`,
      behind: (gap) => `a ${gap} del corte`,
      level: "justo en el corte",
    },
    roundsLeft: (left) => (left === 1 ? "Última ronda" : `Quedan ${left} rondas`),
    rise: (amount, left) => (left === 1 ? `luego mín. ${amount}` : `mín. ${amount} en ${left}`),
  },
  leaders: {
    title: "Clasificación",
    tables: "Mesas",
    soFar: "La partida hasta ahora",
    allTables: "Todas las mesas",
    table: (number) => (number ? `Mesa ${number}` : "Mesa final"),
    progress: (played, of, finished) =>
      finished
        ? "Terminada"
        : of
          ? `Ronda ${Math.min(played + 1, of)} de ${of}`
          : `Ronda ${played + 1}`,
    watch: "Mirar",
    watchTable: (table) => `Mirar ${table}`,
    cut: (advance) =>
      advance === 1 ? "Pasa el mejor de cada mesa." : `Pasan los ${advance} mejores de cada mesa.`,
    goingOn: "Sobre el corte",
    earlier: "Fuera en una fase anterior",
    stage: (stage) => `Fase ${stage}`,
    out: "Fuera",
    noPlace: "–",
    result: (format) => `${FORMATS[format]} · Resultado`,
    youWon: (shared) => (shared ? "Compartes la victoria" : "Has ganado"),
    came: (place, all) => `Quedas en el puesto ${place} de ${all}`,
    won: (winners) =>
      !winners.length
        ? ["Nadie tiene puesto"]
        : winners.length > 2
          ? [`${winners.length} comparten la victoria`]
          : [...peopleIn(winners), winners.length > 1 ? " comparten la victoria" : " gana"],
  },
  seasons: {
    season: (season) => `Temporada ${season}`,
    points: "Puntos",
    games: "Jugadas",
    wins: "Ganadas",
    how: "Un puesto da 1 punto, y 1 más por cada socio que quede por detrás de ti.",
    empty: "La tabla de la temporada empieza con su primer resultado.",
    noGames: "Aún no ha terminado ninguna partida.",
    game: ({ format, ended_at, started_at, standings }) =>
      `${FORMATS[format]} · ${formatDate(ended_at ?? started_at)} · ${players(standings.length)}`,
    earlier: "Partidas anteriores",
  },
  organising: {
    members: (people) => counted(people, "socio"),
    nameless: "Aún sin nombre",
    organiser: "Organiza",
    ready: "A punto",
    online: "En línea",
    second:
      "Nombra a otra persona para organizar. Si pierdes este dispositivo, podrá dejarte entrar de nuevo.",
    addSecond: "Añadir otro organizador",
    promote: "Hacer organizador",
    promoteSure: "¿Control total?",
    demote: "Quitar el cargo",
    stepDown: "Dejar el cargo",
    demoteSure: "¿Seguro?",
    name: "Nombre en este club",
    clubName: "Nombre del club",
    renameClub: "Renombrar",
    saved: "Guardado.",
    lock: "Cerrar el club",
    lockHint: "Sin nuevos socios. Los socios con otro dispositivo aún pueden pedir entrar.",
    newSeason: "Empezar otra temporada",
    newSeasonSure: "¿Todos a 0 puntos?",
    newSeasonHint: "Las partidas pasadas siguen en Partidas.",
    betweenGames: "Una temporada nueva puede empezar entre partidas.",
    moveHint: "Escanéalo con el otro dispositivo, y allí serás el mismo socio.",
  },
  planning: {
    lines: {
      party: "Entra, sal y recompra. Gana el mayor beneficio.",
      marathon: "Un número fijo de rondas. Gana quien tenga más fichas.",
      knockout: "Los mejores de cada mesa pasan a la final.",
    },
    marathonCaveat:
      "Una mesa lenta puede ver cómo acabaron las demás. Si eso importa, elige una eliminatoria.",
    openEnded: "Hasta que la termines",
    about: (minutes) => `Unos ${minutes} min`,
    shape: (all, tables, stages) =>
      `${players(all)} en ${counted(tables, "mesa")}${stages > 1 ? `, en ${stages} fases` : ""}.`,
    notPlaying: "Tú no juegas.",
    more: "Duración, apuestas y reglas",
    again: "Igual que la última partida",
    start: (format) =>
      `Empezar ${format === "marathon" ? "el" : "la"} ${FORMATS[format].toLowerCase()}`,
    seatsHint: "El máximo de jugadores por mesa.",
    betSecondsHint: "Después se les apuesta el mínimo.",
    rebuys: { free: "Libres", host: "Tú las apruebas", none: "Ninguna" },
    options: {
      minutes: {
        label: "Duración",
        hint: "Puedes terminarla cuando quieras.",
        values: (minutes) => (minutes ? counted(minutes, "minuto") : "Sin límite"),
      },
      rounds: { label: "Rondas", hint: "En cada mesa, en cada fase." },
      advance: { label: "Pasan", hint: "Cuántos de cada mesa llegan a la siguiente fase." },
      raise_every: {
        label: "El mínimo se dobla",
        hint: "Un mínimo que sube acelera el juego.",
        values: (every) => (!every ? "Nunca" : every === 1 ? "Cada ronda" : `Cada ${every} rondas`),
      },
      sealed_rounds: {
        label: "Apuestas secretas",
        hint: "Nadie ve una apuesta hasta el reparto.",
        values: (last) => (!last ? "Nunca" : last === 1 ? "Última ronda" : `Últimas ${last}`),
      },
      break_seconds: {
        label: "Descanso",
        hint: "Entre fases.",
        values: (time) =>
          !time ? "Ninguno" : time % 60 ? counted(time, "segundo") : counted(time / 60, "minuto"),
      },
      bots: { label: "Bots", hint: "Para completar las mesas." },
    },
  },
  clubRefusals: {
    not_organiser: "Solo puede hacerlo quien organiza.",
    not_a_member: "Únete antes al club.",
    no_such_member: "Este club no tiene ese socio.",
    club_locked: "Este club no admite nuevos socios. Aun así puedes mirar.",
    club_full: (p) => `Un club tiene como máximo ${p.most} socios. Aun así puedes mirar.`,
    game_full: (p) => `Una partida tiene como máximo ${p.most} jugadores. Aun así puedes mirar.`,
    banned_from_club: "La organización te ha vetado en este club.",
    name_taken_in_club: "Alguien del club ya se llama así. Elige otro nombre.",
    already_a_member: "Ya eres de este club.",
    too_many_claims: "Hay demasiada gente esperando a la organización. Prueba dentro de poco.",
    no_such_claim: "Esa solicitud ya no está abierta.",
    last_organiser: "Un club necesita a alguien que organice. Nombra antes a otra persona.",
    game_is_on: "Hay una partida en marcha. Termínala antes.",
    no_game_on: "No hay ninguna partida en marcha.",
    game_is_ending: "La partida está terminando.",
    too_few_entrants:
      "Un torneo necesita dos jugadores, y que uno sea una persona. Espera a más o añade bots.",
  },
  coach: {
    unit: "Fichas, de media",
    bars: "Lo que vale cada jugada de media, en fichas",
    label: "Tu asesor",
    offer: "¿Un asesor?",
    pitch: "Te dice la mejor jugada y por qué.",
    accept: "Sí",
    decline: "Ahora no",
    working: "Calculando probabilidades…",
    askAgain: "Volver a preguntar",
    ask: "Pedir consejo",
    review: ({ action, basic, cost: lost, position: { cards, up } }) => [
      bold(`${capital(yourVerb(action))} te costó ${cost(lost)}`),
      ` de media. La tabla dice ${verb(basic)} con ${position(cards, up)}.`,
    ],
    evenMoney: "Pago a la par",
    bust: "Te pasas al pedir",
    dealerBust: "El crupier se pasa",
    dealerBlackjack: "Blackjack del crupier",
    best: "Mejor jugada",
    withCards: (cards) => `Con ${cards} cartas. Donde está en blanco, juega como siempre.`,
    splitAce: "Un as dividido, que puede doblar pero no pedir.",
    count: (running, perDeck) => ["Cuenta ", bold(running), " real ", bold(perDeck)],
  },
  checks: {
    statuses: STATUSES,
    round,
    failed: (which) => `${capital(theRound(which))} no ha pasado la verificación`,
    seedDropped: (which) => `Tu semilla no entró en ${theRound(which)}`,
    unexplained: (which) => `No se pudo verificar ${theRound(which)}, ni tras recargar`,
    explain: "Qué significa",
    dismiss: "Descartar",
    fairPlay: "Juego limpio",
    eachDeal: "en cada ronda",
    withSeed: "con tu semilla",
    withoutSeed: "sin tu semilla",
  },
  dock: {
    reactions: "Reacciones",
    lateBet: "Las apuestas se cerraron antes de que llegara la tuya.",
    lateClear: "Las apuestas se cerraron antes de poder retirar la tuya.",
    notSent: (move, first) => `No se envió «${MOVES[move]}»: antes va «${MOVES[first]}».`,
    ahead: "Elige tu jugada por adelantado",
    onMyTurn: "en mi turno",
    addChip: (value) => `Añadir una ficha de ${chips(value)}`,
    amount: "Cantidad apostada",
    back: "He vuelto",
    clear: "Borrar",
    repeat: "Repetir",
    twice: "Por 2",
    undo: "Atrás",
    allIn: "Todo",
    most: "Máx.",
    mostInFull: "Máx.: todo, hasta el límite",
    placed: "Apuesta hecha",
    place: (amount) => `Apostar ${amount === undefined ? "" : chips(amount)}`,
    changeTo: (amount) => `Cambiar a ${amount === undefined ? "" : chips(amount)}`,
    label: "Tus controles",
    toLobby: "Volver al inicio",
    takeSeat: "Tomar asiento",
    rematch: "Revancha",
    noRebuys: "Esta mesa no tiene recompras. Puedes mirar y charlar hasta el final.",
    rebuyAsked: "Has pedido más fichas al anfitrión.",
    rebuy: (amount) => `Recomprar ${fichas(amount)}`,
    tooDear: "Faltan fichas",
    anyway: (move) => [MOVES[move], small("\u00a0aun así")],
    waiting: (move) => [MOVES[move], small("\u00a0en espera")],
    evenMoney: ["Asegurar", small("\u00a0a la par")],
  },
  joining: {
    inLine: (place) => `Tienes el número ${place} en la cola`,
    onceUnlocked: "Tendrás asiento cuando el anfitrión abra la mesa.",
    onceFree: "Estás mirando, y tendrás asiento cuando quede uno libre.",
    queueForRematch: "Haz cola para la revancha.",
    sitForRematch: "Toma asiento para la revancha.",
    watching: "Estás mirando",
    leaving: "Te vas",
    leavingHint: "Antes se resuelve tu mano, y tus fichas se guardan.",
    locked: "Esta mesa está cerrada",
    lockedHint: "Puedes mirar. Pide al anfitrión que la abra.",
    full: "Esta mesa está llena",
    fullHint: "Puedes mirar y ocupar el próximo asiento libre.",
    hosting: "Llevas la mesa",
    hostingHint: "No hace falta que juegues, pero hay asiento si quieres.",
    welcome: (amount) => `${chips(amount)} fichas de juego para empezar. Sin cuenta.`,
    seat: "Asiento",
    seatNumber: (seat) => `Asiento ${seat}`,
    anySeat: "Da igual",
    leaveLine: "Salir de la cola",
    sit: "Sentarme",
    queue: ["Sentarme", small("\u00a0cuando haya sitio")],
  },
  status: {
    waiting: (sent) => `${request(sent)} en espera`,
    waitingToBeSent: (sent, more) =>
      `${request(sent)}${more ? ` y ${more} más esperan` : " espera"} su envío.`,
    slow: "La conexión va lenta.",
    offline: "Se enviará cuando vuelvas a tener conexión.",
    sure: (move, held) => `¿${MOVES[move]} con ${held} duro?`,
    pressAgain: "Pulsa otra vez para confirmarlo.",
    dealersTurn: "Turno del crupier",
    over: "Fin de la partida",
    tableOver: "Esta mesa ha terminado",
    rematchResets: "La revancha reinicia las fichas de todos.",
    hostCanRematch: "El anfitrión puede empezar la revancha.",
    lapsed: (result) => `Se te acabó el tiempo. ${result}`,
    roundOver: "Fin de la ronda",
    turnOf: (who) => `Turno de ${isolated(who)}`,
    waitingFor: (people) =>
      `Esperando a ${people.length > 2 ? players(people.length) : and(people.map(isolated))}`,
    satOut: "Se te acabó el tiempo y no juegas esta ronda.",
    nextRound: "Entras en la próxima ronda.",
    cannotInsure: "No te llega para el seguro.",
    willAsk: (held) => `Con ${held} duro, se te preguntará antes.`,
    evenMoney: "¿Cobrar a la par?",
    evenMoneyHint: (certain, risked) =>
      `Gana ${chips(certain)} seguro. Si rechazas, ${chips(risked)} o empate.`,
    insurance: "¿Seguro?",
    insuranceHint: (price) => `Cuesta ${chips(price)}. Paga 2 a 1 si el crupier tiene blackjack.`,
    yourTurn: "Te toca",
    facing: (hand, dealer) => `${total(hand)} contra el ${upCard(dealer)} del crupier`,
    splitFacing: (number, held, hand, dealer) =>
      `Mano ${number} de ${held}: ${total(hand)} contra un ${upCard(dealer)}`,
    placeBets: "Hagan juego",
    empty: "Esperando jugadores",
    paused: "Se repartirá cuando el anfitrión reanude.",
    placed: (amount) => `Has apostado ${chips(amount)}`,
    broke: "Sin fichas",
    sittingOut: "No juegas esta ronda",
    outOfTime: "Se te acabó el tiempo.",
    yourBet: "Tu apuesta",
    yourSealedBet: "Tu apuesta secreta",
    sealedHint: "Secreta hasta el reparto.",
    placedElsewhere: "Apuesta hecha",
    betForYou: "Apuesta, o se te pondrá el mínimo.",
    wasBetForYou: "Se apostó el mínimo por ti.",
    away: "Estás ausente",
    out: "Estás fuera",
    outHint: "No pudiste pagar el mínimo.",
    limits: (limits) => `De ${stakes(limits)} fichas`,
  },
  ending: {
    podium: "Podio",
    more: (people) => `y ${people} más`,
    awards: "Premios",
    share: "Compartir imagen",
    save: "Guardar imagen",
    failed: "No se pudo crear la imagen. Vuelve a intentarlo.",
    titles: {
      sharpest: "Mejor juego",
      comeback: "Mejor remontada",
      biggest_hand: "Mayor mano",
      unluckiest: "Peor suerte",
      luckiest: "Mejor suerte",
      streak: "Mejor racha",
      blackjacks: "Más blackjacks",
    },
    outOf: (right, of) => `${right} de ${of}`,
    measures: (figure) => ({
      sharpest: "aciertos",
      comeback: "recuperadas",
      biggest_hand: "en una ronda",
      unluckiest: "por mala suerte",
      luckiest: "por suerte",
      streak: plural(figure, { one: "victoria", other: "victorias seguidas" }),
      blackjacks: plural(figure, { one: "blackjack", other: "blackjacks" }),
    }),
  },
  felt: {
    bringFriends: "Trae amigos",
    secondsLeft: (left) => `${left === 1 ? "Queda" : "Quedan"} ${counted(left, "segundo")}`,
    minutes: (minutes) => `${minutes}′`,
    dealer: "Crupier",
    doubled: "doblada",
    round: (number, of) => (of ? `Ronda ${number} de ${of}` : `Ronda ${number}`),
    limits: (limits) => `Apuestas ${stakes(limits)}`,
    changes: "Cambios en la próxima",
    queue: (people) => `${people} esperando asiento`,
    chips: "fichas",
    you: "Tú",
    shuffled: "Barajado",
    shuffleNext: "Toca barajar",
    cardsLeft: (left) => `${left} cartas`,
    shoe: (left, size) => `Zapato: quedan ${left} de ${size} cartas`,
    ready: "A punto",
    betting: "Apuesta…",
    sittingOut: "No juega",
    minimum: "Mínimo",
    nextRound: "La próxima",
    soft: "blando",
    bet: "Apuesta",
    staked: (amount) => `pone ${amount}`,
    playing: "En juego:",
    turnPaused: "Su turno, en pausa",
    insured: "con seguro",
    bot: "Bot",
    host: "Anfitrión",
    leaving: "Se va",
    offline: "Sin red",
    away: "Ausente",
    out: "Fuera",
    sealed: "Secreta",
    rebuying: "Recompra",
  },
  news: {
    said: (who, text) => `${isolated(who)}: ${text}`,
    sat: (who) => `${who} se ha sentado.`,
    removed: (who) => `El anfitrión ha sacado a ${who}.`,
    left: (who) => `${who} ha dejado la mesa.`,
    youMoved: (seat) => `Ahora estás en el asiento ${seat}.`,
    moved: (who, seat) => `${isolated(who)} está ahora en el asiento ${seat}.`,
    rebought: (who) => `${who} ha recomprado.`,
    youRebought: (amount) => `Tienes ${fichas(amount)} más.`,
    youWereGiven: (amount) => `El anfitrión te ha dado ${fichas(amount)}.`,
    given: (who, amount) => `El anfitrión ha dado ${fichas(amount)} a ${isolated(who)}.`,
    rebuyRefused: "El anfitrión ha rechazado tu recompra. Puedes volver a pedirla, o mirar.",
    youHost: "Ahora llevas tú la mesa.",
    hosts: (who) => `Ahora lleva la mesa ${who}.`,
    hostBack: "El anfitrión ha vuelto.",
    newTerms: "Ya rigen las nuevas reglas y ajustes.",
    out: (who) => `${isolated(who)} queda fuera.`,
    minimum: (amount) => `El mínimo es ahora ${chips(amount)}.`,
    youWereReplaced: "No estabas, así que tu asiento pasó a alguien que esperaba.",
    youWereRemoved: "El anfitrión te ha sacado de la mesa. Tus fichas se guardan.",
    voided: "Ronda anulada. El servidor perdió sus últimas jugadas y se devolvieron las apuestas.",
    reconnecting: (why) => `Reconectando… ${why}`,
    linkMayChange:
      "Si esto dura, el enlace ha cambiado. Consigue el nuevo y pega en su inicio el enlace de tu asiento, de Menú, Cambiar de dispositivo.",
    seatSafe: "Tu asiento y tus fichas están a salvo.",
    paused: "Pausa del anfitrión",
    pausedByClub: "Pausa de la organización",
    carryOn: "Seguir",
    lastRound: "Esta es la última ronda.",
    asksForRebuy: [SLOT, " pide recomprar"],
    approve: "Aprobar",
    refuse: "Denegar",
  },
  commentary: {
    opened: "Hagan juego.",
    shuffled: "El zapato está barajado. Hagan juego.",
    youGet: (name) => `Recibes ${theCard(name)}.`,
    youDraw: (name, hand) => `Recibes ${theCard(name)}: ${total(hand)}.`,
    dealerShows: (name) => `El crupier muestra ${theCard(name)}.`,
    dealerDraws: (name, hand) => `El crupier saca ${theCard(name)}: ${total(hand)}.`,
    dealerTurns: (name, hand) => `El crupier destapa ${theCard(name)}: ${total(hand)}.`,
    noBlackjack: "El crupier no tiene blackjack.",
    did: {
      hit: (who) => `${who} pide.`,
      stand: (who) => `${who} se planta.`,
      double: (who) => `${who} dobla.`,
      split: (who) => `${who} divide.`,
      surrender: (who) => `${who} se rinde.`,
      insure: (who) => `${who} toma el seguro.`,
    },
    result: (headline, why) => `${headline}. ${why}`.trim(),
    over: "La partida ha terminado.",
    label: "Narración",
    clockRunning: "Corre el tiempo para apostar.",
    sure: (move, held) => `¿${MOVES[move]} con ${held} duro? Pulsa otra vez para confirmarlo.`,
    yourTurn: (number, hand, dealer, moves) =>
      `Te toca${number ? `, mano ${number}` : ""}: ${total(hand)} contra un ${upCard(dealer)}. Puedes ${or(moves.map(yourVerb))}.`,
  },
  founding: {
    start: "Fundar un club",
    about: {
      invite: "Un enlace sienta a todo el grupo.",
      tv: "Torneos, en directo en pantalla grande.",
      scores: "La tabla de la temporada, noche a noche.",
    },
    name: "Nombre del club",
    nameHint: "Cartas de los jueves",
    create: "Crear club",
    yours: "Tus clubes",
    members: (members) => counted(members, "socio"),
    gameOn: "En juego",
    yourTable: "Estás jugando",
    ready: (people) => counted(people, "listo"),
  },
  game: {
    moves: MOVES,
    outcomes: {
      blackjack: "Blackjack",
      win: "Gana",
      charlie: "Charlie",
      push: "Empate",
      lose: "Pierde",
      bust: "Se pasa",
      surrender: "Se rinde",
      void: "Nula",
    },
    sideBets: SIDE_BETS,
    total,
    cards: (cards) => cards.map(card).join(", "),
    presets: {
      vegas: "Vegas",
      downtown: "Downtown",
      european: "Europeo",
      simple: "Sencillo",
      showdown: "Duelo",
      strip: "Strip",
      carnival: "Carnaval",
    },
    houseRules: "Reglas de la casa",
    blurbs: {
      vegas: "El clásico: seis barajas, 3 a 2 y todas las jugadas.",
      downtown: "Dos barajas, y el crupier pide con 17 blando. Sin rendición.",
      european: "El crupier no mira su carta, y solo doblas con 9 a 11.",
      simple: "Solo pedir o plantarse, con una baraja. El empate es del crupier.",
      showdown: "El crupier se queda con dos cartas, y 21 gana al instante.",
      strip: "Apuestas laterales y dos manos, pero el blackjack paga 6 a 5.",
      carnival: "Apuestas laterales, tres manos, y cinco cartas ganan.",
    },
    ownMix: "Tu propia mezcla de reglas.",
    pays: (odds) =>
      odds === "none" ? "Gana el más cercano a 21" : `Blackjack paga ${odds.replace(":", " a ")}`,
    dealer: {
      s17: "El crupier se planta con 17",
      h17: "El crupier pide con 17 blando",
      s18: "El crupier pide hasta 18",
      no_draw: "El crupier nunca pide",
    },
    insurancePays: "El seguro paga 2 a 1",
    dealerWinsTies: "El empate es del crupier",
    winsAtOnce: "21 gana al instante",
    charlieWins: (cards) => `${cards} cartas ganan`,
    charlieHelp: (cards) =>
      `Una mano de ${cards} cartas sin pasarse es un charlie. Solo la vence un blackjack del crupier.`,
    doubleAnyCards: "Doblar en todo momento",
    earlySurrender: "Rendición temprana",
    originalBets: "Solo apuesta inicial",
    tiesPush: "El empate se devuelve",
    edge,
    reactions: {
      cheer: "¡Toma!",
      clap: "Bien jugado",
      laugh: "¡Ja!",
      wow: "¡Guau!",
      ouch: "¡Ay!",
      luck: "Suerte",
    },
    sentences: (lines) => `${lines.join(". ")}.`,
  },
  results: {
    returned: "Se devolvió la apuesta",
    surrendered: "Rendición por media apuesta",
    bust: (held) => `Pasada con ${held}`,
    charlie: (cards) => `${cards} cartas sin pasarse`,
    dealerBusts: (held) => `El crupier se pasa con ${held}`,
    beats: (mine, dealer) => `${mine} gana al ${dealer} del crupier`,
    bothBlackjack: (lost) => `Ambos con blackjack${lost ? ", y el empate es del crupier" : ""}`,
    dealerBlackjack: "El crupier tiene blackjack",
    tie: (held, lost) => `Ambos con ${held}${lost ? ", y el empate es del crupier" : ""}`,
    beaten: (mine, dealer) => `El ${dealer} del crupier gana a ${mine}`,
    evenMoney: "Blackjack cobrado a la par.",
    insurancePays: (amount) => `El seguro paga ${chips(amount)}`,
    insuranceLoses: (amount) => `El seguro pierde ${chips(amount)}`,
    sidesWin: (amount) => `Las laterales ganan ${chips(amount)}`,
    sidesLose: (amount) => `Las laterales pierden ${chips(amount)}`,
    handsWon: (won, held) => `Ganas ${won} de ${held} manos`,
    voidByRollback: "El servidor perdió sus últimas jugadas y se devolvieron las apuestas.",
    voidByEnding: "La partida acabó antes del reparto y se devolvieron las apuestas.",
    allReturned: "Se devolvieron todas las apuestas.",
    void: "Ronda anulada",
    even: "Ni ganas ni pierdes",
    youWin: (amount) => `Ganas ${chips(amount)}`,
    youLose: (amount) => `Pierdes ${chips(amount)}`,
    dealerHas: (held) => `El crupier tiene ${held}`,
  },
  lobby: {
    tableOf: (host) => `Mesa de ${host}`,
    practiceTable: "Práctica",
    openTable: "Mesa abierta",
    name: "Holecard",
    motto: "Blackjack con amigos",
    badCode:
      "Un código tiene ocho letras y cifras, y nunca 0, O, 1, I ni L. Revísalo, o pega el enlace entero.",
    code: "Código o enlace",
    join: "Unirme",
    title: "Holecard: blackjack con amigos",
    start: "Abrir una mesa",
    question: "¿A qué vienes?",
    purposes: {
      friends: { title: "Jugar con amigos", line: "Hasta siete, con un solo enlace." },
      crowd: { title: "Reunir a un grupo", line: "Fiestas y torneos, con pantalla grande." },
      learn: { title: "Aprender a jugar", line: "De tu primera mano a contar cartas." },
    },
    pace: "Ritmo",
    paces: {
      relaxed: (time) => ["Tranquilo ", small(`${time} s por turno`)],
      steady: (time) => ["Normal ", small(`${time} s por turno`)],
      quick: (time) => ["Rápido ", small(`${time} s, a la vez`)],
    },
    length: "Duración",
    rounds: (number) => (number ? counted(number, "ronda") : "Sin límite"),
    learn: "Aprende a tu ritmo",
    guidedHint: "¿Nunca has jugado? Siéntate con dos bots y te explicamos una mano.",
    guided: "Jugar una mano guiada",
    trainerHint: "¿Ya sabes las reglas? Practica la mejor jugada de cada mano y aprende a contar.",
    trainer: "Abrir el entrenador",
    primer: "Las reglas en un minuto",
    notLoaded: "No se ha cargado. Recarga la página para reintentarlo.",
    footer: "Solo dinero de juego. Sin cuentas y sin instalar nada.",
    openTables: "Mesas abiertas",
    free: (seats) => counted(seats, "libre"),
    watch: "Mirar",
    listing: (preset, limits, online) => `${preset} · ${stakes(limits)} · ${online} aquí`,
    more: "Más mesas",
    noneListed: "Ahora no hay ninguna. Juego rápido abre una para que otros la encuentren.",
    looking: "Buscando…",
    yourName: "Tu nombre",
    terms: "Apuestas, tiempos y reglas",
    hostOnly: "Llevar la mesa sin jugar",
    hostOnlyHint: "Para un portátil o una tele que muestra la mesa a todos.",
    create: "Crear mesa",
    quickPlay: "Juego rápido",
    practise: "Practicar a solas",
    nameless: "Jugador",
    key: "Clave del servidor",
    keyHint: "Aquí hace falta la clave para abrir una mesa o un club. Para unirse, no.",
    backTo: "Volver a",
    yourTables: "Tus mesas",
    holding: fichas,
    inLine: (place) => `Número ${place} en la cola`,
    finished: "Terminada",
    hosting: "Anfitrión",
    presets: "Juego",
    edgeUnknown: "Ventaja de la casa…",
    edge: (size, amount) => [
      bold(edge(size)),
      `: el mejor juego ${size < 0 ? "gana" : "pierde"} ${chips(amount)} de cada ${chips(1000 * CHIP)} fichas.`,
    ],
  },
  moments: {
    double: "Dobla y gana",
    allIn: "Con todo",
    allInWon: "Gana con todo",
    streak: (wins) => `${wins} seguidas`,
    leader: "En cabeza",
    out: "Fuera",
    gift: (amount) => `Regalo de ${chips(amount)}`,
    dealerBust: "El crupier se pasa",
    tablePaid: "Todos ganan",
  },
  calls: {
    blackjack: (who) => `${isolated(who)} tiene blackjack.`,
    double: (who, won) => `${isolated(who)} dobla y gana ${chips(won)}.`,
    allIn: (who, bet) => `${isolated(who)} va con todo: ${chips(bet)}.`,
    allInWon: (who, won) => `${isolated(who)} lo arriesga todo y gana ${chips(won)}.`,
    streak: (who, wins) => `${isolated(who)} lleva ${wins} seguidas.`,
    charlie: (who, cards) => `${isolated(who)} gana con ${cards} cartas.`,
    sideHit: (who, won) => `${isolated(who)} gana ${chips(won)} en una lateral.`,
    leader: (who) => `${isolated(who)} lidera ahora la mesa.`,
    dealerBust: (held) => `El crupier se pasa con ${held}.`,
    tablePaid: (held) => `El crupier se pasa con ${held} y paga a toda la mesa.`,
  },
  page: {
    titles: {
      table: (table) => `${table} · Holecard`,
      turn: (table) => `● Te toca · ${table} · Holecard`,
      bet: (table) => `● Tu apuesta · ${table} · Holecard`,
      tv: (table) => `${table} en la tele · Holecard`,
      deadEnd: (title) => `${title} · Holecard`,
    },
    nothingHere: "En esta dirección no hay nada",
    nothingHereHint:
      "Revisa el enlace. En el inicio puedes escribir el código de una mesa, o abrir la tuya.",
    badLink: "Ese no es el enlace de una mesa",
    badLinkHint:
      "El código de una mesa tiene ocho letras y cifras. Revisa el enlace, o pídeselo otra vez a tu anfitrión.",
    toLobby: "Ir al inicio",
    notLoaded: "No se ha cargado. Al recargar conservas tu asiento.",
    reload: "Recargar",
    opensLater: "Se abrirá cuando vuelva el servidor.",
    banned: "Tienes vetada la entrada a esta mesa",
    bannedHint:
      "Solo su anfitrión puede readmitirte. Si lo hace, esta página se abrirá. Aun así puedes abrir tu propia mesa.",
    noTable: "Esa mesa no existe",
    noTableHint:
      "Comprueba el código con tu anfitrión. Una mesa que nadie visita durante meses se retira.",
    cannotOpen: "No se puede abrir esta mesa",
    cannotOpenHint: (why) =>
      `${why} Recarga la página y, si no sirve, avisa a quien lleve el servidor.`,
    silent: "El servidor no responde",
    blocked: "Los WebSockets no pasan",
    blockedHint:
      "El servidor responde, pero un proxy o un cortafuegos bloquea los WebSockets que el juego necesita. Avisa a quien lleve el servidor, o prueba otra red.",
    checkNetwork: "Comprueba que estás en la misma red que tu anfitrión.",
    keepsTrying: (why) => `${why} Esta página lo sigue intentando sola.`,
    finding: "Buscando tu mesa…",
    unreachable: "El servidor no ha respondido. Revisa tu conexión y vuelve a intentarlo.",
    unsent: { stopped: "No se ha enviado.", too_long: "Es demasiado largo." },
    tabs: {
      invite: "Invitar",
      chat: "Chat",
      scores: "Puntos",
      history: "Manos",
      coach: "Asesor",
      host: "Mesa",
      clubControls: "Dirigir",
      menu: "Menú",
    },
    lobby: "Inicio",
    club: "Club",
    connected: "En línea",
    offline: "Sin conexión",
    locked: "Cerrada",
    sound: "Sonido",
    language: "Idioma",
    unread: (lines) => [`${lines}`, unseen(" sin leer")],
    panels: {
      invite: "Invitar a amigos",
      chat: "Charla de la mesa",
      scores: "Clasificación",
      history: "Historial de manos",
      host: "Controles de la mesa",
      terms: "Reglas y ajustes",
      seats: "Cambiar de asiento",
      move: "Cambiar de dispositivo",
      help: "Cómo se juega",
      sides: "Apuestas laterales",
      coach: "Asesor y tabla de estrategia",
      fair: "¿Es limpio el reparto?",
      clubScores: "Clasificación",
      clubControls: "Organización",
      menu: "Menú",
    },
    close: "Cerrar",
  },
  typed: {
    units: ["ficha", "fichas"],
    notANumber: "Escribe un número, como 25.",
    notInThrees: unclear("las cifras no van de tres en tres"),
    unclearComma: unclear("la coma puede marcar decimales o miles"),
    unclearDot: unclear("el punto puede marcar decimales o miles"),
    notWhole: "Usa un número entero de fichas.",
    tooMany: "Son demasiadas fichas.",
    noName: "Escribe antes tu nombre, para que la mesa sepa quién eres.",
    name: {
      tooLong: (most) => `Tu nombre es demasiado largo: usa ${most} caracteres como máximo.`,
      tooHeavy: "Tu nombre es demasiado largo: usa menos emojis o acentos.",
    },
    tableName: {
      tooLong: (most) =>
        `El nombre de la mesa es demasiado largo: usa ${most} caracteres como máximo.`,
      tooHeavy: "El nombre de la mesa es demasiado largo: usa menos emojis o acentos.",
    },
    inField: (label, problem) => `${label}: ${problem}`,
    overLargestBet: "La apuesta mínima no puede superar la máxima.",
    overStartingChips: "La apuesta mínima no puede superar las fichas iniciales.",
  },
  panels: {
    tryAgain: "Reintentar",
    nobody: "Aún no se ha sentado nadie.",
    inviteQr: "Código QR de la invitación",
    scan: "Escanéalo, o escribe este código en el inicio",
    inviteLink: "Enlace de invitación",
    locked: "La mesa está cerrada: los nuevos solo pueden mirar.",
    share: "Compartir",
    tv: "Vista de tele",
    copy: "Copiar",
    copied: "Copiado.",
    selected: "El enlace está seleccionado: cópialo desde ahí.",
    noQr: "El código QR no se ha cargado. Usa el enlace.",
    name: "Nombre en esta mesa",
    rename: "Cambiar",
    leave: "Dejar la mesa",
    leaveSure: "¿Irte? Tus fichas se guardan",
    thisTable: "Clasificación de esta mesa",
    stepAway: "Ausentarme",
    awayInParty: "Conservas asiento y fichas, y nadie te espera.",
    awayInTournament: "Conservas tu asiento, y en cada ronda se apuesta el mínimo por ti.",
    forget: "Olvidar este asiento aquí",
    forgetSure: "¿Olvidarlo? Solo vuelves con su enlace",
    moveHint:
      "Escanéalo con el otro dispositivo. Tu asiento, fichas y cartas van contigo, incluso a media mano.",
    seatQr: "Código QR del enlace de tu asiento",
    seatLink: "Enlace de tu asiento",
    secret: "No lo compartas: quien lo tenga puede jugar como tú en todas tus mesas.",
    seatOrder: "Se reparte desde el asiento 1. Tu apuesta va contigo.",
    moveTo: (seat) => `Ir al asiento ${seat}`,
    scanToWatch: "Escanea para mirar",
    scanToJoin: "Escanea para jugar",
  },
  chat: {
    muted: (people) => counted(people, "silenciado"),
    muteSomeone: "Silenciar a alguien",
    mute: (who) => ["Silenciar a ", person(who)],
    log: "Mensajes",
    empty: "Aún nadie ha dicho nada.",
    unread: (lines) => counted(lines, "mensaje nuevo", "mensajes nuevos"),
    message: "Mensaje",
    placeholder: "Di algo",
    send: "Enviar",
  },
  hosting: {
    notHost: "Ya no llevas la mesa, así que estos controles son de otra persona.",
    standingIn: "Tienes estos controles hasta que vuelva el anfitrión.",
    resume: "Reanudar",
    pause: "Pausar",
    unlock: "Abrir la mesa",
    lock: "Cerrar la mesa",
    addBot: "Añadir bot",
    changeTerms: "Cambiar reglas y ajustes",
    players: "Jugadores",
    banned: "Vetados",
    unban: "Quitar veto",
    ending: "La partida termina tras esta ronda.",
    end: "Terminar la partida",
    endSure: "¿Terminar para todos?",
    again: "Jugar otra vez",
    waiting: "En espera",
    give: "Dar fichas",
    giftAmount: "Fichas que das",
    giftHint: "Todos ven el regalo. No cuenta como ganancia.",
    given: (amount) => `Has dado ${chips(amount)}.`,
    broke: "Sin fichas",
    isBroke: [SLOT, " no tiene fichas"],
    giveAmount: (amount) => `Dar ${chips(amount)}`,
    notNow: "Ahora no",
    playersHint: "Abre un nombre para dar fichas o sacar a alguien.",
    handOver: "Cederle la mesa",
    handOverSure: "¿Ceder?",
    remove: "Sacar",
    removeSure: "¿Sacar?",
    ban: "Vetar",
    banSure: "¿Vetar?",
    applies: "Los cambios rigen desde la próxima ronda, o al momento si nadie ha apostado.",
    save: "Guardar cambios",
    saveSure: "¿Terminar para todos?",
    endsAfterRound: (number) =>
      `Esta es la ronda ${number}: al guardar, la partida termina tras ella.`,
    endsPlayedOut: (played) =>
      `Ya ${played === 1 ? "se ha" : "se han"} jugado ${counted(played, "ronda")}: al guardar, la partida termina.`,
    endsBrokeAfterRound:
      "Nadie podría pagar la apuesta mínima ni recomprar: al guardar, la partida termina tras esta ronda.",
    endsBroke: "Nadie podría pagar la apuesta mínima ni recomprar: al guardar, la partida termina.",
  },
  help: {
    atThisTable: "En esta mesa",
    changing: (now, later) => [now, bold(`, en la próxima ronda ${later}`)],
    keyboard: "Teclado",
    keysRest: "Las teclas de jugadas y apuestas no actúan con un panel abierto.",
    placeBet: "Apostar",
    addChip: "Añadir una ficha",
    twice: "Apuesta por 2",
    clear: "Borrar la apuesta",
    thisHelp: "Esta ayuda",
    closePanel: "Cerrar un panel",
    escape: "Esc",
    useShortcuts: "Usar estos atajos",
  },
  coaching: {
    modes: { off: "No", asked: "Si lo pido", always: "Siempre" },
    advice: "Consejos",
    about:
      "Solo tú ves al asesor. Conoce las cartas que todos han visto, y nunca la tapada. Sus barras son las fichas que cada jugada gana o pierde de media.",
    count: "Mostrar la cuenta Hi-Lo",
    countHint: "Del 2 al 6 suman uno; dieces y ases restan uno. La real es por baraja restante.",
    chart: "Estrategia básica para estas reglas",
    working: "Calculando la tabla para estas reglas…",
    key: "Leyenda",
    legend: {
      H: "pedir",
      S: "plantarse",
      Dh: "doblar; si no, pedir",
      Ds: "doblar; si no, plantarse",
      P: "dividir",
      Rh: "rendirse; si no, pedir",
      Rs: "rendirse; si no, plantarse",
      Rp: "rendirse; si no, dividir",
    },
    sections: { hard: "Dura", soft: "Blanda", pairs: "Pareja" },
    tables: {
      hard: "Manos duras contra la carta del crupier",
      soft: "Manos blandas contra la carta del crupier",
      pairs: "Parejas contra la carta del crupier",
    },
    yourHand: "Tu mano",
    dealerShows: "Carta del crupier",
  },
  fairPlay: {
    partial: (why) => `${why} El archivo solo tiene los repartos que vio esta página.`,
    verdict: (which, status) =>
      `${capital(round(which))}${status === "verified" ? "" : `, ${STATUSES[status].toLowerCase()}`}:`,
    findings: "Hallazgos",
    failed:
      "El servidor no hizo aquello a lo que se comprometió: o falla o hace trampas. Descarga los registros y enséñalos a la mesa.",
    unknownRules:
      "Esta página viene del servidor, así que debería conocer todas sus reglas. Si recargar no sirve, puede que el servidor esté impidiendo verificar las rondas.",
    doubtful:
      "Una ronda anulada o revertida puede ser un accidente. Si se repite, o si falta tu semilla, puede que el servidor esté eligiendo entre repartos.",
    tally: (deals, seeded) => [
      bold(counted(deals, "reparto verificado", "repartos verificados")),
      ` desde que abriste esta página, ${seeded || "ninguno"} con tu semilla.`,
    ],
    noneYet: [bold("Esta página verifica cada reparto"), " en cuanto acaba su ronda."],
    how: "Cómo funciona",
    steps: [
      [
        bold("El servidor se compromete."),
        " Antes de que nadie apueste, muestra una huella de su número aleatorio secreto, así que no puede cambiarlo después.",
      ],
      [
        bold("Tú cortas la baraja."),
        " Con cada apuesta, esta página añade su propio número aleatorio, tu semilla. Las cartas salen de todos los números juntos, así que nadie puede amañar el zapato.",
      ],
      [
        bold("Tu página vuelve a repartir."),
        " Tras la ronda se revela el secreto, y este dispositivo calcula por sí mismo cada carta, jugada y pago.",
      ],
    ],
    limits: "Lo que no puede probar",
    unseeded:
      "Tu semilla no entra en tu primera ronda, ni en la primera tras una apuesta rechazada, una reversión o un cambio de asiento o dispositivo.",
    tampered:
      "Un servidor manipulado conoce las cartas una vez hechas las apuestas. Podría avisar a un cómplice, o elegir entre unos pocos repartos quitando una semilla o una apuesta, añadiendo un jugador o anulando la ronda.",
    ownClient: [
      "Esta página viene del servidor al que verifica. Si dudas tanto del anfitrión, juega con ",
      code("holecard play"),
      " desde tu propia instalación.",
    ],
    yourself: "Verifícalo tú",
    verify: [code("holecard verify ARCHIVO"), " reproduce los registros."],
    download: "Descargar los registros",
    fingerprint: (number, hash) => [`La huella de la ronda ${number}: `, code(hash)],
    latest: "Últimos repartos verificados",
    verified: "Repartos verificados",
  },
  people: {
    yours: "Tu cara",
    change: "Cambiar tu cara",
    done: "Listo",
    face: "Cara",
    colour: "Color",
    faces: {
      fox: "Zorro",
      owl: "Búho",
      cat: "Gato",
      bear: "Oso",
      rabbit: "Conejo",
      frog: "Rana",
      lion: "León",
      panda: "Panda",
      hound: "Sabueso",
      penguin: "Pingüino",
      pig: "Cerdo",
      raccoon: "Mapache",
    },
    colours: {
      red: "Rojo",
      orange: "Naranja",
      gold: "Dorado",
      green: "Verde",
      teal: "Turquesa",
      blue: "Azul",
      violet: "Violeta",
      pink: "Rosa",
    },
  },
  primer: {
    pictures: "17: las figuras valen 10",
    soft: "17 blando: el as vale 11 o 1",
    best: "21: el mejor comienzo",
    aim: [
      bold("Acércate a 21 más que el crupier, sin pasarte."),
      " Juegas contra el crupier, nunca contra los demás. Apuesta, recibe dos cartas y decide.",
    ],
    moves: {
      hit: [bold("Pedir"), " te da otra carta."],
      stand: [bold("Plantarse"), " te deja con lo que tienes."],
      double: [bold("Doblar"), " duplica tu apuesta a cambio de una sola carta más."],
      split: [bold("Dividir"), " convierte una pareja en dos manos, cada una con tu apuesta."],
      surrender: [bold("Rendirse"), " te devuelve la mitad de la apuesta."],
      insure: [
        bold("Asegurar"),
        " juega media apuesta más a que el as del crupier hace blackjack.",
      ],
    },
    showdown:
      "Con más de 21 te pasas y pierdes al momento. Si no, el crupier destapa su carta y juega según la regla del tapete.",
    win: "Si ganas, cobras tanto como apostaste.",
    winOrPush: "Si ganas, cobras tanto como apostaste, y un empate te devuelve la apuesta.",
    blackjack: "Dos cartas que suman 21 son un blackjack.",
  },
  guide: {
    label: "Tu primera mano",
    skip: "Omitir",
    done: "Entendido",
    bet: [
      bold("¿Primera vez?"),
      " Acércate a 21 más que el crupier, sin pasarte. Primero, apuesta.",
    ],
    placed: ["Solo juegas contra el crupier. Las cartas llegan cuando todos han apostado."],
    watch: [bold("¿Primera vez?"), " Mira esta ronda: hay que superar al crupier sin pasar de 21."],
    values: ["Suma tus cartas. Una figura vale 10, y un as 11 o 1, lo que más convenga."],
    insurance: [
      "El seguro apuesta a que el crupier tiene blackjack. Lo habitual es ",
      bold("Rechazar"),
      ".",
    ],
    evenMoney: ["¡Blackjack! Cobra ya sobre seguro, o ve a por más y arriésgate a un empate."],
    low: (held) => [
      `Con ${held}, ninguna carta te hace pasar de 21. `,
      bold("Pedir"),
      " te da otra.",
    ],
    soft: (held) => [
      "Tu as puede valer 1: al ",
      bold("Pedir"),
      " no te pasas. ",
      bold("Plantarse"),
      ` deja tu ${held}.`,
    ],
    stiff: (held) => [
      bold("Pedir"),
      " da una carta, pero con más de 21 pierdes. ",
      bold("Plantarse"),
      ` deja tu ${held}.`,
    ],
    high: (held) => [
      `Con ${held}, casi toda carta te hace pasar de 21. `,
      bold("Plantarse"),
      " lo deja así.",
    ],
    cannotHit: ["Esta mano no puede pedir. ", bold("Plantarse"), " la deja como está."],
    bust: ["Con más de 21 ", bold("te pasas"), ", y pierdes saque lo que saque el crupier."],
    twentyOne: ["21 con dos cartas es el mejor comienzo. No tienes que hacer nada más."],
    others: ["Tu mano está jugada. Acaban los demás, y el crupier va al final."],
    dealer: ["El crupier no elige: juega según la regla escrita en el tapete."],
    won: ["Ganas, y además recuperas tu apuesta. ", bold("Ese es todo el juego.")],
    lost: [
      "Esta es para el crupier. Cada ronda empieza de cero, y ",
      bold("ese es todo el juego."),
    ],
    level: ["Nadie gana, así que conservas tus fichas. ", bold("Ese es todo el juego.")],
  },
  refusals: {
    not_seated: "Siéntate primero.",
    nothing_to_leave: "No tienes asiento aquí.",
    already_seated: "Ya tienes asiento.",
    no_such_seat: (p) => `Esta mesa solo tiene ${counted(p.last + 1, "asiento")}.`,
    seat_taken: "Ese asiento está ocupado. Elige otro.",
    cannot_move_now: "Podrás cambiar de asiento cuando se abran las apuestas.",
    not_your_seat: "Ese asiento no es tuyo.",
    no_more_spots: (p) =>
      `En esta mesa cada jugador tiene como máximo ${counted(p.most, "asiento")}.`,
    no_free_spot: "No hay asiento libre para otra mano.",
    last_spot: "Es tu único asiento. Para dejarlo, sal de la mesa.",
    spot_has_cards: "Podrás dejar ese asiento cuando se recojan sus cartas.",
    table_full: "Todos los asientos están ocupados. Puedes mirar hasta que haya uno libre.",
    queue_full: "La cola también está llena. Aun así puedes mirar.",
    table_locked: "El anfitrión ha cerrado esta mesa. Aun así puedes mirar.",
    banned: "El anfitrión te ha vetado en esta mesa.",
    name_taken: "Alguien de esta mesa ya se llama así. Elige otro nombre.",
    cannot_talk: "Siéntate, o haz cola, para unirte a la charla.",
    text_empty: (p) => `${SUBJECTS[p.subject]} no puede estar vacío.`,
    text_has_controls: (p) => `${SUBJECTS[p.subject]} no puede tener caracteres de control.`,
    text_too_long: (p) =>
      `${SUBJECTS[p.subject]} es demasiado largo: usa ${p.most} caracteres como máximo.`,
    text_too_heavy: (p) => `${SUBJECTS[p.subject]} es demasiado largo: usa menos emojis o acentos.`,
    bet_after_game: "La partida ha terminado.",
    betting_closed: "No va más. Podrás apostar en la próxima ronda.",
    wrong_round: (p) => `Ahora se apuesta para la ronda ${p.game_round}. Vuelve a apostar.`,
    bet_out_of_range: (p) => `Apuesta de ${chips(p.low)} a ${chips(p.high)} fichas.`,
    bet_not_whole: "Apuesta un número entero de fichas.",
    not_enough_chips: (p) => `Solo tienes ${fichas(p.held)}.`,
    side_bet_not_offered: "Esta mesa no ofrece esa apuesta lateral.",
    side_bet_out_of_range: (p) =>
      `Una apuesta lateral va de 1 ficha hasta tu apuesta, ${chips(p.high)}.`,
    decision_closed: "Esa decisión ya no está abierta.",
    move_not_offered: (p) => `Aquí puedes ${or(p.options.map(yourVerb))}.`,
    game_over: "La partida ha terminado.",
    no_rebuys: "Esta mesa no tiene recompras.",
    rebuy_while_staked: "La recompra debe esperar a que se resuelva esta ronda.",
    rebuy_not_needed: "La recompra es para quien no puede pagar la apuesta mínima.",
    not_host: "Solo puede hacerlo el anfitrión.",
    only_standing_in: "Solo sustituyes al anfitrión, así que no puedes ceder la mesa.",
    new_host_not_seated: "El nuevo anfitrión debe tener asiento.",
    cannot_remove_host: "No se puede sacar al anfitrión.",
    no_such_player: "Esa persona no está en la mesa.",
    not_banned: "Esa persona no está vetada.",
    rebuy_not_asked: "Esa persona no ha pedido recomprar.",
    gift_out_of_range: (p) => `Da un número entero de fichas, de 1 a ${chips(p.high)}.`,
    gift_while_playing: "Podrás darle fichas cuando se resuelva su mano.",
    too_few_seats: (p) =>
      `Hay ${p.seated} asientos ocupados, así que la mesa necesita ${p.seated} o más.`,
    no_seat_for_bot: "No hay asiento libre para un bot.",
    no_name_for_bot: "Los jugadores ya usan todos los nombres que podría tener un bot.",
    game_not_over: "La revancha podrá empezar cuando acabe esta partida.",
    removed_from_club: "La organización te ha sacado del club.",
    out_of_tournament: "Estás fuera: no pudiste pagar la apuesta mínima.",
    key_needed: "Este servidor pide su clave para crear una mesa o un club.",
    wrong_key: "Esa no es la clave de este servidor.",
    no_such_club: "No hay ningún club con ese código. Revisa el enlace.",
    coach_off: "El anfitrión ha desactivado el asesor en esta mesa.",
    no_open_decision: "Ese asiento no tiene nada que decidir.",
    state_from_elsewhere: "Ese estado es de otra mesa, o de antes del cambio de reglas.",
    coach_busy: "El asesor está ocupado. Prueba dentro de un momento.",
    body_not_utf8: "El contenido no es texto UTF-8. Envíalo como UTF-8.",
    no_hello: "El saludo no llegó a tiempo.",
    foreign_page:
      "La página de otro sitio no puede usar este servidor. Si es tuya, indica --public-url.",
    too_many_requests: tooMany("Demasiadas peticiones"),
    too_many_edges: tooMany("Demasiadas consultas de la ventaja"),
    too_many_questions: tooMany("Demasiadas preguntas al asesor"),
    too_many_sockets: tooMany("Demasiadas conexiones abiertas"),
    too_many_wrong_codes: tooMany("Demasiados códigos erróneos"),
    too_many_histories: tooMany("Demasiadas consultas del historial"),
    too_many_new_tables: tooMany("Demasiadas mesas nuevas"),
    too_many_lobbies: tooMany("Demasiadas consultas de mesas"),
    too_fast: "Envías demasiado rápido. Espera un momento y vuelve a intentarlo.",
    table_too_busy: "Esta mesa está saturada. Prueba dentro de un momento.",
    too_many_tables: "Este servidor tiene demasiadas mesas abiertas. Prueba más tarde.",
    too_many_tabs: "Tienes esta mesa abierta en demasiados sitios. Cierra uno.",
    too_many_watchers: "Hay demasiada gente mirando esta mesa. Prueba más tarde.",
    no_such_table: "No hay ninguna mesa con ese código. Revisa el enlace, o abre una nueva.",
    store_unavailable: "Ahora no hay acceso al almacén de la mesa. Envíalo otra vez en un momento.",
    rolled_back: "El servidor perdió sus últimas jugadas, y la mesa ha retrocedido un poco.",
    table_damaged: (p) => `La mesa ${p.table} está dañada en el almacén. Se ha dejado como estaba.`,
    table_too_new: (p) =>
      `La mesa ${p.table} la guardó un Holecard más nuevo. Actualiza este servidor para abrirla.`,
    internal: "Algo ha fallado en el servidor. Consta en su registro.",
  },
  remarks: {
    moves_tie: (p) =>
      `Con las cartas que quedan, ${verb(p.best)} y ${verb(p.other)} valen lo mismo.`,
    split_loses_less: (p) => `${twoHands(p)} pierden de media menos que esta.`,
    split_turns_a_win: (p) => `${twoHands(p)} ganan de media, mientras que esta pierde.`,
    split_wins_more: (p) => `${twoHands(p)} ganan de media más que esta.`,
    surrender_loses_less: (p) =>
      `Seguir pierde de media el ${exactly(p.loss)} de la apuesta, y rendirse solo la mitad.`,
    double_pays: (p) =>
      `Con una sola carta más ganas ${often(p.wins)}, así que compensa doblar la apuesta.`,
    hit_is_safe: (p) => `Con una carta no puedes pasarte, y ${standing(p)}.`,
    hit_is_safe_and_needed: (p) =>
      `Con una carta no puedes pasarte, y plantarse con ${total(p)} no puede ganar.`,
    hit_is_worth_the_risk: (p) => `${capital(standing(p))}, ${risk(p.bust)}`,
    hit_is_risky_but_needed: (p) => `Plantarse con ${total(p)} no puede ganar, ${risk(p.bust)}`,
    hit_for_charlie: (p) =>
      `${p.cards} cartas hacen un charlie, así que una más gana ${often(p.wins)}.`,
    double_for_a_card: (p) => splitAce(p, "mejor"),
    stand_beats_double: (p) => splitAce(p, "peor"),
    stand_beats_resplit: () =>
      "Con las cartas que quedan, volver a dividir costaría más de lo que da.",
    stand_beats_safe_card: (p) => `${capital(standing(p))}, y pedir no lo mejora de media.`,
    stand_beats_risky_card: (p) => `${capital(standing(p))}, y al pedir te pasas ${often(p.bust)}.`,
    stand_for_dealer_bust: (p) =>
      `Al pedir te pasas ${often(p.bust)}. Deja el riesgo al crupier, que con un ${rank(p.up)} se pasa ${often(p.dealer_bust)}.`,
    insurance_pays: (p) => insurance(p.blackjack, "supera"),
    insurance_loses: (p) => insurance(p.blackjack, "no supera"),
    beats_basic: (p) => better(p, cost(p.gain)),
    barely_beats_basic: (p) => better(p, cost(0)),
  },
  scores: {
    place: "Puesto",
    player: "Jugador",
    chips: "Fichas",
    net: "Neto",
    left: "se fue",
    noHands: "sin manos",
    chart: (played, low, high) =>
      `El neto de cada jugador en ${counted(played, "ronda")}, entre ${formatNet(low)} y ${formatNet(high)} fichas`,
    netChips: "Fichas netas",
    round: (number) => `Ronda ${number}`,
    spreadsheet: "Descargar hoja de cálculo",
    downloadCsv: "Descargar CSV",
    csv: "CSV",
    final: "Clasificación final",
    over: "La partida ha terminado",
    nothingPlayed: "No se jugó ninguna ronda.",
    newcomers: (people) => ["Con asiento para la revancha: ", ...peopleIn(people)],
    voidRound: "Ronda anulada",
    dealer: (held) => `Crupier ${held}`,
    noHistory: "Las manos aparecen aquí cuando se ha jugado una ronda.",
    earlier: "Rondas anteriores",
    bet: (bet) => `Apuesta de ${chips(bet)}.`,
    doubled: (bet, to) => `Apuesta de ${chips(bet)}, doblada a ${chips(to)}.`,
    insurance: (stake) => `Seguro de ${chips(stake)}.`,
    playerEdge: "Ventaja propia",
    houseEdge: "Ventaja de la casa",
    mistakes: "Errores",
    luck: "Suerte",
    noDecisions: "Sin decisiones",
    accuracy: (share, correct, decisions) => [
      bold(share),
      ` de acierto, ${correct} de ${decisions}`,
    ],
    versus: "contra",
    costliest: (move, basic, lost) => [
      bold("La mano más cara."),
      ` ${MOVES[move]} en vez de ${verb(basic)} costó ${cost(lost)}.`,
    ],
    recap: "Suerte o destreza",
    recapTitle: "¿Suerte o destreza?",
    recapHint:
      "La ventaja es lo que las reglas quitan o dan de media, y los errores son jugadas peores que la estrategia básica. El resto fue suerte.",
    unrecorded: (recorded, played) =>
      `Solo constan ${recorded} de las ${played} rondas; las demás cuentan como suerte.`,
    grading: "Repasando cada mano…",
    netHint:
      "El neto son las fichas de un jugador menos todas las que recibió, recompras incluidas.",
    lastGame: "Última partida",
    win: (people) => [
      ...peopleIn(people),
      people.length > 1 ? " comparten la noche" : " gana la noche",
    ],
    manyWin: (people) => `${people} comparten la noche`,
    margin: (net, played) =>
      `${net > 0 ? `Gana ${chips(net)}` : net ? `Solo pierde ${chips(-net)}` : "Ni gana ni pierde"} tras ${counted(played, "ronda")}`,
  },
  form: {
    name: "Nombre de la mesa",
    nameHint: "Viernes noche",
    settings: "Ajustes",
    yes: "Sí",
    no: "No",
    noLimit: "Sin límite",
    chipsRange: (most) => `Usa de 1 a ${chips(most)} fichas.`,
    secondsRange: (low, high) => `Usa de ${low} a ${high} segundos.`,
    numberOrEmpty: "Escribe un número, o déjalo vacío.",
    settingGroups: { table: "La mesa", chips: "Fichas", clocks: "Tiempos" },
    ruleGroups: {
      dealing: "El reparto",
      winning: "Ganar",
      moves: "Jugadas",
      extras: "Apuestas extra",
    },
    knockOn: (changed) =>
      `Cambiado para que encaje: ${and(changed.map(([rule, value]) => `${rule} (${value})`))}.`,
    sideBets: {
      pairs: {
        label: "Lateral de parejas",
        hint: (most) => `Tus dos primeras cartas son pareja: hasta ${most} a 1.`,
      },
      poker: {
        label: "Lateral de póquer",
        hint: (most) => `Tus dos y la del crupier forman una mano de póquer: hasta ${most} a 1.`,
      },
    },
    setups: "Tus plantillas",
    setupName: "Guardar como plantilla",
    saveSetup: "Guardar",
    setupHint: "Se queda en este dispositivo, para la próxima vez.",
    setupSaved: "Guardada. Está al principio de este formulario.",
    setupReplaces: "Sustituye a tu plantilla con ese nombre.",
    tooManySetups: (most) => `Ya tienes ${most} plantillas. Borra antes una.`,
    deleteSetup: (name) => `Borrar ${name}`,
    restoreSetup: (name) => `Deshacer: recuperar ${name}`,
  },
  rules: {
    decks: { label: "Barajas", hint: "Menos barajas favorecen un poco a los jugadores." },
    penetration: {
      label: "Barajar",
      hint: "Cuánto del zapato se reparte antes de barajar.",
      values: (share) => (share ? `Tras el ${percent(share)}` : "Cada ronda"),
    },
    dealer: {
      label: "Crupier",
      hint: "Cuándo deja de pedir el crupier.",
      values: {
        s17: "Para en 17",
        h17: "Pide 17 blando",
        s18: "Pide hasta 18",
        no_draw: "Nunca pide",
      },
    },
    blackjack_pays: {
      label: "El blackjack paga",
      hint: "Por 21 con las dos primeras cartas.",
      values: {
        "2:1": "2 a 1",
        "3:2": "3 a 2",
        "7:5": "7 a 5",
        "6:5": "6 a 5",
        "1:1": "1 a 1",
        none: "Sin blackjack",
      },
    },
    ties: {
      label: "Empates",
      hint: "Un empate devuelve la apuesta.",
      values: { push: "Se devuelve", dealer: "Gana el crupier" },
    },
    double_on: {
      label: "Doblar",
      hint: "Qué manos pueden doblar la apuesta por una carta.",
      values: { any: "Con dos cartas", "9-11": "9 a 11", "10-11": "10 u 11", none: "Nunca" },
    },
    double_any_cards: {
      label: "Doblar en todo momento",
      hint: "Una mano puede doblar después de pedir.",
    },
    max_hands: {
      label: "Dividir",
      hint: "En cuántas manos puede convertirse una pareja.",
      values: (most) => (most > 1 ? `Hasta ${most} manos` : "Nunca"),
    },
    double_after_split: {
      label: "Doblar tras dividir",
      hint: "Una mano dividida también puede doblar.",
    },
    resplit_aces: {
      label: "Redividir ases",
      hint: "Un as dividido que recibe otro as puede volver a dividirse.",
    },
    hit_split_aces: {
      label: "Pedir con ases divididos",
      hint: "Un as dividido puede recibir más de una carta.",
    },
    double_split_aces: {
      label: "Doblar ases divididos",
      hint: "Un as dividido también puede doblar.",
    },
    peek: {
      label: "El crupier mira",
      hint: "Un blackjack del crupier acaba la ronda antes de que nadie juegue.",
    },
    surrender: {
      label: "Rendición",
      hint: "Dejar una mano por media apuesta. El crupier debe mirar.",
    },
    early_surrender: {
      label: "Rendición temprana",
      hint: "Media apuesta, incluso ante un blackjack. El crupier no debe mirar.",
      values: { none: "Nunca", not_ace: "No ante un as", any: "Siempre" },
    },
    original_bets_only: {
      label: "Solo apuesta inicial",
      hint: "Un blackjack del crupier no se lleva lo doblado ni lo dividido. El crupier no debe mirar.",
    },
    insurance: {
      label: "Seguro",
      hint: "Una apuesta aparte, ante un as, a que el crupier tiene blackjack.",
    },
    twenty_one_wins: {
      label: "21 siempre gana",
      hint: "Llegar a 21 gana, tenga lo que tenga el crupier.",
    },
    charlie: {
      label: "Charlie",
      hint: "Gana la mano que reúne tantas cartas sin pasarse.",
      values: (cards) => (cards ? `${cards} cartas` : "Nunca"),
    },
    side_bets: {
      label: "Apuestas laterales",
      hint: "Apuestas extra a las primeras cartas, con premios altos.",
      values: (offered) => and(offered.map((bet) => SIDE_BETS[bet])) || "Ninguna",
    },
    spots: {
      label: "Manos por jugador",
      hint: "Cuántos asientos puede jugar a la vez una persona.",
    },
  },
  settings: {
    seats: { label: "Asientos", hint: "Los demás pueden mirar y hacer cola." },
    buy_in: { label: "Fichas iniciales", hint: "Con las que se sienta cada jugador." },
    min_bet: { label: "Apuesta mínima", hint: "En fichas." },
    max_bet: { label: "Apuesta máxima", hint: "En fichas, antes de doblar o dividir." },
    rebuys: {
      label: "Recompras",
      hint: "Más fichas para quien se queda sin ellas.",
      values: { free: "Libres", host: "Con permiso", none: "Ninguna" },
    },
    rounds: { label: "Rondas", hint: "La partida acaba tras estas. Vacío es sin límite." },
    turns: {
      label: "Turnos",
      hint: "A la vez es más rápido con la mesa llena.",
      values: { in_order: "Por orden", together: "A la vez" },
    },
    bet_seconds: { label: "Segundos para apostar", hint: "Desde la primera apuesta." },
    turn_seconds: { label: "Segundos para jugar", hint: "Quien los agota se planta." },
    pause_seconds: { label: "Segundos entre rondas", hint: "Tiempo para ver los resultados." },
    listed: {
      label: "Mostrar en el inicio",
      hint: "Cualquiera en este servidor puede encontrar la mesa.",
    },
    coach: { label: "Permitir el asesor", hint: "Los jugadores pueden preguntar la mejor jugada." },
  },
  train: {
    title: "Entrenar",
    pageTitle: (screen) => `${screen} · Holecard`,
    back: "Atrás",
    done: "Listo",
    connecting: "Conectando con el servidor…",
    pitch: [bold("Aprende cada mano."), " Lo que fallas vuelve hasta que lo sabes."],
    costs: (lost) =>
      lost
        ? ["Tus errores cuestan cerca de ", bold(bets(lost)), " cada 100 manos."]
        : [bold("Ningún error"), " en tus últimas respuestas."],
    more: "Más formas de entrenar",
    screens: {
      drill: "Práctica",
      rules: "Reglas",
      progress: "Progreso",
      chart: "La tabla",
      counting: "Contar",
      indices: "Desviaciones",
    },
    rulesNamed: (name) => `Reglas: ${name}`,
    rulesInBrief: (rules) =>
      `${counted(rules.decks, "baraja")}, el crupier ${{ s17: "se planta con 17", h17: "pide con 17 blando", s18: "pide hasta 18", no_draw: "nunca pide" }[rules.dealer]}`,
    change: "Cambiar",
    rulesHint:
      "La jugada correcta depende de las reglas, así que cada variante tiene su tabla y su progreso.",
    yourMixes: "Tus propias reglas",
    ruleIs: (label, value) => `${label}: ${value}`,
    butFor: (lines) => `Como Vegas, salvo ${lines.join("; ")}`,
    topic: "Qué practicar",
    topics: {
      everything: "Todo",
      hard: "Duras",
      soft: "Blandas",
      pairs: "Parejas",
      surrender: "Rendición",
      mistakes: "Mis errores",
    },
    topicHints: {
      everything: "Toda la tabla, empezando por lo que más importa.",
      hard: "Manos sin un as que valga 11.",
      soft: "Manos con un as que vale 11.",
      pairs: "Dos cartas del mismo valor: ¿dividir o no?",
      surrender: "Cuándo dejar una mano por media apuesta.",
      mistakes: "Solo lo que has fallado, hasta que lo sepas.",
    },
    start: "Empezar a practicar",
    dealer: "Crupier",
    yourHand: "Tu mano",
    yourMove: "Tu jugada",
    step: (at, of) => `${formatNumber(at)} de ${formatNumber(of)}`,
    asks: (cards, up, perDeck) =>
      `Tienes ${position(cards, up)}${perDeck === undefined ? "" : `, con cuenta real de ${signed(perDeck)}`}.`,
    firstHand: "¿Cuál es la mejor jugada? Vale adivinar.",
    right: (running) =>
      running > 2 ? `Correcto: ${formatNumber(running)} seguidas.` : "Correcto.",
    wrong: "Esa no.",
    maxim,
    figure: (move, lost) =>
      `${MOVES[move]} aquí cuesta de media el ${percent(lost, { maximumSignificantDigits: 2 })} de tu apuesta.`,
    goOn: (move) => `Pulsa ${MOVES[move]} para seguir.`,
    summary: {
      title: "Cómo ha ido",
      score: (right, of) => `${formatNumber(right)} de ${formatNumber(of)} bien`,
      cost: (before, after) => {
        if (!after) return ["No hay errores en tus últimas respuestas."];
        const now: Marked = ["Tus errores cuestan cerca de ", bold(bets(after)), " cada 100 manos"];
        const same = before === undefined || bets(before) === bets(after);
        return [...now, same ? "." : `; antes, ${bets(before)}.`];
      },
      improved: "Mejor que antes",
      missed: "Por aprender",
      flawless: "Ni un error. La próxima práctica pasa a otras manos.",
      cleared: "Has corregido todos tus errores.",
      again: "Practicar otra vez",
    },
    progress: {
      tooSoon: "Tras una práctica, aquí verás lo que cuestan tus errores.",
      tallies: (drilled, played) =>
        `Jugadas hasta ahora: ${formatNumber(drilled)} en prácticas y ${formatNumber(played)} en mesas.`,
      covers: (share) =>
        `Las manos que has visto son el ${percent(share)} de lo que te saldría en una mesa.`,
      graph: (first, last) =>
        `Lo que cuestan tus errores cada 100 manos: ${bets(first.cost)} el ${formatDay(first.at)} y ${bets(last.cost)} el ${formatDay(last.at)}.`,
      dearest: "Lo que más te cuesta",
      heatMap: "Tu tabla",
      heatHint:
        "Cada casilla tiene la jugada correcta y cuántas de tus últimas respuestas acertaron. Tu mano está a la izquierda, y la carta del crupier arriba.",
      heats: { known: "Sabida", shaky: "Dudosa", missed: "Sueles fallarla", unmet: "Aún no vista" },
    },
    file: {
      title: "Ponlo a salvo",
      about:
        "El progreso se queda en este navegador. Un archivo lo guarda para todas las reglas, y cargarlo lo suma a lo que hay aquí.",
      save: "Guardar en archivo",
      load: "Cargar un archivo",
      loaded: (names) =>
        names.length
          ? `Cargado tu progreso de ${and([...new Set(names)])}.`
          : "El archivo está bien, pero no tiene prácticas.",
      problems: {
        foreign: "No es un archivo del entrenador de Holecard. Tu progreso no ha cambiado.",
        damaged: "El archivo está dañado y no se ha cargado nada. Tu progreso no ha cambiado.",
        rules: "El archivo tiene reglas que este Holecard no conoce. Tu progreso no ha cambiado.",
        newer: "El archivo es de un Holecard más nuevo que este. Tu progreso no ha cambiado.",
      },
    },
    chart: {
      title: (rules) => `Estrategia básica: ${rules}`,
      reading:
        "Busca tu mano a la izquierda y la carta del crupier arriba. Una mano blanda tiene un as que vale 11.",
      withCards: (section, cards) =>
        `Con ${cards} cartas, cambian estos totales ${section === "soft" ? "blandos" : "duros"}`,
      splitAces: "Un as dividido, que puede doblar pero no pedir",
      neverInsure: "Nunca tomes el seguro.",
      print: "Imprimir",
    },
    indices: {
      working: "Calculando las desviaciones para estas reglas…",
      none: "Con estas reglas, ninguna cuenta cambia una jugada.",
      about:
        "Para quien cuenta cartas: las cuentas reales Hi-Lo con las que compensa salirse de la tabla, de mejor a peor. Las ganancias van en apuestas mínimas, para quien apuesta de 1 a 8 según la cuenta.",
      rule: ({ cell, action, basic, index, when, without }) =>
        `${sentence(`${playAt(action, cell)} si la cuenta es ${when === "below" ? `menor que ${signed(index)}` : `${signed(index)} o más`}`, without)} Si no, ${ORDERS[basic]}.`,
      here: (perDeck, move) => `La cuenta real es ${signed(perDeck)}, así que ${ORDERS[move]}.`,
      worth: (worth) => `Gana ${bets(worth)} cada 100 manos.`,
      trueCount: (perDeck) => ["Cuenta real ", bold(signed(perDeck))],
      howMany: "Cuántas",
      best: (number) => `${formatNumber(number)} mejores`,
      all: (number) => `Las ${formatNumber(number)}`,
      drill: "Practicar estas",
    },
    counting: {
      about:
        "Empieza en 0 tras barajar y suma cada carta que veas. Esa es la cuenta corriente. Divídela entre las barajas que quedan para tener la cuenta real: cuanto más alta, mejor para ti.",
      tags: "Lo que suma cada carta en Hi-Lo",
      exercises: {
        countdown: { name: "Contar una baraja", hint: "Carta a carta, contra el reloj." },
        trueCount: {
          name: "Hallar la cuenta real",
          hint: "Calcula por el descarte cuántas barajas quedan.",
        },
        table: {
          name: "Contar en una mesa",
          hint: "Juega con bots, y de vez en cuando te preguntamos.",
        },
      },
      running: "Cuenta corriente",
      askRunning: "¿Cuál es la cuenta corriente?",
      tableName: "Práctica de conteo",
    },
    countdown: {
      about: "Cuenta desde 0. Se apartan unas cartas, porque una baraja entera siempre da 0.",
      speed: "Tiempo por carta",
      ownPace: "A mi ritmo",
      start: "Empezar",
      stop: "Parar",
      next: "Siguiente carta",
      again: "Otra baraja",
      right: (running, ms) => `Correcto: ${signed(running)}, en ${seconds(ms)}.`,
      wrong: (running, given) => `Era ${signed(running)}, no ${signed(given)}.`,
      kept: (running) => `Estas se apartaron. Suman ${signed(-running)}, y dejan la baraja en 0.`,
      fastest: (ms) => `Tu cuenta correcta más rápida duró ${seconds(ms)}.`,
    },
    trueCount: {
      about:
        "El descarte tiene las cartas ya jugadas. Divide la cuenta corriente entre las barajas que quedan, y redondea hacia donde quieras.",
      shoe: (number) => `El zapato empezó con ${counted(number, "baraja")}.`,
      tray: (discarded, of) => `El descarte tiene ${counted(discarded, "baraja")} de ${of}.`,
      marks: "Marcar las barajas en el descarte",
      ask: "¿Cuál es la cuenta real?",
      working: (right, of) =>
        `${right ? "Correcto" : "Esa no"}: ${signed(of.running)} con ${counted(of.left, "baraja")} por jugar es una cuenta real de ${signed(of.exact)}.`,
      next: "Siguiente",
      again: "Otra vez",
    },
    quiz: {
      check: "Comprobar",
      playOn: "Seguir jugando",
      notACount: "Escribe un número entero, como 3 o −2.",
      verdict: ({ running, perDeck }, given) =>
        given === running
          ? `Correcto: ${signed(running)}. La cuenta real es ${signed(perDeck)}.`
          : `Es ${signed(running)}, no ${signed(given)}. Sigue contando desde ${signed(running)}.`,
      score: (right, of) => `${formatNumber(right)} de ${formatNumber(of)} bien hasta ahora.`,
    },
  },
  verdicts: {
    verified_with_seed: "Verificada, con una semilla tuya en el reparto.",
    verified_without_seed: "Verificada, sin semilla tuya en el reparto.",
    seed_dropped: "El servidor aceptó tu apuesta, pero dejó tu semilla fuera del reparto.",
    voided: "El servidor anuló la ronda y devolvió las apuestas.",
    voided_by_rollback:
      "El servidor perdió sus últimas jugadas, así que anuló la ronda y devolvió las apuestas.",
    voided_by_game_end:
      "El anfitrión terminó la partida, así que se anuló la ronda y se devolvieron las apuestas.",
    rolled_back:
      "El servidor dio marcha atrás en esta ronda, y lo que viste de ella ya no cuenta. Un servidor honrado solo lo hace si falla su almacén.",
    unknown_rules: "La ronda se jugó con reglas que esta versión de Holecard no conoce.",
    untraced_shoe:
      "La ronda se puede reproducir, pero los registros no llevan del barajado a su zapato.",
    no_record: "El servidor no entregó el registro de esta ronda.",
    bet_unconfirmed: (p) =>
      `El reparto no tiene tu apuesta de ${chips(p.right)}. Solo es correcto si la cambiaste en otro sitio.`,
    wrong_server_seed: "La semilla del servidor no coincide con el hash al que se comprometió.",
    wrong_player_seed:
      "La semilla de un jugador no coincide con el hash publicado para su asiento.",
    impossible_shoe: "El zapato tiene cartas que sus barajas no tienen.",
    wrong_shoe: (p) =>
      `El zapato empezó con ${p.stated} de ${p.card} y ${p.stated_total} cartas en total, pero debían ser ${p.right} y ${p.right_total}.`,
    wrong_shuffle: "El registro se equivoca sobre si el zapato estaba lleno.",
    wrong_card: (p) => `La carta ${p.number} es ${p.stated}, pero las semillas dan ${p.right}.`,
    seats_out_of_order: "Los asientos no están en orden.",
    no_bets: "La ronda se repartió sin ninguna apuesta en la mesa.",
    impossible_bet: (p) => `${p.name} no pudo apostar ${chips(p.bet)}.`,
    impossible_side_bet: (p) =>
      `${p.name} no pudo poner ${chips(p.stake)} en la apuesta lateral ${among(SIDE_BETS, p.bet)}.`,
    too_many_spots: (p) => `${p.name} tiene más asientos de los que permiten las reglas.`,
    too_few_cards: "La ronda necesita más cartas de las que saca el registro.",
    too_many_cards: "El registro saca más cartas de las que necesita la ronda.",
    decision_unanswered: (p) => `Una decisión de ${p.name} quedó sin respuesta.`,
    move_after_end: "El registro tiene una jugada posterior al final de la ronda.",
    move_unasked: (p) => `La jugada ${p.number} es de una mano que no tenía nada que decidir.`,
    move_illegal: (p) =>
      `Jugada ${p.number}: ${p.name} no podía elegir «${among(MOVES, p.action)}» ahí.`,
    move_forced: (p) =>
      `Jugada ${p.number}: el servidor eligió «${among(MOVES, p.action)}» por ${p.name}.`,
    wrong_dealer_hand: (p) => `La mano del crupier ${differs(p, spelt)}`,
    wrong_hands: (p) => `La mano de ${p.name} ${differs(p, layout)}`,
    wrong_split: (p) =>
      `El registro se equivoca sobre si ${spelt(p.cards)} de ${p.name} salió de dividir.`,
    wrong_double: (p) =>
      `El registro se equivoca sobre si ${spelt(p.cards)} de ${p.name} se dobló.`,
    wrong_outcome: (p) => `El resultado de ${spelt(p.cards)} de ${p.name} ${differs(p, String)}`,
    wrong_payout: (p) => `El pago por ${spelt(p.cards)} de ${p.name} ${differs(p, chips)}`,
    wrong_insurance: (p) => `El seguro de ${p.name} ${differs(p, chips)}`,
    wrong_insurance_payout: (p) => `El pago del seguro de ${p.name} ${differs(p, chips)}`,
    wrong_side_hit: (p) =>
      `La jugada de ${p.name} en ${among(SIDE_BETS, p.bet)} ${differs(p, (hit) => among(HITS, hit))}`,
    wrong_side_payout: (p) =>
      `El pago a ${p.name} en ${among(SIDE_BETS, p.bet)} ${differs(p, chips)}`,
    wrong_net: (p) => `El neto de ${p.name} ${differs(p, chips)}`,
    wrong_stack: (p) => `El total de fichas de ${p.name} ${differs(p, chips)}`,
    server_seed_changed: `La semilla del servidor cambió ${COMMITTED}`,
    shoe_changed: `El zapato cambió ${COMMITTED}`,
    seed_hashes_changed: `Los hashes de las semillas cambiaron ${COMMITTED}`,
    rules_changed: `Las reglas cambiaron ${COMMITTED}`,
    record_changed: "El servidor dio dos registros distintos de esta ronda.",
    other_table: "El registro es de otra mesa.",
    seed_reused: "Tu semilla se usó en un reparto para el que no la enviaste.",
    move_missing: (p) =>
      `Elegiste «${among(MOVES, p.action)}», pero el registro no tiene esa jugada.`,
    bet_changed: (p) =>
      `El servidor aceptó tu apuesta de ${chips(p.right)}, pero el reparto no la tiene.`,
    side_bet_changed: (p) =>
      `Tu apuesta a ${among(SIDE_BETS, p.bet)} en el reparto ${differs(p, chips)}`,
    auto_bet_not_minimum: (p) => `La apuesta automática de ${p.name} ${differs(p, chips)}`,
    move_withheld: (p) =>
      `${p.name} tenía derecho a «${among(MOVES, p.action)}», y no se le ofreció.`,
    out_of_turn: "En el registro, un asiento juega fuera de turno.",
    players_not_as_shown: "El registro no tiene los mismos jugadores que mostró la mesa.",
    dealer_not_as_shown: (p) =>
      `La mesa mostró al crupier con ${spelt(p.cards)}, pero el registro no.`,
    hands_not_as_shown: (p) =>
      `La mesa mostró a ${p.name} con ${layout(p.hands)}, pero el registro no.`,
    result_not_as_shown: (p) =>
      `La mesa mostró para ${p.name} un resultado distinto al del registro.`,
    side_bets_not_as_shown: (p) =>
      `La mesa mostró para ${p.name} apuestas laterales distintas a las del registro.`,
    stray_chips: (p) =>
      `La mesa dio a ${p.name} ${fichas(p.stated)}, pero deberían ser ${chips(p.right)}.`,
  },
  wall: {
    page: (page, pages) => `Página ${page} de ${pages}`,
    scan: "Escanea para jugar",
    membersOnly: "Solo socios",
    options: "Esta pantalla",
    hideCode: "Ocultar el código",
    showCode: "Mostrar el código",
    hideChat: "Ocultar el chat",
    showChat: "Mostrar el chat",
    fullScreen: "Pantalla completa",
    leaveFullScreen: "Reducir pantalla",
    waitingRoom: "Sala de espera",
    nobodyYet: "¿Quién juega?",
    nobodyYetHint: "Escanea el código y escribe tu nombre.",
    askForLink: "Pide el enlace a quien organiza.",
    ready: (people) => counted(people, "jugador listo", "jugadores listos"),
    readyList: "Listos para jugar",
    lastGame: (winners) =>
      !winners.length
        ? ["La última partida acabó sin puestos"]
        : winners.length > 2
          ? [`${winners.length} compartieron la última partida`]
          : ["Última victoria: ", ...peopleIn(winners)],
    season: (season) => `Temporada ${season}`,
    points: "Puntos",
    about: ({ format, stage, stages }) =>
      format === "knockout" ? `Eliminatoria · Fase ${stage} de ${stages}` : FORMATS[format],
    rounds: (from, to, of) =>
      from === to ? `Ronda ${from} de ${of}` : `Rondas ${from}–${to} de ${of}`,
    timeLeft: (ms) => `Quedan ${clock(ms)}`,
    paused: "En pausa",
    ending: "Últimas manos",
    leaderboard: "Clasificación",
    leads: (who) => `${isolated(who)} se pone en cabeza.`,
    climbs: (who, place) => `${isolated(who)} sube al puesto ${place}.`,
    noPlace: "–",
    out: "Fuera",
    stage: (stage) => `Fase ${stage}`,
    aboveCut: "Sobre el corte",
    cut: (advance) =>
      advance === 1 ? "Pasa el mejor de cada mesa" : `Pasan ${advance} de cada mesa`,
    tables: "Mesas",
    table: (number) => `Mesa ${number}`,
    roundBriefly: (number) => `r${number}`,
    finished: "Terminada",
    afterStage: (stage) => `Eliminatoria · Tras la fase ${stage}`,
    goOn: (people, stage) => `${people} pasan a ${stageName(stage)}`,
    goingOn: "Pasan",
    until: (stage, paused) => `${paused ? "Sigue" : "para"} ${stageName(stage)}`,
    finalTable: ({ format }) =>
      format === "knockout" ? "Eliminatoria · Mesa final" : FORMATS[format],
    sealed: "Las apuestas son secretas hasta el reparto",
    minimum: (now, rise) =>
      `Mínimo ${chips(now)}${rise ? `, y ${chips(rise.min_bet)} desde la ronda ${rise.game_round}` : ""}`,
    result: ({ format }) => `${FORMATS[format]} · Resultado`,
    otherPlaces: "Los demás puestos",
  },
} satisfies Catalogue;
