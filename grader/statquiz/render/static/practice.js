/* Practice: what is typed is saved and read, and a verdict goes once its answer is changed. */
{
  const form = document.querySelector("form");
  const typed = () => new URLSearchParams(new FormData(form));
  const total = document.getElementById("total") ?? {};
  /* The tab keeps what the server may not have yet. A browser may refuse to store anything. */
  const inTab = (use) => { try { return use(sessionStorage, location.pathname); } catch { return null; } };
  let timer, isUnsent = false, sent = Promise.resolve();

  const saveSoon = (delay) => {
    clearTimeout(timer);
    /* One at a time, so that an older draft never lands after a newer one. */
    timer = setTimeout(() => { sent = sent.then(save); }, delay);
  };
  const save = async () => {
    const body = typed();
    const reply = await fetch("draft", { method: "POST", body }).then((each) => each.json()).catch(() => null);
    document.getElementById("unsaved").textContent = reply ? "" : "Your answers cannot be saved just now. This tab keeps them.";
    if (!reply) return saveSoon(3000);
    if (`${body}` !== `${typed()}`) return;
    isUnsent = false;
    inTab((store, key) => store.removeItem(key));
    showReadings(reply.readings);
    for (const each of all("[data-verdict]")) each.hidden = reply.changed.includes(each.dataset.verdict);
    total.hidden = reply.changed.length > 0;
  };
  const changed = (name) => {
    for (const each of all("[data-verdict]")) each.hidden ||= each.dataset.verdict === name;
    total.hidden = isUnsent = true;
    inTab((store, key) => store.setItem(key, typed()));
    saveSoon(600);
  };

  form.addEventListener("input", ({ target }) => changed(target.name));
  form.addEventListener("submit", () => { clearTimeout(timer); isUnsent = false; });
  addEventListener("pagehide", () => isUnsent && navigator.sendBeacon("draft", typed()));

  const kept = inTab((store, key) => store.getItem(key));
  if (kept !== null) {
    const answers = new URLSearchParams(kept);
    for (const box of form.querySelectorAll("input, textarea")) {
      const [field, value] = /radio|checkbox/.test(box.type)
        ? ["checked", answers.getAll(box.name).includes(box.value)] : ["value", answers.get(box.name) ?? ""];
      if (box[field] === value) continue;
      box[field] = value;
      changed(box.name);
    }
    saveSoon(0);
  }
}
