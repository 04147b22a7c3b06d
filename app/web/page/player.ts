import { button, download, find, part } from "./dom.js";
import type { Engine } from "./engine.js";
import { Games } from "./games.js";
import { setHindsight } from "./hindsight.js";
import { setJournal } from "./journal.js";
import { asPlainText, Prose } from "./prose.js";
import type { Edition, Spread } from "./protocol.js";
import { Reading, type Move, type Reader } from "./reading.js";
import { Shelf } from "./shelf.js";
import { describeSurroundings } from "./surroundings.js";
import { Turn } from "./turn.js";
import { say } from "./words.js";

/** Joins the parts of the page to a reading. */
export class Player implements Reader {
  readonly #edition: Edition;
  readonly #engine: Engine;
  readonly #reading: Reading;
  readonly #prose: Prose;
  readonly #turn: Turn;
  readonly #fileName: string;
  #work: Promise<void> = Promise.resolve();
  #pending = 0;
  /** How many spreads have been shown. A choice counts only for the one on which it was made. */
  #shown = 0;

  constructor(edition: Edition, engine: Engine) {
    const shelf = new Shelf(edition);
    const reading = new Reading(edition, engine, shelf, this);
    this.#edition = edition;
    this.#engine = engine;
    this.#reading = reading;
    this.#fileName = edition.title.replace(/[^\p{L}\p{N}]+/gu, " ").trim() || "story";
    this.#prose = new Prose(part("story"), reading.paragraphs);
    this.#turn = new Turn({
      pick: (entry) => {
        this.#runOnce(() => reading.move("pick", entry));
      },
      type: (line) => {
        this.#run(() => reading.move("type", line));
      },
      leaveWords: this.#runOnce.bind(this, () => reading.move("leave_words", null)),
      readOn: this.#runOnce.bind(this, () => reading.move("read_on", null)),
    });
    const games = new Games(reading, shelf, this.#fileName, this.#run.bind(this));
    const commands: Record<string, () => Promise<void>> = {
      undo: () => reading.move("undo", null),
      "open-journal": this.#openJournal.bind(this),
      "open-games": games.open.bind(games),
      "take-scenario": async () => {
        download(`${this.#fileName}.scenario.json`, await engine.call("scenario", null));
      },
    };
    for (const [id, command] of Object.entries(commands)) {
      part(id).addEventListener("click", this.#run.bind(this, command));
    }
    part("take-text").addEventListener("click", this.#takeText.bind(this));
    this.#run(reading.open.bind(reading));
  }

  async show(spread: Spread, cause: Move | "opening"): Promise<void> {
    const isFirst = this.#shown++ === 0;
    if (isFirst) {
      this.#prose.portraits = await this.#engine.call("portraits", null);
    }
    const fresh = this.#prose.update(spread.kept);
    part("here").replaceChildren(...(spread.surroundings ? describeSurroundings(spread.surroundings, this.#prose.portraits) : []));
    part("here").hidden = !spread.surroundings;
    part("hindsight").replaceChildren();
    part("hindsight").hidden = true;
    part("open-journal").hidden = !spread.has_journal;
    find("undo", HTMLButtonElement).disabled = !spread.can_undo;
    this.#turn.show(spread, this.#offersAtEnd(spread));
    if (spread.trouble) {
      this.tell(spread.trouble);
    }
    if (cause === "opening") {
      const endOfStory = scrollY + part("story").getBoundingClientRect().bottom;
      scrollTo({ behavior: "instant", top: spread.has_begun ? endOfStory - innerHeight / 2 : 0 });
    } else {
      fresh.forEach((element) => {
        element.classList.add("fresh");
      });
      (fresh[0] ?? part("turn")).scrollIntoView({ block: fresh[0] ? "start" : "nearest" });
    }
    if (!isFirst) {
      this.#speak(spread, cause, fresh);
    }
    if (cause !== "undo" || !spread.can_undo || document.activeElement === document.body) {
      this.#turn.focus(cause === "type");
    }
  }

  changeLanguage(language: string): void {
    this.#run(() => this.#reading.changeLanguage(language));
  }

  tell(message: string): void {
    part("notice").textContent = message;
  }

  noteStorage(works: boolean): void {
    part("storage").hidden = works;
  }

  #speak(spread: Spread, cause: Move | "opening", fresh: HTMLElement[]): void {
    const mostSpoken = 20;
    const texts = cause === "undo" ? [say("undone"), this.#reading.paragraphs.at(-1)?.text] : fresh.slice(-mostSpoken).map((one) => one.textContent);
    part("speech").textContent = [...texts, spread.surroundings?.place].join(" ");
  }

  #offersAtEnd({ state, can_undo, is_played }: Spread): HTMLElement[] {
    if (state === "asking" || state === "reading") {
      return [];
    }
    const reveals = this.#edition.hindsight && is_played && state !== "stopped";
    return [
      ...(reveals ? [button("main", this.#run.bind(this, this.#reveal.bind(this)), say("reveal"))] : []),
      ...(can_undo && is_played ? [button("", this.#runOnce.bind(this, () => this.#reading.move("undo", null)), say("take_back"))] : []),
      this.#offerRestart(),
      button("", this.#takeText.bind(this), say("keep")),
    ];
  }

  #offerRestart(): HTMLElement {
    return button("", this.#runOnce.bind(this, this.#reading.restart.bind(this.#reading)), say("again"));
  }

  async #reveal(): Promise<void> {
    const hindsight = await this.#engine.call("hindsight", null);
    const holder = part("hindsight");
    holder.replaceChildren(...(hindsight ? setHindsight(hindsight, this.#prose.portraits) : []), this.#offerRestart());
    holder.hidden = false;
    holder.focus({ preventScroll: true });
    holder.scrollIntoView();
  }

  async #openJournal(): Promise<void> {
    part("entries").replaceChildren(...setJournal(await this.#engine.call("journal", null), this.#prose.portraits));
    find("journal", HTMLDialogElement).showModal();
  }

  #takeText(): void {
    download(`${this.#fileName}.txt`, asPlainText(document.title, this.#reading.paragraphs));
  }

  #runOnce(work: () => Promise<void>): void {
    const shown = this.#shown;
    this.#run(() => (shown === this.#shown ? work() : Promise.resolve()));
  }

  #run(work: () => Promise<void>): void {
    const noteWork = (change: number): void => {
      this.#pending += change;
      part("book").ariaBusy = String(this.#pending > 0);
    };
    noteWork(1);
    this.#work = this.#work
      .then(() => {
        this.tell("");
        return work();
      })
      .catch(this.#reading.recoverFrom.bind(this.#reading))
      .finally(noteWork.bind(null, -1));
  }
}
