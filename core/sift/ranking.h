#pragma once

#include "core/sift/chronicle.h"

namespace dramaturg {

enum class Ranking : std::uint8_t { rarity, length, time };

/// For each match, from 0 to 1: one less the mean frequency, among all the matches, of its properties. Those are its
/// verbs and tags by step, its people's starting traits and relations, and which of its names are the same.
std::vector<double> rarities(const Chronicle& chronicle, std::span<const Match> matches);

/// The places of the matches: the rarest first, those with the most events and then minutes, or the earliest.
std::vector<std::uint32_t> rank(const Historybook& history, std::span<const Match> matches,
                                std::span<const double> rarity, Ranking ranking);

} // namespace dramaturg
