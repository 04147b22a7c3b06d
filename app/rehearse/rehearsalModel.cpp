#include "app/rehearse/rehearsalModel.h"

#include "app/controls/fileDialogs.h"
#include "app/document/exporting.h"
#include "app/document/labels.h"
#include "app/rehearse/shares.h"
#include "app/theme/naming.h"
#include "core/formats/report/report_file.h"
#include "core/rehearsal/profile.h"
#include "core/syntax/names.h"

#include <nlohmann/json.hpp>

#include <QDir>

using namespace dramaturg;

namespace {

bool isEditedSince(const std::shared_ptr<const Review>& rehearsed, const std::shared_ptr<const Review>& now) {
    return rehearsed && rehearsed != now && (!now || is_edit_of(*now->document, *rehearsed->document));
}

QString whereIs(const Sighting& sighting) {
    return RehearsalModel::tr("Seed %1, minute %2").arg(sighting.seed).arg(sighting.minute);
}

} // namespace

RehearsalModel::RehearsalModel(Playback& playback, Prompt& prompt, const Editor& editor, Commands& commands,
                               const WorldFile& file, ChoiceMenu& menu)
    : PaneModel(playback, prompt), commands_(commands), file_(file), menu_(menu) {
    connect(&editor, &Editor::opened, this, [this] {
        stop();
        ++opening_;
        isNewWorld_ = true;
        wish_.clear();
        searchSummary_.clear();
        storyRows_.clear();
        setReport(nullptr, nullptr);
        setSource(source_);
    });
}

void RehearsalModel::setSource(std::shared_ptr<const Review> review) {
    worker().discard(std::exchange(source_, std::move(review)));
    const World* world = source_ ? source_->world.get() : nullptr;
    protagonist_ = world != nullptr && world->protagonist ? qt(world->things[world->protagonist].name) : QString();
    if (world != nullptr && std::exchange(isNewWorld_, false)) {
        // A story that goes by days needs a month of them, if that is not too long.
        constexpr std::int64_t days = 30;
        constexpr std::int64_t longest = 2400;
        minutes_ = static_cast<int>(
            std::clamp<std::int64_t>(world->phases.empty() ? 0 : days * world->day_length(), usualMinutes, longest));
        Q_EMIT settingsChanged();
    }
    if (const bool stale = isEditedSince(rehearsed_, source_); std::exchange(stale_, stale) != stale) {
        Q_EMIT reportChanged();
    }
    Q_EMIT changed();
}

Rehearsal RehearsalModel::settings() const {
    return {source_->world,
            "",
            std::min<std::uint64_t>(firstSeed_.toULongLong(), max_seed),
            std::clamp<std::uint64_t>(std::max(runs_, 0), 1, Rehearsal::most_runs),
            std::clamp(minutes_, 1, never),
            played_,
            limits_};
}

void RehearsalModel::start() {
    if (source_) {
        rehearse(settings(), nullptr);
    }
}

void RehearsalModel::goOn() {
    if (canGoOn()) {
        Rehearsal more = settings();
        more.first_seed = std::min(report()->seeds.back().second + 1, max_seed);
        more.minutes = report()->minutes;
        more.played = report()->played;
        rehearse(more, report_);
    }
}

void RehearsalModel::rehearse(const Rehearsal& rehearsal, const std::shared_ptr<const Report>& earlier) {
    worker().submit({}, [=, this, review = source_, opening = opening_](Worker::Task& task) {
        Rehearsal marked = rehearsal;
        marked.fingerprint = fingerprint_of(*review->document);
        marked.profiles = true;
        Report made = dramaturg::rehearse(marked, task.counting(rehearsal.runs));
        const auto whole =
            std::make_shared<const Report>(earlier ? merge(*earlier, made).value_or(*earlier) : std::move(made));
        return [=, this] {
            if (opening == opening_ && whole->runs > 0) {
                setReport(whole, review);
            }
        };
    });
}

void RehearsalModel::setReport(std::shared_ptr<const Report> made, std::shared_ptr<const Review> review) {
    constexpr std::size_t mostListed = 500;
    rehearsed_ = std::move(review);
    stale_ = isEditedSince(rehearsed_, source_);
    findings_ = made ? list_findings(*made) : std::vector<Finding>();
    summary_ = made ? tr("%1 runs of up to %2 minutes · %3 events")
                          .arg(numeral(made->runs), numeral(made->minutes), numeral(made->events))
                    : QString();
    if (const std::optional<double> empty = made ? share_of_empty_menus(*made) : std::nullopt) {
        summary_ += tr(" · %1% of menus have only walking and waiting").arg(qRound(100 * *empty));
    }
    QList<SightingRow> rows;
    for (const Finding& finding : findings_ | std::views::take(mostListed)) {
        const bool isFailure = finding.kind == Finding::Kind::failure;
        rows << SightingRow{qt(capitalised(name_of(finding.kind))),
                            isFailure ? placeAt(*rehearsed_->document, Pointer(finding.key)) : qt(finding.title),
                            qt(finding.count.first.note),
                            finding.is_of_all_runs() ? tr("%1 of runs").arg(percentOf(finding.count, *made))
                                                     : QString(),
                            finding.count.runs > 0 ? whereIs(finding.count.first)
                                                   : tr("Ask why not, in seed %1").arg(finding.count.first.seed),
                            finding.kind <= Finding::Kind::limit ? 2 : 1};
    }
    findingRows_.setRows(rows);
    report_ = std::move(made);
    Q_EMIT reportChanged();
    Q_EMIT changed();
}

void RehearsalModel::openFinding(int row) {
    const Finding& finding = findings_.at(row);
    const bool asksWhyNot = finding.kind == Finding::Kind::never_performed || finding.kind == Finding::Kind::waiting;
    open(finding.count.first, asksWhyNot ? finding.key : "");
}

void RehearsalModel::open(const Sighting& sighting, const std::string& missingVerb) {
    view({.world = nullptr, .minutes = report()->minutes, .played = report()->played, .limits = limits_}, sighting,
         missingVerb);
}

/// The random choices are made again in the world as it is now, which is the one that Run plays.
void RehearsalModel::view(Rehearsal rehearsal, const Sighting& sighting, const std::string& missingVerb) {
    if (!source_) {
        return;
    }
    stop();
    rehearsal.world = source_->world;
    worker().submit({}, [=, this](Worker::Task& task) -> Worker::Delivery {
        const Viewing viewing{sighting.seed,
                              direction_of(rehearsal, sighting.seed, [&] { return task.cancelled.load(); }),
                              sighting.minute, sighting.page, missingVerb};
        return task.cancelled ? Worker::Delivery() : [=, this] { Q_EMIT viewingWanted(viewing); };
    });
}

void RehearsalModel::offerExport(QQuickItem* anchor) {
    const auto item = [this](const QString& label, const QString& hint, const QString& ending,
                             std::string (*write)(const Report&)) {
        return ChoiceMenu::Item{{label, hint, "box-arrow-up"}, [=, this, made = report_] {
                                    const QDir folder = file_.folder();
                                    askForFileToWrite(*this, tr("Export Report"), folder.filePath("rehearsal"), ending,
                                                      [=, this](const QString& path) {
                                                          exportText(file_, prompt(), path,
                                                                     write(without_profile(*made)));
                                                      });
                                }};
    };
    if (report() != nullptr) {
        menu_.offer(anchor, {item(tr("JSON…"), tr("for programs"), ".report.json", report_json),
                             item(tr("CSV…"), tr("for a spreadsheet"), ".csv", report_csv)});
    }
}

void RehearsalModel::offerPatterns(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items;
    for (const PatternId id : ids_between<Pattern>(0, source_ ? source_->world->patterns.size() : 0)) {
        const QString label = qt(capitalised(source_->world->patterns[id].label()));
        items.push_back({{label, {}, "funnel"}, [=, this] { find({id}, label); }});
    }
    items.push_back({{tr("New pattern"), {}, "plus"}, [this] { commands_.add("/patterns"); }});
    menu_.offer(anchor, std::move(items));
}

QString RehearsalModel::search(const QString& expression) {
    const Wish wish{{}, expression.trimmed().toStdString()};
    if (!source_) {
        return {};
    }
    // With no runs it only checks the expression.
    if (const auto checked = find_stories({.world = source_->world, .runs = 0}, wish); !checked) {
        return qt(checked.error());
    }
    find(wish, expression.trimmed());
    return {};
}

void RehearsalModel::find(const Wish& wish, const QString& label) {
    wish_ = label;
    searchSummary_.clear();
    storyRows_.clear();
    Q_EMIT changed();
    worker().submit({}, [=, this, rehearsal = settings(), opening = opening_](Worker::Task& task) {
        return
            [=, this, found = find_stories(rehearsal, wish, task.counting(rehearsal.runs)).value_or(StoriesFound())] {
                if (opening != opening_) {
                    return;
                }
                searched_ = rehearsal;
                stories_ = found.best;
                searchSummary_ = tr("%1 of %2 seeds fit.").arg(numeral(found.fitting), numeral(found.searched));
                if (found.cut_short > 0) {
                    searchSummary_ += tr(" A limit stopped %1, which might have.").arg(numeral(found.cut_short));
                }
                QList<SightingRow> rows;
                for (const Sighting& story : stories_) {
                    rows << SightingRow{
                        {}, tr("Seed %1").arg(story.seed), qt(story.note), {}, tr("Minute %1").arg(story.minute)};
                }
                storyRows_.setRows(rows);
                Q_EMIT changed();
            };
    });
}

void RehearsalModel::openStory(int row) { view(searched_, stories_.at(row), {}); }
