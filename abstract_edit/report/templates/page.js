"use strict";

function split(range) {
  const slider = range.closest(".slider");
  slider.style.setProperty("--split", `${range.value}%`);
}

// The range input serves the keyboard. A pointer may take hold anywhere on the picture, which a range does not allow on iOS.
function follow(event) {
  const slider = event.target.closest(".slider");
  if (!slider || event.buttons !== 1) return;
  if (event.type === "pointerdown") {
    slider.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch") return; // it may be the start of a scroll
  }
  const range = slider.querySelector("input");
  const { left, width } = slider.getBoundingClientRect();
  range.value = (100 * (event.clientX - left)) / width;
  split(range);
}

function show(standing) {
  for (const card of document.querySelectorAll(".card")) {
    card.hidden = standing !== "all" && card.dataset.standing !== standing;
  }
}

for (const picture of document.querySelectorAll(".slider .after")) {
  const slider = picture.parentElement;
  slider.style.setProperty("--shape", picture.getAttribute("width") / picture.getAttribute("height"));
  slider.classList.add("sized");
}

document.addEventListener("pointerdown", follow);
document.addEventListener("pointermove", follow);
document.addEventListener("input", ({ target }) => {
  if (target.type === "range") split(target);
  if (target.name === "show") show(target.value);
});
