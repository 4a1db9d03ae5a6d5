/* quiz.html: keeping answers in the browser, and writing them into the blank sheet. */
const byId = (id) => document.getElementById(id);
const sheet = byId("sheet");
const names = [...new Set(all("input[name], textarea[name]").map((input) => input.name))];
const labels = names.filter((name) => name !== "student");
const inputs = (name) => [...document.getElementsByName(name)];
const scales = JSON.parse(sheet.dataset.scales);

/* Many students share a numbered version, and may share a browser. So it opens blank, and its
   answers are kept under their owner's ID. The ID, and answers with none yet, stay in their tab. */
const isShared = names.includes("student");
let owner = "";
const isOwned = (name) => owner && name !== "student";
const storage = (name) => isShared && !isOwned(name) ? sessionStorage : localStorage;
/* A key for each box, so that two open tabs do not undo each other's work. */
const key = (name) => `statquiz:${sheet.dataset.paper}:${name}${isOwned(name) ? ":" + owner : ""}`;

const isArea = (name) => inputs(name)[0].type === "textarea";
const read = (name) => isArea(name) ? inputs(name)[0].value.trimEnd() : inputs(name)
  .filter((input) => input.type === "text" || input.checked)
  .map((input) => input.value).join(", ").replace(/[\s\x1c-\x1f\x85]+/g, " ").trim();

/* As in sheet.py, an answer is one line, or else stands between fences that it cannot close. */
function fenced(name) {
  const text = read(name);
  if (!isArea(name) || !text) return text;
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 3);
  const fence = "`".repeat(/`|[0-9][A-Za-z]/.test(text) ? longest + 1 : 3);
  return `${fence}\n${text}\n${fence}`;
}

function write(name, text) {
  for (const input of inputs(name)) {
    if (input.type.startsWith("text")) input.value = text;
    else input.checked = text.split(", ").includes(input.value);
  }
}

/* A screen reader would repeat unchanged text at every keystroke. */
function say(line, text) {
  if (line.textContent !== text) line.textContent = text;
}

const warnings = Object.keys(scales).map((label) => {
  const line = Object.assign(document.createElement("p"), { className: "warning screen" });
  line.setAttribute("role", "status");
  inputs(label)[0].parentNode.after(line);
  return [label, line];
});

function update() {
  sheet.value = sheet.defaultValue.replace(/^([^#\s]+): $/gm, (line, name) => line + fenced(name));
  for (const [label, line] of warnings) say(line, scaleWarning(scales[label], read(label)));
  const warned = warnings.filter(([, line]) => line.textContent).map(([label]) => label);
  const blank = labels.filter((label) => !read(label));
  say(byId("count"), `${labels.length - blank.length} of ${labels.length} answered.`
    + (blank.length && blank.length < labels.length ? ` Still blank: ${blank.join(", ")}.` : "")
    + (warned.length ? ` See the note under ${warned.join(", ")}.` : ""));
  byId("done").textContent = "";
}

function withStorage(action) {
  try {
    action();
  } catch {
    byId("unkept").hidden = false;
  }
  update();
}

const kept = (name) => storage(name).getItem(key(name));
const forget = (name) => storage(name).removeItem(key(name));
const keep = (name) => read(name) ? storage(name).setItem(key(name), read(name)) : forget(name);
const restore = (name) => write(name, kept(name) ?? "");

/* Take up the ID that is typed. What was kept under it comes back, but never over unsigned answers.
   An ID with nothing kept takes the boxes as they are, since it may only mend a typing slip. */
function changeOwner() {
  const former = owner;
  const id = isShared ? read("student").toLowerCase() : "";
  if (id === former) return;
  if (!former) labels.forEach(forget);
  owner = id;
  const isReturning = former && labels.some(kept);
  for (const label of labels) (read(label) && !isReturning ? keep : restore)(label);
}

/* A hall version with no ID cannot be credited to anyone. */
function signed() {
  if (!byId("student") || read("student")) return true;
  byId("done").textContent = "Type your student ID first, at the top of the page.";
  byId("student").setCustomValidity("Type your student ID first.");
  return byId("student").reportValidity();
}

addEventListener("input", ({ target }) => {
  target.setCustomValidity("");
  withStorage(() => keep(target.name));
});
byId("student")?.addEventListener("change", () => withStorage(changeOwner));
addEventListener("pagehide", () => withStorage(changeOwner));
addEventListener("beforeunload", (event) => {
  if (isShared && !read("student") && labels.some(read)) event.preventDefault();
});
addEventListener("storage", (event) => withStorage(() => names
  .filter((name) => key(name) === event.key && storage(name) === event.storageArea).forEach(restore)));
/* A page that comes back from the browser's history has missed what other tabs did. */
addEventListener("pageshow", (event) => {
  if (event.persisted && byId("unkept").hidden) withStorage(() => labels.forEach(restore));
});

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
  for (const name of names) write(name, "");
  withStorage(() => names.forEach(forget));
  owner = "";
};

sheet.readOnly = true;
withStorage(() => {
  if (isShared && performance.getEntriesByType("navigation")[0]?.type === "navigate") names.forEach(forget);
  names.forEach(restore);
  changeOwner();
});
