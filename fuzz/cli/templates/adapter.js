// diff2048 engine -- node adapter.js

// `board` is rows of tiles, 0 for empty. `move` is "up", "down", "left" or "right".
// Return { board: rows }, and any of score (this move's) and moved; and for the board that you
// return, legal (a list of moves), over and won.
function play(board, move) {
  throw new Error("call your engine here");
}

// This import works in both CommonJS and an ES module.
import("node:readline").then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    const { board, move } = JSON.parse(line);
    console.log(JSON.stringify(await play(board, move)));
  }
});
