/* The review queue: a key presses the button or follows the link that shows it. */
{
  const setting = document.querySelector("#keys input");
  const show = () => document.body.classList.toggle("keyed", setting.checked);
  try { setting.checked = localStorage.getItem("desk keys") !== "off"; } catch { /* Storage is refused. */ }
  setting.onchange = () => {
    show();
    try { localStorage.setItem("desk keys", setting.checked ? "on" : "off"); } catch { /* As above. */ }
  };
  setting.closest("p").hidden = false;
  show();

  /* An appeal has two forms, and its reply goes with whichever is sent. */
  const replies = all("[name=reply]");
  for (const box of replies) {
    box.oninput = () => replies.forEach((other) => { if (other !== box) other.value = box.value.replaceAll("\n", " "); });
  }

  /* A key that is held down must not settle the matters that come up after this one. */
  addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("input:not([type=checkbox]), textarea, select");
    if (!setting.checked || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    all("[data-key]").find((each) => each.dataset.key === event.key.toLowerCase())?.click();
  });
}
