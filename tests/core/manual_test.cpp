#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>
#include <nlohmann/json.hpp>

namespace manual_test {

using namespace dramaturg;
using namespace dramaturg::testing;

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFunctionHasItsHelpAndIsInTheManual() {
        const QString page = contents(sourcePath("docs/scripts.md"));
        for (const OpInfo& function : built_in_functions()) {
            const QString name = QString::fromStdString(std::string(function.name));
            QVERIFY2(!function.help.empty() && page.contains(QRegularExpression("`" + name + "[`(]")),
                     qPrintable(name));
        }
    }

    void aScriptInTheManualCompiles_data() {
        static const QMap<QString, QString> places{{"condition", "/verbs/0/requires/0"},
                                                   {"effects", "/verbs/0/effects"},
                                                   {"template", "/verbs/0/text"},
                                                   {"rule", "/rules/0/value"}};
        static const QRegularExpression block("```(" + places.keys().join('|') + ")\n([^`]*)\n```");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("script");
        for (const QFileInfo& page : QDir(sourcePath("docs")).entryInfoList({"*.md"})) {
            for (const QRegularExpressionMatch& found : block.globalMatch(QString(contents(page.filePath())))) {
                QTest::addRow("%s at %lld", qPrintable(page.fileName()), found.capturedStart())
                    << places[found.captured(1)] << found.captured(2);
            }
        }
    }
    void aScriptInTheManualCompiles() {
        QFETCH(QString, place);
        QFETCH(QString, script);
        Json world = *document(R"j({"traits": [{"id": "on_duty", "type": "flag"}, {"id": "anger", "type": "bounded"}],
            "relations": [{"id": "fondness", "type": "bounded"}, {"id": "parent", "type": "flag"}],
            "rules": [{"id": "ancestor", "parameters": [{"id": "a", "type": "actor"}, {"id": "b", "type": "actor"}], "value": "false"}],
            "statuses": [{"id": "fever", "category": "fevers"}], "phases": [{"id": "night"}],
            "patterns": [{"id": "revenge", "events": [{"id": "wrong", "verb": "insult", "cast": {"subject": "culprit"}}]}],
            "verbs": [{"id": "insult", "sockets": [{"id": "object", "type": "actor"}]}, {"id": "sulk"}]})j");
        world[Json::json_pointer(place.toStdString())] = script.toStdString();
        const Compiled made = compile(world);
        QVERIFY2(made.world, made.world ? "" : made.problems[0].message.c_str());
    }
};

const Suite suite("manual_test", Suite::of<ManualTest>);

} // namespace manual_test

#include "manual_test.moc"
