/* Whether single keys work at the desk. This browser keeps one setting for all its pages. */
const areKeysOn = () => document.body.classList.contains("keyed");
{
  const setting = document.querySelector("#keys input");
  const show = (isOn) => document.body.classList.toggle("keyed", isOn);
  show(true);
  try { show(localStorage.getItem("desk keys") !== "off"); } catch { /* Storage is refused. */ }
  if (setting) {
    setting.checked = areKeysOn();
    setting.onchange = () => {
      show(setting.checked);
      try { localStorage.setItem("desk keys", setting.checked ? "on" : "off"); } catch { /* As above. */ }
    };
    setting.closest("#keys").hidden = false;
  }
}
