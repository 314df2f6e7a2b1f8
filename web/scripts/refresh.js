// Brings parts of a page up to date from the server's latest rendering, and leaves alone what the reader is using.

/** The number of the latest request, so that a slow answer cannot undo a newer one. */
let latest = 0;

/** @param {HTMLElement[]} parts Each has an id. */
export async function refresh(parts) {
  const number = ++latest;
  const text = await fetch(location.href).then((answer) => (answer.ok ? answer.text() : ""), () => "").catch(() => "");
  if (number !== latest) return;
  const page = new DOMParser().parseFromString(text, "text/html");
  for (const part of parts) {
    const fresh = page.getElementById(part.id);
    if (fresh) update(part, fresh);
  }
}

/**
 * Changes only what differs, so that the focus, a selection and whatever is typed all stay.
 * @param {Node} shown
 * @param {Node} fresh A node of the same kind.
 */
function update(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  if (!(shown instanceof Element && fresh instanceof Element)) return void (shown.nodeValue = fresh.nodeValue);
  for (const name of shown.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "aria-busy") shown.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) shown.setAttribute(name, value);

  const [old, wanted] = [[...shown.childNodes], [...fresh.childNodes]];
  const kept = wanted.map((node) => {
    const index = old.findIndex((it) => identity(it) === identity(node));
    const [same] = index < 0 ? [] : old.splice(index, 1);
    if (same) update(same, node);
    return same ?? node;
  });
  old.forEach((node) => node.remove());
  kept.forEach((node, index) => shown.childNodes[index] !== node && shown.insertBefore(node, shown.childNodes[index] ?? null));
}

/** @param {Node} node */
function identity(node) {
  return node instanceof Element ? [node.nodeName, node.id, node.getAttribute("value"), node.getAttribute("data-order")].join() : node.nodeName;
}
