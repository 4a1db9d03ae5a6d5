/* Every page: copying data, clearing a choice, printing answers and fitting long formulas. */
"use strict";
/* A busy Chromium can run this before it has taken note of the page. Storage that is opened so early
   is empty, and drops all that is written to it, with no error. Asking for cookies waits for it. */
try { void document.cookie; } catch { /* Then storage is refused too, and the page says so. */ }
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

addEventListener("beforeprint", () => {
  for (const old of all(".filled")) old.remove();
  for (const box of all("input[type=text], textarea").filter((box) => box.value.trim())) {
    const className = box.type === "text" ? "print filled" : "print filled typed";
    box.after(Object.assign(document.createElement("span"), { className, textContent: box.value }));
  }
});

/* Browsers do not wrap math. A formula too wide for its line is cut into several, which do wrap:
   at its wide spaces, else before its relations, else at its sums, and so on; inside brackets last. */
const CUTS = [/^$/, /^[=≈≠<>≤≥⇒⟹⇔→]$/, /^[+−±]$/, /^[×⋅·÷/]$/, /^[,;]$/, /./];
const SMALLEST_MATH = 0.7;
const mathElement = (tag) => document.createElementNS("http://www.w3.org/1998/Math/MathML", tag);
const isGroup = (node) => node.localName === "mrow" && !node.attributes.length;
const terms = (node) => node.children.length === 1 && isGroup(node.children[0])
  ? terms(node.children[0]) : [...node.children];

/* Whether to cut between two terms. Not after an opening bracket or a sign, nor inside 1,000. */
function isCut(before, term, rule) {
  if (before.localName === "mspace") return parseFloat(before.getAttribute("width")) >= 1;
  if (before.localName === "mo" && /^[,;]$/.test(before.textContent)) {
    return rule.test(before.textContent) && !before.hasAttribute("rspace");
  }
  if (before.localName === "mo" && !/^[)\]}|!]$/.test(before.textContent)) return false;
  return term.localName === "mo" && /^[^,;.!)\]}\u2061-\u2064]$/.test(term.textContent)
    && rule.test(term.textContent);
}

/* The terms of each piece, or none if the formula cannot be cut. Aligned rows come apart first. */
function pieces(math) {
  const row = terms(math);
  if (row.length === 1 && row[0].localName === "mtable") {
    const lines = [...row[0].children].map((line) => [...line.children]);
    const isAligned = lines.every((cells) => cells.length < 2 || /^[=≈≠<>≤≥+−]/.test(cells[1].textContent));
    return isAligned ? lines.map((cells) => cells.flatMap(terms)) : [];
  }
  let depth = 0;
  const depths = row.map(({ textContent }) => {
    const before = depth;
    depth += textContent.split(/[([{]/).length - textContent.split(/[)\]}]/).length;
    return before;
  });
  for (const deepest of [0, Infinity]) for (const rule of CUTS) {
    /* A piece that `fit` began with an empty name must not be cut after that name again. */
    const starts = [...row.keys()].filter((at) => at !== 1 || row[0].textContent)
      .filter((at) => !at || (depths[at] <= deepest && isCut(row[at - 1], row[at], rule)));
    if (starts.length > 1) return starts.map((start, at) => row.slice(start, starts[at + 1]));
  }
  return [];
}

/* A line may break after any formula, so the punctuation that follows one is moved inside it. */
function takePunctuation(math) {
  const next = math.nextSibling;
  const [signs] = next?.data?.match(/^[.,;:?!)]+(?=\s|$)/) ?? [];
  const last = terms(math).at(-1);
  if (!signs || !last || last.localName === "mtable") return;
  const text = mathElement("mtext");
  text.textContent = signs;
  text.style.fontFamily = getComputedStyle(math.parentNode).fontFamily;
  next.deleteData(0, signs.length);
  last.after(text);
}

function fit(math) {
  const box = math.closest(".scroll, p, li, dd, .option span, .ask");
  if (!box?.clientWidth || math.closest("table")) return;
  math.style.fontSize = "";
  const right = Math.max(...[...math.children].map((term) => term.getBoundingClientRect().right));
  const width = right - math.getBoundingClientRect().left;
  const room = box.clientWidth;
  if (width <= room + 1) return;
  const isRows = terms(math)[0]?.localName === "mtable";
  const isBlock = math.getAttribute("display") === "block";
  const cut = pieces(math).map((row, at) => {
    const piece = mathElement("math");
    piece.setAttribute("displaystyle", isBlock || isRows || math.getAttribute("displaystyle") === "true");
    /* After an empty name, a leading sign is spaced as it was in the middle of the formula. */
    if (at && row[0]?.localName === "mo") piece.append(mathElement("mi"));
    piece.append(...row);
    return piece;
  });
  if (!cut.length) {
    math.style.fontSize = `${1.05 * Math.max(SMALLEST_MATH, 0.98 * room / width)}em`;
    return;
  }
  if (isBlock) box.classList.add("wrapped");
  const gap = () => document.createElement(isRows ? "br" : "wbr");
  math.replaceWith(...cut.flatMap((piece, at) => at ? [gap(), piece] : [piece]));
  cut.forEach(fit);
}

/* What is still too wide, such as a table, scrolls. It says so, and a keyboard can reach it. */
function fitAll() {
  all("math").forEach(takePunctuation);
  all("math").forEach(fit);
  for (const box of all(".scroll, :is(p, ul, ol, .option span, dd):has(math)")) {
    const isCutOff = box.scrollWidth > box.clientWidth + 1;
    box.classList.toggle("cut-off", isCutOff);
    if (isCutOff) box.tabIndex = 0;
  }
}
/* The page changes size when a phone is turned or a solution is opened. */
new ResizeObserver(() => requestAnimationFrame(() => document.fonts.ready.then(fitAll))).observe(document.body);
