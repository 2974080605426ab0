/** A promise that is made anew whenever the element must load again. */
export class Readiness {
  promise = Promise.resolve();
  private failed = false;
  private settle: { resolve: () => void; reject: (why: Error) => void } | undefined;

  constructor() {
    this.wait();
  }

  wait(): void {
    if (this.settle) return;
    this.promise = new Promise((resolve, reject) => (this.settle = { resolve, reject }));
    // A page need not watch it: a failure is also shown in the box and sent as an event.
    this.promise.catch(() => undefined);
  }

  resolve(): void {
    if (this.failed) this.wait();
    this.failed = false;
    this.settle?.resolve();
    this.settle = undefined;
  }

  reject(why: Error): void {
    this.failed = true;
    this.settle?.reject(why);
    this.settle = undefined;
  }
}
