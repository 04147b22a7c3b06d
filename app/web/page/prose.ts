import { button, make, picture } from "./dom.js";
import type { Paragraph, Portraits } from "./protocol.js";
import { say } from "./words.js";

/** So many paragraphs are set at first, and as many more each time that the reader asks. */
const batch = 300;

/** A face is shown where it is not the one that was shown last. */
export function typeset(paragraphs: Paragraph[], portraits: Portraits, lastFace: string | null = null): HTMLElement[] {
  return paragraphs.map(({ kind, text, starts_scene, face }) => {
    const element = make("p", starts_scene ? `${kind} scene` : kind, text);
    const portrait = face !== null && face !== lastFace && Object.hasOwn(portraits, face) ? portraits[face] : undefined;
    if (portrait) {
      element.prepend(picture("face", portrait));
      lastFace = face;
    }
    return element;
  });
}

/** The story so far. Only its last part is in the document, however long it grows. */
export class Prose {
  readonly #holder: HTMLElement;
  readonly #all: Paragraph[];
  readonly #earlier: HTMLButtonElement;
  portraits: Portraits = {};
  /** The place of the first that is set. */
  #first = 0;
  #elements: HTMLElement[] = [];

  constructor(holder: HTMLElement, all: Paragraph[]) {
    this.#holder = holder;
    this.#all = all;
    this.#earlier = button("quiet earlier", this.#showEarlier.bind(this), say("earlier"));
    this.#earlier.dataset.word = "earlier";
    this.#earlier.hidden = true;
    holder.append(this.#earlier);
  }

  /** Sets all after the first `kept`, and gives those that it has set. */
  update(kept: number): HTMLElement[] {
    const isAfresh = kept <= this.#first || this.#all.length - this.#first > batch * 4;
    const from = isAfresh ? Math.max(0, this.#all.length - batch) : kept;
    this.#first = isAfresh ? from : this.#first;
    this.#elements.splice(from - this.#first).forEach((element) => {
      element.remove();
    });
    const fresh = typeset(this.#all.slice(from), this.portraits, this.#all[from - 1]?.face);
    this.#elements.push(...fresh);
    this.#holder.append(...fresh);
    this.#earlier.hidden = this.#first === 0;
    return fresh.slice(Math.max(0, kept - from));
  }

  #showEarlier(): void {
    const from = Math.max(0, this.#first - batch);
    const older = typeset(this.#all.slice(from, this.#first), this.portraits);
    const seam = this.#elements[0];
    this.#elements = [...older, ...this.#elements];
    this.#first = from;
    this.#earlier.after(...older);
    this.#earlier.hidden = from === 0;
    seam?.scrollIntoView({ behavior: "instant", block: "center" });
  }
}

export function asPlainText(title: string, paragraphs: Paragraph[]): string {
  return `${[title, ...paragraphs.map(({ kind, text }) => (kind === "choice" ? `> ${text}` : text))].join("\n\n")}\n`;
}
