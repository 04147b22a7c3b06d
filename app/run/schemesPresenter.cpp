#include "app/run/schemesPresenter.h"

#include "app/theme/naming.h"

using namespace dramaturg;

namespace {

void addSteps(QList<StepRow>& rows, const Verb& scheme, const SchemeStatus& status, std::uint32_t place, int depth) {
    const SchemeStep& step = scheme.steps[place];
    if (!step.label.empty()) {
        rows << StepRow{qt(step.pointer), qt(step.label), stepKinds()[static_cast<std::size_t>(step.kind)].glyph,
                        depth++, std::ranges::count(status.steps, place) > 0};
    } else if (step.pointer.ends_with("/otherwise") && !step.parts.empty()) {
        rows << StepRow{qt(step.pointer), SchemesPresenter::tr("Otherwise"), {}, depth - 1};
    }
    std::ranges::for_each(step.parts, [&](std::uint32_t part) { addSteps(rows, scheme, status, part, depth); });
}

StepRow headingOf(const World& world, VerbId scheme, ThingId subject, const QString& note) {
    return {.pointer = qt(world.verbs[scheme].pointer),
            .label = qt(scheme_label(world, scheme, subject)),
            .note = note,
            .actor = badgeOf(world, subject)};
}

} // namespace

void SchemesPresenter::present(const Snapshot* snapshot) {
    summary_.clear();
    if (snapshot == nullptr) {
        rows_.clear();
        return;
    }
    const World& world = *snapshot->world;
    QList<StepRow> rows;
    std::vector<SchemeStatus> schemes = snapshot->schemes;
    std::ranges::stable_partition(schemes, &SchemeStatus::is_running);
    for (const SchemeStatus& status : schemes) {
        rows << headingOf(world, status.plan->verb, status.plan->subject(), qt(status.doing));
        if (status.is_running) {
            addSteps(rows, world.verbs[status.plan->verb], status, 0, 1);
        }
    }
    constexpr int mostEnded = 20;
    int ended = 0;
    for (std::uint32_t number = snapshot->happened.scheme_notes; number > 0 && ended < mostEnded; --number) {
        if (const SchemeNote& note = snapshot->history.scheme_note(number); note.what > SchemeNote::What::launched) {
            rows << headingOf(world, note.scheme, note.subject,
                              tr("%1 in minute %2").arg(qt(describe_note(world, note))).arg(note.minute));
            ++ended;
        }
    }
    const auto running = std::ranges::count(schemes, true, &SchemeStatus::is_running);
    summary_ = tr("%1 running · %2 waiting").arg(running).arg(std::ssize(schemes) - running);
    rows_.setRows(rows);
}
