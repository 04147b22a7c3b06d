#include "app/run/storyPresenter.h"

#include "app/theme/naming.h"
#include "core/explain/trips.h"
#include "core/prose/prose.h"

using namespace dramaturg;

namespace {

enum Roles { sentenceRole = Qt::UserRole, pageRole, minuteRole, remarkRole, choiceRole };

QString closingLine(const Snapshot& snapshot, bool asPlayer) {
    if (snapshot.is_last() ? snapshot.question != nullptr : asPlayer) {
        return {};
    }
    if (snapshot.is_last()) {
        if (snapshot.stop) {
            return StoryPresenter::tr("A limit stopped the story here.");
        }
        return qt(snapshot.world->stock.ending(snapshot.ending_name));
    }
    const Turn& turn = snapshot.turn();
    if (turn.actor && turn.last_step > snapshot.step && (turn.page == 0 || turn.page > snapshot.happened.pages)) {
        return StoryPresenter::tr("%1 has yet to act.").arg(qt(snapshot.world->things[turn.actor].name));
    }
    return snapshot.happened.pages <= snapshot.world->backstory.size()
               ? StoryPresenter::tr("Nothing has happened yet. Press Play, or Step to watch each decision.")
               : QString();
}

} // namespace

void PassageModel::show(const std::shared_ptr<const Snapshot>& snapshot, ThingId reader, bool afresh) {
    reader_ = reader;
    addressesPlayer_ = snapshot && reader && reader == snapshot->player;
    if (afresh || !snapshot || !snapshot_) {
        beginResetModel();
        snapshot_ = snapshot;
        passages_ = snapshot ? read_story(*snapshot->world, snapshot->history, reader, 0, snapshot->happened)
                             : std::vector<Passage>();
        endResetModel();
        return;
    }
    // Only the newest deed that both snapshots have can differ between them.
    const Page first = snapshot->history.deed_at(std::min(snapshot_->happened.pages, snapshot->happened.pages));
    const std::vector<Passage> fresh =
        read_story(*snapshot->world, snapshot->history, reader, first, snapshot->happened);
    const auto [stale, added] = std::mismatch(std::ranges::lower_bound(passages_, first, {}, &Passage::at),
                                              passages_.end(), fresh.begin(), fresh.end());
    const auto kept = static_cast<int>(stale - passages_.begin());
    if (stale != passages_.end()) {
        beginRemoveRows({}, kept, rowCount({}) - 1);
        passages_.erase(stale, passages_.end());
        endRemoveRows();
    }
    snapshot_ = snapshot;
    if (added != fresh.end()) {
        beginInsertRows({}, kept, kept + static_cast<int>(fresh.end() - added) - 1);
        passages_.insert(passages_.end(), added, fresh.end());
        endInsertRows();
    }
}

int PassageModel::rowOf(Page page) const {
    const auto found = std::find_if(
        std::ranges::lower_bound(passages_, page, {}, &Passage::at), passages_.end(),
        [&](const Passage& passage) { return passage.kind != Passage::Kind::line && passage.what == page; });
    return found == passages_.end() ? -1 : static_cast<int>(found - passages_.begin());
}

Sentence PassageModel::sentence(const Passage& passage) const {
    if (passage.kind == Passage::Kind::line) {
        return {qt(addressesPlayer_ ? passage_for_player(*snapshot_->world, snapshot_->history, passage)
                                    : snapshot_->history.lines()[passage.what].text)
                    .trimmed(),
                {}};
    }
    const QString hearing = passage.kind == Passage::Kind::hearsay ? tr("Hears of this: ") : QString();
    Sentence sentence{addressesPlayer_ ? qt(lead_in(*snapshot_->world, snapshot_->history, passage)) : hearing, {}};
    for (const Phrase& phrase : addressesPlayer_
                                    ? event_phrases_for_player(*snapshot_->world, snapshot_->history, passage.what)
                                    : event_phrases({*snapshot_->world, snapshot_->history, reader_}, passage.what)) {
        const QString text = qt(phrase.text);
        if (snapshot_->world->actors().contains(phrase.thing)) {
            sentence.names.push_back({static_cast<int>(sentence.text.size()), static_cast<int>(text.size()),
                                      colourOf(*snapshot_->world, phrase.thing)});
        }
        sentence.text += text;
    }
    return sentence;
}

QVariant PassageModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Passage& passage = passages_[static_cast<std::size_t>(index.row())];
    const Historybook& history = snapshot_->history;
    const bool isLine = passage.kind == Passage::Kind::line;
    switch (role) {
    case sentenceRole: return QVariant::fromValue(sentence(passage));
    case pageRole: return isLine ? 0 : passage.what;
    case choiceRole: return isLine ? history.lines()[passage.what].choice % never : 0;
    case minuteRole:
        return isLine ? history.lines()[passage.what].minute : history[std::max(passage.at, passage.what)].minute;
    default: break;
    }
    if (passage.kind != Passage::Kind::event) {
        return isLine ? QString() : tr("hearsay") + qt(outcome_remark(*snapshot_->world, history[passage.what]));
    }
    if (history[passage.what].failed) {
        return qt(history[passage.what].outcome(*snapshot_->world));
    }
    if (went_astray(history, passage.what)) {
        return tr("astray");
    }
    return snapshot_->world->verbs[history[passage.what].verb].audience.hidden ? tr("hidden") : QString();
}

QHash<int, QByteArray> PassageModel::roleNames() const {
    return {{sentenceRole, "sentence"},
            {pageRole, "page"},
            {minuteRole, "minute"},
            {remarkRole, "remark"},
            {choiceRole, "choice"}};
}

void StoryPresenter::setReader(int reader) {
    reader_ = reader;
    refresh();
}

void StoryPresenter::setAsPlayer(bool asPlayer) {
    asPlayer_ = asPlayer;
    refresh();
}

void StoryPresenter::setPrefersLog(bool prefers) {
    prefersLog_ = prefers;
    refresh();
}

const narration::ToldPassage* StoryPresenter::told(int passage) const {
    return serial_ && passage >= 0 && passage < prose_.count() ? &serial_->passages()[static_cast<std::size_t>(passage)]
                                                               : nullptr;
}

int StoryPresenter::pageOf(int passage) const {
    const narration::ToldPassage* found = told(passage);
    return found == nullptr || found->pages.empty() ? 0 : static_cast<int>(found->pages[0]);
}

int StoryPresenter::choiceOf(int passage) const {
    const narration::ToldPassage* found = told(passage);
    return found == nullptr ? 0 : static_cast<int>(found->choice);
}

void StoryPresenter::selectNeighbour(int direction) {
    const int count = serial_ ? prose_.count() : passages_.rowCount({});
    const int selected = serial_ ? prose_.selected() : selectedRow_;
    for (int row = selected < 0 ? count - 1 : selected + direction; row >= 0 && row < count; row += direction) {
        if (const int page = serial_ ? pageOf(row) : passages_.index(row).data(pageRole).toInt(); page > 0) {
            playback()->select(page);
            return;
        }
    }
}

/// Nothing is told while the log is on show.
void StoryPresenter::narrate(const Snapshot* snapshot, bool afresh) {
    if (afresh || snapshot == nullptr) {
        serial_.reset();
    }
    if (snapshot == nullptr) {
        prose_.replace(0, {});
        return;
    }
    if (!serial_) {
        world_ = snapshot->world;
        serial_.emplace(*world_, playback()->viewpoint());
    }
    const std::size_t kept = serial_->go_to(snapshot->history, snapshot->happened);
    std::vector<Prose::Passage> fresh;
    for (const narration::ToldPassage& passage : serial_->passages() | std::views::drop(kept)) {
        fresh.push_back({qt(passage.text), passage.paragraph,
                         passage.choice != 0 ? Prose::Passage::Style::command : Prose::Passage::Style::plain});
    }
    prose_.replace(kept, std::move(fresh));
    prose_.setSelected(asPlayer_ ? -1
                                 : placeOfPage(serial_->passages(), static_cast<Page>(playback()->selectedPage())));
}

void StoryPresenter::present(const Snapshot* snapshot) {
    QStringList readers{tr("the author")};
    for (const ThingId actor : (snapshot != nullptr ? snapshot->world->actors() : ThingRange()).ids()) {
        readers << qt(snapshot->world->things[actor].name);
    }
    if (readers != readers_) {
        readers_ = readers;
        reader_ = 0;
        Q_EMIT readersChanged();
    }
    const int reader =
        asPlayer_ && snapshot != nullptr && snapshot->player ? static_cast<int>(snapshot->player.index) : reader_;
    const std::pair runAndReader(snapshot != nullptr ? playback()->run() : -1, reader);
    const ThingId actor = reader > 0 ? ThingId{static_cast<std::uint32_t>(reader)} : ThingId();
    const bool afresh = std::exchange(runAndReader_, runAndReader) != runAndReader;
    passages_.show(snapshot != nullptr ? playback()->snapshot() : nullptr, actor, afresh);
    if (playback() != nullptr) {
        playback()->setViewpoint({actor, actor && actor == snapshot->player});
    }
    isTranscript_ = snapshot != nullptr && !snapshot->world->player.reads_events;
    narrate(prefersLog_ || isTranscript_ ? nullptr : snapshot, afresh);
    selectedRow_ = snapshot != nullptr && playback()->selectedPage() > 0
                       ? passages_.rowOf(static_cast<Page>(playback()->selectedPage()))
                       : -1;
    showsEnd_ = snapshot == nullptr || std::cmp_greater_equal(playback()->selectedPage(), snapshot->happened.pages);
    closing_ = snapshot != nullptr ? closingLine(*snapshot, asPlayer_) : QString();
}
