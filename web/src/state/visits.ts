import { load, save } from "./storage";

const KEPT = 8;

/** A table where this device has sat or hosted. */
export interface Visit {
  code: string;
  name: string;
  player: string | null;
}

export function visits(): Visit[] {
  return load<Visit[]>("tables", []);
}

export function rememberVisit(visit: Visit): void {
  save("tables", [visit, ...without(visit.code)].slice(0, KEPT));
}

export function forgetVisit(code: string): void {
  save("tables", without(code));
}

function without(code: string): Visit[] {
  return visits().filter((visit) => visit.code !== code);
}
