#include "core/narration/beats.h"

namespace dramaturg::narration {
namespace {

/// Of so many passages, one may tell of nothing but somebody's coming or going.
constexpr std::size_t passages_a_journey = 12;

class Journeys {
public:
    Journeys(const Viewer& viewer, std::vector<Beat>& beats, bool is_open)
        : viewer_(viewer), beats_(beats), is_open_(is_open), next_there_(beats.size(), beats.size()),
          next_own_(beats.size(), beats.size()), last_there_(viewer.world().things.size()),
          last_seen_(viewer.world().actors().last) {
        look_ahead();
    }

    void drop() {
        for (std::size_t place = 0; place < beats_.size(); ++place) {
            Beat& beat = beats_[place];
            if (beat.is_travel() && !beat.is_silent) {
                beat.is_silent = !is_told(beat, place);
            } else if (sets_scene(beat)) {
                note_deed(beat);
            }
        }
    }

private:
    static bool sets_scene(const Beat& beat) { return beat.kind == Beat::Kind::deed && !beat.is_silent; }

    void look_ahead() {
        std::vector<std::size_t> there(last_there_.size(), beats_.size());
        std::vector<std::size_t> own(last_seen_.size(), beats_.size());
        for (std::size_t place = beats_.size(); place-- > 0;) {
            const Beat& beat = beats_[place];
            if (beat.is_travel()) {
                next_there_[place] = there[beat.stage.index];
                next_own_[place] = std::exchange(own[beat.subject.index], place);
            } else if (sets_scene(beat)) {
                ++allowance_;
                if (beat.stage) {
                    there[beat.stage.index] = place;
                }
                for (const Cause& cause : viewer_.history().causes(beat.pages[0])) {
                    if (cause.kind <= Cause::Kind::about && is_travel(viewer_.history()[cause.page].verb)) {
                        answered_.insert(cause.page);
                    }
                }
            }
        }
        allowance_ /= passages_a_journey - 1;
    }

    void note_deed(const Beat& beat) {
        ++deeds_;
        if (!beat.is_public) {
            last_there_[beat.stage.index] = &beat;
            for (const ThingId actor : actors_in(viewer_.world(), viewer_.history(), beat.pages[0])) {
                last_seen_[actor.index] = &beat;
            }
        }
    }

    bool is_told(Beat& beat, std::size_t place) {
        if (!beat.lines.empty() || viewer_.history()[beat.pages[0]].failed) {
            return true;
        }
        if (beat.subject == viewer_.actor()) {
            return beat.kind == Beat::Kind::arrival && needs_own_arrival(beat, place);
        }
        if (is_open_ && viewer_.actor()) {
            return true;
        }
        const Beat* before = last_there_[beat.stage.index];
        const bool is_going_on = before != nullptr && beat.minute - before->minute <= longest_pause;
        const Beat* next = next_there_[place] < next_own_[place] ? &beats_[next_there_[place]] : nullptr;
        const bool is_followed = next != nullptr && next->minute - beat.minute <= longest_pause;
        if (beat.kind == Beat::Kind::departure) {
            // The author's reader sees where they get to. An actor sees only that they go.
            const Beat* seen = last_seen_[beat.subject.index];
            const bool is_missed = viewer_.actor() && seen != nullptr && seen->stage == beat.stage &&
                                   beat.minute - seen->minute <= longest_pause;
            return (answered_.contains(beat.pages[0]) || is_missed) && can_afford();
        }
        const bool interrupts = is_followed && (viewer_.actor() || (is_going_on && before->subject != beat.subject));
        beat.leads_on = is_followed && next->subject == beat.subject;
        return interrupts && beat.leads_on ? true : (interrupts || answered_.contains(beat.pages[0])) && can_afford();
    }

    /// An actor's reader must know where they are. What they do there shows it, and what others do does not.
    bool needs_own_arrival(const Beat& beat, std::size_t place) {
        if (next_there_[place] < next_own_[place]) {
            const bool is_needed =
                std::ranges::count(actors_in(viewer_.world(), viewer_.history(), beats_[next_there_[place]].pages[0]),
                                   beat.subject) == 0;
            told_ += is_needed ? 1 : 0;
            return is_needed;
        }
        const bool stays =
            next_own_[place] == beats_.size() || beats_[next_own_[place]].minute - beat.minute > longest_pause;
        return stays && (is_open_ || can_afford());
    }

    /// The allowance is spent evenly, so that the end of a story has its share.
    bool can_afford() {
        const bool can = told_ < allowance_ && told_ <= (deeds_ / (passages_a_journey - 1)) + 1;
        told_ += can ? 1 : 0;
        return can || (allowance_ == 0 && told_++ == 0);
    }

    const Viewer& viewer_;
    std::vector<Beat>& beats_;
    bool is_open_;
    /// For each end of a journey: the next deed on its stage, and the traveller's next coming or going.
    std::vector<std::size_t> next_there_;
    std::vector<std::size_t> next_own_;
    /// The latest deed on each stage, and with each actor in it.
    std::vector<const Beat*> last_there_;
    std::vector<const Beat*> last_seen_;
    /// The ends of journeys that somebody reacts to, or speaks of.
    HashSet<Page> answered_;
    std::size_t allowance_ = 0;
    std::size_t deeds_ = 0;
    std::size_t told_ = 0;
};

} // namespace

void drop_journeys(const Viewer& viewer, std::vector<Beat>& beats, bool is_open) {
    Journeys(viewer, beats, is_open).drop();
}

} // namespace dramaturg::narration
