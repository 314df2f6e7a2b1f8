// The buttons with which a guest erases their data.

import { eraseMe } from "./api.js";
import { byId } from "./dom.js";
import { attempt } from "./page.js";

const erase = byId("erase");

byId("ask-erase").addEventListener("click", () => {
  erase.hidden = false;
  erase.focus();
});

erase.addEventListener("click", () =>
  attempt(erase, async () => {
    await eraseMe();
    byId("erasure").hidden = true;
    byId("erased").hidden = false;
    byId("erased").focus();
  }),
);
