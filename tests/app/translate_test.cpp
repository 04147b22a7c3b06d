#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace translate_test {

using namespace dramaturg::testing;

namespace {

const char* const inn = R"j({"title": "Inn", "protagonist": "ann", "player_walks": false, "stages": [{"id": "hall"}],
    "verbs": [{"id": "nod", "choice": "Nod", "text": "{subject} nods.", "playable": true, "urge": 1, "effects": "if now > 0 { end_story }"}]})j";

Outcome call(const QString& line, const QByteArray& input = {}) { return cli(QProcess::splitCommand(line), input); }

} // namespace

class TranslateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        QVERIFY(QDir::setCurrent(folder_->path()));
        writeFile("inn.world.json", document(inn)->dump().c_str());
        writeFile(
            "de.csv",
            "\xEF\xBB\xBFtranslation;id\r\n{subject} nickt.;nod/text/1\r\nNicken {x};nod/choice\r\nEnde.;the_end\r\n");
    }

    void aFileTellsTheStoryAndWhatIsWrongIsNamed() {
        const Outcome told = call("tell inn.world.json --translation de.csv");
        QCOMPARE(told.out, "Ann nickt. Bo nickt. Ann nickt. Bo nickt.\n\nEnde.\n");
        QCOMPARE(told.status, 0);
        QVERIFY2(told.err.startsWith("de.csv: warning: Row 3, nod/choice: "), qPrintable(told.err));
        QVERIFY(told.err.contains("de.csv: 3 of ") && told.err.contains(" missing, 1 with a problem."));
    }

    void aGameGoesOnInAnotherLanguage() {
        QCOMPARE(call("play inn.world.json --save-game g.save", "1\n").status, 0);
        const QString out = call("play inn.world.json --load g.save --translation de.csv", "1\n").out;
        QVERIFY2(out.startsWith("Ann nickt.") && !out.contains("nods") && out.endsWith("Ende.\n"), qPrintable(out));
    }

    void aWorldKeepsATranslation() {
        QCOMPARE(call("lines inn.world.json --translation de.csv --keep").status, 0);
        QVERIFY(call("tell inn.world.json").out.contains("nod"));
        QVERIFY(call("tell inn.world.json --translation de").out.contains("nickt"));
        QVERIFY(call("check inn.world.json").err.contains("/translations/0/lines/0/translation"));
    }

    void noTranslatorsWorkIsWrittenOver() {
        const Outcome refused = call("lines inn.world.json -o de.csv");
        QVERIFY2(refused.status == 2 && refused.err.contains("a translation of 3 lines"), qPrintable(refused.err));
        QCOMPARE(call("lines inn.world.json --translation de.csv -o de.csv").status, 0);
        QVERIFY(contents("de.csv").contains("nickt") && contents("de.csv").contains("Meanwhile"));
        QCOMPARE(call("lines inn.world.json -o de.txt").status, 2);
    }

    void aFileThatIsNotUtf8IsRefused() {
        writeFile("de.csv", "id,translation\ntitle,Caf\xE9 Eins\n");
        QCOMPARE(call("tell inn.world.json --translation de.csv").err,
                 "de.csv: Line 2 is not in UTF-8. Save the file as UTF-8.\n");
    }

    void aPoFileIsReadInTheEncodingThatItNames() {
        writeFile("de.po", "msgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset=ISO-8859-1\\n\"\n\n"
                           "msgctxt \"the_end\"\nmsgid \"The end.\"\nmsgstr \"Schlu\xDF.\"\n");
        QVERIFY(call("tell inn.world.json --translation de.po").out.endsWith("Schluß.\n"));
    }

    void gettextsOwnToolsTakeItsPoAndItTakesTheirs() {
        const QString harbour = sourcePath("resources/examples/harbour.world.json");
        QCOMPARE(cli({"lines", harbour, "--translation", "fr", "-o", "ours.po"}).status, 0);
        QCOMPARE(QProcess::execute("msgfmt", {"--check-format", "-o", "ours.mo", "ours.po"}), 0);
        QCOMPARE(QProcess::execute("msgcat", {"--width=30", "--sort-output", "-o", "theirs.po", "ours.po"}), 0);
        const Outcome told = cli({"tell", harbour, "--translation", "theirs.po"});
        QCOMPARE(told.err, "");
        QCOMPARE(told.out, cli({"tell", harbour, "--translation", "fr"}).out);
    }

private:
    std::unique_ptr<QTemporaryDir> folder_;
};

const Suite suite("translate_test", Suite::of<TranslateTest>);

} // namespace translate_test

#include "translate_test.moc"
