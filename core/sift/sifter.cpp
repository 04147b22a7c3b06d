#include "core/sift/sifter.h"

#include "core/syntax/names.h"

#include <fmt/format.h>

namespace dramaturg {

Sifter::Sifter(Chronicle chronicle, const SiftLimits& limits, PatternId only)
    : chronicle_(std::move(chronicle)), limits_(limits), only_(only), luck_(chronicle_.world, 0),
      budget_(chronicle_.world, limits_.scripts),
      eval_({.world = chronicle_.world,
             .state = chronicle_.state,
             .luck = luck_,
             .budget = budget_,
             .log = &log_,
             .tags_of = [this](Page page) -> const std::vector<std::string>& { return chronicle_.tags_of(page); }}) {
    for (const PatternId pattern : chronicle_.world.patterns.ids()) {
        if (!only || pattern == only) {
            prepare(pattern);
        }
    }
}

void Sifter::prepare(PatternId pattern) {
    if (!work_.contains(pattern)) {
        auto matcher = std::make_unique<Matcher>(chronicle_, chronicle_.world.patterns[pattern], eval_, limits_,
                                                 [this](PatternId inner) {
                                                     prepare(inner);
                                                     return &work_[inner].matcher->found();
                                                 });
        work_[pattern].matcher = std::move(matcher);
    }
}

template <class Action> void Sifter::guard(Work& work, Action action) {
    budget_.start_minute();
    try {
        action();
    } catch (const Matcher::Stopped& stopped) {
        work.stop = stopped.reason;
    } catch (const Halt& halt) {
        work.stop = halt.stop.message.substr(0, halt.stop.message.rfind('.'));
    }
}

void Sifter::advance(Page last, const std::function<bool()>& cancelled) {
    for (auto& [id, work] : work_) {
        if (work.stop.empty()) {
            guard(work, [&, &matcher = *work.matcher] { matcher.advance(last, cancelled); });
        }
        for (const PatternStep& step : chronicle_.world.patterns[id].steps) {
            if (step.pattern && work.stop.empty() && !work_.at(step.pattern).stop.empty()) {
                work.stop = fmt::format("its step “{}” was stopped", step.id);
            }
        }
    }
}

std::vector<Sifting> Sifter::results(std::size_t near_misses) {
    std::vector<Sifting> all;
    for (auto& [id, work] : work_) {
        if (only_ && id != only_) {
            continue;
        }
        Sifting& sifting = all.emplace_back(Sifting{id, {}, {}, {}});
        guard(work, [&, &matcher = *work.matcher, is_whole = work.stop.empty()] {
            sifting.matches = matcher.matches();
            if (sifting.matches.empty() && near_misses > 0 && is_whole) {
                sifting.near_misses = matcher.near_misses(near_misses);
            }
        });
        sifting.stop = stop_of(id);
    }
    return all;
}

Reach Sifter::furthest(Page after) {
    Reach reach;
    Work& work = work_.at(only_);
    guard(work, [&] { reach = work.matcher->furthest(after); });
    return reach;
}

std::string Sifter::stop_of(PatternId pattern) const {
    const std::string& stop = work_.at(pattern).stop;
    return stop.empty()
               ? ""
               : fmt::format("Sifting for “{}” stopped because {}.", chronicle_.world.patterns[pattern].id, stop);
}

std::string describe_near_miss(const World& world, const Pattern& pattern, const NearMiss& miss) {
    using Obstacle = NearMiss::Obstacle;
    const PatternStep& step = pattern.steps[miss.step];
    std::string kind = step.pattern ? fmt::format("match of “{}”", world.patterns[step.pattern].label()) : "event";
    kind = step.verbs.empty() ? kind : fmt::format("“{}”", fmt::join(step.verbs, "” or “"));
    kind += step.tags.empty() ? "" : fmt::format(" tagged “{}”", fmt::join(step.tags, "” or “"));
    std::vector<std::string> cast;
    for (const EventTest::Binding& binding : step.cast) {
        const Value& value = miss.start.names[binding.name];
        cast.push_back(
            fmt::format("{} as its {}", value.is_none() ? "anything" : world.show(value), to_words(binding.socket)));
    }
    const std::string lead = fmt::format("For “{}”, ", to_words(step.id));
    switch (miss.obstacle) {
    case Obstacle::no_event: return fmt::format("{}no {} comes later.", lead, kind);
    case Obstacle::names: return fmt::format("{}no later {} has {}.", lead, kind, fmt::join(cast, " and "));
    case Obstacle::window: return fmt::format("{}p. {} comes too late.", lead, world.number_of(miss.page));
    case Obstacle::cause:
        return fmt::format("{}p. {} fits, but does not have the causes that the step asks for.", lead,
                           world.number_of(miss.page));
    case Obstacle::where:
        return fmt::format("{}p. {} fits, but fails “{}”.", lead, world.number_of(miss.page),
                           world.scripts[step.where].source.text);
    case Obstacle::unless:
        return fmt::format("{}p. {} comes first, and an “unless” rules the match out.", lead,
                           world.number_of(miss.page));
    default: return fmt::format("{}there are fewer than {} events that fit.", lead, step.least);
    }
}

} // namespace dramaturg
