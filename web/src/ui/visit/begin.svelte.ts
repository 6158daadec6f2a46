import { onDestroy } from "svelte";

import { Checks } from "../../state/checks/checks.svelte";
import { Coach } from "../../state/coach/coach.svelte";
import type { Arrival } from "../../state/navigation/route";
import { looksOf } from "../../state/people/looks";
import { Ledger } from "../../state/scores/ledger.svelte";
import { Session } from "../../state/table/session.svelte";
import { noteMoves } from "../../state/train/played";
import { upgrade } from "../../state/upgrade/upgrade.svelte";
import { Drawer } from "../panels/drawer.svelte";
import { setCompany } from "../people/company";
import { setVisit, type Visit } from "./context";

/** Be at a table for as long as the calling component lives, and let its children reach it. */
export function beginVisit(code: string, arrival: Arrival, watching: boolean): Visit {
  const session = new Session(code, arrival, watching);
  const checks = new Checks(session);
  const coach = new Coach(session, !!arrival.offerCoach);
  coach.follow();
  noteMoves(session, coach);
  const drawer = new Drawer();
  const looks = $derived(looksOf(session.table?.seats ?? [], !session.table?.club));
  setCompany(() => looks);
  onDestroy(() => {
    session.close();
    checks.close();
  });

  upgrade.holdWhile(() => !session.stopped && (!session.atRest || !!drawer.draft));
  return setVisit({ session, ledger: new Ledger(session), checks, coach, drawer });
}
