/** Something that may be spent at a steady rate, and saved up to a point. */
export class Allowance {
  private readonly perSecond: number;
  private readonly most: number;
  /** The moment from which it has been saving up from nothing. */
  private emptyAt = Number.NEGATIVE_INFINITY;

  constructor(perSecond: number, most: number) {
    this.perSecond = perSecond;
    this.most = most;
  }

  balance(now = performance.now()): number {
    return Math.min(this.most, ((now - this.emptyAt) * this.perSecond) / 1000);
  }

  /** Spends nothing, and answers false, if there is not enough. */
  take(amount = 1, now = performance.now()): boolean {
    if (this.balance(now) < amount) return false;
    this.charge(amount, now);
    return true;
  }

  /** For what is known only afterwards, which can leave a debt. */
  charge(amount: number, now = performance.now()): void {
    this.emptyAt = now - ((this.balance(now) - amount) * 1000) / this.perSecond;
  }
}

/** Enough to ride out a cold start or a busy machine. */
const SAVED_WORK_MS = 3000;
/** Anything longer is more likely a stall of the whole process than the work's own doing. */
const LONGEST_WORK_MS = 500;

/** An allowance of the process's time. */
export class WorkAllowance extends Allowance {
  constructor(msPerSecond: number) {
    super(msPerSecond, SAVED_WORK_MS);
  }

  chargeSince(began: number): void {
    const now = performance.now();
    this.charge(Math.min(LONGEST_WORK_MS, now - began), now);
  }
}
