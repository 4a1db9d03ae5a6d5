/* quiz.html: keeping answers in the browser, and writing them into the blank sheet. */
const byId = (id) => document.getElementById(id);
const sheet = byId("sheet");
const names = [...new Set(all("input[name], textarea[name]").map((input) => input.name))];
const labels = names.filter((name) => name !== "student");
const inputs = (name) => [...document.getElementsByName(name)];
/* A key for each box, so that two open tabs do not undo each other's work. */
const key = (name) => `statquiz:${sheet.dataset.paper}:${name}`;

const isArea = (name) => inputs(name)[0].type === "textarea";
/* As in sheet.py, an answer is one line, or else stands between fences. */
const fenced = (name) => isArea(name) && read(name) ? "```\n" + read(name) + "\n```" : read(name);
const read = (name) => isArea(name) ? inputs(name)[0].value.trimEnd() : inputs(name)
  .filter((input) => input.type === "text" || input.checked)
  .map((input) => input.value).join(", ").replace(/[\s\x1c-\x1f\x85]+/g, " ").trim();

function write(name, text) {
  for (const input of inputs(name)) {
    if (input.type.startsWith("text")) input.value = text;
    else input.checked = text.split(", ").includes(input.value);
  }
}

function update() {
  sheet.value = sheet.defaultValue.replace(/^([^#\s]+): $/gm, (line, name) => line + fenced(name));
  const blank = labels.filter((label) => !read(label));
  const count = `${labels.length - blank.length} of ${labels.length} answered.`
    + (blank.length && blank.length < labels.length ? ` Still blank: ${blank.join(", ")}.` : "");
  /* A screen reader would repeat the count at every keystroke. */
  if (byId("count").textContent !== count) byId("count").textContent = count;
  byId("done").textContent = "";
}

function withStorage(action) {
  try {
    action(localStorage);
  } catch {
    byId("unkept").hidden = false;
  }
  update();
}

const keep = (name) => withStorage((storage) =>
  read(name) ? storage.setItem(key(name), read(name)) : storage.removeItem(key(name)));
const restore = (name) => withStorage((storage) => write(name, storage.getItem(key(name)) ?? ""));

/* A hall version with no ID cannot be credited to anyone. */
function signed() {
  if (!byId("student") || read("student")) return true;
  byId("done").textContent = "Type your student ID first, at the top of the page.";
  byId("student").setCustomValidity("Type your student ID first.");
  return byId("student").reportValidity();
}

addEventListener("input", ({ target }) => {
  target.setCustomValidity("");
  keep(target.name);
});
addEventListener("storage", (event) => names.filter((name) => key(name) === event.key).forEach(restore));

byId("save").onclick = () => {
  if (!signed()) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([sheet.value], { type: "text/plain;charset=utf-8" }));
  link.download = byId("save").dataset.file;
  link.click();
  byId("done").textContent = `Look for ${link.download} in your downloads, and hand in the newest one.`;
};
byId("copy").onclick = () => signed() && copy(sheet.value, byId("done"), () => {
  sheet.parentNode.open = true;
  sheet.focus();
  sheet.select();
});
byId("erase").onclick = () => {
  if (!confirm("Clear every answer on this paper?")) return;
  for (const name of names) {
    write(name, "");
    keep(name);
  }
};

sheet.readOnly = true;
names.forEach(restore);
