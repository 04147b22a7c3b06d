#include "core/sift/matcher.h"

#include <absl/cleanup/cleanup.h>

// The parts of matching that look forwards from steps that have been found: loose steps, `unless` and near misses.
namespace dramaturg {

bool Matcher::has_ancestor(Page page, std::size_t step, const Match& match) {
    return std::ranges::binary_search(steps_[step].ancestors(page, match.pages[step], tries_), match.pages[step]);
}

std::optional<NearMiss::Obstacle> Matcher::refuse(Match& match, StepIndex& index, const EventTest& test, Entry entry) {
    spend();
    const Page page = index.page(entry);
    if (!bind(match, index, test, entry)) {
        return Obstacle::names;
    }
    const auto triggers = [&](std::size_t step) {
        return std::ranges::count(chronicle_.history().causes(page), match.pages[step], &Cause::page) > 0;
    };
    if (!std::ranges::all_of(test.triggered_by, triggers) ||
        !std::ranges::all_of(test.caused_by, [&](std::size_t step) { return has_ancestor(page, step, match); })) {
        return Obstacle::cause;
    }
    return !test.where || eval_.holds(test.where, {.locals = match.names}) ? std::nullopt
                                                                           : std::optional(Obstacle::where);
}

Page Matcher::excluding_event(const Match& match, std::size_t exclusion) {
    const Exclusion& test = pattern_.exclusions[exclusion];
    StepIndex& index = exclusions_[exclusion];
    for (const Entry entry : index.find(match.names, match.pages[test.after] + 1, match.pages[test.before])) {
        if (Match scratch = match; !refuse(scratch, index, test, entry)) {
            return index.page(entry);
        }
    }
    return 0;
}

/// The pages after the events of the earlier steps and before the next step that has one, within the time windows.
std::pair<Page, Page> Matcher::room_for(const Match& match, std::size_t step) const {
    const Historybook& history = chronicle_.history();
    const auto events = match.events();
    Page before = 0;
    Page end = seen_ + 1;
    for (const auto& [page, its_step] : events) {
        before = its_step < step ? page : before;
    }
    if (const auto next = std::find_if(match.pages.begin() + static_cast<std::ptrdiff_t>(step) + 1, match.pages.end(),
                                       [](Page page) { return page != 0; });
        next != match.pages.end()) {
        end = *next;
    }
    const auto limit = [&](Minute minutes, Page from) {
        end = minutes == never ? end : std::min(end, history.first_page_from(history[from].minute + minutes + 1));
    };
    if (before == 0) {
        return {first_page_within(pattern_.within, events.back().first), end};
    }
    limit(pattern_.steps[step].within, before);
    limit(pattern_.within, events.front().first);
    return {before + 1, end};
}

std::size_t Matcher::fill_loose(Match& match, std::size_t first, std::size_t end) {
    for (std::size_t step = first; step < end; ++step) {
        const PatternStep& wanted = pattern_.steps[step];
        if (!wanted.is_loose) {
            continue;
        }
        const auto [from, until] = room_for(match, step);
        std::uint32_t taken = 0;
        Match scratch;
        for (const Entry entry : steps_[step].find(match.names, from, until)) {
            scratch.pages = match.pages;
            scratch.names = match.names;
            const Page page = steps_[step].page(entry);
            scratch.names[wanted.name] = Value::of_event(page);
            if (refuse(scratch, steps_[step], wanted, entry)) {
                continue;
            }
            taken == 0 ? void(match.pages[step] = page)
                       : void(match.more.emplace_back(page, static_cast<std::uint32_t>(step)));
            if (++taken == wanted.most) {
                break;
            }
        }
        if (taken < wanted.least) {
            return step;
        }
    }
    return end;
}

/// Tries the events that could come next, and keeps the one that passes the most tests.
NearMiss Matcher::explain(Match start, std::size_t step) {
    constexpr std::size_t most_tried = 2000;
    NearMiss miss{start, step};
    if (const std::size_t short_step = fill_loose(start, last_ + 1, step); short_step < step || step == steps_.size()) {
        return {std::move(start), std::min(short_step, steps_.size() - 1), Obstacle::too_few};
    }
    const PatternStep& wanted = pattern_.steps[step];
    const Page after = miss.start.pages[last_] + 1;
    const Page until = room_for(miss.start, step).second;
    const Few<Value, 6> anybody(pattern_.names.size());
    miss.obstacle = steps_[step].find(anybody, after, seen_ + 1).empty() ? Obstacle::no_event : Obstacle::names;
    for (const Entry entry : steps_[step].find(miss.start.names, after, seen_ + 1) | std::views::take(most_tried)) {
        Match next = miss.start;
        Page page = next.pages[step] = steps_[step].page(entry);
        next.names[wanted.name] = Value::of_event(page);
        std::optional<Obstacle> obstacle = page >= until ? Obstacle::window : refuse(next, steps_[step], wanted, entry);
        for (std::size_t place = 0; place < exclusions_.size() && !obstacle; ++place) {
            if (const Page excluding = pattern_.exclusions[place].before == step ? excluding_event(next, place) : 0;
                excluding != 0) {
                obstacle = Obstacle::unless;
                page = excluding;
            }
        }
        if (!obstacle) {
            return {miss.start, std::min(fill_loose(next, last_ + 1, step), step - 1), Obstacle::too_few};
        }
        if (*obstacle > miss.obstacle) {
            miss.obstacle = *obstacle;
            miss.page = page;
        }
    }
    return miss;
}

Reach Matcher::furthest(Page after) {
    catch_up();
    const absl::Cleanup put_back = [this, whole = last_, kept = std::exchange(found_, {})]() mutable {
        last_ = whole;
        found_ = std::move(kept);
    };
    const Search blank = blank_search();
    auto steps = static_cast<std::size_t>(std::ranges::count(pattern_.steps, false, &PatternStep::is_loose));
    for (last_ = steps_.size(); last_-- > 0;) {
        if (pattern_.steps[last_].is_loose) {
            continue;
        }
        const auto later = steps_[last_].find(blank.match.names, after + 1, seen_ + 1);
        for (const Entry entry : std::vector(later.begin(), later.end())) {
            choose(blank, last_, entry);
            if (!found_.empty()) {
                return {steps, last_, steps_[last_].page(entry)};
            }
        }
        --steps;
    }
    return {};
}

std::vector<NearMiss> Matcher::near_misses(std::size_t most) {
    constexpr std::size_t most_starts = 50;
    constexpr std::uint64_t most_tries = 2'000'000;
    catch_up();
    const std::size_t whole = last_;
    std::vector<Match> kept = std::exchange(found_, {});
    const std::uint64_t tries = std::exchange(tries_, limits_.tries - std::min(limits_.tries, most_tries));
    std::vector<NearMiss> misses;
    try {
        for (std::size_t next = steps_.size(); misses.empty() && next > 0; next = last_) {
            for (last_ = next - 1; last_ > 0 && pattern_.steps[last_].is_loose;) {
                --last_;
            }
            for (Entry entry = pattern_.steps[last_].is_loose ? 0 : steps_[last_].size();
                 entry-- > 0 && found_.size() < most_starts;) {
                choose(blank_search(), last_, entry);
            }
            for (const Match& start : found_ | std::views::take(most_starts)) {
                misses.push_back(explain(start, next));
            }
        }
    } catch (const Stopped&) { // NOLINT(bugprone-empty-catch): those found so far will do.
    }
    last_ = whole;
    found_ = std::move(kept);
    tries_ = tries;
    std::ranges::stable_sort(misses, std::greater(), &NearMiss::obstacle);
    misses.resize(std::min(misses.size(), most));
    return misses;
}

} // namespace dramaturg
