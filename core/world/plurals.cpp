#include "core/world/plurals.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <string>

namespace dramaturg {
namespace {

using Count = std::uint64_t;

/// The place of the first that holds, or else the one after them all.
std::size_t first_that_holds(std::initializer_list<bool> tests) {
    return static_cast<std::size_t>(std::ranges::find(tests, true) - tests.begin());
}

bool is_between(Count count, Count least, Count most) { return count >= least && count <= most; }
bool ends_in_one(Count count) { return count % 10 == 1 && count % 100 != 11; }
bool ends_in_few(Count count) { return is_between(count % 10, 2, 4) && !is_between(count % 100, 12, 14); }
bool ends_in_teen(Count count) { return is_between(count % 100, 11, 19); }

struct PluralFamily {
    std::string_view tags;
    Plurals plurals;
};

constexpr auto plural_families = std::to_array<PluralFamily>({
    {" pt-pt ", {}},
    {" id ja km ko lo ms my th vi yo zh ", {"other", [](Count /*n*/) { return first_that_holds({}); }}},
    {" am bn fa fr gu hi hy kn pt zu ", {"one, other", [](Count n) { return first_that_holds({n <= 1}); }}},
    {" is mk ", {"one, other", [](Count n) { return first_that_holds({ends_in_one(n)}); }}},
    {" be bs hr ru sr uk ",
     {"one, few, many", [](Count n) { return first_that_holds({ends_in_one(n), ends_in_few(n)}); }}},
    {" pl ", {"one, few, many", [](Count n) { return first_that_holds({n == 1, ends_in_few(n)}); }}},
    {" cs sk ", {"one, few, other", [](Count n) { return first_that_holds({n == 1, is_between(n, 2, 4)}); }}},
    {" ro ",
     {"one, few, other", [](Count n) { return first_that_holds({n == 1, n == 0 || is_between(n % 100, 1, 19)}); }}},
    {" lt ",
     {"one, few, other", [](Count n) { return first_that_holds({ends_in_one(n), n % 10 >= 2 && !ends_in_teen(n)}); }}},
    {" lv ",
     {"zero, one, other", [](Count n) { return first_that_holds({n % 10 == 0 || ends_in_teen(n), ends_in_one(n)}); }}},
    {" he ", {"one, two, other", [](Count n) { return first_that_holds({n == 1, n == 2}); }}},
    {" sl ",
     {"one, two, few, other",
      [](Count n) { return first_that_holds({n % 100 == 1, n % 100 == 2, is_between(n % 100, 3, 4)}); }}},
    {" ga ",
     {"one, two, few, many, other",
      [](Count n) { return first_that_holds({n == 1, n == 2, is_between(n, 3, 6), is_between(n, 7, 10)}); }}},
    {" cy ",
     {"zero, one, two, few, many, other",
      [](Count n) { return first_that_holds({n == 0, n == 1, n == 2, n == 3, n == 6}); }}},
    {" ar ",
     {"zero, one, two, few, many, other",
      [](Count n) { return first_that_holds({n == 0, n == 1, n == 2, is_between(n % 100, 3, 10), n % 100 >= 11}); }}},
});

} // namespace

Plurals Plurals::of(std::string_view tag) {
    for (const std::string_view wanted : {tag, tag.substr(0, tag.find('-'))}) {
        for (const PluralFamily& family : plural_families) {
            if (family.tags.find(" " + std::string(wanted) + " ") != std::string_view::npos) {
                return family.plurals;
            }
        }
    }
    return {};
}

std::size_t Plurals::size() const { return 1 + static_cast<std::size_t>(std::ranges::count(categories, ',')); }

std::size_t Plurals::form_for(double number, std::size_t forms) const {
    constexpr double largest = 1e15;
    const double size = std::abs(number);
    const bool is_counted = size == std::floor(size) && size < largest;
    return std::min(is_counted ? place_of(static_cast<Count>(size)) : forms, forms - 1);
}

} // namespace dramaturg
