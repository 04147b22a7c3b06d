#include "app/story/statusRows.h"

using namespace dramaturg;

void StatusRows::follow(const Snapshot& snapshot, bool isNewRun) {
    if (isNewRun || snapshot.happened.status_notes < notes_) {
        *this = {};
    }
    while (notes_ < snapshot.happened.status_notes) {
        take(snapshot.history.status_notes()[notes_++]);
    }
}

const StatusRows::Bearer& StatusRows::of(ThingId thing) const {
    static const Bearer none;
    const auto found = bearers_.find(thing);
    return found == bearers_.end() ? none : found->second;
}

void StatusRows::take(const StatusNote& note) {
    constexpr std::size_t mostRows = 4;
    Bearer& bearer = bearers_[StatusInstance::of(note.instance).bearer];
    std::vector<Span>& spans = bearer.spans;
    if (note.what != StatusNote::What::given) {
        const auto place =
            std::ranges::find_if(bearer.open, [&](std::size_t span) { return spans[span].instance == note.instance; });
        spans[*place].gone = note.minute;
        bearer.open.erase(place);
        return;
    }
    auto row = std::ranges::find_if(bearer.rows, [&](std::size_t span) { return spans[span].gone < note.minute; });
    if (row == bearer.rows.end()) {
        row = bearer.rows.size() < mostRows ? bearer.rows.insert(row, 0) : std::ranges::min_element(bearer.rows);
    }
    *row = spans.size();
    bearer.open.push_back(spans.size());
    spans.push_back({note.instance, note.minute, never, static_cast<int>(row - bearer.rows.begin())});
}
