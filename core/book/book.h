#pragma once

#include "core/book/hindsight.h"
#include "core/play/menu.h"
#include "core/scenario/saved_game.h"

namespace dramaturg::book {

/// One reader's way through a world, as a published page gives it: a move, and then some paragraphs. A move is a choice
/// of the protagonist's or, in a world without one, the turning of a page. The same moves always give the same text.
class Book {
public:
    /// `broken_off` is for a story in which nothing more seems to reach the reader, and `stopped` for one at a limit.
    enum class State : std::uint8_t { asking, reading, ended, broken_off, stopped };

    /// Those of a story that runs in somebody's browser.
    static constexpr Limits limits{.minute_steps = 200'000'000, .events = 1'000'000, .memory_mb = 1024};
    /// A story breaks off after so many minutes with no question or, if it is only read, with nothing to tell.
    static constexpr Minute longest_silence = 10'000;

    Book(const std::shared_ptr<const World>& world, std::uint64_t seed, std::vector<Cue> cues = {});
    /// If the world still tells the saved story, every move is made again and can be taken back. If not, its past is
    /// told in one piece.
    static Read<Book> open(const std::shared_ptr<const World>& world, std::string file);

    [[nodiscard]] const Story& story() const { return story_; }
    [[nodiscard]] State state() const;
    [[nodiscard]] const std::vector<Paragraph>& paragraphs() const { return paragraphs_; }
    /// How many of those are as they were at the last call.
    std::size_t take_unchanged() { return std::exchange(unchanged_, paragraphs_.size()); }

    /// For a question: what is on offer, after any entries that have been picked.
    [[nodiscard]] std::vector<MenuEntry> menu() const;
    [[nodiscard]] std::string prompt() const;
    [[nodiscard]] bool is_among_words() const { return !among_.empty(); }

    // Each of these does nothing unless the book is in a state for it.
    void pick(std::size_t entry);
    void leave_words() { among_.clear(); }
    /// Gives why a line cannot be a command at all, or nothing.
    std::string type(std::string_view line);
    void read_on();
    void undo();
    [[nodiscard]] bool can_undo() const { return !moves_.empty(); }

    /// Nothing before the end, or if there is no protagonist.
    [[nodiscard]] std::optional<Hindsight> hindsight() const;
    [[nodiscard]] std::string saved_game() const;
    [[nodiscard]] std::string scenario() const;

private:
    /// The answers that make one choice. Turning a page has none.
    using Move = std::vector<Decision>;

    /// `record` spares the director's search, in a story that is being played again.
    explicit Book(Story origin, const Steering& record = {});

    void answer(const Decision& choice, const Steering& record = {});
    void play_to_question();
    void turn_page();
    void play_stretch();
    [[nodiscard]] std::size_t length_of_page() const;
    void show(std::span<const narration::ToldPassage> passages);

    Story origin_;
    Story story_;
    narration::Narrator narrator_;
    /// In an adventure it takes the narrator's place.
    Bookmark transcript_;
    std::vector<Move> moves_;
    std::vector<Paragraph> paragraphs_;
    std::size_t unchanged_ = 0;
    std::vector<std::size_t> among_;
    std::string picked_;
    /// What has been told, for the pages to come.
    std::vector<narration::ToldPassage> unread_;
    Minute last_news_ = 0;
    Page last_page_ = 0;
};

} // namespace dramaturg::book
