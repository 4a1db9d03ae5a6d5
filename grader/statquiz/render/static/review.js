/* The review queue: a key presses the button or follows the link that shows it. */
{
  /* An appeal has two forms, and its reply goes with whichever is sent. */
  const replies = all("[name=reply]");
  for (const box of replies) {
    box.oninput = () => replies.forEach((other) => { if (other !== box) other.value = box.value.replaceAll("\n", " "); });
  }

  /* A key that is held down must not settle the matters that come up after this one. */
  addEventListener("keydown", (event) => {
    const isTyping = event.target.matches("input:not([type=checkbox]), textarea, select");
    if (!areKeysOn() || isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    all("[data-key]").find((each) => each.dataset.key === event.key.toLowerCase())?.click();
  });
}
