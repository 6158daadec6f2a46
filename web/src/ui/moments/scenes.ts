// How each moment looks, from a few effects. They move only transforms and opacity.
import type { Moment } from "../../state/moments/moments";
import { SUITS } from "../parts/faces";
import { EMBLEMS, FLAME, SPARK, STAR } from "./emblems";
import { sendChips } from "./payouts";
import { type Box, shift, type Surface } from "./surface";

const OUT = "cubic-bezier(.1,.7,.3,1)";
const PIPS = Object.values(SUITS);

export function perform(surface: Surface, moment: Moment): void {
  const spot = moment.player ? `[data-seat="${moment.seat}"]` : "#dealer";
  const hand = surface.find(`${spot} .fan`, spot, `[data-player="${moment.player}"]`);
  if (!hand) return;
  const scene = new Scene(surface, hand, EMBLEMS[moment.kind][1]);
  const face = `[data-player="${moment.player}"] .face`;
  const many = Math.ceil(([0, 6, 12, 20][moment.size] ?? 0) * scene.strength);

  if (moment.size > 2) scene.rays();
  switch (moment.kind) {
    case "blackjack":
      scene.glow().burst(PIPS, many).hop(`${spot} .card`, 90);
      break;
    case "charlie":
      scene.glow().burst(PIPS, many).hop(`${spot} .card`, 110);
      break;
    case "double":
      scene.glow(0.4).rings(2, 240);
      break;
    case "sideHit": {
      const circle = surface.find(`[data-wager="${moment.bet}"][data-seat="${moment.seat}"]`);
      new Scene(surface, circle ?? hand, EMBLEMS.sideHit[1]).glow().rings(1).burst([SPARK], many);
      break;
    }
    case "allIn":
      // Two heartbeats, with the sound.
      scene.rings(2, 180).rings(2, 180, 700);
      break;
    case "allInWon":
      scene.rings(1).burst([SPARK, ...PIPS], many);
      sendChips(surface, moment.player, moment.seat, moment.amount, many / 2);
      break;
    case "streak":
      scene.embers(many).hop(face);
      break;
    case "leader":
      scene.burst([STAR], many / 2).hop(face);
      break;
    case "out":
      scene.gloom().topple(face);
      break;
    case "gift":
      sendChips(surface, moment.player, moment.seat, moment.amount, 5);
      break;
    case "tablePaid":
      // The lights go up on one hand after another, along the table.
      scene.shake("#dealer .fan").hop("[data-player] .face", 90);
      surface.all("[data-seat] .fan").forEach((fan, at) => {
        new Scene(surface, surface.box(fan), EMBLEMS.tablePaid[1]).flash(150 + 90 * at);
      });
      break;
    case "dealerBust":
      scene.shake("#dealer .fan");
  }
}

/** Effects around one place. */
class Scene {
  /** How far they reach, which is a little past the cards. */
  readonly #reach: number;
  /** Around small cards there are figures close by, which too much light would drown. */
  readonly strength: number;

  constructor(
    private readonly surface: Surface,
    private readonly at: Box,
    private readonly light: string,
  ) {
    this.strength = at.height < 4 * surface.em ? 0.6 : 1;
    this.#reach = Math.min(at.width, 1.3 * at.height) / 2 + 4 * surface.em * this.strength;
  }

  glow(most = 0.75, colour = this.light): this {
    const frames = [
      { opacity: 0, transform: "scale(.4)" },
      { opacity: most * this.strength, transform: "scale(1)", offset: 0.15 },
      { opacity: 0.7 * most * this.strength, transform: "scale(1.05)", offset: 0.7 },
      { opacity: 0, transform: "scale(1.1)" },
    ];
    this.surface.move(this.surface.add("glow", this.at, 2.2 * this.#reach, colour), frames, 2000);
    return this;
  }

  /** Smaller and shorter than a glow, since a screen with no graphics card pays for each pixel. */
  flash(delay: number): this {
    const light = this.surface.add("glow", this.at, 1.9 * this.#reach, this.light);
    const frames = [0, 0.6 * this.strength, 0].map((opacity) => ({ opacity }));
    this.surface.move(light, frames, 900, delay, "ease-out");
    return this;
  }

  gloom(): this {
    return this.glow(0.7, "#000");
  }

  rays(): this {
    const frames = [
      { opacity: 0, transform: "scale(.3)" },
      { opacity: 0.45, transform: "rotate(8deg)", offset: 0.12 },
      { opacity: 0.35, transform: "rotate(40deg)", offset: 0.75 },
      { opacity: 0, transform: "rotate(52deg)" },
    ];
    const rays = this.surface.add("rays", this.at, 3.2 * this.#reach, this.light);
    this.surface.move(rays, frames, 3000);
    return this;
  }

  rings(many: number, apart = 0, delay = 0): this {
    for (let at = 0; at < many; at++) this.#ring(2.2 * this.#reach, 1000, delay + at * apart);
    return this;
  }

  /** Shapes thrown out from behind the cards, which sink as they fade. */
  burst(shapes: string[], many: number): this {
    const { em } = this.surface;
    for (let at = 0; at < many; at++) {
      const angle = ((at + Math.random() / 2) / many) * 2 * Math.PI;
      const far = this.#reach * (0.85 + (at % 3) * 0.25);
      const [x, y] = [far * Math.sin(angle), -far * Math.cos(angle)];
      const turn = 80 * (Math.random() - 0.5);
      const frames = [
        { opacity: 1, transform: "scale(.3)", easing: OUT },
        {
          opacity: 1,
          transform: `${shift(x, y)} rotate(${turn}deg)`,
          offset: 0.6,
          easing: "ease-in",
        },
        { opacity: 0, transform: `${shift(1.05 * x, y + 1.5 * em)} rotate(${1.5 * turn}deg)` },
      ];
      const colour = at % 3 === 1 ? "#f8f3e7" : this.light;
      const size = (1 + 0.5 * Math.random()) * em;
      const piece = this.surface.add("", this.at, size, colour, shapes[at % shapes.length]);
      this.surface.move(piece, frames, 1300 + 400 * Math.random(), 60);
    }
    return this;
  }

  embers(many: number): this {
    const { em } = this.surface;
    for (let at = 0; at < many; at++) {
      const x = (at % 2 ? 1 : -1) * (this.at.width / 2 + (1.4 * Math.random() - 0.1) * em);
      const frames = [
        { opacity: 0, transform: `${shift(0.8 * x, this.at.height / 3)} scale(.6)` },
        { opacity: 1, transform: shift(x, 0), offset: 0.3 },
        { opacity: 0, transform: `${shift(0.9 * x, -this.#reach)} scale(.4)` },
      ];
      const ember = this.surface.add("", this.at, 1.5 * em, at % 3 ? this.light : "#ff8347", FLAME);
      this.surface.move(ember, frames, 1000, (at * 1000) / many);
    }
    return this;
  }

  /** Each of these jumps in its turn. */
  hop(selector: string, apart = 0): this {
    const frames = ["none", "translateY(-12%)", "none"].map((transform) => ({
      transform,
      easing: "ease-out",
    }));
    this.surface
      .all(selector)
      .forEach((one, at) => this.surface.move(one, frames, 420, 150 + at * apart));
    return this;
  }

  shake(selector: string): this {
    return this.#each(selector, 500, [
      "none",
      "rotate(-3deg)",
      "rotate(2.5deg)",
      "rotate(-1.5deg)",
      "none",
    ]);
  }

  topple(selector: string): this {
    const down = "translateY(12%) rotate(-100deg)";
    return this.#each(selector, 2400, [
      "none",
      "rotate(14deg)",
      down,
      down,
      down,
      down,
      down,
      "none",
    ]);
  }

  #each(selector: string, duration: number, transforms: string[]): this {
    const frames = transforms.map((transform) => ({ transform, easing: "ease-in-out" }));
    for (const one of this.surface.all(selector)) this.surface.move(one, frames, duration);
    return this;
  }

  #ring(size: number, duration: number, delay: number): void {
    const frames = [
      { opacity: 1, transform: "scale(.2)" },
      { opacity: 0.7, offset: 0.7 },
      { opacity: 0, transform: "scale(1)" },
    ];
    const ring = this.surface.add("ring", this.at, size, this.light);
    this.surface.move(ring, frames, duration, delay, "ease-out");
  }
}
