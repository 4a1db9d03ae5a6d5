/* Saves an online paper box by box. An edit is kept on the device from the keystroke until the
   server says that it has it. storage/drafts.py explains the clocks by which edits are merged. */
function keepDraft(form) {
  /* In milliseconds. LONGEST_WAIT is within the grace that follows a deadline. */
  const PAUSE = 600, LONGEST_WAIT = 3000, SLOW = 3000, GIVE_UP = 10000, REFRESH = 15000;
  const { paper, shown: shownField } = form.elements;
  const status = document.getElementById("done"), bar = status.parentElement;
  const isOpen = form.dataset.draft === "open";
  const me = crypto.getRandomValues(new Uint32Array(2)).reduce((id, n) => id + n.toString(36), "");
  const prefix = `statquiz draft ${paper.value.split(" ")[0]} `;
  /* For each label, the [text, writer, clock] that its box shows. */
  const shown = JSON.parse(shownField.value);
  /* Edits that the server has not confirmed, by their key in localStorage. */
  const pending = new Map(), dismissed = new Set(), clashHtml = {};
  let problem = "", isOnDevice = true, isLeaving = false, isHandingIn = false, isNotHandedIn = false;
  let timer, waitingSince = 0, failures = 0, arrivals = 0, serial = 0, running = null;
  /* On a timed paper: its clock, and what the server last said with the time. */
  const clockPlace = form.querySelector(".clock"), timing = clockPlace && keepClock(clockPlace, clockChanged, save);
  let lastWord = null, isOver = false;

  const PROBLEMS = {
    away: "The server cannot be reached. Trying again.",
    slow: "The server is slow to answer. Still trying.",
    400: "The server could not read your changes. Copy them, and tell your instructor.",
    403: "This quiz is not open.",
    404: "This link no longer works. Ask your instructor for your new one.",
    413: "An answer is too long. Shorten it.",
  };

  const controls = (label) => [...form.elements].filter((each) => each.name === label);
  const isOption = (control) => control.type === "radio" || control.type === "checkbox";
  const textOf = (label) => controls(label).filter((c) => !isOption(c) || c.checked).map((c) => c.value).join(", ");
  const isPending = (label) => [...pending.values()].some((edit) => edit.label === label);
  const link = (href, textContent) => Object.assign(document.createElement("a"), { href, textContent });

  function put(label, text) {
    for (const control of controls(label)) {
      if (isOption(control)) control.checked = text.split(/[ ,]+/).includes(control.value);
      else if (control.value !== text) control.value = text;
    }
  }

  function lock(isLocked) {
    form.toggleAttribute("data-locked", isLocked);
    for (const control of form.elements) {
      if (control.matches("[type=text], textarea")) control.readOnly = isLocked;
      else if (isOption(control) || control.matches("button[name], [data-clear]")) control.disabled = isLocked;
    }
  }

  /* A page with nothing to send asks nothing at zero, since a whole class gets there at once. */
  function clockChanged() {
    lock(timing.isUp);
    if (timing.isUp && pending.size) {
      /* A request under way lacks the last keystrokes, and may outlast the grace. */
      if (running) sendLast();
      else save();
    }
    tell();
  }

  /* The state and the words of the bar once the time is up. */
  function ending() {
    if (pending.size && !problem) return ["saving", ["Time is up. Saving your last changes…"]];
    if (pending.size) {
      const kept = isOnDevice ? "They are kept on this device." : "Copy them.";
      return ["unsaved", [`Time is up, and your last changes have not reached the server. ${kept} Keep this page open, and tell your instructor.`]];
    }
    if (lastWord?.isAllInTime === false) return ["unsaved", ["Time is up, and some changes came too late. ", link("./", "See what counts"), "."]];
    const hasWork = lastWord?.hasWork ?? "hasWork" in clockPlace.dataset;
    const outcome = hasWork ? "What you handed in counts. Changes made after that do not."
      : Object.values(shown).some(([text]) => text) ? "Your answers are saved, and they count." : "No answer was typed on this page.";
    return ["over", [`Time is up. ${outcome}`, ...isOver ? [" ", link("./", "See what counts"), "."] : []]];
  }

  function tell() {
    const clashes = all("[data-clash]").filter((each) => each.firstElementChild).map((each) => each.dataset.clash);
    let state = "unsaved", words;
    if (problem === 409) words = ["Your paper has changed. ", link("./", "Open it again"), "."];
    else if (timing?.isUp && !isHandingIn) [state, words] = ending();
    else if (problem) {
      const kept = isOnDevice ? "Not saved yet, but kept on this device." : "Not saved. Keep this page open.";
      words = [`${isNotHandedIn ? "Not handed in. " : ""}${pending.size ? `${kept} ` : ""}${PROBLEMS[problem]}`];
    } else if (isHandingIn) [state, words] = ["saving", ["Handing in…"]];
    else if (pending.size) [state, words] = ["saving", ["Saving…"]];
    else if (isNotHandedIn) words = ["Draft saved, but not handed in. Press Hand in again."];
    else [state, words] = ["saved", [Object.keys(shown).length ? "Draft saved." : "Your answers are saved as you type."]];
    if (clashes.length && !timing?.isUp) {
      words.push(" Choose between two answers to");
      clashes.forEach((label, n) => words.push(n ? ", " : " ", link(`#part-${label.split(".")[0]}`, label)));
      words.push(".");
      if (state !== "unsaved") state = "clash";
    }
    bar.dataset.state = state;
    bar.hidden = !isOpen && !pending.size;
    if (status.textContent !== words.map((each) => each.textContent ?? each).join("")) status.replaceChildren(...words);
  }

  function edited(label) {
    const text = textOf(label), clock = { ...shown[label]?.[2], [me]: ++serial };
    const edit = { label, text, writer: me, clock, time: Date.now() }, key = `${prefix}${label} ${me}`;
    shown[label] = [text, me, clock];
    pending.set(key, edit);
    try {
      localStorage.setItem(key, JSON.stringify(edit));
    } catch {
      isOnDevice = false;
    }
    waitingSince ||= Date.now();
    saveIn(Math.min(PAUSE, waitingSince + LONGEST_WAIT - Date.now()));
    tell();
  }

  /* Takes up what any tab on this device left unsent. Sending an edit twice does no harm. */
  function recover() {
    let keys = [];
    try {
      keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    } catch {
      isOnDevice = false;
    }
    const found = keys.flatMap((key) => {
      try {
        const edit = JSON.parse(localStorage.getItem(key));
        return edit.clock[edit.writer] && edit.writer !== me ? [[key, edit]] : [];
      } catch {
        return [];
      }
    });
    for (const [key, edit] of found.sort((a, b) => a[1].time - b[1].time)) {
      const { label, text, writer, clock } = edit;
      pending.set(key, edit);
      if (clock[writer] <= (shown[label]?.[2][writer] ?? 0) || pending.has(`${prefix}${label} ${me}`)) continue;
      shown[label] = [text, writer, clock];
      put(label, text);
    }
  }

  function forget(key, edit) {
    if (pending.get(key) === edit) pending.delete(key);
    try {
      const stored = JSON.parse(localStorage.getItem(key));
      if (stored.clock[edit.writer] <= edit.clock[edit.writer]) localStorage.removeItem(key);
    } catch {
      /* Another tab has removed it, or it could not be stored. */
    }
  }

  function message() {
    const edits = [...pending.values()].map(({ label, text, writer, clock, time }) =>
      [label, text.toWellFormed?.() ?? text, writer, clock, Math.max(Date.now() - time, 0) / 1000]);
    const rivals = [...dismissed].map((each) => ["dismiss", each]);
    return new URLSearchParams([["paper", paper.value], ["edits", JSON.stringify(edits)], ...rivals]);
  }

  function show({ boxes, readings, clashes }) {
    for (const [label, box] of Object.entries(boxes)) {
      if (isPending(label)) continue;
      /* The server tidies text, so a box that holds this very edit is left as it was typed. */
      const [text, writer, clock] = box, [, ownWriter, ownClock] = shown[label] ?? [];
      const isOwn = writer === ownWriter && clock[writer] === ownClock[writer];
      if (!isOwn && textOf(label) !== text) {
        put(label, text);
        arrivals++;
      }
      shown[label] = box;
    }
    showReadings(readings);
    for (const place of all("[data-clash]")) {
      const label = place.dataset.clash, html = clashes[label] ?? "";
      if (clashHtml[label] !== html) place.innerHTML = clashHtml[label] = html;
    }
  }

  /* One exchange with the server. Gives the status of its reply, or 0 if none came. */
  async function exchange() {
    const sent = [...pending], rivals = [...dismissed], abort = new AbortController();
    const alarms = [setTimeout(() => abort.abort(), GIVE_UP), setTimeout(() => { problem ||= "slow"; tell(); }, SLOW)];
    const setClock = timing?.asking();
    let code = 0, delay = REFRESH;
    waitingSince = 0;
    try {
      const reply = await fetch("draft", { method: "POST", body: message(), signal: abort.signal });
      if (!reply.ok) throw (code = reply.status);
      /* A network's sign-in page also answers 200, so only the draft itself proves a save. */
      const draft = await reply.json();
      if (!draft.boxes) throw code;
      [code, problem, failures] = [200, "", 0];
      for (const [key, edit] of sent) forget(key, edit);
      for (const each of rivals) dismissed.delete(each);
      if (isOpen) show(draft);
      if (timing && (lastWord = draft.clock)) setClock(lastWord);
      /* Running out of time needs no new page, unless some of the boxes do not count. */
      isOver = draft.isClosed && timing?.isUp && lastWord?.isAllInTime;
      if (timing?.isUp) lock(true);
      if (pending.size || dismissed.size) delay = timing?.isUp ? 0 : PAUSE;
      else if (!isOpen || (draft.isClosed && !isOver && !isHandingIn)) location.reload();
      else if (Boolean(timing) !== Boolean(draft.clock) && !isHandingIn) location.reload();
    } catch {
      problem = code === 409 || PROBLEMS[code] ? code : "away";
      /* The random share keeps a whole class from coming back at the same instant. */
      const soon = timing?.isUp ? 2000 : 4000;
      const longest = pending.size && code !== 404 && code !== 409 ? soon : REFRESH;
      delay = Math.min(500 * 2 ** failures++, longest) * (0.5 + Math.random() / 2);
    }
    alarms.forEach(clearTimeout);
    saveIn(delay);
    tell();
    return code;
  }

  function save() {
    return running ??= exchange().finally(() => { running = null; });
  }

  function saveIn(delay) {
    clearTimeout(timer);
    /* A tab that nobody is looking at asks for no news. */
    timer = setTimeout(() => (pending.size || !document.hidden) && save(), delay);
  }

  /* The page is left only when the server has just answered, so a failure cannot take it away. */
  async function handIn() {
    if (isHandingIn) return;
    const before = arrivals;
    [isHandingIn, isNotHandedIn] = [true, false];
    tell();
    await running;
    const code = await save();
    isLeaving = [200, 409, 429].includes(code);
    [isHandingIn, isNotHandedIn] = [isLeaving, !isLeaving];
    tell();
    if (!isLeaving) return;
    /* Boxes with unconfirmed edits are posted as changes to what the server last said. */
    const known = Object.entries(shown).map(([label, [, writer, clock]]) =>
      [label, [isPending(label) ? "\0" : textOf(label), writer, clock]]);
    shownField.value = JSON.stringify(Object.fromEntries(known));
    const action = Object.assign(document.createElement("input"), {
      type: "hidden", name: "action", value: arrivals > before ? "check" : "submit",
    });
    form.append(action);
    /* A disabled option would be posted as one that was cleared. */
    lock(false);
    form.submit();
    lock(Boolean(timing?.isUp));
    action.remove();
    /* Still here: the student has stopped the request, or it hangs. */
    setTimeout(() => { [isLeaving, isHandingIn, isNotHandedIn] = [false, false, true]; tell(); }, 3 * GIVE_UP);
  }

  form.addEventListener("input", ({ target }) => edited(target.name));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const { name, value } = event.submitter ?? {};
    if (value === "submit") return handIn();
    if (name === "take" || name === "dismiss") {
      const [label, text] = JSON.parse(value);
      if (name === "dismiss") dismissed.add(value);
      else {
        put(label, text);
        edited(label);
      }
      controls(label)[0].focus();
    }
    save();
  });
  addEventListener("beforeunload", (event) => isOpen && pending.size && !isLeaving && problem !== 409 && event.preventDefault());
  /* A phone may end a hidden page with no further word. */
  const sendLast = () => pending.size && navigator.sendBeacon("draft", message());
  addEventListener("pagehide", sendLast);
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  if (isOpen) {
    document.addEventListener("visibilitychange", () => document.hidden ? sendLast() : save());
    for (const name of ["online", "focus"]) addEventListener(name, () => { recover(); save(); });
    /* What was typed before this script had loaded is an edit too. */
    const isChanged = (c) => isOption(c) ? c.checked !== c.defaultChecked : c.value !== c.defaultValue;
    for (const { dataset } of all("[data-clash]")) if (controls(dataset.clash).some(isChanged)) edited(dataset.clash);
  }
  recover();
  tell();
  if (pending.size) save();
  else if (isOpen) saveIn(REFRESH);
}
all("form[data-draft]").forEach(keepDraft);
