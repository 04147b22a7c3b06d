#pragma once

#include <array>
#include <string_view>

// The stock phrases of the published page. `app/web/page/words.ts` has the same keys, without their start.
namespace dramaturg {

inline constexpr std::string_view page_key_start = "page_";

struct PageRow {
    std::string_view key;
    /// As JSON, with no escapes.
    std::string_view fallback;
    std::string_view help;
};

inline constexpr auto page_rows = std::to_array<PageRow>({
    {"page_by", R"("by {author}")", "Under the title."},
    {"page_needs_script", R"("This story needs JavaScript.")", "In a browser that has none."},
    {"page_game", R"("The game")", "Names the top bar, for a screen reader."},
    {"page_story", R"("The story")", "Names the text, for a screen reader."},
    {"page_here", R"("Where you are")", "Names the surroundings, for a screen reader."},
    {"page_turn", R"("Your move")", "Names the choices, for a screen reader."},
    {"page_undo", R"("Undo")", "A button."},
    {"page_journal", R"("Journal")", "A button."},
    {"page_menu", R"("Menu")", "A button, and its heading."},
    {"page_close", R"("Close")", "A button."},
    {"page_command", R"("Type a command")", "In the empty field."},
    {"page_go", R"("Go")", "The button beside it."},
    {"page_earlier", R"("Show what came before")", "A button above a long story."},
    {"page_read_on", R"("Read on")", "A button."},
    {"page_back", R"("Back")", "Leaves a list of words."},
    {"page_with_you", R"("With you")", "A heading."},
    {"page_you_see", R"("You see")", "A heading."},
    {"page_you_carry", R"("You carry")", "A heading."},
    {"page_and_more", R"("and {number} more")", "Ends a long list."},
    {"page_undone", R"("Taken back.")", "Said by a screen reader."},
    {"page_take_back", R"("Take back the last move")", "A button at the end."},
    {"page_again", R"("Begin again")", "A button."},
    {"page_keep", R"("Keep this story as text")", "A button at the end."},
    {"page_reveal", R"("See what really happened")", "A button at the end."},
    {"page_known", R"("What you know")", "The journal’s heading."},
    {"page_nothing_known", R"("You know of nothing yet.")", "In an empty journal."},
    {"page_known_at_start", R"("Known from the start")", "A heading in the journal."},
    {"page_told_by", R"("From {who}")", "A heading in the journal."},
    {"page_heard", R"("Heard")", "A heading in the journal."},
    {"page_read_in", R"("Read in {what}")", "A heading in the journal."},
    {"page_read", R"("Read")", "A heading in the journal, for what has been read."},
    {"page_learned", R"("Found out")", "A heading in the journal."},
    {"page_made_up", R"("Made up by you")", "A heading in the journal."},
    {"page_seen", R"("Seen for yourself")", "A heading in the journal."},
    {"page_done", R"("Done by you")", "A heading in the journal."},
    {"page_hindsight", R"("What really happened")", "A heading after the end."},
    {"page_missed", R"("The story that you missed")", "A heading after the end."},
    {"page_missed_nothing", R"("Nothing happened that you do not know of.")", "In its place."},
    {"page_lies", R"("The lies that you were told")", "A heading after the end."},
    {"page_no_lies", R"("No lie reached you.")", "In its place."},
    {"page_own_lie", R"("{who} told you so, and had made it up.")", "Under a lie."},
    {"page_lie_from", R"("You had this from {who}.")", "Under a lie."},
    {"page_lie_by", R"("It was made up by {who}.")", "Under a lie."},
    {"page_untrue", R"("It never happened.")", "Under a lie."},
    {"page_threads", R"("How your choices led to the end")", "A heading after the end."},
    {"page_no_threads", R"("No chain of causes runs from a choice of yours to this ending.")", "In its place."},
    {"page_other_threads", R"("What else came of your choices")", "A heading after the end."},
    {"page_unseen", R"("out of your sight")", "After a step of such a chain."},
    {"page_skipped", R"("one more step|{number} more steps")", "In the middle of a long chain."},
    {"page_saves", R"("Saved games")", "A heading in the menu."},
    {"page_place_kept", R"("Your place is kept in this browser after every move.")", "Under it."},
    {"page_save_name", R"("A name for this moment")", "In the empty field."},
    {"page_save", R"("Save")", "The button beside it."},
    {"page_open", R"("Open")", "A button."},
    {"page_delete", R"("Delete")", "A button."},
    {"page_sure", R"("Really delete?")", "That button, once pressed."},
    {"page_saved", R"("Saved as “{name}”.")", "After saving."},
    {"page_not_saved", R"("This browser would not store the game. Save it to a file instead.")", "If that fails."},
    {"page_no_saves", R"("There are none yet.")", "For no saved games."},
    {"page_save_file", R"("Save to a file")", "A button."},
    {"page_open_file", R"("Open a file")", "A button."},
    {"page_too_large", R"("That file is too large to be a saved game.")", "If one is refused."},
    {"page_take_away", R"("Take your story away")", "A heading in the menu."},
    {"page_as_text", R"("As text")", "A button."},
    {"page_as_scenario", R"("As a scenario, for the author")", "A button."},
    {"page_language", R"("Language")", "A heading in the menu."},
    {"page_lighting", R"("Light or dark")", "A heading in the menu."},
    {"page_as_device", R"("As this device is")", "A choice under it."},
    {"page_light", R"("Light")", "A choice under it."},
    {"page_dark", R"("Dark")", "A choice under it."},
    {"page_notices", R"("Made with Dramaturg. Third-party notices")", "At the foot of the menu."},
    {"page_no_storage",
     R"("This browser is not keeping your game: its storage is full, or refused. You can play on, and save to a file from the menu.")",
     "A warning."},
    {"page_before_restart", R"("Before beginning again")", "Names a game that is set aside."},
    {"page_before_loading", R"("Before opening another game")", "Names a game that is set aside."},
    {"page_other_tab", R"("From another tab")", "Names a game that is set aside."},
    {"page_unopened", R"("Could not be opened")", "Names a game that is set aside."},
    {"page_set_aside", R"("Your last game could not be opened. {cause} It is kept in the menu, as “{name}”.")",
     "A warning."},
    {"page_too_slow", R"("It was taking too long.")", "A cause."},
    {"page_no_worker", R"("This browser cannot run it.")", "A cause."},
    {"page_ran_away", R"("The story cannot go on that way. {cause}")", "A warning."},
    {"page_taken_back", R"("You are back where you were.")", "After it."},
});

} // namespace dramaturg
