#include "core/sift/matcher.h"

#include <fmt/core.h>

namespace dramaturg {
namespace {

void find_reads(const Node& node, std::uint32_t names, std::vector<std::uint32_t>& reads) {
    if (node.op == Op::local && node.index < names) {
        reads.push_back(node.index);
    }
    for (const Node& operand : node.operands) {
        find_reads(operand, names, reads);
    }
}

} // namespace

Matcher::Matcher(const Chronicle& chronicle, const Pattern& pattern, Evaluator& eval, const SiftLimits& limits,
                 const MatchesOf& matches_of)
    : chronicle_(chronicle), pattern_(pattern), eval_(eval), limits_(limits) {
    for (const PatternStep& step : pattern.steps) {
        last_ = step.is_loose ? last_ : steps_.size();
        steps_.emplace_back(chronicle, step, step.pattern ? &chronicle.world.patterns[step.pattern] : nullptr,
                            step.pattern ? matches_of(step.pattern) : nullptr);
        reads_.emplace_back();
        if (step.where) {
            find_reads(chronicle.world.scripts[step.where].root, step.name + 1, reads_.back());
        }
    }
    for (const Exclusion& exclusion : pattern.exclusions) {
        exclusions_.emplace_back(chronicle, exclusion, nullptr, nullptr);
    }
}

Matcher::Search Matcher::blank_search() const {
    Search search;
    search.match.pages.resize(steps_.size());
    search.match.names.resize(pattern_.names.size());
    for (const auto& [name, value] : cast_) {
        search.match.names[name] = value;
    }
    search.allowed.resize(steps_.size());
    return search;
}

void Matcher::advance(Page last, const std::function<bool()>& cancelled) {
    seen_ = last;
    steps_[last_].catch_up(last);
    // What is admitted may change later, so that cannot wait.
    if (cancelled_ && searched_ == steps_[last_].size() && !chronicle_.admits) {
        return;
    }
    cancelled_ = cancelled;
    catch_up();
    if (std::ranges::any_of(std::views::iota(std::size_t{0}, last_), [&](std::size_t step) {
            return !pattern_.steps[step].is_loose && steps_[step].size() == 0;
        })) {
        searched_ = steps_[last_].size();
    }
    if (searched_ == steps_[last_].size()) {
        return;
    }
    for (const Search blank = blank_search(); searched_ < steps_[last_].size();) {
        choose(blank, last_, searched_++);
    }
}

void Matcher::catch_up() {
    for (std::vector<StepIndex>* indexes : {&steps_, &exclusions_}) {
        std::ranges::for_each(*indexes, [&](StepIndex& index) { index.catch_up(seen_); });
    }
}

void Matcher::spend() {
    constexpr std::uint64_t between_checks = 4096;
    if (++tries_ > limits_.tries) {
        throw Stopped{fmt::format("it has tried {} candidates, which is the limit", limits_.tries)};
    }
    if (tries_ % between_checks == 0 && cancelled_ && cancelled_()) {
        throw Stopped{"it was cancelled"};
    }
}

bool Matcher::bind(Match& match, const StepIndex& index, const EventTest& test, Entry entry) {
    for (std::size_t binding = 0; binding < test.cast.size(); ++binding) {
        Value value = index.value(entry, binding);
        Value& name = match.names[test.cast[binding].name];
        if (value.is_none() || (!name.is_none() && name != value)) {
            return false;
        }
        name = std::move(value);
    }
    return true;
}

void Matcher::choose(Search search, std::size_t step, Entry entry) {
    spend();
    const PatternStep& wanted = pattern_.steps[step];
    const Page page = search.match.pages[step] = steps_[step].page(entry);
    search.match.names[wanted.name] = Value::of_event(page);
    if (!bind(search.match, steps_[step], wanted, entry) || !test_wheres(search, step, false) ||
        !narrow_causes(search, step)) {
        return;
    }
    if (const Match* inner = steps_[step].inner(entry)) {
        const auto events = inner->events();
        if (events.front().first < first_page_within(pattern_.within, search.match.pages[last_])) {
            return;
        }
        for (const Page other : std::views::keys(events) | std::views::take(events.size() - 1)) {
            search.match.more.emplace_back(other, static_cast<std::uint32_t>(step));
        }
    }
    search_before(search, step);
}

/// Goes on to the plain step before `later`.
void Matcher::search_before(const Search& search, std::size_t later) {
    std::size_t step = later;
    while (step > 0 && pattern_.steps[step - 1].is_loose) {
        --step;
    }
    if (step-- == 0) {
        finish(search);
        return;
    }
    const Page first = floor_of(search, step, later);
    const Page end = search.match.pages[later];
    const Page cast = search.match.names[pattern_.steps[step].name].page();
    const auto try_page = [&](Page page) {
        for (const Entry entry :
             steps_[step].entries_on(page >= first && page < end && (cast == 0 || page == cast) ? page : 0)) {
            choose(search, step, entry);
        }
    };
    if (search.allowed[step]) {
        std::ranges::for_each(*search.allowed[step], try_page);
    } else if (!search.match.names[pattern_.steps[step].name].is_none()) {
        if (cast != 0) {
            try_page(cast);
        }
    } else {
        std::ranges::for_each(steps_[step].find(search.match.names, first, end),
                              [&](Entry entry) { choose(search, step, entry); });
    }
}

Page Matcher::first_page_within(Minute minutes, Page before) const {
    return minutes == never ? 1 : chronicle_.history().first_page_from(chronicle_.history()[before].minute - minutes);
}

/// The first page that a step can be on, by the time windows, by where the steps before it could be at the earliest,
/// and by any `unless` that reaches over it and can be looked up already.
Page Matcher::floor_of(const Search& search, std::size_t step, std::size_t later) {
    const Match& match = search.match;
    Page floor = first_page_within(pattern_.within, match.pages[last_]);
    for (std::size_t earlier = 0; earlier <= step; ++earlier) {
        for (std::size_t place = 0; place < exclusions_.size(); ++place) {
            const Exclusion& exclusion = pattern_.exclusions[place];
            const bool is_simple = !exclusion.where && exclusion.caused_by.empty() && exclusion.triggered_by.empty() &&
                                   std::ranges::none_of(exclusion.cast, [&](const auto& binding) {
                                       return match.names[binding.name].is_none();
                                   });
            if (exclusion.after == earlier && is_simple && match.pages[exclusion.before] != 0) {
                const auto found = exclusions_[place].find(match.names, floor, match.pages[exclusion.before]);
                Match scratch = match;
                floor = !found.empty() && bind(scratch, exclusions_[place], exclusion, found.back())
                            ? exclusions_[place].page(found.back())
                            : floor;
            }
        }
        if (earlier < step && !pattern_.steps[earlier].is_loose) {
            floor = std::max(floor, search.allowed[earlier] ? search.allowed[earlier]->front() : 0);
            const auto found = steps_[earlier].find(match.names, floor, match.pages[later]);
            floor = found.empty() ? match.pages[later] : steps_[earlier].page(found.front()) + 1;
        }
    }
    return std::max(floor, first_page_within(pattern_.steps[later].within, match.pages[later]));
}

/// Works out at once which pages a step's causes leave for the earlier steps, so that a search with none ends here.
bool Matcher::narrow_causes(Search& search, std::size_t step) {
    const Page page = search.match.pages[step];
    const auto allow = [&](std::size_t earlier, std::vector<Page> pages) {
        if (const auto& old = search.allowed[earlier]) {
            std::erase_if(pages, [&](Page one) { return !std::ranges::binary_search(*old, one); });
        }
        if (pages.empty()) {
            return false;
        }
        search.allowed[earlier] = std::make_shared<const std::vector<Page>>(std::move(pages));
        return true;
    };
    const auto allow_triggers = [&](std::size_t earlier) {
        std::vector<Page> pages;
        for (const Cause& cause : chronicle_.history().causes(page)) {
            if (!steps_[earlier].entries_on(cause.page).empty()) {
                pages.push_back(cause.page);
            }
        }
        std::ranges::sort(pages);
        pages.erase(std::ranges::unique(pages).begin(), pages.end());
        return allow(earlier, std::move(pages));
    };
    const auto allow_ancestors = [&](std::size_t earlier) {
        const auto possible = steps_[earlier].find(search.match.names,
                                                   first_page_within(pattern_.within, search.match.pages[last_]), page);
        return !possible.empty() &&
               allow(earlier, steps_[earlier].ancestors(page, steps_[earlier].page(possible.front()), tries_));
    };
    return std::ranges::all_of(pattern_.steps[step].triggered_by, allow_triggers) &&
           std::ranges::all_of(pattern_.steps[step].caused_by, allow_ancestors);
}

/// Each `where` is tested as soon as the names that it reads have values.
bool Matcher::test_wheres(Search& search, std::size_t step, bool all) {
    for (std::size_t later = step; later <= last_; ++later) {
        const PatternStep& wanted = pattern_.steps[later];
        const std::uint64_t bit = later < 64 ? cast_bit(later) : 0;
        if (!wanted.where || wanted.is_loose || (search.tested & bit) != 0 ||
            (!all && std::ranges::any_of(reads_[later],
                                         [&](std::uint32_t name) { return search.match.names[name].is_none(); }))) {
            continue;
        }
        search.tested |= bit;
        if (!eval_.holds(wanted.where, {.locals = search.match.names})) {
            return false;
        }
    }
    return true;
}

void Matcher::finish(Search search) {
    if (!test_wheres(search, 0, true) || fill_loose(search.match, 0, last_) != last_) {
        return;
    }
    for (std::size_t place = 0; place < exclusions_.size(); ++place) {
        if (pattern_.exclusions[place].before <= last_ && excluding_event(search.match, place) != 0) {
            return;
        }
    }
    if (found_.size() >= limits_.matches) {
        throw Stopped{fmt::format("it has more than {} matches, which is the limit", limits_.matches)};
    }
    found_.push_back(std::move(search.match));
}

std::vector<Match> Matcher::matches() {
    catch_up();
    std::vector<Match> all;
    all.reserve(found_.size());
    for (Match match : found_) {
        if (fill_loose(match, last_ + 1, steps_.size()) == steps_.size()) {
            all.push_back(std::move(match));
        }
    }
    std::ranges::sort(
        all, [](const Match& a, const Match& b) { return a.pages != b.pages ? a.pages < b.pages : a.more < b.more; });
    return all;
}

} // namespace dramaturg
