import { button, download, find, make, part } from "./dom.js";
import type { Reading } from "./reading.js";
import type { Shelf } from "./shelf.js";
import { locale, say } from "./words.js";

const largestFile = 256 * 2 ** 20;

/** The saved games in the menu. `run` does a piece of work once the engine is free, and reports its failure. */
export class Games {
  readonly #reading: Reading;
  readonly #shelf: Shelf;
  readonly #run: (work: () => Promise<void>) => void;
  readonly #dialog = find("games", HTMLDialogElement);
  readonly #name = find("save-name", HTMLInputElement);
  readonly #remark = part("games-remark");

  constructor(reading: Reading, shelf: Shelf, fileName: string, run: (work: () => Promise<void>) => void) {
    this.#reading = reading;
    this.#shelf = shelf;
    this.#run = run;
    part("save-form").addEventListener("submit", (event) => {
      event.preventDefault();
      run(this.#save.bind(this));
    });
    part("save-file").addEventListener("click", () => {
      if (reading.savedGame) {
        download(`${fileName}.save`, reading.savedGame);
      }
    });
    const file = find("file", HTMLInputElement);
    part("open-file").addEventListener("click", file.click.bind(file));
    file.addEventListener("change", () => {
      const chosen = file.files?.[0];
      file.value = "";
      if (chosen) {
        this.#leaveFor(async () => {
          if (chosen.size > largestFile) {
            throw new Error(say("too_large"));
          }
          await reading.load(new Uint8Array(await chosen.arrayBuffer()));
        });
      }
    });
    part("restart").addEventListener("click", () => {
      this.#leaveFor(reading.restart.bind(reading));
    });
  }

  async open(): Promise<void> {
    this.#remark.textContent = "";
    await this.#list();
    this.#dialog.showModal();
  }

  #leaveFor(work: () => Promise<void>): void {
    this.#dialog.close();
    this.#run(work);
  }

  async #save(): Promise<void> {
    const name = await this.#reading.saveAs(this.#name.value.trim() || new Date().toLocaleString(locale()));
    this.#remark.textContent = name === undefined ? say("not_saved") : say("saved", name);
    this.#name.value = "";
    await this.#list();
  }

  async #list(): Promise<void> {
    const rows = (await this.#shelf.named().catch(() => [])).map(({ name, when, glimpse, bytes }) => {
      const load = button("", this.#leaveFor.bind(this, this.#reading.load.bind(this.#reading, bytes)), say("open"));
      const remove = button("quiet", () => {
        if (remove.textContent === say("delete")) {
          remove.textContent = say("sure");
          remove.ariaLabel = `${say("sure")} ${name}`;
        } else {
          this.#name.focus();
          this.#run(() => this.#shelf.remove(name).then(this.#list.bind(this)));
        }
      }, say("delete"));
      load.ariaLabel = `${say("open")} ${name}`;
      remove.ariaLabel = `${say("delete")} ${name}`;
      const time = new Date(when).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
      return make("li", "", make("span", "", make("b", "", name), make("small", "", time), make("small", "", glimpse)), load, remove);
    });
    part("saves").replaceChildren(...(rows.length > 0 ? rows : [make("li", "remark", say("no_saves"))]));
  }
}
