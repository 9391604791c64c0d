// The page works without this. It adds the copy buttons, and arrow keys that need no click first.
for (const button of document.querySelectorAll("button")) {
  button.hidden = !navigator.clipboard;
  button.onclick = () => navigator.clipboard.writeText(button.previousElementSibling.textContent);
}
addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const isOnScreen = (steps) => steps.getBoundingClientRect().bottom > 0;
  const steps = event.target.closest?.(".steps") ?? [...document.querySelectorAll(".steps")].find(isOnScreen);
  if (!step || !steps || event.altKey) return;
  const inputs = [...steps.querySelectorAll("input")];
  const next = inputs[inputs.findIndex((input) => input.checked) + step];
  if (next) next.checked = true;
  event.preventDefault();
});
