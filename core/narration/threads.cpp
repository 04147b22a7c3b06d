#include "core/narration/beats.h"

namespace dramaturg::narration {
namespace {

constexpr std::uint32_t no_beat = std::numeric_limits<std::uint32_t>::max();
/// How far one thread may run ahead of the rest.
constexpr Minute longest_lead = 30;
/// An event that more than so many see keeps its place among all the others.
constexpr std::size_t most_witnesses = 32;

class Threads {
public:
    Threads(const Viewer& viewer, std::span<const Beat> beats)
        : world_(viewer.world()), history_(viewer.history()), beats_(beats), links_(beats.size()),
          last_of_(world_.things.size(), no_beat), last_told_of_(last_of_) {
        const auto first = std::ranges::find_if(beats, [](const Beat& beat) { return !beat.pages.empty(); });
        first_page_ = first != beats.end() ? first->pages[0] : 0;
        for (std::uint32_t place = 0; place < beats.size(); ++place) {
            link(place);
        }
    }

    std::vector<std::uint32_t> order() {
        std::vector<std::uint32_t> told;
        std::uint32_t current = no_beat;
        for (earliest_ = 0; earliest_ < beats_.size();) {
            if (links_[earliest_].is_done || beats_[earliest_].is_silent) {
                links_[earliest_++].is_done = true;
                continue;
            }
            current = current == no_beat ? earliest_ : follow(current);
            links_[current].is_done = true;
            told.push_back(current);
        }
        return told;
    }

private:
    struct Links {
        Few<std::uint32_t, 4> after;
        /// All the beats before this one must be told before it.
        std::uint32_t after_all = 0;
        std::uint32_t next_there = no_beat;
        std::uint32_t next_own = no_beat;
        bool is_done = false;
    };

    [[nodiscard]] std::uint32_t beat_telling(Page page) const {
        return page >= first_page_ && page - first_page_ < beat_of_.size() ? beat_of_[page - first_page_] : no_beat;
    }

    void link(std::uint32_t place) {
        const Beat& beat = beats_[place];
        Links& links = links_[place];
        const bool is_barrier =
            !beat.is_silent && (beat.is_public || history_.witnesses(beat.pages[0]).size() > most_witnesses);
        links.after_all = is_barrier ? place : barrier_;
        barrier_ = is_barrier ? place + 1 : barrier_;
        const auto come_after = [&](std::uint32_t earlier) {
            if (earlier < place && earlier >= links.after_all && std::ranges::count(links.after, earlier) == 0) {
                links.after.push_back(earlier);
            }
        };
        const auto involve = [&](ThingId thing) { come_after(std::exchange(last_of_[thing.index], place)); };
        for (const Page page : beat.pages) {
            if (page - first_page_ >= beat_of_.size()) {
                beat_of_.resize(page - first_page_ + 1, no_beat);
            }
            // An event that is merged into an earlier one is told with that.
            beat_of_[page - first_page_] = std::min(beat_of_[page - first_page_], place);
        }
        for (const Page page : is_barrier ? std::span<const Page>() : beat.pages) {
            for (const Cause& cause : history_.causes(page)) {
                come_after(beat_telling(cause.page));
            }
            if (!beat.is_silent) {
                // To think of somebody, or speak of them, does nothing to them.
                const bool touches_cast = static_cast<bool>(world_.verbs[history_[page].verb].effects);
                std::ranges::for_each(touches_cast ? actors_in(world_, history_, page) : Things(), involve);
                std::ranges::for_each(history_.witnesses(page), involve);
            }
        }
        if (!beat.is_silent && !beat.is_public) {
            involve(beat.stage);
            chain(beat.stage, &Links::next_there, place);
            chain(beat.subject, &Links::next_own, place);
        }
    }

    void chain(ThingId thing, std::uint32_t Links::* next, std::uint32_t place) {
        if (const std::uint32_t last = std::exchange(last_told_of_[thing.index], place);
            last != no_beat && thing != fate) {
            links_[last].*next = place;
        }
    }

    /// The scene goes on if it can, or else the one who acted last is followed.
    std::uint32_t follow(std::uint32_t current) {
        for (const std::uint32_t next : {links_[current].next_there, links_[current].next_own}) {
            if (next != no_beat && !links_[next].is_done &&
                beats_[next].minute - beats_[current].minute <= longest_pause &&
                beats_[next].minute - beats_[earliest_].minute <= longest_lead && is_same_phase(next, earliest_) &&
                is_ready(next, 0)) {
                return next;
            }
        }
        return earliest_;
    }

    /// No thread runs ahead into the morning while the night has yet to be told.
    [[nodiscard]] bool is_same_phase(std::uint32_t one, std::uint32_t other) const {
        const auto phase = [&](std::uint32_t place) {
            const Date date = world_.date(std::max(beats_[place].minute, 0));
            return std::pair(date.day, date.phase);
        };
        return world_.phases.empty() || phase(one) == phase(other);
    }

    /// A silent beat is done as soon as it is found to be ready.
    bool is_ready(std::uint32_t place, int depth) {
        constexpr int deepest = 40;
        return links_[place].after_all <= earliest_ && depth < deepest &&
               std::ranges::all_of(
                   links_[place].after,
                   [&](std::uint32_t earlier) {
                       bool& is_done = links_[earlier].is_done;
                       is_done = is_done || (beats_[earlier].is_silent && is_ready(earlier, depth + 1));
                       return is_done;
                   });
    }

    const World& world_;
    const Historybook& history_;
    std::span<const Beat> beats_;
    std::vector<Links> links_;
    /// For each actor and stage: the latest beat that concerns it, and the latest that is its own.
    std::vector<std::uint32_t> last_of_;
    std::vector<std::uint32_t> last_told_of_;
    Page first_page_ = 0;
    std::vector<std::uint32_t> beat_of_;
    std::uint32_t barrier_ = 0;
    std::uint32_t earliest_ = 0;
};

} // namespace

std::vector<std::uint32_t> untangle(const Viewer& viewer, std::span<const Beat> beats) {
    if (!viewer.actor()) {
        return Threads(viewer, beats).order();
    }
    // An actor's story is one thread.
    std::vector<std::uint32_t> told;
    for (std::uint32_t place = 0; place < beats.size(); ++place) {
        if (!beats[place].is_silent) {
            told.push_back(place);
        }
    }
    return told;
}

} // namespace dramaturg::narration
