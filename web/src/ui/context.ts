import { createContext } from "svelte";

import type { Ledger } from "../state/ledger.svelte";
import type { Session } from "../state/session.svelte";
import type { Drawer } from "./panels/drawer.svelte";

/** What every component at a table can reach. */
export interface Visit {
  session: Session;
  ledger: Ledger;
  drawer: Drawer;
}

export const [getVisit, setVisit] = createContext<Visit>();
