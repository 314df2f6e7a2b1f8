// The reader's choices, which stay in their browser.

import { byId } from "./dom.js";

/**
 * The checkbox with this id, which from now on keeps its state between pages.
 * @param {string} id
 */
export function setting(id) {
  const box = byId(id, HTMLInputElement);
  try {
    box.checked = localStorage.getItem(id) !== "off";
    box.addEventListener("change", () => localStorage.setItem(id, box.checked ? "on" : "off"));
  } catch {
    // Where the browser refuses storage, a choice lasts for this page.
  }
  return box;
}
