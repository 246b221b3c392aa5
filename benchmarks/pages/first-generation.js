// Runs before a page's own scripts, and notes when its applet first shows a computed generation.

window.firstGeneration = new Promise((resolve, reject) => {
  document.addEventListener("change", ({ target: { generation, population } }) => {
    if (!(generation > 0)) return;
    resolve({
      ms: performance.now(),
      clock: Date.now() / 1000,
      slug: document.querySelector("life-applet").getAttribute("pattern"),
      generation: String(generation),
      population: String(population),
    });
  });
  document.addEventListener("error", ({ detail }) => detail && reject(detail.message), true);
});
