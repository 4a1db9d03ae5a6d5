/* In a code box, Tab indents once the student has clicked or typed there. Someone who is only
   passing through by keyboard is not stopped, and Escape lets the next Tab leave. */
for (const box of all("textarea[data-code]")) {
  const hint = Object.assign(document.createElement("p"), {
    id: `keys-${box.name}`, className: "how screen", textContent: "Tab indents. To move on, press Escape and then Tab.",
  });
  box.after(hint);
  box.setAttribute("aria-describedby", `${box.getAttribute("aria-describedby")} ${hint.id}`);
  let isEditing = false;
  for (const name of ["input", "click"]) box.addEventListener(name, () => { isEditing = true; });
  box.addEventListener("blur", () => { isEditing = document.activeElement === box && isEditing; });
  box.addEventListener("keydown", (event) => {
    if (event.key === "Escape") isEditing = false;
    else if (/^(Arrow|Home|End)/.test(event.key)) isEditing = true;
    if (event.key !== "Tab" || !isEditing || box.readOnly || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { selectionStart: start, selectionEnd: end, value } = box;
    const from = start === end ? start : value.slice(0, start).lastIndexOf("\n") + 1;
    const text = start === end ? "    " : value.slice(from, end).replace(/^(?=.)/gm, "    ");
    box.setSelectionRange(from, end);
    /* Unlike setting the value, this can be undone and counts as typing. */
    document.execCommand("insertText", false, text);
    if (start !== end) box.setSelectionRange(from, from + text.length);
  });
}
