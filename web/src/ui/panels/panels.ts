import type { Component } from "svelte";

import type { TableView } from "../../protocol/types";
import Coaching from "../coach/Coaching.svelte";
import FairPlay from "../fair/FairPlay.svelte";
import type { IconName } from "../parts/icons";
import History from "../scores/History.svelte";
import Scores from "../scores/Scores.svelte";
import Chat from "./Chat.svelte";
import Help from "./Help.svelte";
import Host from "./Host.svelte";
import Invite from "./Invite.svelte";
import Menu from "./Menu.svelte";
import MoveSeat from "./MoveSeat.svelte";
import Terms from "./Terms.svelte";

export type PanelName =
  | "invite"
  | "chat"
  | "scores"
  | "history"
  | "host"
  | "terms"
  | "move"
  | "help"
  | "coach"
  | "fair"
  | "menu";

interface Panel {
  /** The button that opens it. It must not contain a move's name, such as "Stand". */
  tab: string;
  title: string;
  icon: IconName;
  body: Component<{ table: TableView }>;
}

export const PANELS: Record<PanelName, Panel> = {
  invite: { tab: "Invite", title: "Invite friends", icon: "invite", body: Invite },
  chat: { tab: "Chat", title: "Table talk", icon: "chat", body: Chat },
  scores: { tab: "Scores", title: "Standings", icon: "scores", body: Scores },
  history: { tab: "History", title: "Hand history", icon: "history", body: History },
  host: { tab: "Host", title: "Host controls", icon: "host", body: Host },
  terms: { tab: "Rules and settings", title: "Rules and settings", icon: "host", body: Terms },
  move: { tab: "Move", title: "Move to another device", icon: "phone", body: MoveSeat },
  help: { tab: "Help", title: "How to play", icon: "help", body: Help },
  coach: { tab: "Coach", title: "Coach and strategy chart", icon: "coach", body: Coaching },
  fair: { tab: "Fair play", title: "Is the deal fair?", icon: "verified", body: FairPlay },
  menu: { tab: "Menu", title: "Menu", icon: "menu", body: Menu },
};
