import { button, find, make, part } from "./dom.js";
import type { Edition, PageLanguage } from "./protocol.js";
import { speak } from "./words.js";

/** In the language itself. */
function nameOf({ name, tag }: PageLanguage): string {
  try {
    const own = name || (new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag);
    return own.charAt(0).toLocaleUpperCase(tag) + own.slice(1);
  } catch {
    return tag;
  }
}

/** Offers the world's languages under the title and in the menu. The reader's choice is kept for this story. */
export class Languages {
  readonly #edition: Edition;
  readonly #key: string;
  readonly #chooser = find("language", HTMLSelectElement);
  current: PageLanguage;
  onChange: (id: string) => void = () => undefined;

  constructor(edition: Edition) {
    const all = edition.languages;
    this.#edition = edition;
    this.#key = `dramaturg language ${edition.identity || edition.title} ${all[0].id}`;
    const spoken = navigator.languages.flatMap((tag) => all.filter((one) => one.tag.split("-")[0] === tag.toLowerCase().split("-")[0]));
    this.current = all.find(({ id }) => id === this.#stored()) ?? (edition.follows_browser ? spoken[0] : undefined) ?? all[0];
    part("languages").hidden = part("tongues").hidden = all.length < 2;
    this.#chooser.append(...all.map((one) => Object.assign(make("option", "", nameOf(one)), { value: one.id, lang: one.tag })));
    this.#chooser.addEventListener("change", () => {
      this.#choose(all[this.#chooser.selectedIndex] ?? all[0]);
    });
    this.#show();
  }

  #stored(): string | null {
    try {
      return localStorage.getItem(this.#key);
    } catch {
      return null;
    }
  }

  #choose(language: PageLanguage): void {
    this.current = language;
    this.#show();
    this.onChange(language.id);
    try {
      localStorage.setItem(this.#key, language.id);
    } catch {
      // It then lasts until the page is closed.
    }
  }

  #show(): void {
    speak(this.current, this.#edition.author);
    this.#chooser.value = this.current.id;
    const others = this.#edition.languages.filter((one) => one !== this.current);
    part("tongues").replaceChildren(...others.map((one) => Object.assign(button("quiet", this.#choose.bind(this, one), nameOf(one)), { lang: one.tag })));
  }
}
