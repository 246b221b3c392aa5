// Watches how long the main thread is kept from its next task.

let observer;
let timer;
let longestGap;
let longTasks;

export function watchMainThread() {
  let last = performance.now();
  longestGap = 0;
  longTasks = [];
  timer = setInterval(() => {
    longestGap = Math.max(longestGap, performance.now() - last);
    last = performance.now();
  }, 4);
  observer = new PerformanceObserver((list) => longTasks.push(...list.getEntries()));
  observer.observe({ type: "longtask" });
}

/** A browser reports only tasks of over 50 ms. No task was longer than the longest gap. */
export function mainThreadStalls() {
  longTasks.push(...observer.takeRecords());
  observer.disconnect();
  clearInterval(timer);
  return { longestGap, longTasks: longTasks.map((task) => task.duration) };
}
