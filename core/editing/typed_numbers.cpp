#include "core/editing/typed_numbers.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace dramaturg {
namespace {

std::string in_ascii(std::string_view number) {
    const std::string plain = absl::StrReplaceAll(
        std::string(number),
        {{"−", "-"}, {"’", "'"}, {"\u00a0", " "}, {"\u2007", " "}, {"\u2009", " "}, {"\u202f", " "}});
    return std::string(absl::StripAsciiWhitespace(plain));
}

/// In threes, or as in India in twos before the last three.
bool is_well_grouped(const std::vector<std::string>& groups) {
    const auto are_between = [&](std::size_t size) {
        return groups.front().size() <= size && std::all_of(groups.begin() + 1, groups.end() - 1,
                                                            [&](const auto& group) { return group.size() == size; });
    };
    return !groups.front().empty() && !groups.front().starts_with('0') && groups.back().size() == 3 &&
           (are_between(3) || are_between(2));
}

} // namespace

std::optional<double> read_number(std::string_view text, DecimalMark mark, bool is_bounded) {
    const char decimal = mark == DecimalMark::point ? '.' : ',';
    std::string plain = in_ascii(text);
    const std::size_t start = plain.starts_with('-') || plain.starts_with('+') ? 1 : 0;
    const std::size_t end = std::min(plain.find_first_of(std::string{decimal, 'e', 'E'}), plain.size());
    if (const std::size_t gap = plain.find_first_of(",. '"); gap < end) {
        const char separator = plain[gap];
        std::string whole = plain.substr(start, end - start);
        if (!is_well_grouped(absl::StrSplit(whole, separator))) {
            return std::nullopt;
        }
        std::erase(whole, separator);
        plain.replace(start, end - start, whole);
    }
    if (plain.find_first_not_of(std::string("0123456789+-eE") + decimal) != std::string::npos) {
        return std::nullopt;
    }
    std::ranges::replace(plain, decimal, '.');
    double number = 0;
    const bool fits =
        absl::SimpleAtod(plain, &number) && std::isfinite(number) && (!is_bounded || std::abs(number) <= 1);
    return fits ? std::optional(number) : std::nullopt;
}

std::vector<double> read_typed_number(std::string_view text, bool is_bounded) {
    std::vector<double> readings;
    for (const DecimalMark mark : {DecimalMark::point, DecimalMark::comma}) {
        const std::optional<double> number = read_number(text, mark);
        if (number && (readings.empty() || text.find(',') != std::string_view::npos)) {
            readings.push_back(*number);
        }
    }
    if (is_bounded && readings.size() == 2 && std::abs(readings[1]) <= 1) {
        readings.erase(readings.begin());
    }
    return readings;
}

} // namespace dramaturg
