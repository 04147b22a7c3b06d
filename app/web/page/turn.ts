import { button, find, make, part } from "./dom.js";
import type { Spread } from "./protocol.js";
import { say } from "./words.js";

export interface Moves {
  pick(entry: number): void;
  type(line: string): void;
  leaveWords(): void;
  readOn(): void;
}

/** How long a digit waits for another, in a menu that has both 1 and 12. */
const digitPause = 700;

/** What the reader can do next: a menu, a line to type on, or a page to turn. */
export class Turn {
  readonly #moves: Moves;
  readonly #prompt = part("prompt");
  readonly #menu = part("menu");
  readonly #form = find("command", HTMLFormElement);
  readonly #line = find("line", HTMLInputElement);
  readonly #others = part("others");
  readonly #typed: string[] = [];
  #recalled = 0;
  #spread: Spread | null = null;
  #digits = "";
  #timer = 0;

  constructor(moves: Moves) {
    this.#moves = moves;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    this.#line.addEventListener("keydown", this.#recall.bind(this));
    addEventListener("keydown", this.#press.bind(this));
  }

  /** `offers` are buttons for when there is no question. */
  show(spread: Spread, offers: HTMLElement[]): void {
    this.#spread = spread;
    this.#prompt.textContent = spread.prompt;
    this.#prompt.hidden = spread.menu.length === 0;
    this.#menu.replaceChildren(
      ...spread.menu.map(({ label, detail }, entry) => {
        const text = make("span", "label", label, ...(detail ? [" ", make("small", "", detail)] : []));
        const choose = this.#moves.pick.bind(this.#moves, entry);
        return make("li", "", button("", choose, make("span", "number", String(entry + 1)), " ", text));
      }),
    );
    this.#menu.hidden = spread.menu.length === 0;
    this.#form.hidden = !spread.takes_command;
    this.#others.replaceChildren(
      ...(spread.is_among_words ? [button("quiet", this.#moves.leaveWords.bind(this.#moves), say("back"))] : []),
      ...(spread.state === "reading" ? [button("main", this.#moves.readOn.bind(this.#moves), say("read_on"))] : []),
      ...offers,
    );
  }

  /** `isTyping` keeps the reader on the line, where a phone would otherwise not be made to show its keyboard. */
  focus(isTyping: boolean): void {
    const wantsLine = !this.#form.hidden && (isTyping || (this.#menu.hidden && matchMedia("(pointer: fine)").matches));
    const target = wantsLine ? this.#line : this.#menu.hidden ? this.#others.querySelector("button") : this.#prompt;
    target?.focus({ preventScroll: true });
  }

  #submit(): void {
    const line = this.#line.value.trim();
    this.#line.value = "";
    if (/^\d+$/.test(line) && this.#spread?.menu[Number(line) - 1]) {
      this.#moves.pick(Number(line) - 1);
    } else if (line) {
      this.#recalled = this.#typed.push(line);
      this.#moves.type(line);
    }
  }

  #recall(event: KeyboardEvent): void {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (step) {
      event.preventDefault();
      this.#recalled = Math.min(Math.max(this.#recalled + step, 0), this.#typed.length);
      this.#line.value = this.#typed[this.#recalled] ?? "";
    }
  }

  #press(event: KeyboardEvent): void {
    const isElsewhere = event.target instanceof HTMLInputElement || document.querySelector("dialog[open]") !== null;
    if (!this.#spread || isElsewhere || event.ctrlKey || event.metaKey || event.altKey || event.repeat) {
      return;
    }
    if (event.key === "Escape" && this.#spread.is_among_words) {
      this.#moves.leaveWords();
    } else if (/^\d$/.test(event.key)) {
      clearTimeout(this.#timer);
      this.#digits += event.key;
      if (Number(this.#digits) * 10 > this.#spread.menu.length) {
        this.#pickByDigits();
      } else {
        this.#timer = window.setTimeout(this.#pickByDigits.bind(this), digitPause);
      }
    }
  }

  #pickByDigits(): void {
    const entry = Number(this.#digits) - 1;
    this.#digits = "";
    if (this.#spread?.menu[entry]) {
      this.#moves.pick(entry);
    }
  }
}
