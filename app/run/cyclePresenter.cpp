#include "app/run/cyclePresenter.h"

#include "app/theme/naming.h"

using namespace dramaturg;

namespace {

void namePart(TurnRow& row, const Snapshot& snapshot, const Turn& turn) {
    const World& world = *snapshot.world;
    switch (turn.part) {
    case Part::game:
        row.title = turn.actor ? row.actor.name : CyclePresenter::tr("The game");
        row.glyph = turn.actor ? "" : "lightning";
        break;
    case Part::opening: std::tie(row.title, row.glyph) = std::pair(CyclePresenter::tr("Opening"), "flag"); break;
    case Part::what_if: std::tie(row.title, row.glyph) = std::pair(CyclePresenter::tr("What if"), "lightning"); break;
    case Part::phase_start:
        std::tie(row.title, row.glyph) = std::pair(
            CyclePresenter::tr("Start of %1").arg(qt(world.phases[world.date(snapshot.minute()).phase].label())),
            "sunrise");
        break;
    case Part::travel: std::tie(row.title, row.glyph) = std::pair(CyclePresenter::tr("Travel"), "signpost"); break;
    case Part::closing: std::tie(row.title, row.glyph) = std::pair(CyclePresenter::tr("End of minute"), "clock"); break;
    default: row.title = row.actor.name; break;
    }
}

QString outcome(const Turn& turn) {
    const QString summary = qt(turn.summary);
    if (turn.skipped) {
        return CyclePresenter::tr("skipped: %1").arg(summary);
    }
    if (turn.part == Part::urgent_round) {
        return CyclePresenter::tr("urgent: %1").arg(summary);
    }
    if (turn.part == Part::game && turn.actor) {
        return CyclePresenter::tr("by the game: %1").arg(summary);
    }
    return turn.part == Part::occurrences ? CyclePresenter::tr("occurs: %1").arg(summary) : summary;
}

TurnRow makeRow(const Snapshot& snapshot, const Turn& turn) {
    TurnRow row;
    row.actor = badgeOf(*snapshot.world, turn.actor);
    row.lastStep = static_cast<int>(turn.last_step);
    namePart(row, snapshot, turn);
    row.summary = outcome(turn);
    if (turn.first_step > snapshot.step) {
        row.progress = "coming";
        row.summary = turn.actor ? qt(snapshot.scene.figures[turn.actor.index].status) : QString();
    } else if (turn.last_step >= snapshot.step) {
        row.progress = "current";
        const bool isDecided =
            turn.last_step == snapshot.step || (turn.page != 0 && turn.page <= snapshot.happened.pages);
        if (!isDecided) {
            row.summary = turn.actor ? CyclePresenter::tr("is choosing what to do") : QString();
        }
    } else if (turn.skipped) {
        row.progress = "skipped";
    } else {
        row.progress = turn.page != 0 || !turn.actor ? "acted" : "idle";
    }
    return row;
}

NoteRow makeRow(const World& world, const Note& note) {
    static const QStringList kinds{"heading", "plan", "event", "reaction", "remark", "failure"};
    static const QStringList marks{"", "done", "waits", "dropped", "ruledOut"};
    const Grounds& grounds = note.grounds;
    return {kinds[static_cast<int>(note.kind)],
            marks[static_cast<int>(note.mark)],
            qt(note.title),
            qt(note.aside),
            qt(grounds.reason),
            qt(grounds.test),
            grounds.test_is_script,
            badgeOf(world, note.actor ? note.actor : grounds.who),
            qt(grounds.about_who),
            static_cast<int>(note.page)};
}

} // namespace

void CyclePresenter::present(const Snapshot* snapshot) {
    QList<TurnRow> turns;
    QList<NoteRow> notes;
    currentRow_ = -1;
    position_.clear();
    if (snapshot != nullptr) {
        int taken = 0;
        int inCycle = 0;
        for (const Turn& turn : snapshot->outline->turns) {
            const bool isReached = turn.first_step <= snapshot->step;
            taken += turn.part == Part::turns && isReached ? 1 : 0;
            inCycle += turn.part == Part::turns ? 1 : 0;
            currentRow_ += isReached ? 1 : 0;
            // The order of turns is known ahead; what else the minute brings is not.
            if (isReached || turn.part == Part::turns || turn.part == Part::fates_turn) {
                turns << makeRow(*snapshot, turn);
            }
        }
        for (const Note& note : snapshot->notes) {
            notes << makeRow(*snapshot->world, note);
        }
        position_ = snapshot->turn().part == Part::turns ? tr("Turn %1 of %2").arg(taken).arg(inCycle) : QString();
    }
    notes_.setRows(notes);
    turns_.setRows(turns);
}
