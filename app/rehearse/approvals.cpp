#include "app/rehearse/approvals.h"

#include "app/files/storyFiles.h"
#include "app/story/opening.h"
#include "app/theme/naming.h"
#include "core/editing/earlier_names.h"
#include "core/formats/report/report_file.h"
#include "core/play/carrying_over.h"
#include "core/prose/prose.h"

#include <nlohmann/json.hpp>

#include <QDir>

using namespace dramaturg;

namespace {

QString textOfLine(const std::string& event) {
    return event.empty() ? Approvals::tr("(no such page)") : qt(text_in(Json::parse(event), "text"));
}

/// A part of a scenario that is no event: "not proven", or "ann › traits › mood: 0.2".
QString partInWords(const Pointer& pointer, const std::string& line) {
    const Json value = line.empty() ? Json() : Json::parse(line);
    const std::string text = value.is_string() ? value.get<std::string>() : text_in(value, "text");
    const QString shown = value.is_null() ? Approvals::tr("(nothing)") : qt(text.empty() ? line : text);
    const QString owner = qt(pointer).section('/', pointer.is_inside("/state/things") ? 3 : 2).replace('/', " › ");
    return pointer.is_inside("/state/things") || pointer.is_inside("/state/world") ? owner + ": " + shown : shown;
}

/// Whether a folder holds the approved stories of this world, from when its file had another name.
bool wasLeftBehind(const QFileInfo& folder, const Json& world) {
    const QString name = folder.filePath().chopped(folder.suffix().size());
    const QFileInfoList stories = QDir(folder.filePath()).entryInfoList({"*.scenario.json"}, QDir::Files, QDir::Time);
    if (stories.isEmpty() || QFileInfo::exists(name + "world.json") || QFileInfo::exists(name + "json")) {
        return false;
    }
    const Read<Scenario> newest = loadScenario(stories[0].filePath());
    if (!newest) {
        return false;
    }
    const auto shares = [&](const char* key) {
        return newest->world->contains(key) && text_in(*newest->world, key) == text_in(world, key);
    };
    const bool haveIdentities = newest->world->contains("identity") && world.contains("identity");
    return shares("identity") || fingerprint_of(*newest->world) == fingerprint_of(world) ||
           (!haveIdentities && shares("title"));
}

} // namespace

Approvals::Approvals(Playback& playback, Prompt& prompt, const Editor& editor, WorldFile& file)
    : PaneModel(playback, prompt), editor_(editor), file_(file) {
    connect(&file, &WorldFile::saved, this, &Approvals::check);
}

void Approvals::setActive(bool active) {
    active_ = active;
    check();
}

void Approvals::setSource(std::shared_ptr<const Review> review) {
    if (review != source_) {
        worker().discard(std::exchange(source_, std::move(review)));
        check();
    }
}

QString Approvals::folder() const {
    const QString world = file_.provenance().path;
    if (world.isEmpty()) {
        return {};
    }
    const QDir beside = QFileInfo(world).dir();
    const QString own = stem(world) + ".approved";
    for (const QFileInfo& other :
         beside.exists(own) ? QFileInfoList() : beside.entryInfoList({"*.approved"}, QDir::Dirs)) {
        if (wasLeftBehind(other, editor_.json())) {
            return other.filePath();
        }
    }
    return beside.filePath(own);
}

Approvals::Checked Approvals::checkFile(const QString& path, const Review& review, const Worker::Task& task) {
    const Progress progress = [&](double /*done*/) { return !task.cancelled; };
    const Input input(path);
    Checked checked{path, {stem(path), {}}};
    const Read<Scenario> scenario = loadScenario(input, progress);
    if (!scenario) {
        checked.row.verdict = qt(scenario.error().message());
        return checked;
    }
    const std::shared_ptr<const World> renamed = with_names_of(*scenario->world, *review.document);
    Story story(renamed ? renamed : review.world, scenario->seed, scenario->limits, scenario->direction);
    story.cancel_when([&] { return task.cancelled.load(); });
    story.play_until(scenario->minutes);
    const Branch now = carry_over({{scenario->seed, scenario->direction}}, *scenario->world, *review.document)[0];
    checked.viewing = {now.seed, now.direction, std::max(story.minutes() - 1, 0)};
    checked.minutes = scenario->minutes;
    checked.limits = scenario->limits;
    const auto difference = compareWithFile(input, *scenario, story, progress);
    const std::optional<Difference> found = difference.value_or(std::nullopt);
    if (!found) {
        checked.row.same = difference.has_value();
        checked.row.verdict = difference ? tr("Unchanged") : qt(difference.error().message());
        return checked;
    }
    const Difference& first = *found;
    if (first.page == 0) {
        checked.row = {
            stem(path), tr("Changed %1").arg(qt(first.place())),    false,
            true,       partInWords(first.pointer, first.recorded), partInWords(first.pointer, first.replayed)};
        return checked;
    }
    checked.row = {stem(path),
                   tr("Changed at p. %1").arg(first.page),
                   false,
                   true,
                   textOfLine(first.recorded),
                   textOfLine(first.replayed)};
    if (first.page <= story.history().size()) {
        checked.viewing.minute = story.history()[first.page].minute;
        checked.viewing.page = first.page;
    }
    if (checked.row.before == checked.row.after) {
        checked.row.after = tr("The same words, but another minute, id, cause or witness.");
    } else if (renamed) {
        Story today(review.world, now.seed, scenario->limits, now.direction);
        today.cancel_when([&] { return task.cancelled.load(); });
        today.play_until(std::max(checked.viewing.minute, 0) + 1);
        if (first.page <= today.history().size()) {
            checked.row.after = qt(event_text(today.world(), today.history(), first.page));
        }
    }
    return checked;
}

void Approvals::check() {
    if (!active_ || !source_) {
        return;
    }
    worker().submit({}, [this, review = source_, where = folder(), number = ++checks_](Worker::Task& task) {
        QStringList names = where.isEmpty() ? QStringList() : QDir(where).entryList({"*.scenario.json"}, QDir::Files);
        std::ranges::sort(names, {}, [](const QString& name) { return std::pair(name.size(), name); });
        std::vector<Checked> all;
        for (const QString& name : std::as_const(names)) {
            all.push_back(checkFile(QDir(where).filePath(name), *review, task));
        }
        return [this, all, number, isWhole = !task.cancelled] {
            if (number != checks_ || !isWhole) {
                return;
            }
            checked_ = all;
            QList<ApprovalRow> rows;
            std::ranges::transform(all, std::back_inserter(rows), &Checked::row);
            rows_.setRows(rows);
            const auto changes = std::ranges::count_if(rows, &ApprovalRow::differs);
            summary_ = rows.isEmpty() ? QString() : tr("%1 of %2 changed").arg(changes).arg(rows.size());
            Q_EMIT changed();
        };
    });
}

void Approvals::approve(int minutes) {
    if (snapshot() == nullptr) {
        return;
    }
    if (folder().isEmpty()) {
        prompt().ask(tr("Save the world first"), tr("Approved stories are kept in a folder beside the world’s file."),
                     {tr("Save…"), [=, this] { Q_EMIT savingWanted([=, this] { approve(minutes); }); }});
        return;
    }
    const Direction& direction = playback().branches().branch().direction;
    const QString name = QString("seed-%1%2%3")
                             .arg(playback().seed(), direction.played ? "-played" : "",
                                  direction.interventions.empty() ? "" : "-what-if");
    QString path = QDir(folder()).filePath(name + ".scenario.json");
    for (int number = 2; QFileInfo::exists(path); ++number) {
        path = QDir(folder()).filePath(QString("%1-%2.scenario.json").arg(name).arg(number));
    }
    write(path, playback().storyFactory(), std::max(minutes, snapshot()->minutes));
}

void Approvals::approveAgain(int row) {
    const Checked& old = checked_.at(row);
    write(
        old.path,
        [old, world = source_->world] { return Story(world, old.viewing.seed, old.limits, old.viewing.direction); },
        old.minutes);
}

void Approvals::write(const QString& path, const Playback::StoryFactory& storyFactory, Minute minutes) {
    worker().submit({}, [=, this, review = source_, identity = file_.identify()](Worker::Task& task) {
        Json world = *review->document;
        world["identity"] = identity;
        Story story = storyFactory();
        story.cancel_when([&] { return task.cancelled.load(); });
        story.play_until(minutes);
        QFileInfo(path).dir().mkpath(".");
        // It keeps the choices that the story no longer comes to.
        const std::array whole{Branch{story.seed(), story.direction()}};
        const auto saved =
            task.cancelled ? tl::unexpected(tr("It was stopped"))
                           : saveScenario(path, world, story, [&](double /*done*/) { return !task.cancelled; }, whole);
        return [=, this] {
            if (saved) {
                Q_EMIT prompt().announced(
                    tr("Approved as %1").arg(QFileInfo(path).dir().dirName() + '/' + QFileInfo(path).fileName()));
            } else {
                prompt().tell(tr("The story was not kept"),
                              tr("%1. Nothing on the disk has changed.").arg(saved.error()));
            }
            check();
        };
    });
}

void Approvals::remove(int row) {
    const QString path = checked_.at(row).path;
    prompt().ask(tr("Delete %1?").arg(QFileInfo(path).fileName()), tr("This cannot be undone."),
                 {tr("Delete"), [=, this] {
                      if (QFile file(path); !file.remove()) {
                          prompt().tell(tr("It was not deleted"), file.errorString());
                      }
                      check();
                  }});
}

void Approvals::open(int row) {
    if (const Checked& checked = checked_.at(row); checked.row.same || checked.row.differs) {
        Q_EMIT viewingWanted(Viewing(checked.viewing));
    }
}
