// The placement's fit. The calibration page runs this file, and so does Calibration.java.
//
// Every length is in units of a car's box, from its centre. A car holds the shifts of Eqs. 1 and 2
// for a weight of one (sideways, downward); a mark is a car with a rectangle (x, y, width, height).
"use strict";

// A mark is about 0.03 of a box off, and a weight about 1 off its starting value. So marks that lie
// close together move the offset, and only marks far apart change a weight.
const PULL_TO_START = 0.03 * 0.03;

function mean(items, value) {
  return items.reduce((sum, item) => sum + value(item), 0) / items.length;
}

function clamp(value, low, high) {
  return Math.min(high, Math.max(low, value));
}

function tidy(value, low, high) {
  return Math.round(10000 * clamp(value, low, high)) / 10000;
}

// Ridge regression of one coordinate on its equation's shift.
function fitAxis(marks, shift, coordinate, startWeight, limits) {
  const meanShift = mean(marks, shift);
  const meanCoordinate = mean(marks, coordinate);
  const pull = PULL_TO_START / marks.length;
  const covariance = mean(marks, (mark) => (shift(mark) - meanShift) * coordinate(mark));
  const variance = mean(marks, (mark) => Math.pow(shift(mark) - meanShift, 2));
  const slope = (covariance + pull * startWeight) / (variance + pull);
  const weight = tidy(slope, -limits.weight, limits.weight);
  const offset = tidy(meanCoordinate - weight * meanShift, -limits.offset, limits.offset);
  return { weight: weight, offset: offset };
}

// The scene, as scene.json spells it, with its placement fitted to the marks.
function fit(start, marks, limits) {
  if (marks.length === 0) {
    return start;
  }
  const across = fitAxis(marks, (mark) => mark.sideways, (mark) => mark.x, start.alpha, limits);
  const down = fitAxis(marks, (mark) => mark.downward, (mark) => mark.y, start.beta, limits);
  return Object.assign({}, start, {
    alpha: across.weight,
    beta: down.weight,
    offset_x: across.offset,
    offset_y: down.offset,
    patch_width: tidy(mean(marks, (mark) => mark.width), limits.min_side, limits.max_side),
    patch_height: tidy(mean(marks, (mark) => mark.height), limits.min_side, limits.max_side),
  });
}

// The mark that the scene predicts for a car.
function predict(scene, car) {
  return Object.assign({}, car, {
    x: scene.alpha * car.sideways + scene.offset_x,
    y: scene.beta * car.downward + scene.offset_y,
    width: scene.patch_width,
    height: scene.patch_height,
  });
}
