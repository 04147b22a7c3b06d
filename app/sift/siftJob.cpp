#include "app/sift/siftJob.h"

#include "core/prose/prose.h"

using namespace dramaturg;

void SiftJob::start(const Historybook& history) {
    if (source_.log) {
        log_ = tell_log(*source_.log, *source_.review->document);
    }
    std::optional<Story> story;
    if (!source_.log) {
        story.emplace(source_.review->world, source_.seed, source_.limits, source_.direction);
    }
    world_ = story ? story->given_world() : log_.world;
    std::function<bool(Page)> admits;
    for (const ThingId actor : world_->actors().ids()) {
        if (!source_.reader.empty() && world_->things[actor].id == source_.reader) {
            admits = Viewer(*world_, log_.state ? log_.state->history : history, actor).known_pages();
        }
    }
    const SiftLimits limits{.scripts = source_.limits};
    if (story) {
        run_ = std::make_unique<StorySifter>(std::move(*story), limits, PatternId(), admits);
    } else if (log_.state) {
        logSifter_ = std::make_unique<Sifter>(Chronicle{*world_, *log_.state, &log_.notes, admits}, limits);
    }
}

Findings SiftJob::advance(const Historybook& history, Page last, Ranking ranking,
                          const std::function<bool()>& cancelled) {
    if (!world_) {
        start(history);
    }
    Findings findings{world_, {}, {}, {}};
    if (run_) {
        run_->advance(last == 0 || world_->patterns.empty() ? 0 : std::max(history[last].minute, 0) + 1, last,
                      cancelled);
    } else if (logSifter_) {
        logSifter_->advance(last, cancelled);
    } else {
        findings.trouble = log_.problems[0].full_message();
        return findings;
    }
    constexpr std::size_t nearMisses = 5;
    Sifter& sifter = run_ ? run_->sifter() : *logSifter_;
    findings.known = sifter.chronicle().admits;
    for (Sifting& sifting : sifter.results(cancelled() ? 0 : nearMisses)) {
        Findings::OfPattern& found = findings.patterns.emplace_back(Findings::OfPattern{std::move(sifting), {}, {}});
        if (!cancelled()) {
            found.rarity = rarities(sifter.chronicle(), found.matches);
            found.order = rank(sifter.chronicle().history(), found.matches, found.rarity, ranking);
        }
    }
    if (const auto warning = std::ranges::find_if(
            log_.problems, [](const Diagnostic& one) { return one.pointer.is_within("/patterns"); });
        warning != log_.problems.end()) {
        findings.trouble = warning->full_message();
    }
    if (!sifter.failures().empty()) {
        findings.trouble = "A condition failed, and counted as false: " + sifter.failures().begin()->second.message;
    }
    return findings;
}
