#pragma once

#include <algorithm>
#include <cmath>

/// Bounded numbers stay between -1 and 1. Arithmetic stretches them over the whole number line and squeezes the result
/// back, so a change counts for less the nearer a value is to an end.
namespace dramaturg::bounded {

inline constexpr double limit = 0.9999;

inline double clamp(double value) { return std::clamp(value, -limit, limit); }

inline double stretch(double value) { return clamp(value) / (1 - std::abs(clamp(value))); }

inline double squeeze(double value) {
    const double within = std::clamp(value, -9999.0, 9999.0);
    return within / (1 + std::abs(within));
}

inline double sum(double a, double b) { return squeeze(stretch(a) + stretch(b)); }
inline double difference(double a, double b) { return squeeze(stretch(a) - stretch(b)); }
inline double product(double a, double b) { return squeeze(stretch(a) * stretch(b)); }
inline double blend(double from, double to, double weight) { return from + ((to - from) * ((1 + weight) / 2)); }

} // namespace dramaturg::bounded
