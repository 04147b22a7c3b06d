#include "core/book/book.h"

#include "core/book/ending.h"
#include "core/play/typing.h"
#include "core/scenario/scenario.h"

namespace dramaturg::book {
namespace {

/// Its `lines` are the pages that have been turned.
constexpr const char* bookmark_of_book = "book";

bool has_player(const World& world) { return world.protagonist && world.protagonist != fate; }

Direction direction_of_book(const World& world, std::vector<Cue> cues) {
    Direction direction = Direction::anew(has_player(world));
    direction.cues = std::move(cues);
    return direction;
}

} // namespace

Book::Book(const std::shared_ptr<const World>& world, std::uint64_t seed, std::vector<Cue> cues)
    : Book(Story(world, seed, limits, direction_of_book(*world, std::move(cues)))) {}

Book::Book(Story origin, const Steering& record)
    : origin_(std::move(origin)), story_(origin_.fork()),
      narrator_(story_.world(), {story_.view().player(), static_cast<bool>(story_.view().player())}),
      last_news_(story_.state().now) {
    story_.follow(record);
    if (story_.direction().played) {
        play_to_question();
    } else if (story_.history().size() > 0) {
        show(narrator_.go_on(story_.history(), story_.history().mark(), !story_.is_over()));
    } else {
        turn_page();
    }
}

Read<Book> Book::open(const std::shared_ptr<const World>& world, std::string file) {
    return read_saved_game(std::move(file)).and_then([&](const SavedGame& saved) {
        const Played played = has_player(*world) ? Played::by_player : Played::by_nobody;
        return resume(saved, world, limits, played).map([&](Story resumed) {
            const bool may_replay = is_quick_to_replay(saved, resumed) &&
                                    saved.direction.played == has_player(*world) && saved.direction.calls.empty();
            std::optional<Direction> whole = may_replay ? direction_from_start(saved, resumed) : std::nullopt;
            if (!whole) {
                return Book(std::move(resumed));
            }
            const std::vector<Decision> choices = std::exchange(whole->choices, {});
            const Steering record = std::exchange(whole->steering, {});
            Book book(Story(world, saved.seed, limits, std::move(*whole)), record);
            std::ranges::for_each(choices, [&](const Decision& choice) { book.answer(choice, record); });
            const auto mark = saved.bookmarks.find(bookmark_of_book);
            const std::size_t turned = mark != saved.bookmarks.end() ? mark->second.lines : 0;
            while (book.state() == State::reading &&
                   (book.story_.minutes() < saved.minutes || book.moves_.size() < turned)) {
                book.read_on();
            }
            return book;
        });
    });
}

Book::State Book::state() const {
    if (story_.question() || !unread_.empty()) {
        return story_.question() ? State::asking : State::reading;
    }
    if (story_.is_over()) {
        return story_.stop() ? State::stopped : State::ended;
    }
    return story_.state().now - last_news_ >= longest_silence ? State::broken_off : State::reading;
}

std::vector<MenuEntry> Book::menu() const {
    return story_.question() ? menu_of(story_.world(), story_.history(), *story_.question(), among_)
                             : std::vector<MenuEntry>();
}

std::string Book::prompt() const {
    if (!story_.question()) {
        return {};
    }
    return among_.empty() ? prompt_of(story_.world(), *story_.question()) : picked_;
}

void Book::pick(std::size_t entry) {
    const std::vector<MenuEntry> entries = menu();
    if (entry >= entries.size()) {
        return;
    }
    if (const MenuEntry& picked = entries[entry]; picked.offers.size() > 1) {
        picked_ = among_.empty() ? picked.label : picked_ + " " + picked.label;
        among_ = picked.offers;
    } else {
        answer(to_decision(story_.world(), *story_.question(), story_.question()->offers[picked.offers[0]]));
    }
}

std::string Book::type(std::string_view line) {
    if (!story_.question() || !story_.question()->takes_command) {
        return {};
    }
    const tl::expected<std::string, std::string> command = to_command(story_.world(), line);
    if (command) {
        answer(Decision::of_command(story_.question()->minute, *command));
    }
    return command ? "" : command.error();
}

void Book::read_on() {
    if (state() == State::reading) {
        moves_.emplace_back();
        turn_page();
    }
}

void Book::undo() {
    if (!can_undo()) {
        return;
    }
    const Steering& record = story_.direction().steering;
    Book earlier(origin_.fork(), record);
    for (const Move& move : std::span(moves_).first(moves_.size() - 1)) {
        move.empty()
            ? earlier.read_on()
            : static_cast<void>(std::ranges::for_each(move, [&](const Decision& one) { earlier.answer(one, record); }));
    }
    earlier.unchanged_ = std::min(unchanged_, earlier.paragraphs_.size());
    *this = std::move(earlier);
}

std::optional<Hindsight> Book::hindsight() const {
    const bool is_over = state() == State::ended || state() == State::broken_off;
    return is_over && story_.direction().played ? std::optional(look_back(story_, last_page_)) : std::nullopt;
}

std::string Book::saved_game() const {
    return write_saved_game(story_, {{bookmark_of_book, {.lines = static_cast<std::uint32_t>(moves_.size())}}});
}

std::string Book::scenario() const {
    std::string text;
    write_scenario(*story_.world().document, story_, [&](std::string_view piece) {
        text += piece;
        return true;
    });
    return text;
}

/// A typed command is in the history. The later words of a choice rewrite its line.
void Book::answer(const Decision& choice, const Steering& record) {
    if (!story_.question()) {
        return;
    }
    const bool goes_on = story_.question()->goes_on && !moves_.empty();
    (goes_on ? moves_.back() : moves_.emplace_back()).push_back(choice);
    if (goes_on && !paragraphs_.empty() && paragraphs_.back().kind == Paragraph::Kind::choice) {
        paragraphs_.pop_back();
        unchanged_ = std::min(unchanged_, paragraphs_.size());
    }
    if (choice.typed.empty()) {
        paragraphs_.push_back({Paragraph::Kind::choice, describe_decision(story_.world(), choice, story_.history())});
    }
    among_.clear();
    story_.answer(choice);
    story_.follow(record);
    last_news_ = story_.state().now;
    play_to_question();
}

void Book::play_to_question() {
    EndingWatch watch(story_);
    while (!story_.is_over() && story_.state().now - last_news_ < longest_silence) {
        story_.play_minute(&watch);
    }
    last_page_ = watch.page();
    const World& world = story_.world();
    if (world.player.reads_events) {
        show(narrator_.go_on(story_.history(), story_.history().mark(), state() == State::asking));
    } else {
        add_transcript(paragraphs_, world, story_.history(),
                       transcript_.read_on(world, story_.history(), world.protagonist));
        show({});
    }
}

void Book::turn_page() {
    while (length_of_page() == unread_.size() && !story_.is_over() &&
           story_.state().now - last_news_ < longest_silence) {
        play_stretch();
    }
    const auto end = unread_.begin() + static_cast<std::ptrdiff_t>(length_of_page());
    const std::vector page(std::make_move_iterator(unread_.begin()), std::make_move_iterator(end));
    unread_.erase(unread_.begin(), end);
    show(page);
}

/// The narrator untangles threads only within what it is given at once.
void Book::play_stretch() {
    constexpr Minute most_minutes = 60;
    constexpr Page most_events = 500;
    const Minute until = story_.state().now + most_minutes;
    const Page enough = story_.history().size() + most_events;
    while (!story_.is_over() && story_.state().now < until && story_.history().size() < enough) {
        story_.play_minute();
    }
    const std::size_t before = unread_.size();
    std::ranges::move(narrator_.go_on(story_.history(), story_.history().mark(), !story_.is_over()),
                      std::back_inserter(unread_));
    last_news_ = unread_.size() > before ? story_.state().now : last_news_;
}

/// A page is a scene. A very short one takes the next with it, and a very long one is parted between paragraphs.
std::size_t Book::length_of_page() const {
    constexpr std::size_t least = 4;
    constexpr std::size_t most = 30;
    std::size_t length = std::min(least, unread_.size());
    const auto runs_on = [&](const narration::ToldPassage& last, const narration::ToldPassage& next) {
        return length < most ? next.scene == last.scene : next.paragraph == last.paragraph && length < most * 2;
    };
    while (length < unread_.size() && runs_on(unread_[length - 1], unread_[length])) {
        ++length;
    }
    return length;
}

void Book::show(std::span<const narration::ToldPassage> passages) {
    const std::size_t first = paragraphs_.size();
    add_paragraphs(paragraphs_, story_.world(), passages);
    if (first > 0 && first < paragraphs_.size() && !story_.direction().played) {
        paragraphs_[first].starts_scene = true;
    }
    if (state() > State::reading) {
        paragraphs_.push_back(
            {Paragraph::Kind::closing, narrator_.close(story_.state(), story_.stop().has_value()).text});
    }
}

} // namespace dramaturg::book
