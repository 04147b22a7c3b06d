import { button, download, find, make, part } from "./dom.js";
import type { Reading } from "./reading.js";
import type { Shelf } from "./shelf.js";
import { words } from "./words.js";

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
            throw new Error(words.tooLarge);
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
    const name = await this.#reading.saveAs(this.#name.value.trim() || new Date().toLocaleString());
    this.#remark.textContent = name === undefined ? words.notSaved : words.saved(name);
    this.#name.value = "";
    await this.#list();
  }

  async #list(): Promise<void> {
    const rows = (await this.#shelf.named().catch(() => [])).map(({ name, when, glimpse, bytes }) => {
      const load = button("", this.#leaveFor.bind(this, this.#reading.load.bind(this.#reading, bytes)), words.load);
      const remove = button("quiet", () => {
        if (remove.textContent === words.remove) {
          remove.textContent = words.sure;
          remove.ariaLabel = `${words.sure} ${name}`;
        } else {
          this.#name.focus();
          this.#run(() => this.#shelf.remove(name).then(this.#list.bind(this)));
        }
      }, words.remove);
      load.ariaLabel = `${words.load} ${name}`;
      remove.ariaLabel = `${words.remove} ${name}`;
      const time = new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
      return make("li", "", make("span", "", make("b", "", name), make("small", "", time), make("small", "", glimpse)), load, remove);
    });
    part("saves").replaceChildren(...(rows.length > 0 ? rows : [make("li", "remark", words.noSaves)]));
  }
}
