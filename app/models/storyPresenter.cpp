#include "app/models/storyPresenter.h"

#include "app/models/naming.h"
#include "core/explain/trips.h"
#include "core/formats/prose/prose.h"

using namespace dramaturg;

namespace {

enum Roles { sentenceRole = Qt::UserRole, pageRole, minuteRole, remarkRole, choiceRole };

QString closingLine(const Moment& moment, bool asPlayer) {
    if (moment.is_last() ? moment.question != nullptr : asPlayer) {
        return {};
    }
    if (moment.is_last()) {
        if (moment.stop) {
            return StoryPresenter::tr("A limit stopped the story here.");
        }
        return moment.ending_name.empty() ? StoryPresenter::tr("The end.")
                                          : StoryPresenter::tr("The end: %1.").arg(qt(moment.ending_name));
    }
    const Turn& turn = moment.turn();
    if (turn.actor && turn.last_step > moment.step && (turn.page == 0 || turn.page > moment.happened.pages)) {
        return StoryPresenter::tr("%1 has yet to act.").arg(qt(moment.world->things[turn.actor].name));
    }
    return moment.happened.pages <= moment.world->backstory.size()
               ? StoryPresenter::tr("Nothing has happened yet. Press Play, or Step to watch each decision.")
               : QString();
}

} // namespace

void PassageModel::show(const std::shared_ptr<const Moment>& moment, ThingId reader, bool afresh) {
    reader_ = reader;
    addressesPlayer_ = moment && reader && reader == moment->player;
    if (afresh || !moment || !moment_) {
        beginResetModel();
        moment_ = moment;
        passages_ =
            moment ? read_story(*moment->world, moment->history, reader, 0, moment->happened) : std::vector<Passage>();
        endResetModel();
        return;
    }
    // Only the newest deed that both moments have can differ between them.
    const Page first = moment->history.deed_at(std::min(moment_->happened.pages, moment->happened.pages));
    const std::vector<Passage> fresh = read_story(*moment->world, moment->history, reader, first, moment->happened);
    const auto [stale, added] = std::mismatch(std::ranges::lower_bound(passages_, first, {}, &Passage::at),
                                              passages_.end(), fresh.begin(), fresh.end());
    const auto kept = static_cast<int>(stale - passages_.begin());
    if (stale != passages_.end()) {
        beginRemoveRows({}, kept, rowCount({}) - 1);
        passages_.erase(stale, passages_.end());
        endRemoveRows();
    }
    moment_ = moment;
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
        return {qt(addressesPlayer_ ? passage_for_player(*moment_->world, moment_->history, passage)
                                    : moment_->history.lines()[passage.what].text)
                    .trimmed(),
                {}};
    }
    const QString hearing = passage.kind == Passage::Kind::hearsay ? tr("Hears of this: ") : QString();
    Sentence sentence{addressesPlayer_ ? qt(lead_in(moment_->history, passage)) : hearing, {}};
    for (const Phrase& phrase : addressesPlayer_
                                    ? event_phrases_for_player(*moment_->world, moment_->history, passage.what)
                                    : event_phrases({*moment_->world, moment_->history, reader_}, passage.what)) {
        const QString text = qt(phrase.text);
        if (moment_->world->actors().contains(phrase.thing)) {
            sentence.names.push_back({static_cast<int>(sentence.text.size()), static_cast<int>(text.size()),
                                      colourOf(*moment_->world, phrase.thing)});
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
    const Historybook& history = moment_->history;
    const bool isLine = passage.kind == Passage::Kind::line;
    switch (role) {
    case sentenceRole: return QVariant::fromValue(sentence(passage));
    case pageRole: return isLine ? 0 : passage.what;
    case choiceRole: return isLine ? history.lines()[passage.what].choice : 0;
    case minuteRole:
        return isLine ? history.lines()[passage.what].minute : history[std::max(passage.at, passage.what)].minute;
    default: break;
    }
    if (passage.kind != Passage::Kind::event) {
        return isLine ? QString() : tr("hearsay") + qt(outcome_remark(*moment_->world, history[passage.what]));
    }
    if (history[passage.what].failed) {
        return qt(history[passage.what].outcome(*moment_->world));
    }
    if (went_astray(history, passage.what)) {
        return tr("astray");
    }
    return moment_->world->verbs[history[passage.what].verb].audience.hidden ? tr("hidden") : QString();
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

void StoryPresenter::selectNeighbour(int direction) {
    const int count = passages_.rowCount({});
    for (int row = selectedRow_ < 0 ? count - 1 : selectedRow_ + direction; row >= 0 && row < count; row += direction) {
        if (const int page = passages_.index(row).data(pageRole).toInt(); page > 0) {
            playback()->select(page);
            return;
        }
    }
}

void StoryPresenter::present(const Moment* moment) {
    QStringList readers{tr("the author")};
    for (const ThingId actor : (moment != nullptr ? moment->world->actors() : ThingRange()).ids()) {
        readers << qt(moment->world->things[actor].name);
    }
    if (readers != readers_) {
        readers_ = readers;
        reader_ = 0;
        Q_EMIT readersChanged();
    }
    const int reader =
        asPlayer_ && moment != nullptr && moment->player ? static_cast<int>(moment->player.index) : reader_;
    const std::pair runAndReader(moment != nullptr ? playback()->run() : -1, reader);
    passages_.show(moment != nullptr ? playback()->moment() : nullptr,
                   reader > 0 ? ThingId{static_cast<std::uint32_t>(reader)} : ThingId(),
                   std::exchange(runAndReader_, runAndReader) != runAndReader);
    selectedRow_ = moment != nullptr && playback()->selectedPage() > 0
                       ? passages_.rowOf(static_cast<Page>(playback()->selectedPage()))
                       : -1;
    showsEnd_ = moment == nullptr || std::cmp_greater_equal(playback()->selectedPage(), moment->happened.pages);
    closing_ = moment != nullptr ? closingLine(*moment, asPlayer_) : QString();
}
