// The picture of a result. It is as tall as what it has to tell, and holds no link or code.
import type { Award } from "../../protocol/types";
import type { Look, Someone } from "../../state/people/looks";
import { figureOf } from "../../state/scores/awards.svelte";
import { type Ending, type Finisher, type Step, steps } from "../../state/scores/ending";
import { t } from "../../words";
import { isolated, type Marked } from "../../words/markup";
import { ICONS } from "../parts/icons";
import { Brush, fontOf } from "./brush";
import { EMBLEMS, METALS } from "./emblems";

type LookOf = (who: Someone) => Look;

const [IVORY, QUIET, BRASS, INK, SHADE] = ["#f8f3e7", "#c9dbd1", "#e8c67e", "#161b18", "#0a251c"];
const [WIDTH, MARGIN, GUTTER] = [1080, 76, 16];
const [MIDDLE, INSIDE] = [WIDTH / 2, WIDTH - 2 * MARGIN];
const COLUMN = (INSIDE - GUTTER) / 2;
/** The heights of the heading, of a line of places, of an award and of the signature. */
const [HEADING, LINE, AWARD, FOOT] = [290, 62, 124, 160];
const NAME_LINE = 46;
/** How many are listed below the podium. */
const LISTED = 8;

export async function pictureOf(
  ending: Ending,
  allAwards: Award[],
  lookOf: LookOf,
  mine?: string,
): Promise<Blob> {
  await Promise.allSettled([fontOf(16), fontOf(16, 700)].map((font) => document.fonts.load(font)));
  const podium = steps(ending.finishers, mine);
  const awards = allAwards.filter(({ award }) => award in EMBLEMS);
  const below = ending.finishers.filter(({ place }) => place > 3);
  const listed = below.slice(0, LISTED);
  // Whoever makes the picture is in it.
  const me = below.slice(LISTED).find(({ id }) => id === mine);
  if (me) listed[LISTED - 1] = me;
  const unlisted = below.length - listed.length;

  const floor = HEADING + Math.max(...podium.map(heightOf));
  const placesEnd = floor + 30 + LINE * Math.ceil(listed.length / 2) + (unlisted ? 50 : 0);
  const awardsTop = placesEnd + (listed.length ? 20 : 14);
  const height = awardsTop + AWARD * Math.ceil(awards.length / 2) + FOOT;

  const canvas = Object.assign(document.createElement("canvas"), { width: WIDTH, height });
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("No canvas");
  const brush = new Brush(pen);

  drawFelt(brush, height);
  drawHeading(brush, ending);
  drawPodium(brush, podium, floor, lookOf);
  const down = Math.ceil(listed.length / 2);
  listed.forEach((one, at) => {
    const left = columnAt(Math.floor(at / down), listed.length === 1);
    drawPlace(brush, one, left, floor + 30 + LINE * (at % down), lookOf(one));
  });
  if (unlisted) {
    const lettering = { size: 28, weight: 500, colour: QUIET, room: INSIDE };
    brush.write(t.ending.more(unlisted), MIDDLE, placesEnd - 16, lettering);
  }
  awards.forEach((one, at) => {
    const left = columnAt(at % 2, at === awards.length - 1 && at % 2 === 0);
    drawAward(brush, one, left, awardsTop + AWARD * Math.floor(at / 2), lookOf(one));
  });
  drawSignature(brush, height - 92);

  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture")))),
  );
}

const columnAt = (column: number, alone: boolean): number =>
  alone ? MIDDLE - COLUMN / 2 : MARGIN + column * (COLUMN + GUTTER);

const plain = (sentence: Marked): string =>
  sentence.map((part) => (typeof part === "string" ? part : isolated(part.text))).join("");

const riseOf = ({ place }: Step): number => 250 - 42 * place;
const radiusOf = ({ place, faces }: Step): number => (faces.length > 1 ? 60 : place > 1 ? 70 : 92);
const linesOf = ({ named, more }: Step): number => named.length + (more ? 1 : 0);
const heightOf = (step: Step): number =>
  riseOf(step) + NAME_LINE * linesOf(step) + 2 * radiusOf(step) + (step.place > 1 ? 40 : 104);

function drawFelt(brush: Brush, height: number): void {
  const light = brush.pen.createRadialGradient(MIDDLE, 460, 0, MIDDLE, 460, 0.85 * height);
  light.addColorStop(0, "#1a7d5d");
  light.addColorStop(0.45, "#0f5a43");
  light.addColorStop(1, "#062b20");
  brush.box([0, 0, WIDTH, height], 0, { fill: light });
  brush.box([26, 26, WIDTH - 52, height - 52], 36, { line: BRASS, thick: 3 });
  brush.box([38, 38, WIDTH - 76, height - 76], 26, { line: `${BRASS}55` });
}

function drawHeading(brush: Brush, { name, headline, about }: Ending): void {
  brush.write(name, MIDDLE, 118, { size: 38, weight: 700, colour: BRASS, room: INSIDE });
  const lettering = { size: 88, colour: IVORY, room: INSIDE };
  brush.writeWhole(plain(headline), MIDDLE, 210, lettering);
  brush.write(about, MIDDLE, 264, { size: 32, weight: 500, colour: QUIET, room: INSIDE });
}

function drawPodium(brush: Brush, podium: Step[], floor: number, lookOf: LookOf): void {
  const share = ({ place, faces }: Step): number =>
    faces.length > 1 || podium.length === 1 ? 460 : place > 1 ? 270 : 320;
  const wanted = podium.reduce((sum, step) => sum + share(step), 0);
  const scale = Math.min(1, (INSIDE - 40) / wanted);
  let left = MIDDLE - (wanted * scale) / 2;
  for (const step of [2, 1, 3].flatMap((place) => podium.filter((one) => one.place === place))) {
    drawStep(brush, step, left + 4, share(step) * scale - 8, floor, lookOf);
    left += share(step) * scale;
  }
  brush.box([MARGIN, floor, INSIDE, 6], 3, { fill: "#a8853f" });
}

function drawStep(
  brush: Brush,
  step: Step,
  left: number,
  width: number,
  floor: number,
  lookOf: LookOf,
): void {
  const { place, figure, faces, named, more } = step;
  const [light, dark] = METALS[place] ?? [BRASS, BRASS];
  const [rise, radius, middle, room] = [riseOf(step), radiusOf(step), left + width / 2, width - 20];
  const top = floor - rise;

  const metal = brush.pen.createLinearGradient(0, top, 0, floor);
  metal.addColorStop(0, light);
  metal.addColorStop(1, dark);
  brush.box([left, top, width, rise], [20, 20, 0, 0], { fill: metal });
  const centre = top + rise / 2;
  brush.write(t.club.ordinal(place), middle, centre + 2, { size: 0.42 * rise, colour: INK, room });
  const figureLine = centre + 20 + 0.16 * rise;
  brush.writeWhole(figure, middle, figureLine, { size: 36, weight: 750, colour: INK, room });

  const namesTop = top - 12 - NAME_LINE * linesOf(step);
  const lineAt = (at: number): number => namesTop + 36 + NAME_LINE * at;
  named.forEach(({ label }, at) => {
    brush.write(label, middle, lineAt(at), { size: 40, weight: 700, colour: IVORY, room });
  });
  if (more) {
    const lettering = { size: 30, weight: 500, colour: IVORY, room };
    brush.write(t.ending.more(more), middle, lineAt(named.length), lettering);
  }

  const y = namesTop - 14 - radius;
  const apart = Math.min(2 * radius + 16, (room - 2 * radius) / Math.max(1, faces.length - 1));
  faces.forEach((one, at) => {
    const x = middle + apart * (at - (faces.length - 1) / 2);
    brush.disc(x, y, radius + 6, light);
    brush.face(lookOf(one), x, y, radius);
  });
  if (place === 1) brush.icon(ICONS.host, middle, y - radius - 32, 72, BRASS, true);
}

function drawPlace(brush: Brush, one: Finisher, left: number, top: number, look: Look): void {
  const y = top + 40;
  brush.write(`${one.place}`, left + 30, y, { size: 34, colour: BRASS, room: 54 });
  brush.face(look, left + 88, y - 11, 23);
  const [weight, colour] = [700, IVORY];
  brush.write(one.label, left + 124, y, { size: 30, weight, colour, room: 195, align: "left" });
  const lettering = { size: 28, weight: 600, colour: QUIET, room: 112, align: "right" } as const;
  brush.writeWhole(one.figure, left + COLUMN - 18, y, lettering);
}

function drawAward(brush: Brush, award: Award, left: number, top: number, look: Look): void {
  const middle = top + (AWARD - GUTTER) / 2;
  brush.box([left, top, COLUMN, AWARD - GUTTER], 22, { fill: SHADE, line: `${BRASS}40` });
  brush.face(look, left + 54, middle, 38);
  brush.disc(left + 84, middle + 24, 23, SHADE);
  brush.disc(left + 84, middle + 24, 20, BRASS);
  brush.icon(EMBLEMS[award.award], left + 84, middle + 24, 30, INK);

  const [x, room, align] = [left + 118, 200, "left"] as const;
  const title = t.ending.titles[award.award];
  brush.writeWhole(title, x, middle - 6, { size: 29, colour: BRASS, room, align });
  brush.write(award.name, x, middle + 29, { size: 28, weight: 650, colour: IVORY, room, align });
  const [figure, what] = figureOf(award);
  const [end, right] = [left + COLUMN - 18, { room: 112, align: "right" } as const];
  brush.writeWhole(figure, end, middle - 6, { size: 30, weight: 750, colour: IVORY, ...right });
  brush.writeWhole(what, end, middle + 27, { size: 21, weight: 500, colour: QUIET, ...right });
}

function drawSignature(brush: Brush, y: number): void {
  const { pen } = brush;
  for (const [x, tilt, fill] of [
    [-112, -0.2, "#9c2433"],
    [-94, 0.16, IVORY],
  ] as const) {
    pen.setTransform(new DOMMatrix().translate(MIDDLE + x, y).rotate((tilt * 180) / Math.PI));
    brush.box([-19, -27, 38, 54], 6, { fill, line: IVORY });
  }
  brush.icon(EMBLEMS.blackjacks, 0, 0, 28, INK, true);
  pen.resetTransform();
  brush.write("Holecard", MIDDLE - 56, y + 16, {
    size: 46,
    colour: IVORY,
    room: 300,
    align: "left",
  });
}
