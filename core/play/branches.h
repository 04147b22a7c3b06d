#pragma once

#include "core/engine/direction.h"

#include <functional>

namespace dramaturg {

/// One way in which a story has gone.
struct Branch {
    std::uint64_t seed = 1;
    Direction direction;
    /// The place of the earlier branch that it leaves.
    std::optional<std::size_t> parent = std::nullopt;

    [[nodiscard]] bool is_bare() const {
        return !parent && direction.choices.empty() && direction.interventions.empty() && direction.cues.empty() &&
               direction.calls.empty() && !direction.outset;
    }
    /// Whether it has all that another has, and perhaps more choices.
    [[nodiscard]] bool holds(const Branch& other) const;
    friend bool operator==(const Branch&, const Branch&) = default;
};

/// The tree of all the ways tried, and where in it the story stands. Nothing tried is lost by trying something else.
class Branches {
public:
    Branches() = default;
    /// Each parent must come before its children.
    explicit Branches(std::vector<Branch> all);

    [[nodiscard]] const std::vector<Branch>& all() const { return all_; }
    [[nodiscard]] std::size_t current() const { return current_; }
    [[nodiscard]] const Branch& branch() const { return all_[current_]; }
    /// How many of the branch's choices count. The rest have been rewound.
    [[nodiscard]] std::size_t in_force() const { return in_force_; }
    /// What to play the story with.
    [[nodiscard]] Direction direction() const;

    /// Goes to the branch that starts so, which is a new root if there is none. A root on which nothing was done goes.
    void begin(std::uint64_t seed, Direction direction);
    /// Answers question `number`. An answer other than the branch's own leaves it for another.
    /// `so_far` is that of the story which asks.
    void choose(std::size_t number, const Decision& choice, const Steering& so_far = {});
    /// For an edited world: the director is to decide afresh all that comes after the last choice.
    void redirect();
    void rewind(std::size_t choices) { in_force_ = std::min(choices, branch().direction.choices.size()); }
    /// Starts a branch that has the choices so far, and this too.
    void intervene(const Intervention& intervention);
    void visit(std::size_t place);
    /// Adds those of another tree that this one lacks.
    void take_in(std::span<const Branch> others);
    /// Puts the same branches, as another version of the world has them, in place of these.
    void restate(std::vector<Branch> all) { all_ = std::move(all); }
    /// Its children become its parent's. The last branch cannot go.
    void remove(std::size_t place);

    /// Each branch's place and depth, with children straight after their parent.
    [[nodiscard]] std::vector<std::pair<std::size_t, int>> outline() const;

private:
    /// The first branch that has this seed and direction, perhaps with more choices.
    [[nodiscard]] std::optional<std::size_t> find(std::uint64_t seed, const Direction& direction) const;

    std::vector<Branch> all_{Branch()};
    std::size_t current_ = 0;
    std::size_t in_force_ = 0;
};

/// Makes in `theirs` the changes that have turned `base` into `ours`, so that neither loses what the other has added.
std::vector<Branch> merge_branches(std::span<const Branch> base, std::span<const Branch> ours,
                                   std::vector<Branch> theirs);

/// What sets a branch apart from its parent: "Seed 3, as Mara", "Minute 4: Insult Tobin". `say` puts a
/// what-if's script into words.
std::string describe_branch(const World& world, const Branches& branches, std::size_t place,
                            const std::function<std::string(const std::string&)>& say = std::identity());

} // namespace dramaturg
