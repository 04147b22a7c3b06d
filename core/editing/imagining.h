#pragma once

#include "core/engine/engine.h"

// Events that are made up to try a verb out, on a scratch copy of the engine.
namespace dramaturg {

/// Some of a type. Of things and words, all.
std::vector<Value> values_of_type(const World& world, const Historybook& history, Type type);

/// Another for each `turn`. Nobody is in it twice if that can be helped. It is short if the world has nothing of some
/// socket's type.
Cast imagine_cast(const World& world, const Historybook& history, std::span<const Socket> sockets, std::uint32_t turn);

/// Enters it with its words, known only to its subject, and with no tests and no effects.
Page imagine_event(Engine& engine, VerbId verb, const Cast& cast, ThingId stage);

} // namespace dramaturg
