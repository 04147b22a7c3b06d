#pragma once

#include <cmath>

namespace dramaturg {

/// `std::pow` may round differently from one platform to the next; products and square roots never do.
inline double portable_power(double base, double exponent) {
    double result = 1;
    double whole = std::floor(std::abs(exponent));
    double part = std::abs(exponent) - whole;
    double square = base;
    while (whole > 0) {
        result *= std::fmod(whole, 2) == 1 ? square : 1;
        square *= square;
        whole = std::floor(whole / 2);
    }
    constexpr int binary_places = 32;
    double root = base;
    for (int place = 0; place < binary_places && part > 0; ++place) {
        root = std::sqrt(root);
        part *= 2;
        result *= part >= 1 ? root : 1;
        part -= part >= 1 ? 1 : 0;
    }
    return exponent < 0 ? 1 / result : result;
}

} // namespace dramaturg
