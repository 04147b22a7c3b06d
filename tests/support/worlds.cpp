#include "tests/support/worlds.h"

#include "core/prose/prose.h"
#include "core/scenario/event_json.h"

#include <QFile>

#include <nlohmann/json.hpp>

namespace dramaturg::testing {
namespace {

template <class Range, class Show> QStringList shown(Range&& items, Show show) {
    QStringList list;
    for (const auto& item : std::forward<Range>(items)) {
        list << QString::fromStdString(show(item));
    }
    return list;
}

} // namespace

std::shared_ptr<const Json> document(std::string_view json) {
    Json world = Json::parse(R"({"format": "dramaturg-world", "version": 2,
        "stages": [{"id": "hall"}, {"id": "yard", "x": 2}],
        "actors": [{"id": "ann", "name": "Ann", "stage": "hall"}, {"id": "bo", "name": "Bo", "stage": "hall"}]})");
    world.update(Json::parse(json));
    return std::make_shared<const Json>(std::move(world));
}

Compiled compiled(std::string_view json) { return compile(*document(json)); }

namespace {

Story play(std::string_view json, Minute minutes, std::uint64_t seed, const Limits& limits, Direction direction) {
    const Compiled result = compiled(json);
    if (!result.world) {
        qFatal("%s: %s", result.problems[0].pointer.text().c_str(), result.problems[0].message.c_str());
    }
    Story story(result.world, seed, limits, std::move(direction));
    story.play_until(minutes);
    return story;
}

} // namespace

Story played(std::string_view json, Minute minutes, std::uint64_t seed, const Limits& limits) {
    return play(json, minutes, seed, limits, {});
}

Story directed(std::string_view json, Direction direction, Minute minutes, std::uint64_t seed) {
    return play(json, minutes, seed, {}, std::move(direction));
}

Direction typing(const QString& lines) {
    Direction direction{.played = true};
    for (const QString& line : lines.split('\n', Qt::SkipEmptyParts)) {
        direction.choices.push_back(Decision::of_command(0, line.simplified().toStdString()));
    }
    return direction;
}

Story typed(std::string_view json, const QString& lines) { return directed(json, typing(lines), 10'000); }

QString outline(const Story& story) {
    const World& world = story.world();
    const auto show = [&](Page page) {
        const Event& event = story.history()[page];
        const Verb& verb = world.verbs[event.verb];
        const QStringList cast = shown(story.history().words(page, verb.sockets.size()), [&](const Value& word) {
            return world.definition(word) != nullptr ? world.definition(word)->id : world.show(word);
        });
        return std::to_string(event.minute) + " " + verb.id + "(" + cast.join(", ").toStdString() +
               (event.failed ? ") failed" : ")");
    };
    return shown(story.history().pages(), show).join(", ");
}

QStringList texts(const Story& story) {
    return shown(story.history().pages(), [&](Page page) { return event_text(story.world(), story.history(), page); });
}

QStringList jsonLines(const Story& story) {
    return shown(story.history().pages(), [&](Page page) { return event_json(story.world(), story.history(), page); });
}

QString causes(const Story& story, Page page) {
    const auto show = [](Cause cause) { return std::string(name_of(cause.kind)) + " " + std::to_string(cause.page); };
    return shown(story.history().causes(page), show).join(", ");
}

QString witnesses(const Story& story, Page page) {
    return shown(story.history().witnesses(page), [&](ThingId actor) { return story.world().things[actor].id; })
        .join(", ");
}

QStringList said(const Story& story) {
    return shown(story.history().lines(), [](const Line& line) { return line.text; });
}

QStringList failures(const Story& story) {
    return shown(story.state().failures, [](const auto& entry) { return entry.second.message; });
}

QString sourcePath(const QString& relative) { return QStringLiteral(DRAMATURG_SOURCE_DIR "/") + relative; }

QString borrowedPath(const QString& relative) {
    return qEnvironmentVariable("DRAMATURG_CASES", sourcePath("../shared/cases")) + "/" + relative;
}

QList<QStringList> tableAt(const QString& path) {
    QList<QStringList> rows;
    const QString text = QFile::exists(path) ? contents(path) : "";
    for (const QString& line : text.split('\n', Qt::SkipEmptyParts).mid(1)) {
        rows << line.split('\t');
    }
    return rows;
}

QByteArray contents(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        qFatal("cannot read %s", qPrintable(path));
    }
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("cannot write %s", qPrintable(path));
    }
}

} // namespace dramaturg::testing
