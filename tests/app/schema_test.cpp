#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

#include <valijson/adapters/nlohmann_json_adapter.hpp>
#include <valijson/schema_parser.hpp>
#include <valijson/validator.hpp>

namespace schema_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

QString schemaPath(const QString& format) { return sourcePath("resources/schema/" + format + ".schema.json"); }

/// The first way in which a file breaks a format's schema, or nothing.
QString breach(const QString& format, const QByteArray& file) {
    using valijson::adapters::NlohmannJsonAdapter;
    const Json rules = Json::parse(contents(schemaPath(format)).toStdString());
    const Json value = Json::parse(file.toStdString());
    valijson::Schema schema;
    valijson::SchemaParser().populateSchema(NlohmannJsonAdapter(rules), schema);
    valijson::ValidationResults results;
    if (valijson::Validator().validate(schema, NlohmannJsonAdapter(value), &results)) {
        return {};
    }
    return QString::fromStdString(Json(results.begin()->context).dump() + results.begin()->description);
}

} // namespace

class SchemaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theSchemasAreThoseThatTheProgramWrites() {
        for (const QString format : {"world", "scenario"}) {
            QCOMPARE(cli({"schema", format}).out, contents(schemaPath(format)));
        }
    }

    void aWorldAndItsExportAreValidAndReplay_data() {
        QTest::addColumn<QString>("world");
        for (const char* const folder : {"resources/examples", "tests/cases/cycle"}) {
            for (QDirIterator file(sourcePath(folder), {"*.world.json"}); file.hasNext();) {
                const QFileInfo found = file.nextFileInfo();
                QTest::newRow(qPrintable(found.baseName())) << found.filePath();
            }
        }
        for (const QString runaway : {"plan_flood", "field_of_none_at_run_time"}) {
            QTest::newRow(qPrintable(runaway)) << sourcePath("tests/cases/mistakes/" + runaway + ".world.json");
        }
    }

    void aWorldAndItsExportAreValidAndReplay() {
        QFETCH(QString, world);
        QCOMPARE(breach("world", contents(world)), "");
        const QTemporaryDir folder;
        const QString scenario = folder.filePath("run.scenario.json");
        cli({"export", world, "-o", scenario, "--minutes", "200", "--max-plans", "100"});
        QCOMPARE(breach("scenario", contents(scenario)), "");
        QCOMPARE(cli({"replay", scenario}).status, 0);
    }

    void theSchemasRefuseWhatIsWrong() {
        QVERIFY(!breach("world", contents(sourcePath("tests/cases/mistakes/negative_duration.world.json"))).isEmpty());
        QVERIFY(!breach("scenario", contents(sourcePath("tests/cases/stored/version-1.scenario.json"))
                                        .replace("\"heard\"", "\"dreamt\""))
                     .isEmpty());
    }
};

const Suite suite("schema_test", Suite::of<SchemaTest>);

} // namespace schema_test

#include "schema_test.moc"
