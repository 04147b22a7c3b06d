#include "core/narration/scenes.h"

namespace dramaturg::narration {
namespace {

// The lengths of a paragraph, in passages.
constexpr std::uint32_t shortest_paragraph = 3;
constexpr std::uint32_t usual_paragraph = 5;
constexpr std::uint32_t longest_paragraph = 8;

/// In a world with phases the minutes are only turns, and time is told by days.
void put_gap_in_words(const World& world, Minute from, Minute to, Transition& transition) {
    constexpr Minute hour = 60;
    constexpr Minute day = 24 * hour;
    const Minute gap = to - from;
    const std::int64_t days =
        !world.phases.empty() ? world.date(to).day - world.date(from).day : (gap + (day / 4)) / day;
    if (days > 0) {
        transition.say(days == 1 ? Stock::next_day : Stock::days_later, static_cast<std::size_t>(days));
    } else if (!world.phases.empty() || gap <= longest_pause) {
        return;
    } else if (gap >= hour * 7 / 4) {
        transition.say(Stock::hours_later, static_cast<std::size_t>((gap + (hour / 2)) / hour));
    } else if (std::abs(gap - hour) <= hour / 6) {
        transition.say(Stock::an_hour_later);
    } else if (std::abs(gap - (hour / 2)) <= hour / 12) {
        transition.say(Stock::half_an_hour_later);
    } else {
        transition.say(gap < hour / 2 ? Stock::soon_after : Stock::later);
    }
}

/// Whether nothing else happens on the beat's stage just before it or just after.
bool is_lone(std::span<const Beat> beats, std::span<const std::uint32_t> told, std::size_t turn) {
    const Beat& beat = beats[told[turn]];
    const auto is_apart = [&](std::size_t other) {
        return other >= told.size() || beats[told[other]].is_public || beats[told[other]].stage != beat.stage;
    };
    return !beat.is_public && is_apart(turn - 1) && is_apart(turn + 1);
}

/// If the beat is one of a round of deeds that are each done alone, by somebody else: how many of them come before it,
/// or some if there are many.
std::optional<std::size_t> place_in_round(std::span<const Beat> beats, std::span<const std::uint32_t> told,
                                          std::size_t turn) {
    constexpr std::size_t shortest_round = 4;
    const auto goes_on = [&](std::size_t from, std::size_t to) {
        return to < told.size() && is_lone(beats, told, to) &&
               (beats[told[to]].subject != beats[told[from]].subject || beats[told[to]].subject == fate);
    };
    std::size_t before = 0;
    std::size_t after = 0;
    while (before < shortest_round && goes_on(turn - before, turn - before - 1)) {
        ++before;
    }
    while (after < shortest_round && goes_on(turn + after, turn + after + 1)) {
        ++after;
    }
    return before + after + 1 >= shortest_round && is_lone(beats, told, turn) ? std::optional(before) : std::nullopt;
}

bool follows_from_last(const Narrator::Progress& progress, const Viewer& viewer, const Beat& beat) {
    if (beat.kind == Beat::Kind::hearsay || beat.kind == Beat::Kind::line) {
        return true;
    }
    const Page page = beat.pages[0];
    // An actor's reader is not to learn from the paragraphs what comes of what.
    return (!viewer.actor() && std::ranges::count(viewer.history().causes(page), progress.page, &Cause::page) > 0) ||
           std::ranges::count(progress.company, beat.subject) > 0;
}

/// How a beat stands to the one before.
struct Link {
    bool follows = false;
    /// Whether it is on another stage, with other people.
    bool cuts_away = false;
    bool is_round = false;
    bool starts_round = false;

    [[nodiscard]] bool leaves_scene() const { return starts_round || (cuts_away && !is_round); }
};

/// Where the player reads only lines, it is those that say where they are.
bool needs_place(const Narrator::Progress& progress, const Beat& beat, const Link& link) {
    const ThingId last_seen = beat.subject ? progress.whereabouts[beat.subject.index] : ThingId();
    const bool is_expected = link.follows && beat.stage == progress.expected;
    const bool has_stayed = link.is_round && (!last_seen || last_seen == beat.stage);
    return progress.world.player.reads_events && progress.world.stages().size() > 1 && !is_expected && !has_stayed;
}

void put_cut_in_words(const Narrator::Progress& progress, const Beat& beat, const Link& link, Transition& transition) {
    const bool has_just_cut = progress.cut_in && progress.passages - *progress.cut_in < shortest_paragraph;
    const bool goes_back = link.cuts_away && link.leaves_scene() && !link.follows && progress.minute >= beat.minute;
    if (link.starts_round && !transition.names_place) {
        transition.say(Stock::elsewhere);
    } else if (goes_back && !has_just_cut && beat.subject != fate) {
        transition.say(Stock::meanwhile);
    }
}

bool is_paragraph_done(const Narrator::Progress& progress, const Viewer& viewer, const Beat& beat, const Link& link,
                       bool moves) {
    const Historybook& history = viewer.history();
    const bool is_like_last =
        progress.page != 0 && !beat.pages.empty() && history[progress.page].verb == history[beat.pages[0]].verb;
    const bool is_turning_point = moves ? !link.is_round : !link.follows && !is_like_last;
    const std::uint32_t length = progress.in_paragraph;
    return progress.must_break || (is_turning_point && length >= (moves ? usual_paragraph - 1 : usual_paragraph)) ||
           (length >= longest_paragraph && beat.kind != Beat::Kind::hearsay);
}

} // namespace

Transition plan_transition(const Narrator::Progress& progress, const Viewer& viewer, std::span<const Beat> beats,
                           std::span<const std::uint32_t> told, std::size_t turn) {
    const World& world = progress.world;
    const Beat& beat = beats[told[turn]];
    Transition transition;
    transition.moves = !beat.is_public && beat.stage != progress.stage;
    const bool changes_thread = transition.moves && !viewer.actor();
    const std::optional<std::size_t> in_round = changes_thread ? place_in_round(beats, told, turn) : std::nullopt;
    const Link link{.follows = follows_from_last(progress, viewer, beat),
                    .cuts_away =
                        changes_thread && progress.stage && std::ranges::count(progress.company, beat.subject) == 0,
                    .is_round = in_round.has_value(),
                    .starts_round = in_round == 0 && turn > 0 && !beats[told[turn - 1]].is_public};
    transition.names_place = transition.moves && needs_place(progress, beat, link);
    if (!progress.minute) {
        transition.starts_scene = transition.starts_paragraph = true;
        return transition;
    }
    // Whoever is followed may have been gone for longer than the other threads show.
    put_gap_in_words(world, link.cuts_away || beat.is_public ? progress.furthest : *progress.minute, beat.minute,
                     transition);
    const bool is_later = transition.names_time ||
                          world.date(std::max(beat.minute, 0)).phase != world.date(std::max(*progress.minute, 0)).phase;
    if (!transition.names_time) {
        put_cut_in_words(progress, beat, link, transition);
    }
    transition.starts_scene = (is_later || link.leaves_scene()) && progress.in_paragraph >= shortest_paragraph;
    transition.starts_paragraph =
        transition.starts_scene || is_paragraph_done(progress, viewer, beat, link, transition.moves);
    return transition;
}

} // namespace dramaturg::narration
