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
        world.phases.size() > 0 ? world.date(to).day - world.date(from).day : (gap + (day / 4)) / day;
    if (days > 0) {
        transition.time = days == 1 ? Phrase::next_day : Phrase::days_later;
        transition.amount = static_cast<std::size_t>(days);
    } else if (world.phases.size() > 0 || gap <= longest_pause) {
        return;
    } else if (gap >= hour * 7 / 4) {
        transition.time = Phrase::hours_later;
        transition.amount = static_cast<std::size_t>((gap + (hour / 2)) / hour);
    } else if (std::abs(gap - hour) <= hour / 6) {
        transition.time = Phrase::an_hour_later;
    } else if (std::abs(gap - (hour / 2)) <= hour / 12) {
        transition.time = Phrase::half_an_hour_later;
    } else {
        transition.time = gap < hour / 2 ? Phrase::soon_after : Phrase::later;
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

} // namespace

Transition plan_transition(const Narrator::Progress& progress, const Viewer& viewer, std::span<const Beat> beats,
                           std::span<const std::uint32_t> told, std::size_t turn) {
    const World& world = progress.world;
    const Beat& beat = beats[told[turn]];
    const bool follows = follows_from_last(progress, viewer, beat);
    Transition transition;
    transition.moves = !beat.is_public && beat.stage != progress.stage;
    const std::optional<std::size_t> in_round =
        transition.moves && !viewer.actor() ? place_in_round(beats, told, turn) : std::nullopt;
    const bool is_round = in_round.has_value();
    const ThingId last_seen = beat.subject ? progress.whereabouts[beat.subject.index] : ThingId();
    // Where the player reads only lines, it is those that say where they are.
    transition.names_place = transition.moves && world.player.reads_events && world.stages().size() > 1 &&
                             !(beat.stage == progress.expected && follows) &&
                             !(is_round && (!last_seen || last_seen == beat.stage));
    if (!progress.minute) {
        transition.starts_scene = transition.starts_paragraph = true;
        return transition;
    }

    const bool cuts_away = transition.moves && progress.stage && !viewer.actor() &&
                           std::ranges::count(progress.company, beat.subject) == 0;
    // Whoever is followed may have been gone for longer than the other threads show.
    put_gap_in_words(world, cuts_away || beat.is_public ? progress.furthest : *progress.minute, beat.minute,
                     transition);
    const bool is_later = transition.time.has_value();
    const bool leaves_scene = in_round == 0 && turn > 0 && !beats[told[turn - 1]].is_public;
    const bool has_just_cut = progress.cut_in && progress.passages - *progress.cut_in < shortest_paragraph;
    if (leaves_scene && !is_later && !transition.names_place) {
        transition.time = Phrase::elsewhere;
    } else if (cuts_away && (!is_round || leaves_scene) && !follows && !is_later && !has_just_cut &&
               beat.subject != fate && beat.minute <= *progress.minute) {
        transition.time = Phrase::meanwhile;
    }

    const bool is_new_phase =
        world.date(std::max(beat.minute, 0)).phase != world.date(std::max(*progress.minute, 0)).phase;
    const bool is_new_scene = (cuts_away && !is_round) || leaves_scene || is_later || is_new_phase;
    const bool is_like_last = progress.page != 0 && !beat.pages.empty() &&
                              viewer.history()[progress.page].verb == viewer.history()[beat.pages[0]].verb;
    const bool is_turning_point = transition.moves ? !is_round : !follows && !is_like_last;
    const std::uint32_t length = progress.in_paragraph;
    transition.starts_scene = is_new_scene && length >= shortest_paragraph;
    transition.starts_paragraph =
        transition.starts_scene || progress.must_break ||
        (is_turning_point && length >= (transition.moves ? usual_paragraph - 1 : usual_paragraph)) ||
        (length >= longest_paragraph && beat.kind != Beat::Kind::hearsay);
    return transition;
}

} // namespace dramaturg::narration
