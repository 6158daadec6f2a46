import { Auditor, type RoundRecord, type Verdict } from "../fair";
import { getRounds, getRoundsPage } from "../net/http";
import { seeds } from "./seeds";
import type { Session } from "./session.svelte";
import { load, save } from "./storage";

const VERDICTS_KEPT = 1000;
const FINDINGS_KEPT = 100;
const NOTICE_MS = 12_000;

/** A verdict other than `verified`. The device keeps these, so that a reload hides no pattern. */
type Finding = Verdict & { code: string; acknowledged?: boolean };

const alike = (one: Verdict, other: Verdict): boolean =>
  one.round === other.round && one.status === other.status && one.message === other.message;

/** The page's own verdicts on this table's deals. */
export class Checks {
  #verdicts = $state.raw<Verdict[]>([]);
  #findings = $state.raw<Finding[]>([]);
  readonly #auditor: Auditor;

  constructor(private readonly session: Session) {
    this.#findings = load<Finding[]>("findings", []).filter((one) => one?.code === session.code);
    this.#auditor = new Auditor({
      seeds,
      fetchRounds: (after, limit) => getRoundsPage(session.code, after, limit),
      onVerdict: (verdict) => this.#note(verdict),
    });
    session.observe(this.#auditor);
  }

  /** Those of this visit, oldest first. */
  get verdicts(): Verdict[] {
    return this.#verdicts.filter((verdict) => this.#isShown(verdict));
  }

  get findings(): Finding[] {
    return this.#findings.filter((finding) => this.#isShown(finding));
  }

  /** What the player has yet to acknowledge: the first failure, or else a dropped seed. */
  get alarm(): Verdict | undefined {
    const open = this.findings.filter((finding) => !finding.acknowledged);
    const first = (status: string): Finding | undefined => open.find((f) => f.status === status);
    return first("failed") ?? first("seed_dropped");
  }

  acknowledge(): void {
    this.#keep(this.#findings.map((f) => (this.#isShown(f) ? { ...f, acknowledged: true } : f)));
  }

  /** The records that this page checked, oldest first. */
  witnessed(): RoundRecord[] {
    const last = this.#verdicts.filter(
      ({ round }, index, all) => all.findLastIndex((one) => one.round === round) === index,
    );
    return last.flatMap(({ record }) => record ?? []).sort((a, b) => a.round - b.round);
  }

  /** All that the server has, but as this page saw them: the server could tell it otherwise now. */
  async records(): Promise<RoundRecord[]> {
    const stored = await getRounds(this.session.code, 0);
    const seen = this.witnessed();
    const rest = stored.filter(({ round }) => !seen.some((record) => record.round === round));
    return [...rest, ...seen].sort((a, b) => a.round - b.round);
  }

  close(): void {
    this.#auditor.close();
  }

  /** A verdict can name a result, so it waits for the cards to be turned over. */
  #isShown({ round }: Verdict): boolean {
    const { stage } = this.session;
    return !stage.inSuspense || round < (stage.table?.round ?? 0);
  }

  #note(verdict: Verdict): void {
    const { round, status, message } = verdict;
    this.#verdicts = [...this.#verdicts, verdict].slice(-VERDICTS_KEPT);
    if (status === "verified" || this.#findings.some((one) => alike(one, verdict))) return;
    this.#keep([...this.#findings, { ...verdict, record: null, code: this.session.code }]);
    if (status !== "voided") console.warn(`Deal check: ${round} ${status}: ${message}`);
    // One rollback can undo many rounds.
    const { notices } = this.session.stage;
    if (status === "rolled_back" && !notices.items.some(({ text }) => text === message)) {
      notices.add({ text: message, urgent: true }, NOTICE_MS);
    }
  }

  #keep(findings: Finding[]): void {
    this.#findings = findings;
    const others = load<Finding[]>("findings", []).filter(
      (one) => one?.code !== this.session.code || !findings.some((mine) => alike(mine, one)),
    );
    save("findings", [...others, ...findings].slice(-FINDINGS_KEPT));
  }
}
