// The calibration page: marks by pointer and keyboard, the region, and saving. It follows fit.js.
const data = JSON.parse(document.body.dataset.calibration);
const cards = [...document.querySelectorAll(".card")];
const form = document.querySelector("form");
const view = document.querySelector("#view");
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP = 0.01;
const SMALLEST_REGION = 0.02;

const marks = new Map();
let region = data.scene.region;

function fitted() {
  return fit(data.scene, [...marks.values()], data.limits);
}

function shown(index) {
  return marks.get(index) ?? predict(fitted(), data.cars[index]);
}

function position(element, left, top, width, height) {
  for (const [side, share] of Object.entries({ left, top, width, height })) {
    element.style[side] = `${100 * share}%`;
  }
}

function draw() {
  cards.forEach((card, index) => {
    const { x, y, width, height } = shown(index);
    position(card.querySelector(".patch"), 0.5 + x - width / 2, 0.5 + y - height / 2, width, height);
    card.classList.toggle("marked", marks.has(index));
  });
  const scene = fitted();
  for (const output of document.querySelectorAll("output[name]")) {
    output.value = scene[output.name].toFixed(3);
  }
  document.querySelector("#count").value = marks.size;
  const [width, height] = data.frame;
  const [x0, y0, x1, y1] = region ?? [0, 0, width, height];
  position(view.querySelector("#region"), x0 / width, y0 / height, (x1 - x0) / width, (y1 - y0) / height);
  document.querySelector("#whole-view").disabled = region === null;
}

// Moves a mark, or with a corner of -1 or 1 its top left or bottom right corner alone.
function adjust(index, from, dx, dy, corner) {
  const side = (length) => clamp(length, data.limits.min_side, data.limits.max_side);
  const width = side(from.width + corner * dx);
  const height = side(from.height + corner * dy);
  const x = from.x + (corner ? (corner * (width - from.width)) / 2 : dx);
  const y = from.y + (corner ? (corner * (height - from.height)) / 2 : dy);
  marks.set(index, { ...from, x: clamp(x, -0.6, 0.6), y: clamp(y, -0.6, 0.6), width, height });
  draw();
}

// Calls back with the pointer's start and present place, as shares of the area.
function onDrag(element, area, begin) {
  const share = (event) => {
    const box = area.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  };
  element.addEventListener("pointerdown", (down) => {
    if (down.button === 0) {
      const move = begin(down);
      const start = share(down);
      element.setPointerCapture(down.pointerId);
      element.onpointermove = (event) => move(start, share(event));
    }
  });
  element.addEventListener("lostpointercapture", () => (element.onpointermove = null));
}

cards.forEach((card, index) => {
  const patch = card.querySelector(".patch");
  patch.style.backgroundImage = `url(${data.patch})`;
  onDrag(patch, card.querySelector(".car"), (down) => {
    const from = shown(index);
    const corner = Number(down.target.dataset.corner ?? 0);
    return ([x0, y0], [x1, y1]) => adjust(index, from, x1 - x0, y1 - y0, corner);
  });
  patch.addEventListener("keydown", (event) => {
    if (event.key in ARROWS) {
      event.preventDefault();
      const [dx, dy] = ARROWS[event.key];
      adjust(index, shown(index), KEY_STEP * dx, KEY_STEP * dy, event.shiftKey ? 1 : 0);
    }
  });
  card.querySelector("button").addEventListener("click", () => {
    marks.delete(index);
    draw();
  });
});

onDrag(view, view, () => (start, now) => {
  const [x0, y0] = start.map((share, axis) => clamp(Math.min(share, now[axis]), 0, 1));
  const [x1, y1] = start.map((share, axis) => clamp(Math.max(share, now[axis]), 0, 1));
  if (Math.min(x1 - x0, y1 - y0) >= SMALLEST_REGION) {
    region = [x0, y0, x1, y1].map((share, at) => Math.round(share * data.frame[at % 2]));
    draw();
  }
});

document.querySelector("#whole-view").addEventListener("click", () => {
  region = null;
  draw();
});

form.addEventListener("input", () => {
  const { min_aspect: least, max_aspect: most } = form.elements;
  most.setCustomValidity(least.valueAsNumber < most.valueAsNumber ? "" : "Must be above the least.");
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const scene = { ...fitted(), region, frame: region && data.frame };
  for (const input of form.querySelectorAll("input")) {
    scene[input.name] = input.valueAsNumber;
  }
  const link = document.createElement("a");
  link.href = `data:application/json,${encodeURIComponent(JSON.stringify(scene, null, 2) + "\n")}`;
  link.download = data.file;
  link.click();
});

draw();
