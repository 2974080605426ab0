/** A promise that is made anew whenever the element must load again. */
export class Readiness {
  promise = Promise.resolve();
  private settle: { resolve: () => void; reject: (why: Error) => void } | undefined;

  constructor() {
    this.wait();
  }

  get isWaiting(): boolean {
    return this.settle !== undefined;
  }

  wait(): void {
    if (this.settle) return;
    this.promise = new Promise((resolve, reject) => (this.settle = { resolve, reject }));
    // A page need not watch it: a failure is also shown in the box and sent as an event.
    this.promise.catch(() => undefined);
  }

  resolve(): void {
    this.settle?.resolve();
    this.settle = undefined;
  }

  reject(why: Error): void {
    this.settle?.reject(why);
    this.settle = undefined;
  }
}
