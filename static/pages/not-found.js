// Finds the top of the site for 404.html, which may be shown at any depth below it. The builder
// puts this script inside that page, so it can import nothing.

/** @param {URL} folder */
async function isSiteRoot(folder) {
  try {
    const manifest = await (await fetch(new URL("manifest.webmanifest", folder))).json();
    return manifest.short_name === "pylife";
  } catch {
    return false;
  }
}

/** The nearest folder above this address that holds a site of ours. */
async function findSiteRoot() {
  const folders = [new URL(".", location.href)];
  while (folders[0].pathname !== "/") folders.unshift(new URL("..", folders[0]));
  const answers = await Promise.all(folders.map(isSiteRoot));
  return folders[answers.lastIndexOf(true)];
}

/** @param {URL} root */
function showLinks(root) {
  document.head.prepend(Object.assign(document.createElement("base"), { href: root.href }));
  for (const waiting of document.querySelectorAll("template")) waiting.replaceWith(waiting.content);
  const slug = /\/catalog\/([\w-]+)[^/]*$/.exec(location.pathname)?.[1];
  const link = document.getElementById("look-up");
  if (slug && link instanceof HTMLAnchorElement) link.search = `q=${slug.replace(/[-_]/g, "+")}`;
}

findSiteRoot().then((root) => root && showLinks(root));
