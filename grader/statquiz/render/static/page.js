/* Every page: copying data, clearing a choice and reaching long formulas by keyboard. */
"use strict";
const all = (selector) => [...document.querySelectorAll(selector)];

/* Where the clipboard is refused, `select` leaves the text ready to be copied by hand. */
async function copy(text, status, select) {
  try {
    await navigator.clipboard.writeText(text);
    status.textContent = "Copied.";
  } catch {
    select();
    status.textContent = "Selected: now copy it.";
  }
}

for (const button of all("[data-copy]")) {
  const values = button.closest(".data").querySelector(".values");
  button.onclick = () => copy(values.innerText.trim(), button.previousElementSibling,
    () => getSelection().selectAllChildren(values));
}
for (const button of all("[data-clear]")) {
  button.onclick = () => {
    const radios = document.getElementsByName(button.dataset.clear);
    for (const radio of radios) radio.checked = false;
    radios[0].dispatchEvent(new Event("input", { bubbles: true }));
  };
}
for (const button of all("button[hidden]")) button.hidden = false;
for (const box of all("p, ul, ol")) if (box.scrollWidth > box.clientWidth) box.tabIndex = 0;
