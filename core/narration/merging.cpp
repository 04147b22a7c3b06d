#include "core/narration/beats.h"
#include "core/narration/recital.h"

namespace dramaturg::narration {
namespace {

/// A later event is compared with only so many sets before it.
constexpr std::size_t most_sets = 12;

struct LikeEvents {
    std::size_t beat = 0;
    KeptText text;
};

/// The sockets that a text names, if it shows nothing else but the author's words.
std::optional<CastMask> only_names(const KeptText& text) {
    CastMask named = 0;
    for (const Node* part : text.parts) {
        if (part->op != Op::constant && part->op != Op::socket && part->op != Op::agree) {
            return std::nullopt;
        }
        named |= part->op == Op::socket ? cast_bit(part->index) : 0;
    }
    return named;
}

/// What an event would show if it were worded as `first` is; nothing unless that would say the same.
std::optional<std::vector<Value>> worded_like(const Viewer& viewer, const KeptText& first, const KeptText& own,
                                              Page page) {
    if (first.parts == own.parts) {
        return own.values;
    }
    const auto condition = [&](const KeptText& text) {
        return text.wording->when ? std::string_view(viewer.world().scripts[text.wording->when].source.text) : "";
    };
    if (!only_names(first) || only_names(first) != only_names(own) || condition(first) != condition(own)) {
        return std::nullopt;
    }
    std::vector<Value> values = first.values;
    for (std::size_t place = 0; place < values.size(); ++place) {
        if (first.parts[place]->op == Op::socket) {
            values[place] = viewer.history().word(page, first.parts[place]->index);
        }
    }
    return values;
}

bool can_merge(const Viewer& viewer, const Beat& beat) {
    return beat.kind == Beat::Kind::deed && beat.lines.empty() && !viewer.history()[beat.pages[0]].failed;
}

/// The one part in which two texts differ, if that is a name in both; their length if they are the same.
std::optional<std::uint32_t> only_difference(std::span<const Value> one, std::span<const Value> other) {
    const auto [mine, theirs] = std::ranges::mismatch(one, other);
    const bool is_one_name =
        mine == one.end() || (mine->thing() && theirs->thing() && std::equal(mine + 1, one.end(), theirs + 1));
    return is_one_name ? std::optional(static_cast<std::uint32_t>(mine - one.begin())) : std::nullopt;
}

/// The beats of one verb that come one after another, with no cause among them.
class Run {
public:
    Run(const Viewer& viewer, const Recital& recital, std::vector<Beat>& beats)
        : viewer_(viewer), recital_(recital), beats_(beats) {}

    void take(std::size_t place) {
        const Beat& beat = beats_[place];
        const bool goes_on = !members_.empty() && can_merge(viewer_, beat) && belongs(beat);
        if (!goes_on) {
            sets_.clear();
            members_.clear();
        }
        if (!can_merge(viewer_, beat)) {
            return;
        }
        // Most runs are of one, whose text need not be looked at.
        if (members_.size() == 1) {
            sort_into_set(members_[0]);
        }
        if (members_.push_back(place); members_.size() > 1) {
            sort_into_set(place);
        }
    }

private:
    [[nodiscard]] bool belongs(const Beat& beat) const {
        const Historybook& history = viewer_.history();
        const Page first = beats_[members_[0]].pages[0];
        const Page page = beat.pages[0];
        return history[page].verb == history[first].verb &&
               beat.minute - beats_[members_.back()].minute <= longest_pause &&
               std::ranges::none_of(history.causes(page), [&](const Cause& cause) { return cause.page >= first; });
    }

    void sort_into_set(std::size_t place) {
        const Page page = beats_[place].pages[0];
        LikeEvents own{place, kept_text(viewer_.world(), viewer_.history(), page)};
        for (const LikeEvents& set : std::span(sets_).last(std::min(sets_.size(), most_sets))) {
            if (const auto values = worded_like(viewer_, set.text, own.text, page);
                values && join(set, place, *values)) {
                return;
            }
        }
        sets_.push_back(std::move(own));
    }

    bool join(const LikeEvents& set, std::size_t place, std::span<const Value> values) {
        Beat& first = beats_[set.beat];
        Beat& beat = beats_[place];
        const std::optional<std::uint32_t> part = only_difference(set.text.values, values);
        const std::optional<std::uint32_t> varied = part == values.size() ? std::nullopt : part;
        const bool is_together =
            first.stage == beat.stage || (first.minute == beat.minute && (first.is_public || first.subject == fate));
        if (!part || !is_together || (first.pages.size() > 1 && first.varied != varied)) {
            return false;
        }
        if (varied ? !can_list(first, values[*varied].thing(), *varied) : first.subject != beat.subject) {
            return false;
        }
        first.varied = varied;
        first.pages.push_back(beat.pages[0]);
        first.is_public = first.is_public || first.stage != beat.stage;
        beat.is_silent = true;
        return true;
    }

    /// Nobody is listed twice, and whoever's story it is stands alone.
    [[nodiscard]] bool can_list(const Beat& first, ThingId thing, std::uint32_t part) const {
        const auto named_in = [&](Page page) { return recital_.named_at(first.pages[0], part, page); };
        const bool is_in_order = first.pages.size() > most_sets && named_in(first.pages.back()) < thing;
        return thing != viewer_.actor() && named_in(first.pages[0]) != viewer_.actor() &&
               (is_in_order || (first.pages.size() <= most_sets * most_sets &&
                                std::ranges::count(first.pages, thing, named_in) == 0)) &&
               (first.pages.size() > 1 || recital_.can_be_said_of_several(first.pages[0], part));
    }

    const Viewer& viewer_;
    const Recital& recital_;
    std::vector<Beat>& beats_;
    std::vector<std::size_t> members_;
    std::vector<LikeEvents> sets_;
};

} // namespace

void merge_like_events(const Viewer& viewer, const Recital& recital, std::vector<Beat>& beats) {
    Run run(viewer, recital, beats);
    for (std::size_t place = 0; place < beats.size(); ++place) {
        if (!beats[place].is_silent) {
            run.take(place);
        }
    }
}

} // namespace dramaturg::narration
