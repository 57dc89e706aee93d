/** @param {import("./view.js").Frame} frame */
export function openReview(frame) {
  frame.send("review");
}
