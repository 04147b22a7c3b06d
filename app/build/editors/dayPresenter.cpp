#include "app/build/editors/dayPresenter.h"

#include "app/theme/naming.h"
#include "core/editing/day_preview.h"
#include "core/prose/words.h"

using namespace dramaturg;

namespace {

QString describeOrder(const World& world, const PhaseOrder& order) {
    const Phase& phase = world.phases[order.phase];
    if (phase.seam || !phase.order) {
        return phase.seam ? DayPresenter::tr("A seam: only Fate acts.") : DayPresenter::tr("Everybody, by priority.");
    }
    const auto stageOf = [&](ThingId actor) {
        return world.starting_values[world.traits[field::stage].cell(actor)].thing();
    };
    std::set<ThingId> stages;
    std::ranges::transform(order.turns, std::inserter(stages, stages.end()), stageOf);
    QStringList turns;
    for (const ThingId actor : order.turns) {
        // Where everybody has a stage to themselves, the order is as much one of places.
        const QString place =
            stages.size() == order.turns.size() ? " (" + qt(world.things[stageOf(actor)].name) + ")" : "";
        turns << QString(qt(world.things[actor].name) + place).replace(' ', QChar::Nbsp);
    }
    const QString lead =
        order.is_steady ? DayPresenter::tr("Each minute: %1.") : DayPresenter::tr("Minute by minute: %1.");
    return (lead.arg(turns.isEmpty() ? DayPresenter::tr("nobody") : turns.join(" → ")) + ' ' + qt(order.trouble))
        .trimmed();
}

} // namespace

void DayPresenter::setDay(int day) {
    day_ = std::max(day, 1);
    refresh();
}

void DayPresenter::present() {
    const std::shared_ptr<const World>& world = review().world;
    if (!world) {
        summary_ = tr("The order can be worked out once the world has no errors.");
        phases_.clear();
        return;
    }
    summary_ = world->phases.empty()
                   ? tr("Without phases a day is 1,440 minutes, all alike.")
                   : tr("%1, with the world as its opening leaves it").arg(qt(counted(world->day_length(), "minute")));
    QList<PhaseRow> rows;
    for (const PhaseOrder& order : world->phases.empty() ? std::vector<PhaseOrder>() : preview_day(world, day_)) {
        const Phase& phase = world->phases[order.phase];
        const std::int64_t start = world->start_of(order.phase, day_);
        rows << PhaseRow{qt(phase.label()),
                         qt(phase.pointer),
                         phase.minutes / static_cast<qreal>(world->day_length()),
                         phase.seam,
                         phase.minutes == 1 ? tr("minute %1").arg(start)
                                            : tr("minutes %1 to %2").arg(start).arg(start + phase.minutes - 1),
                         describeOrder(*world, order)};
    }
    phases_.setRows(rows);
}
