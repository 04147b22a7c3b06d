#include "core/play/branches.h"

#include "core/play/menu.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

bool starts_with(const Branch& branch, std::uint64_t seed, const Direction& start) {
    const Direction& own = branch.direction;
    return branch.seed == seed && own.played == start.played && own.brisk == start.brisk &&
           own.interventions == start.interventions && own.cues == start.cues &&
           own.driven_until == start.driven_until && own.outset == start.outset && own.calls == start.calls &&
           own.answers == start.answers && std::ranges::mismatch(own.choices, start.choices).in2 == start.choices.end();
}

bool has_same_story(std::span<const Branch> all, const Branch& branch) {
    return std::ranges::any_of(
        all, [&](const Branch& one) { return one.seed == branch.seed && one.direction == branch.direction; });
}

/// Its children become its parent's.
void erase_branch(std::vector<Branch>& all, std::size_t place) {
    const std::optional<std::size_t> parent = all[place].parent;
    all.erase(all.begin() + static_cast<std::ptrdiff_t>(place));
    for (Branch& other : all) {
        if (other.parent == place) {
            other.parent = parent;
        } else if (other.parent && *other.parent > place) {
            --*other.parent;
        }
    }
}

} // namespace

bool Branch::holds(const Branch& other) const { return starts_with(*this, other.seed, other.direction); }

std::vector<Branch> merge_branches(std::span<const Branch> base, std::span<const Branch> ours,
                                   std::vector<Branch> theirs) {
    const std::vector<Branch> found = theirs;
    if (!theirs.empty()) {
        Branches both(std::move(theirs));
        both.take_in(ours);
        theirs = both.all();
    } else {
        theirs.assign(ours.begin(), ours.end());
    }
    const auto is_held_in = [](std::span<const Branch> all, const Branch& branch) {
        return std::ranges::any_of(all, [&](const Branch& one) { return one.holds(branch); });
    };
    for (std::size_t place = theirs.size(); place-- > 0;) {
        if (has_same_story(base, theirs[place]) &&
            (!is_held_in(ours, theirs[place]) || !is_held_in(found, theirs[place]))) {
            erase_branch(theirs, place);
        }
    }
    return theirs;
}

Branches::Branches(std::vector<Branch> all) {
    if (!all.empty()) {
        all_ = std::move(all);
    }
}

Direction Branches::direction() const {
    Direction direction = branch().direction;
    direction.keep_choices(in_force_);
    return direction;
}

std::optional<std::size_t> Branches::find(std::uint64_t seed, const Direction& direction) const {
    const auto found = std::ranges::find_if(all_, [&](const Branch& one) { return starts_with(one, seed, direction); });
    return found == all_.end() ? std::nullopt : std::optional<std::size_t>(found - all_.begin());
}

void Branches::begin(std::uint64_t seed, Direction direction) {
    const std::size_t left = current_;
    const bool was_bare = branch().is_bare() && std::ranges::count(all_, std::optional(left), &Branch::parent) == 0;
    in_force_ = direction.choices.size();
    current_ = find(seed, direction).value_or(all_.size());
    if (current_ == all_.size()) {
        all_.push_back({seed, std::move(direction)});
    } else if (in_force_ == branch().direction.choices.size()) {
        all_[current_].direction.steering = std::move(direction.steering);
    }
    if (was_bare && left != current_) {
        remove(left);
    }
}

void Branches::redirect() {
    if (Direction& own = all_[current_].direction; in_force_ == own.choices.size()) {
        own.steering.cut(static_cast<std::int64_t>(own.earlier_choices() + in_force_) - 1);
    }
}

void Branches::choose(std::size_t number, const Decision& choice, const Steering& so_far) {
    in_force_ = std::min(number, branch().direction.choices.size());
    const auto add_choice = [&](Direction& direction) {
        direction.steering = so_far;
        direction.keep_choices(in_force_++);
        direction.choices.push_back(choice);
    };
    if (in_force_ == branch().direction.choices.size()) {
        add_choice(all_[current_].direction);
        return;
    }
    const Direction before = direction();
    Direction after = before;
    add_choice(after);
    if (!starts_with(branch(), branch().seed, after)) {
        const std::uint64_t seed = branch().seed;
        current_ = find(seed, after).value_or(all_.size());
        if (current_ == all_.size()) {
            all_.push_back({seed, std::move(after), find(seed, before)});
        }
    }
}

void Branches::intervene(const Intervention& intervention) {
    Branch made{branch().seed, direction(), current_};
    made.direction.interventions.push_back(intervention);
    made.direction.steering.cut(never, intervention.minute);
    current_ = find(made.seed, made.direction).value_or(all_.size());
    if (current_ == all_.size()) {
        all_.push_back(std::move(made));
    }
}

void Branches::visit(std::size_t place) {
    current_ = std::min(place, all_.size() - 1);
    in_force_ = branch().direction.choices.size();
}

void Branches::take_in(std::span<const Branch> others) {
    std::vector<std::size_t> places;
    for (const Branch& other : others) {
        // One that has since been played further takes the place of its start.
        const auto start =
            std::ranges::find_if(all_, [&](const Branch& own) { return starts_with(other, own.seed, own.direction); });
        if (const std::optional<std::size_t> known = find(other.seed, other.direction)) {
            places.push_back(*known);
        } else if (start != all_.end()) {
            start->direction = other.direction;
            places.push_back(static_cast<std::size_t>(start - all_.begin()));
        } else {
            places.push_back(all_.size());
            all_.push_back(
                {other.seed, other.direction, other.parent ? std::optional(places[*other.parent]) : std::nullopt});
        }
    }
}

void Branches::remove(std::size_t place) {
    if (all_.size() == 1 || place >= all_.size()) {
        return;
    }
    const std::optional<std::size_t> parent = all_[place].parent;
    erase_branch(all_, place);
    if (current_ == place) {
        visit(parent.value_or(0));
    } else {
        current_ -= current_ > place ? 1 : 0;
    }
}

std::vector<std::pair<std::size_t, int>> Branches::outline() const {
    std::vector<std::pair<std::size_t, int>> rows;
    for (std::size_t place = 0; place < all_.size(); ++place) {
        auto row = std::ranges::find_if(rows, [&](const auto& one) { return one.first == all_[place].parent; });
        const int depth = row == rows.end() ? 0 : row->second + 1;
        row = std::find_if(row == rows.end() ? row : row + 1, rows.end(),
                           [&](const auto& one) { return one.second < depth; });
        rows.insert(row, {place, depth});
    }
    return rows;
}

std::string describe_branch(const World& world, const Branches& branches, std::size_t place,
                            const std::function<std::string(const std::string&)>& say) {
    const Branch& branch = branches.all()[place];
    const Direction& own = branch.direction;
    const Direction before = branch.parent ? branches.all()[*branch.parent].direction : Direction();
    if (const auto added = std::ranges::mismatch(own.interventions, before.interventions).in1;
        added != own.interventions.end()) {
        const std::string seed = branch.parent ? "Minute" : fmt::format("Seed {}, minute", branch.seed);
        // A comment at the start of a script is its title.
        if (added->script.starts_with("# ")) {
            return fmt::format("{} {}: {}", seed, added->minute, added->script.substr(2, added->script.find('\n') - 2));
        }
        return fmt::format("{} {}: what if {}", seed, added->minute, say(added->script));
    }
    if (const auto other = std::ranges::mismatch(own.choices, before.choices).in1;
        branch.parent && other != own.choices.end()) {
        return fmt::format("Minute {}: {}", other->minute, describe_decision(world, *other));
    }
    if (own.outset || !own.calls.empty()) {
        return own.outset ? "From a saved game" : fmt::format("Seed {}, as a game played it", branch.seed);
    }
    const auto namesakes = std::ranges::count_if(std::span(branches.all()).first(place), [&](const Branch& other) {
        return !other.parent && other.seed == branch.seed && other.direction.played == own.played &&
               other.direction.interventions.empty() && other.direction.cues.empty() == own.cues.empty();
    });
    return fmt::format("Seed {}{}{}{}", branch.seed, own.cues.empty() ? "" : ", by a storyboard",
                       own.played && world.protagonist ? ", as " + world.things[world.protagonist].name : "",
                       namesakes > 0 ? fmt::format(" ({})", namesakes + 1) : "");
}

} // namespace dramaturg
