import type { Status } from "../../fair";

export const LABELS: Record<Status, string> = {
  verified: "Verified",
  seed_dropped: "Seed dropped",
  voided: "Voided",
  rolled_back: "Rolled back",
  unchecked: "Not checked",
  failed: "Check failed",
};
