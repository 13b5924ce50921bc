/** Something that may be spent at a steady rate, and saved up to a point. */
export class Allowance {
  private readonly perSecond: number;
  private readonly most: number;
  private saved: number;
  private countedAt = performance.now();

  constructor(perSecond: number, most: number) {
    this.perSecond = perSecond;
    this.most = most;
    this.saved = most;
  }

  get balance(): number {
    const now = performance.now();
    this.saved = Math.min(this.most, this.saved + ((now - this.countedAt) * this.perSecond) / 1000);
    this.countedAt = now;
    return this.saved;
  }

  /** Spends nothing, and answers false, if there is not enough. */
  take(amount = 1): boolean {
    if (this.balance < amount) return false;
    this.saved -= amount;
    return true;
  }

  /** For what is known only afterwards, which can leave a debt. */
  charge(amount: number): void {
    this.saved = this.balance - amount;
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
    this.charge(Math.min(LONGEST_WORK_MS, performance.now() - began));
  }
}
