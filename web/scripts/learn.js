// The lesson: stepping through minimax and alpha-beta. The address says which tree, so a teacher can share one.

import { getLesson } from "./api.js";
import { all, byId, word } from "./dom.js";
import { attempt } from "./page.js";
import { Stepper } from "./stepper.js";
import { TreeDrawing } from "./tree.js";

/** @import { Lesson } from "api-types" */

const quiz = byId("quiz", HTMLInputElement);
const answer = byId("value", HTMLInputElement);
const [minimax, alphaBeta] = /** @type {[HTMLInputElement, HTMLInputElement]} */ (all("#algorithm input"));
const stepper = new Stepper((count) => goTo(count));
/** @type {Lesson | undefined} */
let lesson;
/** @type {TreeDrawing | undefined} */
let drawing;
/** The number of steps that have been taken. */
let taken = 0;

const query = new URLSearchParams(location.search);
const forms = all("[data-source]").map((form) => ({ form, field: /** @type {HTMLInputElement} */ (form.querySelector("input")) }));
for (const { form, field } of forms) {
  field.value = query.get(field.name) ?? field.value;
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void load(form, field).then(() => scrollTo(0, 0));
  });
}
byId("algorithm").addEventListener("change", () => goTo(0));
// After a click, the arrow keys are meant for the steps, and not for the other algorithm.
byId("algorithm").addEventListener("click", (event) => event.detail > 0 && setTimeout(() => byId("forward").focus()));
quiz.addEventListener("change", () => goTo(taken));
byId("cut").addEventListener("click", () => grade(steps()[taken]?.event === "cut"));
byId("go-on").addEventListener("click", () => grade(steps()[taken]?.event !== "cut"));
byId("ask-value").addEventListener("submit", (event) => {
  event.preventDefault();
  grade(parseValue(answer.value) === parseValue(steps()[taken]?.value ?? ""));
});
const first = forms.find(({ field }) => query.has(field.name)) ?? forms[0];
if (first) await load(first.form, first.field);

/**
 * @param {HTMLElement} form
 * @param {HTMLInputElement} field
 */
function load(form, field) {
  const request = { [field.name]: field.value };
  return attempt(form, async () => {
    lesson = await getLesson(request);
    history.replaceState(null, "", `?${new URLSearchParams(request)}`);
    drawing = new TreeDrawing(lesson.nodes);
    byId("tree").replaceChildren(drawing.element);
    byId("scale").textContent = lesson.scale ?? "";
    minimax.disabled = lesson.minimax.length === 0;
    alphaBeta.checked ||= minimax.disabled;
    goTo(0);
  });
}

function steps() {
  return (alphaBeta.checked ? lesson?.alpha_beta : lesson?.minimax) ?? [];
}

/**
 * The value of a number as a learner may type it, without the sign of a bound.
 * @param {string} text
 */
function parseValue(text) {
  return Number(text.normalize("NFKC").replace(/[≤≥<>=\s]/g, "").replace(/[−–]/, "-").replace(",", ".").replace(/∞|inf\w*/i, "Infinity") || NaN);
}

/** @param {boolean} isRight */
function grade(isRight) {
  goTo(taken + 1);
  byId("mark").textContent = word(isRight ? "web-right" : "web-wrong");
}

/** @param {number} count */
function goTo(count) {
  if (!lesson || !drawing) return;
  const focused = document.activeElement;
  taken = count;
  const [last, next] = [steps()[taken - 1], steps()[taken]];
  drawing.show(steps().slice(0, taken));
  stepper.show(taken, steps().length);
  // Unlike scrollIntoView, this never moves the page.
  const [frame, { x, y }] = [byId("tree"), drawing.at(last?.node ?? 0)];
  frame.scrollTo(x - frame.clientWidth / 2, y - frame.clientHeight / 2);
  byId("mark").textContent = "";
  byId("step").textContent = last?.text ?? word("web-lesson-start");
  byId("visited").textContent = String(last?.visited ?? 0);
  byId("size").textContent = String(lesson.size);
  byId("saved").textContent = String(last?.saved ?? 0);

  const asksValue = quiz.checked && next?.event === "return";
  const asksCut = quiz.checked && alphaBeta.checked && last?.event === "compare";
  byId("question").hidden = !asksValue && !asksCut;
  byId("question").textContent = word(asksCut ? "web-ask-cut" : "web-ask-value");
  byId("ask-value").hidden = !asksValue;
  byId("ask-cut").hidden = !asksCut;
  answer.value = "";
  if (asksValue) drawing.show([...steps().slice(0, taken), { ...next, event: "compare", value: "?" }]);
  if (focused?.closest("[hidden]")) byId(asksValue ? "value" : asksCut ? "cut" : "forward").focus();
}
