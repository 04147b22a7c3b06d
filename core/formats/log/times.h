#pragma once

#include "core/formats/log/rows.h"
#include "core/world/ids.h"

#include <array>

namespace dramaturg::logs {

/// A whole number from here on is too long to be held exactly, or told from its neighbours.
inline constexpr double largest_exact = 1e15;

/// Plain digits, with any sign, decimals and exponent. What has a 0 before its digits, or too many, is an id.
std::optional<double> number_in_text(std::string_view text, bool has_decimal_commas);

/// With all its digits.
std::string number_as_text(double number);

/// Such as "2026-03-01 10:04", from the minutes since 1970.
std::string date_as_text(std::int64_t minutes);

/// The times of a log's rows. What one means can depend on the others.
class Times {
public:
    explicit Times(bool has_decimal_commas) : has_decimal_commas_(has_decimal_commas) {}

    struct Counted {
        /// For each row, in minutes that may have a fraction. Empty if no row has a time.
        std::vector<double> minutes;
        /// If they are dates: minute 0, counted from 1970.
        std::optional<std::int64_t> start;
    };

    /// For each row in turn. One with no time has that of the row before. A time of day is on `day`, or else on the
    /// last that was given.
    void add(const Cell* time, const Cell* day, std::size_t offset);
    Counted count() &&;

    static bool is_date(std::string_view text);

    /// In minutes since 1970, with the day first and with the month first.
    using Dated = std::array<std::optional<double>, 2>;

private:
    /// In 01/02/2026, the day may come first or the month.
    struct Reading {
        std::vector<double> minutes;
        bool is_possible = true;
    };

    void repeat_last();
    Dated read_time_of_day(const Cell& time, const Cell* day, std::size_t offset);
    void keep(const Dated& dated, const Cell& cell, std::size_t offset);

    bool has_decimal_commas_;
    std::array<Reading, 2> readings_;
    std::size_t rows_ = 0;
    std::optional<bool> are_dates_;
    /// The first date that reads in two ways.
    std::optional<Refusal> doubt_;
    bool has_calendar_ = false;
    Dated day_{0, 0};
    std::size_t last_format_ = 0;
    std::size_t last_day_format_ = 0;
};

} // namespace dramaturg::logs
