import { randomHex } from "../net/random";
import { load, save } from "./storage";

const TOKEN = /^[\w-]{22,128}$/;

/** This device's secret at this server. */
export function deviceToken(): string {
  const kept = load("token", "");
  if (TOKEN.test(kept)) return kept;
  const token = randomHex(16);
  save("token", token);
  return token;
}

/** The seat that was moved here from another device, if there is one, or else this device's. */
export function tableToken(code: string): string {
  return load(`seat.${code}`, "") || deviceToken();
}

export function hasMovedSeat(code: string): boolean {
  return tableToken(code) !== deviceToken();
}

/** Play as `token` at this table alone, or as this device again if it is null. */
export function adoptSeat(code: string, token: string | null): void {
  if (token === null || TOKEN.test(token)) save(`seat.${code}`, token);
}

/** The token rides in the fragment, which browsers never send to a server. */
export function seatLink(base: string, code: string, extra: Record<string, string> = {}): string {
  return `${base}/t/${code}#${new URLSearchParams({ seat: tableToken(code), ...extra })}`;
}
