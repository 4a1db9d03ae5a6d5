/* Marking by hand: a key does what a click on the control with that `data-key` does. */
const markForm = document.getElementById("mark");
const keyed = new Map(all("[data-key]").map((control) => [control.dataset.key, control]));

if (markForm) {
  const items = all("[name=item]");
  const { none, score } = markForm.elements;
  const untick = (boxes) => boxes.forEach((box) => { box.checked = false; });
  /* A mark is some items, or none of them, or a score. The one chosen last clears the others. */
  const chose = (control) => {
    if (control !== score) score.value = "";
    if (none && control !== none) none.checked = false;
    if (!items.includes(control)) untick(items);
  };
  for (const control of [...items, none, score]) control?.addEventListener("input", () => chose(control));
  document.getElementById("all")?.addEventListener("click", () => {
    for (const item of items) item.checked = true;
    chose(items[0]);
  });
  document.getElementById("full")?.addEventListener("click", ({ currentTarget }) => {
    score.value = currentTarget.value;
  });
}

addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const isTyping = target.matches("input:not([type=checkbox]), textarea, select");
  /* Enter that is held down, or pressed out of habit, must not replace another marker's mark. */
  const isUnmeant = event.repeat || markForm?.hasAttribute("data-clash");
  if (key === "Enter" && target.matches("input") && isUnmeant) return event.preventDefault();
  if (!areKeysOn() || !keyed.size) return;
  if (isTyping && key === "Escape") return target.blur();
  if (isTyping || event.repeat || (key === "Enter" && target.matches("a, button, summary"))) return;
  if (markForm && !markForm.elements.none && /^[\d.,]$/.test(key)) {
    /* With no rubric, a digit starts the score. */
    markForm.elements.score.focus();
    return markForm.elements.score.select();
  }
  const control = keyed.get(key.length === 1 ? key.toLowerCase() : key);
  if (!control) return;
  event.preventDefault();
  if (control.type !== "text") return control.click();
  control.focus();
  control.select();
});

/* After a click on one of these, Enter saves, and does not press the button again. */
for (const button of all("#all, #full")) button.addEventListener("click", ({ detail }) => detail && button.blur());
