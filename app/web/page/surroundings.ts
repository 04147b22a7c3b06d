import { make, picture } from "./dom.js";
import type { Figure, Portraits, Surroundings } from "./protocol.js";
import { say } from "./words.js";

const mostNamed = 16;
const colours = 8;

function portraitOf(portraits: Portraits, id: string | null): string | undefined {
  return id !== null && Object.hasOwn(portraits, id) ? portraits[id] : undefined;
}

/** Their portrait, or else their initial in their colour. */
export function token(figure: Figure, portraits: Portraits): HTMLElement {
  const portrait = portraitOf(portraits, figure.id);
  if (portrait) {
    return picture("token", portrait);
  }
  const initial = /\p{Lu}/u.exec(figure.name.split(" ").at(-1) ?? "") ?? /\p{Lu}/u.exec(figure.name) ?? /\S/u.exec(figure.name);
  const element = make("span", `token colour-${figure.colour % colours}`);
  element.dataset.initial = initial?.[0].toUpperCase() ?? "";
  element.ariaHidden = "true";
  return element;
}

function listOf(heading: string, className: string, figures: Figure[], item: (figure: Figure) => (Node | string)[]): HTMLElement[] {
  const items = figures.slice(0, mostNamed).map((figure) => make("li", "", ...item(figure)));
  if (figures.length > mostNamed) {
    items.push(make("li", "", say("and_more", figures.length - mostNamed)));
  }
  return items.length > 0 ? [make("h2", "", heading), make("ul", className, ...items)] : [];
}

export function describeSurroundings(seen: Surroundings, portraits: Portraits): HTMLElement[] {
  const scenery = portraitOf(portraits, seen.stage);
  const person = (figure: Figure): Node[] => [
    token(figure, portraits),
    make("span", "", figure.name, ...(figure.introduction ? [" ", make("small", "", figure.introduction)] : [])),
  ];
  const prop = (figure: Figure): (Node | string)[] => [...(portraitOf(portraits, figure.id) ? [token(figure, portraits), " "] : []), figure.name];
  return [
    ...(scenery ? [picture("scenery", scenery)] : []),
    ...(seen.time ? [make("p", "time", seen.time)] : []),
    make("p", "place", seen.place.trim()),
    ...listOf(say("with_you"), "people", seen.company, person),
    ...listOf(say("you_see"), "things", seen.props, prop),
    ...listOf(say("you_carry"), "things", seen.carrying, prop),
    ...(seen.intentions ? [make("p", "intentions", seen.intentions)] : []),
  ];
}
