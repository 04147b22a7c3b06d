#pragma once

#include "core/engine/casting.h"

#include <tl/expected.hpp>

// What the engine makes of a typed command.
namespace dramaturg {

/// A plan that has passed its tests.
struct Deed {
    Plan plan;
    Casting casting;
};

/// Is told of each meaning of a command that is tested.
using OnTrial = std::function<void(const Plan&, std::span<const Value> cast, Verdict)>;

enum class NoDeed : std::uint8_t { none_passes, too_many_meanings };

/// Tests a plan whose words a player has named: each must be one that casting could have found.
Verdict test_meaning(Engine& engine, const Plan& plan, Casting& casting);

/// The first meaning that passes the tests of a plan. `order` gives the subject, the origin and the causes. One from
/// `obey` passes over the last resorts.
tl::expected<Deed, NoDeed> find_deed(Engine& engine, const Plan& order, const Understanding& command,
                                     const OnTrial& on_trial = {});

/// What the player is told when nothing comes of a command.
std::string word_refusal(const World& world, const Understanding& command, NoDeed why);

/// A command for each verb and cast that would pass now, up to `most` for a verb. Those of one verb share their group.
std::vector<Offer> workable_commands(Engine& engine, std::size_t most);

} // namespace dramaturg
