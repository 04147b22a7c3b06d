import type { JournalSection } from "./protocol.js";

/** The words that the page's scripts put before a reader. Those that never change are in `page.html`. */
export const words = {
  by: (author: string) => `by ${author}`,
  earlier: "Show what came before",
  readOn: "Read on",
  back: "Back",
  withYou: "With you",
  youSee: "You see",
  youCarry: "You carry",
  andMore: (count: number) => `and ${count} more`,
  undone: "Taken back.",
  undo: "Take back the last move",
  again: "Begin again",
  takeAway: "Keep this story as text",
  reveal: "See what really happened",

  journalIsEmpty: "You know of nothing yet.",
  journalHeadings: {
    start: () => "Known from the start",
    told: (name) => (name ? `From ${name}` : "Heard"),
    read: (name) => (name ? `Read in ${name}` : "Read"),
    learned: () => "Found out",
    made_up: () => "Made up by you",
    seen: () => "Seen for yourself",
    done: () => "Done by you",
  } satisfies Record<JournalSection["source"], (name?: string) => string>,

  hindsight: "What really happened",
  missed: "The story that you missed",
  missedNothing: "Nothing happened that you do not know of.",
  lies: "The lies that you were told",
  noLies: "No lie reached you.",
  lieFrom: (source: string | undefined, liar: string | undefined) => {
    if (source !== undefined && source === liar) {
      return `${source} told you so, and had made it up.`;
    }
    return `${source === undefined ? "" : `You had this from ${source}. `}${liar === undefined ? "It never happened." : `It was made up by ${liar}.`}`;
  },
  threadsToEnd: "How your choices led to the end",
  noThreadToEnd: "No chain of causes runs from a choice of yours to this ending.",
  otherThreads: "What else came of your choices",
  unseen: "out of your sight",
  skipped: (count: number) => (count === 1 ? "one more step" : `${count} more steps`),

  load: "Open",
  remove: "Delete",
  sure: "Really delete?",
  saved: (name: string) => `Saved as “${name}”.`,
  notSaved: "This browser would not store the game. Save it to a file instead.",
  noSaves: "There are none yet.",
  tooLarge: "That file is too large to be a saved game.",
  beforeRestart: "Before beginning again",
  beforeLoading: "Before opening another game",
  otherTab: "From another tab",
  unopened: "Could not be opened",
  setAside: (cause: string, name: string) => `Your last game could not be opened. ${cause} It is kept in the menu, as “${name}”.`,
  tooSlow: "It was taking too long.",
  noWorker: "This browser cannot run it.",
  ranAway: (cause: string, isBack: boolean) => `The story cannot go on that way. ${cause}${isBack ? " You are back where you were." : ""}`,
};
