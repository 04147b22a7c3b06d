#include "core/formats/log/times.h"

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/time/time.h>
#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace dramaturg::logs {
namespace {

/// So many always make a number below `largest_exact`.
constexpr std::size_t exact_digits = 15;

constexpr double minutes_a_day = 24 * 60;
constexpr std::string_view neither = "which is neither a number nor a date such as 2026-03-01 10:04.";

/// How a date may be written with the day first, and the same with the month first. A space stands for any number.
using DateFormat = std::array<std::string, 2>;

const std::vector<DateFormat>& date_formats() {
    static const std::vector<DateFormat> formats = [] {
        const auto days = std::to_array<std::array<std::string_view, 2>>({{"%E4Y-%m-%d"},
                                                                          {"%E4Y/%m/%d"},
                                                                          {"%E4Y.%m.%d"},
                                                                          {"%d.%m.%E4Y"},
                                                                          {"%d/%m/%E4Y", "%m/%d/%E4Y"},
                                                                          {"%d-%m-%E4Y", "%m-%d-%E4Y"},
                                                                          {"%d.%m.%y"},
                                                                          {"%d/%m/%y", "%m/%d/%y"},
                                                                          {"%d %b %E4Y"},
                                                                          {"%d-%b-%E4Y"},
                                                                          {"%d-%b-%y"},
                                                                          {"%b %d, %E4Y"},
                                                                          {"%b %d %E4Y"},
                                                                          {"%a, %d %b %E4Y"},
                                                                          {"%E4Y%m%d"},
                                                                          {""}});
        std::vector<DateFormat> all;
        for (const auto& [day, other] : days) {
            for (const char* const clock :
                 {"%ET%H:%M:%E*S %Ez", "%ET%H:%M:%E*S",  " %H:%M:%E*S",     " %H:%M",         "",
                  "%ET%H:%M",          "%ET%H:%M %Ez",   " %H:%M:%E*S %Ez", " %H:%M %Ez",     " %H:%M:%E*S UTC",
                  " %I:%M:%S %p",      " %I:%M %p",      ", %H:%M:%S",      ", %H:%M",        ", %I:%M:%S %p",
                  ", %I:%M %p",        " %H:%M:%S,%E*f", " %H:%M:%E*S GMT", "%ET%H%M%E*S%Ez", "%ET%H%M%E*S"}) {
                all.push_back(
                    {fmt::format("{}{}", day, clock), other.empty() ? "" : fmt::format("{}{}", other, clock)});
            }
        }
        return all;
    }();
    return formats;
}

using Dated = Times::Dated;

std::optional<double> minutes_by(const std::string& format, std::string_view text) {
    absl::Time time;
    const bool is_read = !format.empty() && absl::ParseTime(format, {text.data(), text.size()}, &time, nullptr) &&
                         time != absl::InfiniteFuture() && time != absl::InfinitePast();
    return is_read ? std::optional(absl::ToDoubleMinutes(time - absl::UnixEpoch())) : std::nullopt;
}

/// `likely` is the format to try first, and receives the one that fits.
Dated read_date(std::string_view text, std::size_t& likely) {
    const std::vector<DateFormat>& formats = date_formats();
    for (std::size_t tried = 0; tried <= formats.size(); ++tried) {
        const std::size_t place = tried == 0 ? likely : tried - 1;
        const auto& [day_first, month_first] = formats[place];
        const std::optional<double> first = minutes_by(day_first, text);
        if (const Dated dated{first, month_first.empty() ? first : minutes_by(month_first, text)}; dated != Dated()) {
            likely = place;
            return dated;
        }
    }
    return {};
}

/// A number that is too high for a minute counts from 1970, in seconds or in a thousandth part of the unit before.
double minutes_since_1970(double count) {
    constexpr double most_seconds = 1e11;
    while (count >= most_seconds) {
        count /= 1000;
    }
    return count / 60;
}

/// A time may have zeros before it, as an id may not.
std::optional<double> number_of_time(const Cell& time, bool has_decimal_commas) {
    if (time.kind == Cell::Kind::number) {
        return time.number;
    }
    if (time.text.find(':') != std::string::npos) {
        return std::nullopt;
    }
    const std::optional<double> plain = number_in_text(time.text, has_decimal_commas);
    double number = 0;
    return !plain && absl::SimpleAtod(time.text, &number) ? number : plain;
}

bool is_time_of_day(std::string_view text) { return text.substr(0, 3).find(':') != std::string_view::npos; }

Refusal refusal_of(const Cell& cell, std::string_view why, std::size_t offset) {
    return {fmt::format("“{}” is “{}”, {}", cell.key,
                        cell.kind == Cell::Kind::number ? fmt::format("{}", cell.number) : cell.text, why),
            offset};
}

} // namespace

std::optional<double> number_in_text(std::string_view text, bool has_decimal_commas) {
    const std::string_view digits = text.substr(text.starts_with('-') || text.starts_with('+') ? 1 : 0);
    if (digits.empty() || (!absl::ascii_isdigit(digits[0]) && digits[0] != '.') ||
        (digits.size() > 1 && digits[0] == '0' && absl::ascii_isalnum(digits[1]))) {
        return std::nullopt;
    }
    if (std::int64_t whole = 0;
        std::from_chars(text.data(), text.data() + text.size(), whole).ptr == text.data() + text.size() &&
        text.size() <= exact_digits) {
        return static_cast<double>(whole);
    }
    std::string plain(text);
    std::ranges::replace(plain, has_decimal_commas ? ',' : '.', '.');
    double number = 0;
    return absl::SimpleAtod(plain, &number) && std::abs(number) < largest_exact ? std::optional(number) : std::nullopt;
}

std::string number_as_text(double number) {
    // Whole ones are the rule, and much quicker.
    return std::abs(number) < largest_exact && number == std::floor(number)
               ? std::to_string(static_cast<std::int64_t>(number))
               : fmt::format("{}", number);
}

std::string date_as_text(std::int64_t minutes) {
    return absl::FormatTime("%E4Y-%m-%d %H:%M", absl::UnixEpoch() + absl::Minutes(minutes), absl::UTCTimeZone());
}

bool Times::is_date(std::string_view text) {
    std::size_t likely = 0;
    return read_date(text, likely) != Dated();
}

void Times::repeat_last() {
    for (Reading& reading : readings_) {
        if (!reading.minutes.empty()) {
            reading.minutes.push_back(reading.minutes.back());
        }
    }
}

Dated Times::read_time_of_day(const Cell& time, const Cell* day, std::size_t offset) {
    if (day != nullptr) {
        const std::optional<double> number =
            day->kind == Cell::Kind::number ? day->number : number_in_text(day->text, has_decimal_commas_);
        day_ =
            number ? Dated{*number * minutes_a_day, *number * minutes_a_day} : read_date(day->text, last_day_format_);
        has_calendar_ = !number;
        if (day_ == Dated()) {
            throw refusal_of(*day, neither, offset);
        }
    }
    const std::optional<double> clock = read_date(time.text, last_format_)[0];
    if (!clock) {
        throw refusal_of(time, neither, offset);
    }
    Dated dated = day_;
    for (std::optional<double>& minutes : dated) {
        minutes =
            minutes ? std::optional((std::floor(*minutes / minutes_a_day) * minutes_a_day) + *clock) : std::nullopt;
    }
    return dated;
}

void Times::add(const Cell* time, const Cell* day, std::size_t offset) {
    ++rows_;
    if (time == nullptr) {
        repeat_last();
        return;
    }
    const std::optional<double> number = number_of_time(*time, has_decimal_commas_);
    const bool is_plain = number && *number < never;
    const bool is_clock = !number && is_time_of_day(time->text);
    Dated dated;
    if (is_clock) {
        dated = read_time_of_day(*time, day, offset);
    } else if (!number) {
        dated = read_date(time->text, last_format_);
    } else if (std::isfinite(*number)) {
        dated.fill(is_plain ? *number : minutes_since_1970(*number));
    }
    if (dated == Dated()) {
        throw refusal_of(*time, neither, offset);
    }
    if (std::exchange(are_dates_, !is_plain).value_or(!is_plain) == is_plain) {
        throw refusal_of(
            *time, is_plain ? "but the times before it are dates." : "but the times before it count minutes.", offset);
    }
    has_calendar_ = has_calendar_ || (!is_plain && !is_clock);
    keep(dated, is_clock && day != nullptr ? *day : *time, offset);
}

void Times::keep(const Dated& dated, const Cell& cell, std::size_t offset) {
    if (!doubt_ && dated[0] && dated[1] && dated[0] != dated[1]) {
        doubt_ = refusal_of(
            cell, "and no date in the log shows whether the day or the month comes first. Write dates as 2026-03-01.",
            offset);
    }
    for (std::size_t way = 0; way < dated.size(); ++way) {
        Reading& reading = readings_.at(way);
        reading.is_possible = reading.is_possible && dated.at(way);
        reading.minutes.resize(rows_, dated.at(way).value_or(0));
    }
    if (!readings_[0].is_possible && !readings_[1].is_possible) {
        throw refusal_of(cell, "but in a date before it the day and the month are the other way round.", offset);
    }
}

Times::Counted Times::count() && {
    if (doubt_ && readings_[0].is_possible && readings_[1].is_possible) {
        throw Refusal(*doubt_);
    }
    std::vector<double> all = std::move(readings_[readings_[0].is_possible ? 0 : 1].minutes);
    if (all.empty()) {
        return {};
    }
    const auto [earliest, latest] = std::ranges::minmax(all);
    const double start = are_dates_.value_or(false) || earliest < before_story ? std::floor(earliest) : 0;
    if (latest - start >= never) {
        throw Refusal{fmt::format("The log lasts {} minutes or more, which is the limit.", never)};
    }
    std::ranges::for_each(all, [&](double& minute) { minute -= start; });
    const bool is_dated = has_calendar_ && std::abs(start) < largest_exact;
    return {std::move(all), is_dated ? std::optional(static_cast<std::int64_t>(start)) : std::nullopt};
}

} // namespace dramaturg::logs
