/* The clock of a timed paper. It counts down from what the server last said, and never goes by the
   time of day on the device. It calls `onChange` when the time runs out or more is given, and `ask`
   when it needs the server's word. */
function keepClock(place, onChange, ask) {
  /* In milliseconds. Two clocks on one device that drift apart by JUMP have not both been running. */
  const WARNINGS = [[60000, "1 minute"], [300000, "5 minutes"]], JUMP = 2000, HIDDEN = "statquiz clock hidden";
  const digits = place.querySelector("[role=timer]"), notice = place.querySelector("[role=status]");
  const toggle = place.querySelector("button"), [visit] = performance.getEntriesByType("navigation");
  /* When the time is up, by the page's own stopwatch. A page from the browser's history may be old. */
  let zero = (visit?.responseStart || performance.now()) + 1000 * place.dataset.secondsLeft;
  let offset = Date.now() - performance.now(), slept = 0, jumps = 0, isSure = visit?.type !== "back_forward";
  let isUp = false, warning, timer;

  function written(milliseconds) {
    const seconds = Math.ceil(milliseconds / 1000), two = (n) => String(Math.floor(n) % 60).padStart(2, "0");
    const hours = Math.floor(seconds / 3600);
    return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
  }

  /* The stopwatch may stand still while the device sleeps. That looks just like someone setting the
     time of day, so it is only a reason to ask the server, and never one to lock the paper. */
  function hasJumped() {
    const jump = Date.now() - performance.now() - offset;
    offset += jump;
    if (Math.abs(jump) < JUMP) return false;
    [slept, isSure, jumps] = [Math.max(slept + jump, 0), false, jumps + 1];
    return true;
  }

  function draw() {
    const left = zero - performance.now(), guess = left - slept;
    if (toggle.dataset.hides) digits.textContent = "Clock hidden";
    else if (guess <= 0) digits.textContent = "Checking the time…";
    else digits.textContent = `${isSure ? "" : "About "}${written(guess)} left`;
    /* Only the notice is read out, and it is set once for each warning. */
    const due = left > 0 ? WARNINGS.find(([limit]) => left <= limit)?.[1] : undefined;
    if (due !== warning) notice.textContent = (warning = due) ? `Less than ${due} left.` : "";
    place.classList.toggle("short", Boolean(due));
    clearTimeout(timer);
    if (left > 0) timer = setTimeout(tick, Math.ceil(left % 1000) || 1000);
    if (isUp !== left <= 0) {
      isUp = !isUp;
      onChange();
    }
  }

  function tick() {
    if (hasJumped()) ask();
    draw();
  }

  function hide(isHidden) {
    toggle.dataset.hides = isHidden ? "yes" : "";
    toggle.textContent = isHidden ? "Show clock" : "Hide clock";
  }

  toggle.onclick = () => {
    hide(!toggle.dataset.hides);
    draw();
    try {
      localStorage.setItem(HIDDEN, toggle.dataset.hides);
    } catch {
      /* Then the choice lasts as long as the page. */
    }
  };
  try {
    hide(localStorage.getItem(HIDDEN));
  } catch {
    hide(false);
  }
  timer = setTimeout(tick);
  if (!isSure) setTimeout(ask);

  return {
    get isUp() { return isUp; },
    /* Call this as a request leaves, and what it gives with the server's reply. */
    asking() {
      hasJumped();
      const sent = performance.now(), jumpsBefore = jumps;
      return ({ secondsLeft, ends }) => {
        /* A reply that waited through a sleep is old news. */
        if (hasJumped() || jumps > jumpsBefore) return setTimeout(ask, 100);
        const before = zero, left = 1000 * secondsLeft;
        /* The server spoke at some moment between the two, so a slow reply does not move the clock. */
        zero = Math.min(Math.max(zero, sent + left), performance.now() + left);
        [slept, isSure] = [0, true];
        draw();
        const stated = document.getElementById("ends");
        if (stated.textContent !== ends && zero > before) notice.textContent = "You have been given more time.";
        stated.textContent = ends;
      };
    },
  };
}
