#include "app/storyboard/directorModel.h"

#include "app/theme/naming.h"
#include "core/engine/lasting_words.h"
#include "core/prose/words.h"
#include "core/world/file/definition.h"
#include "core/world/kinds/catalogue.h"

using namespace dramaturg;

namespace {

QString gistOf(const Json& document, const Json& aim) {
    const bool avoids = value_at(aim, "/avoid") == true;
    if (const Pointer pattern = find_definition(document, "patterns", text_in(aim, "pattern")); !pattern.empty()) {
        QString cast;
        for (const auto& item : value_at(aim, "/cast").items()) {
            const std::string id = item.value().is_string() ? item.value().get<std::string>() : "";
            const std::vector<Listed> things = list_definitions(document, "thing");
            const auto thing = std::ranges::find(things, id, &Listed::id);
            cast +=
                DirectorModel::tr(", with %1 as %2").arg(qt(thing != things.end() ? thing->label : id), qt(item.key()));
        }
        return (avoids ? DirectorModel::tr("Avoid the pattern “%1”")
                       : DirectorModel::tr("Bring about the pattern “%1”"))
                   .arg(qt(label_of(value_at(document, pattern)))) +
               cast;
    }
    if (const std::string ending = text_in(aim, "ending"); !ending.empty()) {
        return (avoids ? DirectorModel::tr("Avoid the ending “%1”") : DirectorModel::tr("Bring about the ending “%1”"))
            .arg(qt(ending));
    }
    const double pace = number_in(aim, "pace");
    return pace > 0 ? DirectorModel::tr("Something reaches the protagonist every %1")
                          .arg(qt(counted(static_cast<std::uint64_t>(to_minutes(pace)), "minute")))
                    : DirectorModel::tr("Choose its pattern, ending or pace");
}

QString varietyOf(const AimTally& tally) {
    return DirectorModel::tr("%1 of %2 are unlike the others, and on average two share %3% of their deeds")
        .arg(numeral(tally.different), numeral(tally.runs), QString::number(qRound(100 * tally.likeness)));
}

} // namespace

DirectorModel::DirectorModel(Playback& playback, Prompt& prompt, Editor& editor, const Document& document,
                             Navigation& navigation)
    : PaneModel(playback, prompt), editor_(editor), navigation_(navigation) {
    connect(&editor, &Editor::opened, this, [this] {
        stop();
        ++opening_;
        measured_.reset();
        isShown_ = false;
        present();
    });
    connect(&document, &Document::edited, this, &DirectorModel::present);
    connect(&navigation, &Navigation::moved, this, &DirectorModel::present);
}

void DirectorModel::setSource(std::shared_ptr<const Review> latest, std::shared_ptr<const Review> runnable,
                              const Limits& limits) {
    worker().discard(std::exchange(latest_, std::move(latest)));
    worker().discard(std::exchange(runnable_, std::move(runnable)));
    limits_ = limits;
    present();
}

AimId DirectorModel::measuredAim(std::size_t place) const {
    const std::vector<Json>& aims = list_in(editor_.json(), "aims");
    if (!measured_ || place >= aims.size()) {
        return {};
    }
    return find_lasting(measured_->rehearsal.world->aims, first_id_of(aims[place]));
}

void DirectorModel::present() {
    const Json& json = editor_.json();
    const std::vector<Json>& aims = list_in(json, "aims");
    const Pointer here = navigation_.here();
    const bool hasBoards = !list_in(json, "storyboards").empty() || !list_in(json, "goals").empty();
    const bool isAtBoard = here.is_within("/storyboards") || here.is_within("/goals");
    isShown_ = here.is_within("/aims") || (!isAtBoard && !hasBoards && !aims.empty());
    aim_ = here.is_inside("/aims") && value_at(json, here).is_object() ? qt(here) : QString();
    QList<RateRow> rows;
    for (std::size_t place = 0; place < aims.size(); ++place) {
        RateRow row{qt(Pointer("/aims") / place), qt(label_of(aims[place])).simplified(), gistOf(json, aims[place])};
        if (const AimId id = measuredAim(place)) {
            const auto share = [&](const AimTally& tally) {
                return static_cast<double>(tally.rates[id.index].met) / static_cast<double>(tally.runs);
            };
            row.without = share(measured_->without);
            row.directed = share(measured_->directed);
            row.sticks = measured_->rehearsal.world->aims[id].is_active
                             ? qt(measured_->directed.rates[id.index].sticks.value_or(Sighting()).note)
                             : QString();
        }
        rows << row;
    }
    rates_.setRows(rows);
    summary_ = !measured_ ? QString()
                          : tr("Of the stories left alone, %1.\nOf the directed ones, %2.")
                                .arg(varietyOf(measured_->without), varietyOf(measured_->directed));
    if (measured_ && !measured_->rehearsal.world->is_directed) {
        summary_ = tr("No aim was ticked, so the director did nothing.\n") + summary_;
    }
    Q_EMIT changed();
}

void DirectorModel::measure() {
    editor_.settle();
    if (!runnable_ || runnable_ != latest_) {
        prompt().tell(tr("The aims cannot be measured"),
                      tr("That needs a world without errors. They are listed in Build, under Problems."));
        return;
    }
    constexpr int mostRuns = 10'000;
    const Rehearsal wanted{.world = runnable_->world,
                           .runs = static_cast<std::uint64_t>(std::clamp(runs_, 1, mostRuns)),
                           .minutes = std::clamp(minutes_, 1, never),
                           .limits = limits_};
    stop();
    worker().submit({}, [this, wanted, opening = opening_](Worker::Task& task) -> Worker::Delivery {
        const auto measured = std::make_shared<Measured>(Measured{wanted, {}, {}});
        measured->directed = tally_aims(wanted, task.counting(wanted.runs));
        if (measured->directed.runs == 0) {
            return nullptr;
        }
        // After a stop there are as many stories without direction as had been played with it.
        Rehearsal plain = wanted;
        plain.world = undirected(wanted.world);
        plain.runs = measured->directed.runs;
        measured->without = wanted.world->is_directed ? tally_aims(plain) : measured->directed;
        return [=, this] {
            if (opening == opening_) {
                measured_ = measured;
                present();
            }
        };
    });
}

void DirectorModel::view(int row, bool stuck) {
    const AimId id = measuredAim(static_cast<std::size_t>(row));
    if (!id) {
        return;
    }
    const AimTally::Rate& rate = measured_->directed.rates[id.index];
    if (const std::optional<Sighting> seen = stuck ? rate.sticks : rate.first) {
        worker().submit(
            {}, [this, seen = *seen, rehearsal = measured_->rehearsal](Worker::Task& task) -> Worker::Delivery {
                const Viewing viewing{seen.seed,
                                      direction_of(rehearsal, seen.seed, [&] { return task.cancelled.load(); }),
                                      seen.minute, seen.page};
                if (task.cancelled) {
                    return nullptr;
                }
                return [=, this] { Q_EMIT viewingWanted(viewing); };
            });
    }
}
