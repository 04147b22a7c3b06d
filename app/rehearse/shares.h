#pragma once

#include "core/rehearsal/report.h"

#include <QString>

inline double shareOf(const dramaturg::Count& count, const dramaturg::Report& report) {
    return static_cast<double>(count.runs) / static_cast<double>(std::max<std::uint64_t>(report.runs, 1));
}

/// It is 0% or 100% only if it is exactly that.
inline QString percentOf(const dramaturg::Count& count, const dramaturg::Report& report) {
    const int percent = qRound(shareOf(count, report) * 100);
    if (percent == 0 && count.runs > 0) {
        return "<1%";
    }
    return percent == 100 && count.runs < report.runs ? ">99%" : QString::number(percent) + '%';
}
