// Gives a solution what the judge's Linux does. On Unix it is preloaded. On Windows it is the main module:
// there --stack-size cannot grow the main thread's stack, but a worker gets the one that it asks for.
const fs = require("fs");
const modules = require("module");
const { Worker, isMainThread } = require("worker_threads");
const needsAWorker = require.main === module;

if (needsAWorker && isMainThread) {
  const options = { argv: process.argv.slice(2), resourceLimits: { stackSizeMb: 64 } };
  const worker = new Worker(__filename, options);
  worker.on("error", (error) => console.error(error));
  worker.on("exit", (code) => (process.exitCode = code));
  return;
}

// Many solutions read a local file, or split at \r\n, unless they are on Linux.
Object.defineProperty(process, "platform", { value: "linux" });
// The judge runs a program in the root folder, so `./dev/stdin` is stdin too.
const { readFile, readFileSync, openSync, createReadStream } = fs;
const readFileLater = fs.promises.readFile;
const isStdin = (file) => /^\.?\/?dev\/stdin$/.test(file);
fs.readFile = (file, ...more) => readFile(isStdin(file) ? 0 : file, ...more);
fs.readFileSync = (file, ...more) => readFileSync(isStdin(file) ? 0 : file, ...more);
fs.promises.readFile = async (file, ...more) => (isStdin(file) ? readFileSync(0, ...more) : readFileLater(file, ...more));
fs.openSync = (file, ...more) => (isStdin(file) ? 0 : openSync(file, ...more));
fs.createReadStream = (file, ...more) => (isStdin(file) ? process.stdin : createReadStream(file, ...more));
modules.syncBuiltinESMExports();

if (needsAWorker) {
  Object.defineProperty(process, "stdin", { value: createReadStream(null, { fd: 0, autoClose: false }) });
  // A worker's own streams may lose what was written just before process.exit().
  process.stdout.write = (text) => fs.writeFileSync(1, text) ?? true;
  process.stderr.write = (text) => fs.writeFileSync(2, text) ?? true;
  process.argv.splice(1, 1);
  modules.runMain();
}
