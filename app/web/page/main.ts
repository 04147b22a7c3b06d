import { find, part, picture } from "./dom.js";
import { Engine } from "./engine.js";
import { Player } from "./player.js";
import type { Edition } from "./protocol.js";
import { words } from "./words.js";

const held = (id: string): string => part(id).textContent;

function setTitlePage({ author, blurb, cover }: Edition): void {
  part("author").textContent = author && words.by(author);
  part("blurb").textContent = blurb;
  part("title").before(...(cover ? [picture("cover", cover)] : []));
}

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
setTitlePage(edition);
offerLight();
new Player(edition, new Engine(held("worker"), { engine: held("engine"), world: held("world") }));
