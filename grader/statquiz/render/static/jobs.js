/* The bank counts what is ticked, and a form with no time zone takes the browser's. */
for (const line of all("[data-picked]")) {
  const count = () => { line.textContent = `${new FormData(line.closest("form")).getAll("pick").length} picked`; };
  line.closest("form").addEventListener("change", count);
}
for (const zone of all("select[name=zone]").filter((each) => !each.value)) {
  zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/* A file that is too large is refused here, before a long wait for the server to say so. */
for (const input of all("input[data-megabytes]")) {
  input.addEventListener("change", () => {
    const size = [...input.files].reduce((sum, file) => sum + file.size, 0) / 2 ** 20;
    const limit = input.dataset.megabytes;
    input.setCustomValidity(size > limit ? `This is ${Math.ceil(size)} MB, and the limit is ${limit} MB.` : "");
  });
}
