import { adoptSeat } from "./identity";
import { playerName } from "./preferences.svelte";
import { type Arrival, parseFragment, parseRoute, type Route } from "./route";

function readAddress(arrival: Arrival = {}): Route {
  const { seat, sitAs } = parseFragment(location.hash);
  const route = parseRoute(location.pathname, { sitAs, ...arrival });
  if (seat !== null) {
    if ("code" in route) adoptSeat(route.code, seat);
    if (sitAs) playerName.value ||= sitAs;
    // Left in the address bar, the secret would be shared along with the link.
    history.replaceState(null, "", location.pathname);
  }
  return route;
}

class Router {
  route = $state.raw(readAddress());

  constructor() {
    addEventListener("popstate", () => this.refresh());
  }

  go(path: string, arrival?: Arrival): void {
    history.pushState(null, "", path);
    this.route = readAddress(arrival);
    scrollTo(0, 0);
  }

  /** Open the page afresh, as whoever this device now is at the table. */
  refresh(): void {
    this.route = readAddress();
  }

  /** A link's click handler: stays in the page, unless a new tab was asked for. */
  follow = (event: MouseEvent & { currentTarget: HTMLAnchorElement }): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    this.go(event.currentTarget.pathname);
  };
}

export const router = new Router();
