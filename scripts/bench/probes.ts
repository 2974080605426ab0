// Instruments that are put into a page before it loads.

declare global {
  interface Window {
    layoutShift: number;
    /** Milliseconds of script in each animation frame, by the frame's time. */
    frameTimes: Map<number, number>;
    tapTimes: number[];
  }
}

export function watchLayoutShift(): void {
  window.layoutShift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      window.layoutShift += (entry as PerformanceEntry & { value: number }).value;
    }
  }).observe({ type: 'layout-shift', buffered: true });
}

export function watchFramesAndTaps(): void {
  window.frameTimes = new Map();
  window.tapTimes = [];
  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      const start = performance.now();
      callback(time);
      window.frameTimes.set(time, (window.frameTimes.get(time) ?? 0) + performance.now() - start);
    });
  // A task that is queued in a frame runs once that frame has been painted.
  addEventListener(
    'click',
    ({ timeStamp }) =>
      request(() => setTimeout(() => window.tapTimes.push(performance.now() - timeStamp))),
    true,
  );
}
