// Loaded before a solution, for what BOJ's Linux has and this system lacks.
const fs = require("fs");

const isLinux = process.platform === "linux";
// Linux opens /dev/stdin anew each time. Elsewhere, the input's own file does the same.
const input = isLinux ? "/dev/stdin" : process.env.JUDGE_INPUT_FILE;
const lacking = ["./dev/stdin", "dev/stdin", ...(isLinux ? [] : ["/dev/stdin"])];

for (const [module, names] of [
  [fs, ["readFileSync", "readFile", "openSync", "open"]],
  [fs.promises, ["readFile", "open"]],
]) {
  for (const name of names) {
    const own = module[name];
    module[name] = (path, ...rest) => own(lacking.includes(path) ? input : path, ...rest);
  }
}

if (!isLinux) {
  // Node sets up this stream for the platform that it finds at the first use.
  void process.stderr;
  Object.defineProperty(process, "platform", { value: "linux" });
  Object.defineProperty(require("os"), "EOL", { value: "\n" });
}
