import { find, part, picture } from "./dom.js";
import { Engine } from "./engine.js";
import { Languages } from "./languages.js";
import { Player } from "./player.js";
import type { Edition } from "./protocol.js";

const held = (id: string): string => part(id).textContent;

/** The choice of light or dark is the reader's, and holds for every story. */
function offerLight(): void {
  const key = "dramaturg light";
  const chooser = find("light", HTMLSelectElement);
  const apply = (): void => {
    document.documentElement.style.colorScheme = chooser.value;
  };
  chooser.addEventListener("change", apply);
  try {
    chooser.value = localStorage.getItem(key) ?? "";
    chooser.addEventListener("change", () => {
      localStorage.setItem(key, chooser.value);
    });
  } catch {
    // It then lasts until the page is closed.
  }
  apply();
}

const edition = JSON.parse(held("edition")) as Edition;
const languages = new Languages(edition);
part("title").before(...(edition.cover ? [picture("cover", edition.cover)] : []));
offerLight();
const player = new Player(edition, new Engine(held("worker"), { engine: held("engine"), world: held("world"), language: languages.current.id }));
languages.onChange = player.changeLanguage.bind(player);
