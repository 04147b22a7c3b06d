#include "app/story/eventPresenter.h"

#include "app/theme/naming.h"
#include "core/explain/knowers.h"
#include "core/explain/origins.h"
#include "core/explain/trips.h"
#include "core/prose/prose.h"
#include "core/prose/words.h"

using namespace dramaturg;

namespace {

/// Each row is an item on screen, so a crowd's are cut off here.
constexpr int mostInspected = 60;

QString joined(const std::vector<std::string>& lines) {
    QStringList list;
    std::ranges::transform(lines, std::back_inserter(list), [](std::string_view text) { return qt(text); });
    return list.join('\n');
}

} // namespace

void EventPresenter::present(const Snapshot* snapshot) {
    const Inspection* inspection = snapshot != nullptr ? playback()->inspection().get() : nullptr;
    if (const int page = inspection != nullptr ? static_cast<int>(inspection->page) : 0;
        std::exchange(page_, page) != page) {
        openChoice_ = -1;
    }
    if (inspection == nullptr) {
        return;
    }
    presentHeading(*snapshot, *inspection);
    presentLinks(*snapshot, inspection->page);
    presentChoices(*snapshot, *inspection);
    presentKnowers(*snapshot, *inspection);
    QList<ChangeRow> changes;
    for (const Inspection::Alteration& change : inspection->changes) {
        changes << ChangeRow{qt(change.label), qt(change.before), qt(change.after)};
    }
    changes_.setRows(changes);
    QList<LegRow> way;
    for (const Inspection::Leg& leg : inspection->way) {
        way << LegRow{qt(leg.title), joined(leg.details)};
    }
    way_.setRows(way);
    plans_ = inspection->is_before_outset ? tr("The saved game does not say.") : joined(inspection->plans);
    constexpr int mostLessons = 12;
    for (int lessons = 0; const Hearing& hearing : snapshot->history.hearings()) {
        if (hearing.telling == inspection->page && hearing.is_news() && ++lessons <= mostLessons) {
            plans_ += (plans_.isEmpty() ? "" : "\n") +
                      tr("%1 learns of p. %2").arg(qt(snapshot->world->things[hearing.actor].name)).arg(hearing.page);
        }
    }
}

void EventPresenter::presentHeading(const Snapshot& snapshot, const Inspection& inspection) {
    const World& world = *snapshot.world;
    const Event& event = snapshot.history[inspection.page];
    const Verb& verb = world.verbs[event.verb];
    sentence_ = qt(event_text(world, snapshot.history, inspection.page));
    verb_ = qt(verb.pointer);
    QStringList parts{qt(verb.label()), qt(when_it_was(event.minute))};
    if (event.stage != world.nowhere()) {
        parts << qt(world.things[event.stage].name);
    }
    if (event.is_claim()) {
        parts << tr("never happened");
    } else if (verb.instant || verb.duration == 0) {
        parts << tr("takes no time");
    } else if (event.was_performed()) {
        parts << (verb.duration == 1 ? tr("lasts 1 minute") : tr("lasts %1 minutes").arg(verb.duration));
    }
    if (went_astray(snapshot.history, inspection.page)) {
        parts << tr("goes astray, to %1").arg(qt(world.things[snapshot.history.path(inspection.page).back()].name));
    }
    if (verb.audience.hidden) {
        parts << tr("hidden from players");
    }
    if (inspection.page > snapshot.happened.pages) {
        parts << tr("after the playhead");
    }
    circumstances_ = parts.join(" · ");
    origin_ = playback()->isLog() ? tr("A log gives only the causes that it lists.")
                                  : qt(describe_origin(world, snapshot.history, inspection));
    roleReasons_ = joined(inspection.role_reasons);
    failures_ = joined(inspection.failures);
    if (event.failed) {
        const QString outcome =
            verb.route ? tr("Its outcome is “%1”: it had no effect, and nobody reacted.").arg(qt(event.outcome(world)))
                       : tr("Its effects were undone, and nobody reacted.");
        failures_ += (failures_.isEmpty() ? "" : "\n") + outcome;
    }
}

void EventPresenter::presentLinks(const Snapshot& snapshot, Page page) {
    const auto link = [&](Cause::Kind kind, Page other) {
        return LinkRow{qt(name_of(kind)), qt(event_with_outcome({*snapshot.world, snapshot.history}, other)),
                       static_cast<int>(other), QString::number(snapshot.world->number_of(other))};
    };
    QList<LinkRow> causes;
    for (const Cause& cause : snapshot.history.causes(page) | std::views::take(mostInspected)) {
        causes << link(cause.kind, cause.page);
    }
    causes_.setRows(causes);

    QList<LinkRow> consequences;
    for (Page later = page + 1; later <= playback()->seenPages() && consequences.size() < mostInspected; ++later) {
        for (const Cause& cause : snapshot.history.causes(later)) {
            if (cause.page == page) {
                consequences << link(cause.kind, later);
            }
        }
    }
    consequences_.setRows(consequences);
}

void EventPresenter::presentChoices(const Snapshot& snapshot, const Inspection& inspection) {
    const Event& event = snapshot.history[inspection.page];
    const ThingId chooser =
        event.scheme != 0 ? outermost_scheme(snapshot.history, event.scheme).subject : event.subject;
    const QString subject = qt(snapshot.world->things[chooser].name);
    const bool byOption = !inspection.role.empty();
    choicesTitle_ = byOption ? tr("Options %1 weighed").arg(subject) : tr("What %1 might have done").arg(subject);
    choicesAside_ = byOption ? tr("as %1").arg(qt(inspection.role)) : tr("drawn by weight");

    double lowest = 0;
    double highest = 1;
    for (const Inspection::Choice& choice : inspection.choices) {
        lowest = std::min(lowest, choice.score.value_or(0));
        highest = std::max(highest, choice.score.value_or(0));
    }
    const auto along = [&](double score) { return ((score / 2) - (lowest / 2)) / ((highest / 2) - (lowest / 2)); };
    QList<ChoiceRow> rows;
    for (const Inspection::Choice& choice : inspection.choices) {
        const double score = choice.score.value_or(0);
        rows << ChoiceRow{qt(choice.label),
                          choice.score ? qt(brief(*snapshot.world, Value::of_number(score))) : QString(),
                          along(0),
                          along(score),
                          choice.chosen,
                          qt(choice.obstacle),
                          !choice.workings.empty()};
    }
    if (byOption && rows.size() == 1) {
        choicesTitle_ = tr("%1’s only option").arg(subject);
    }
    choices_.setRows(rows);

    QList<WorkingRow> workings;
    for (const Working& working : openChoice_ >= 0 && openChoice_ < rows.size()
                                      ? inspection.choices[openChoice_].workings
                                      : std::vector<Working>()) {
        const Page page = working.changed_by;
        workings << WorkingRow{working.depth,
                               qt(working.label),
                               qt(working.adds ? signed_figure(*snapshot.world, *working.adds) : working.value),
                               working.is_fact,
                               static_cast<int>(page),
                               page != 0 ? qt(event_text(*snapshot.world, snapshot.history, page)) : QString()};
    }
    workings_.setRows(workings);
}

void EventPresenter::setOpenChoice(int row) {
    openChoice_ = row;
    refresh();
}

void EventPresenter::presentKnowers(const Snapshot& snapshot, const Inspection& inspection) {
    const World& world = *snapshot.world;
    std::vector<bool> knows(world.actors().last);
    QList<KnowerRow> rows;
    const std::vector<Knower> knowers =
        find_knowers(snapshot.history, std::array{inspection.page}, snapshot.happened.hearings)[0];
    for (const Knower& knower : knowers) {
        knows[knower.actor.index] = !knower.forgot;
        if (rows.size() < mostInspected) {
            rows << KnowerRow{badgeOf(world, knower.actor), qt(describe_knower(world, snapshot.history, knower)),
                              static_cast<int>(knower.telling), knower.how > Knower::How::spied || knower.forgot};
        }
    }
    knowers_.setRows(rows);
    hasSpread_ = std::ranges::any_of(knowers, &Knower::telling);

    std::vector<ThingId> others;
    std::ranges::copy_if(world.actors().ids(), std::back_inserter(others),
                         [&](ThingId actor) { return !knows[actor.index]; });
    ignorant_ =
        others.empty() ? tr("Everybody knows.") : tr("Not known to %1.").arg(qt(list_names(world, others, "or")));
    if (knowers.size() > mostInspected) {
        ignorant_.prepend(tr("%1 more know of it. ").arg(knowers.size() - mostInspected));
    }
}
