#include "app/story/schemeLane.h"

using namespace dramaturg;

void SchemeLane::follow(const Snapshot& snapshot, bool isNewRun) {
    constexpr std::size_t mostRows = 5;
    if (std::exchange(notes_, snapshot.happened.scheme_notes) == snapshot.happened.scheme_notes && !isNewRun) {
        return;
    }
    entries.clear();
    std::vector<Minute> freeFrom(snapshot.world->first_scheme < snapshot.world->verbs.size() ? 1 : 0);
    for (const SchemeSpan& span : list_scheme_spans(snapshot.history, notes_)) {
        auto row = std::ranges::find_if(freeFrom, [&](Minute free) { return free <= span.note.queued; });
        if (row == freeFrom.end()) {
            row = freeFrom.size() < mostRows ? freeFrom.insert(row, 0) : std::ranges::min_element(freeFrom);
        }
        *row = span.is_over() ? span.note.minute + 1 : never;
        entries.push_back({span, static_cast<int>(row - freeFrom.begin())});
    }
    rows = static_cast<int>(freeFrom.size());
}
