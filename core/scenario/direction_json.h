#pragma once

#include "core/play/branches.h"
#include "core/world/file/json_reader.h"
#include "core/world/pointer.h"

namespace dramaturg {

/// Each is one line of JSON.
std::string decision_json(const Decision& choice);
std::string intervention_json(const Intervention& intervention);
std::string cue_json(const Cue& cue);
std::string nudge_json(const Nudge& nudge);
std::string recovery_json(const Recovery& recovery);
std::string call_json(const GameCall& call);
std::string answer_json(const GameAnswer& answer);
std::string branch_json(const Branch& branch);
/// Those of `driven_until`, `saved_game` and `from_pause` that a direction has, each with its value.
std::vector<std::pair<std::string, std::string>> game_keys(const Direction& direction);

/// A whole number at a key of an object, which is at `pointer`.
Read<std::uint64_t> whole_number(const Json& parent, const Pointer& pointer, std::string_view key, std::uint64_t least,
                                 std::uint64_t most);

/// From the keys of a scenario, or of a branch at `pointer`.
Read<Direction> read_direction(const Json& parent, const Pointer& pointer);
Read<std::vector<Branch>> read_branches(const Json& scenario);

/// A file that holds only the branches of the world or scenario at `source`.
std::string branch_file(std::string_view source, std::span<const Branch> branches);
Read<std::vector<Branch>> read_branch_file(std::istream& input);

} // namespace dramaturg
