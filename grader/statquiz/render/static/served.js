/* Pages that talk to their server: how each answer is read, and waiting for code to be run. */
function showReadings(readings) {
  for (const line of all("[data-read]")) {
    const [isRead, text] = readings[line.dataset.read] ?? [true, ""];
    const shown = text && "named" in line.dataset ? `${line.dataset.read}: ${text}` : text;
    /* A screen reader would repeat every line that is set again. */
    if (line.textContent !== shown) line.textContent = shown;
    line.classList.toggle("trouble", !isRead);
  }
}

/* A page that waits for code asks less and less often, and is replaced when the wait is over. */
async function awaitCode(delay) {
  await new Promise((done) => setTimeout(done, delay));
  const isDone = await fetch(location.href)
    .then(async (reply) => reply.status < 429 && !/<p[^<>]* data-waiting>/.test(await reply.text()))
    .catch(() => false);
  if (isDone) location.reload();
  else awaitCode(Math.min(1.5 * delay, 15000));
}
if (document.querySelector("[data-waiting]")) awaitCode(1000);
