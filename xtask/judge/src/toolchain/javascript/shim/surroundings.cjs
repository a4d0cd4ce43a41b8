// The `process`, `console` and `require` of one run. They read its case and keep its prints, where
// the real ones would reach the server's pipes. They say that the system is Linux, as a site's is.
"use strict";

const { Console } = require("node:console");
const { EventEmitter } = require("node:events");
const fs = require("node:fs");
const { Readable, Writable } = require("node:stream");
const { Refusal } = require("./incident.cjs");

const realProcess = process;
const INPUT = String(process.env.KATA_INPUT);
const STDOUT = fs.openSync(String(process.env.KATA_STDOUT), "a");
const FILE_FUNCTIONS = /** @type {const} */ ([
  "appendFileSync",
  "createReadStream",
  "fstatSync",
  "openSync",
  "read",
  "readFile",
  "readFileSync",
  "readSync",
  "writeFileSync",
  "writeSync",
]);

class Surroundings {
  /** Set once a stdin program has called exit or has failed. Its later prints do not count. */
  isOver = false;
  /** @type {number | undefined} */
  #inputFile;
  /** @type {Readable | undefined} */
  #stdin;

  /**
   * @param {boolean} isFunction
   * @param {string} name The attempt's file.
   * @param {(code: number) => void} onExit
   */
  constructor(isFunction, name, onExit) {
    this.isFunction = isFunction;
    const [stdout, stderr] = [this.#writer(1, STDOUT), this.#writer(2, 2)];
    /** @type {(value: unknown) => PropertyDescriptor} */
    const field = (value) => ({ value, writable: true, configurable: true });
    /** @type {NodeJS.Process} */
    this.process = Object.create(realProcess, {
      ...Object.getOwnPropertyDescriptors(new EventEmitter()),
      stdin: { get: () => this.#stdinStream() },
      stdout: field(stdout),
      stderr: field(stderr),
      platform: field("linux"),
      argv: field([realProcess.execPath, name]),
      exitCode: field(undefined),
      exit: field((/** @type {unknown} */ code) => {
        onExit(Number(code ?? this.process.exitCode ?? 0));
        throw new Refusal({ "called-exit": { argument: String(code ?? "") } });
      }),
    });
    this.console = new Console({ stdout, stderr });
  }

  /**
   * @param {string} id
   * @returns {unknown}
   */
  require = (id) => {
    const name = id.replace(/^node:/, "");
    if (name === "process" || name === "console") return this[name];
    if (name === "fs") return this.#files();
    if (name === "os") return { ...require("node:os"), platform: () => "linux", EOL: "\n" };
    return require(id);
  };

  /** @returns {void} */
  close() {
    this.isOver = true;
    this.#stdin?.destroy();
    try {
      if (this.#inputFile !== undefined) fs.closeSync(this.#inputFile);
    } catch {
      // The attempt has closed it.
    }
  }

  /** @returns {object} */
  #files() {
    const files = Object.create(fs);
    for (const name of FILE_FUNCTIONS) {
      /** @type {(file: unknown, ...rest: unknown[]) => unknown} */
      files[name] = (file, ...rest) => Reflect.apply(fs[name], fs, [this.#file(file), ...rest]);
    }
    return files;
  }

  /**
   * @param {unknown} file A path or a descriptor.
   * @returns {unknown}
   */
  #file(file) {
    if (file === 1 || file === "/dev/stdout") return STDOUT;
    if (file === 0) return (this.#inputFile ??= fs.openSync(this.#input(), "r"));
    return typeof file === "string" && /^(\.?\/)?dev\/stdin$/.test(file) ? this.#input() : file;
  }

  /** @returns {string} */
  #input() {
    return this.isFunction ? require("node:os").devNull : INPUT;
  }

  /** @returns {Readable} */
  #stdinStream() {
    if (this.#stdin === undefined) {
      const bytes = fs.readFileSync(this.#input());
      this.#stdin = Object.assign(new Readable({ read() {} }), { fd: 0 });
      // In the pieces that Node reads a file in.
      for (let start = 0; start < bytes.length; start += 1 << 16) {
        this.#stdin.push(bytes.subarray(start, start + (1 << 16)));
      }
      this.#stdin.push(null);
    }
    return this.#stdin;
  }

  /**
   * @param {number} fd What the attempt knows it as.
   * @param {number} file
   * @returns {Writable}
   */
  #writer(fd, file) {
    /** @type {(chunk: Buffer, encoding: string, done: () => void) => void} */
    const write = (chunk, _encoding, done) => {
      if (!this.isOver) fs.writeSync(file, chunk);
      done();
    };
    return Object.assign(new Writable({ write }), { fd });
  }
}

module.exports = { Surroundings };
