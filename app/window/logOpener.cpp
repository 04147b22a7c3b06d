#include "app/window/logOpener.h"

#include "app/files/storyFiles.h"
#include "app/theme/naming.h"
#include "core/syntax/names.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QSettings>

#include <nlohmann/json.hpp>

using namespace dramaturg;

namespace {

constexpr std::array askedMeanings{"verb", "subject", "time"};

} // namespace

QString LogOpener::name() const { return QFileInfo(input_.path()).fileName(); }

/// Two logs of one game differ in the keys that only some events have.
QString LogOpener::settingsKey() const {
    QStringList keys;
    for (const LogPreview::Column& column : preview_.columns) {
        if (column.is_in_every_row) {
            keys << qt(column.key).toLower();
        }
    }
    keys.sort();
    return "logMaps/" + QCryptographicHash::hash(keys.join('\n').toUtf8(), QCryptographicHash::Sha1).toHex();
}

void LogOpener::open(const Input& input) {
    input_ = input;
    look({}, [this] {
        LogMap remembered;
        const QVariantMap stored = QSettings().value(settingsKey()).toMap();
        for (const auto& [meaning, key] : stored.asKeyValueRange()) {
            remembered[meaning.toStdString()] = key.toString().toStdString();
        }
        if (remembered.empty() && preview_.is_doubtful) {
            ask({});
        } else {
            read(remembered, false);
        }
    });
}

void LogOpener::askAgain() {
    input_ = last_.first;
    look(last_.second, [this] { ask({}); });
}

void LogOpener::choose(const QString& meaning, int place) {
    if (meaning == "events") {
        look({{"events", lists_.value(place).toStdString()}}, [this] { ask({}); });
        return;
    }
    const std::string key = place > 0 ? keys_.value(place).toStdString() : "";
    for (const char* const other : askedMeanings) {
        preview_.map[other] = preview_.map[other] == key ? "" : preview_.map[other];
    }
    preview_.map[meaning.toStdString()] = key;
    ask({});
}

void LogOpener::accept() { read(preview_.map, true); }

void LogOpener::look(const LogMap& map, const std::function<void()>& then) {
    worker_.submit(tr("Opening %1").arg(name()), [=, this, input = input_](Worker::Task& task) -> Worker::Delivery {
        const Read<LogPreview> preview =
            loadLogText(input).and_then([&](const std::string& text) { return preview_log(text, map); });
        if (task.cancelled) {
            return nullptr;
        }
        return [=, this] {
            if (input.path() != input_.path()) {
                return;
            }
            if (!preview) {
                prompt_.tell(tr("%1 cannot be opened").arg(name()), qt(capitalised(preview.error().message())));
                return;
            }
            preview_ = *preview;
            then();
        };
    });
}

void LogOpener::read(const LogMap& map, bool isToBeRemembered) {
    worker_.submit(tr("Opening %1").arg(name()), [=, this, input = input_](Worker::Task& task) -> Worker::Delivery {
        const auto keepGoing = [&](double done) {
            task.progress = done;
            return !task.cancelled;
        };
        const auto log = loadLogText(input)
                             .and_then([&](const std::string& text) { return read_log(text, map, keepGoing); })
                             .map([](Log whole) { return std::make_shared<const Log>(std::move(whole)); });
        if (task.cancelled) {
            return nullptr;
        }
        const LogStory story = log ? tell_log(**log, Json::object()) : LogStory();
        if (!story.state) {
            const QString cause = qt(capitalised(log ? story.problems[0].message : log.error().message()));
            return [=, this] {
                preview_.columns.empty() ? prompt_.tell(tr("%1 cannot be opened").arg(name()), cause) : ask(cause);
            };
        }
        return [=, this] {
            if (isToBeRemembered) {
                QVariantMap stored;
                std::ranges::for_each(map, [&](const auto& one) { stored[qt(one.first)] = qt(one.second); });
                QSettings().setValue(settingsKey(), stored);
            }
            last_ = {input, map};
            Q_EMIT finished();
            opened_(input.path(), *log, story);
        };
    });
}

void LogOpener::ask(const QString& trouble) {
    trouble_ = trouble;
    keys_ = QStringList{tr("none")};
    QList<LogColumnRow> rows;
    for (const LogPreview::Column& column : preview_.columns) {
        LogColumnRow row{qt(column.key), {}, {}};
        for (const char* const meaning : askedMeanings) {
            row.meaning = preview_.map[meaning] == column.key ? meaning : row.meaning;
        }
        std::ranges::for_each(column.cells, [&](const std::string& cell) { row.cells << qt(cell).simplified(); });
        keys_ << row.key;
        rows << row;
    }
    columns_.setRows(rows);
    lists_.clear();
    std::ranges::for_each(preview_.lists, [this](const std::string& list) { lists_ << qt(list); });
    places_["events"] = lists_.indexOf(qt(preview_.map["events"]));
    for (const char* const meaning : askedMeanings) {
        places_[meaning] = std::max<qsizetype>(keys_.indexOf(qt(preview_.map[meaning]), 1), 0);
    }
    Q_EMIT changed();
    Q_EMIT asked();
}
