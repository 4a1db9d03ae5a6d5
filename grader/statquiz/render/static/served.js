/* Sends the form as it is typed, and shows how the server reads each answer. */
const form = document.querySelector("form:has([data-read])");
let timer, sent = Promise.resolve();

async function send() {
  const status = document.getElementById("done") ?? {};
  try {
    const reply = await fetch("draft", { method: "POST", body: new URLSearchParams(new FormData(form)) });
    const readings = await reply.json();
    for (const line of all("[data-read]")) {
      const [isRead, text] = readings[line.dataset.read] ?? [true, ""];
      const shown = text && "named" in line.dataset ? `${line.dataset.read}: ${text}` : text;
      /* A screen reader would repeat every line that is set again. */
      if (line.textContent !== shown) line.textContent = shown;
      line.classList.toggle("trouble", !isRead);
    }
    status.textContent = "Draft saved.";
  } catch {
    status.textContent = "The draft could not be saved. Keep this page open, and check your connection.";
  }
}

form?.addEventListener("input", ({ target }) => {
  target.closest(".work").querySelectorAll(".result").forEach((old) => old.classList.add("stale"));
  clearTimeout(timer);
  /* One at a time, so that an older draft never lands after a newer one. */
  timer = setTimeout(() => { timer = 0; sent = sent.then(send); }, 600);
});
form?.addEventListener("submit", () => { clearTimeout(timer); timer = 0; });
/* What was typed in the last moment before the page closes. */
addEventListener("pagehide", () => timer && navigator.sendBeacon("draft", new URLSearchParams(new FormData(form))));
