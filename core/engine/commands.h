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

/// The first meaning that passes the tests of a plan. `order` gives the subject, the origin and the causes. One from
/// `obey` passes over the last resorts.
tl::expected<Deed, NoDeed> find_deed(Engine& engine, const Plan& order, const Understanding& command,
                                     const OnTrial& on_trial = {});

/// What the player is told when nothing comes of a command.
std::string word_refusal(const World& world, const Understanding& command, NoDeed why);

/// Echoes a command and carries it out. Returns the verb performed, an empty one if the turn is spent all the same, and
/// nothing if the player is to be asked again.
std::optional<VerbId> obey_player(Engine& engine, const std::string& typed);

/// A command for each verb and cast that would pass now, up to `most` for a verb. Those of one verb share their group.
std::vector<Offer> workable_commands(Engine& engine, std::size_t most);

} // namespace dramaturg
