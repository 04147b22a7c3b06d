#include "tests/support/author.h"
#include "tests/support/storyworlds.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace storyworlds_test {

using namespace dramaturg::testing;

namespace {

void importFile(const Author& author, const QString& path) {
    author.click("startImport");
    author.answerFileDialog(path);
}

void savePicture(const QString& path) {
    QImage picture(40, 40, QImage::Format_RGB32);
    picture.fill(Qt::darkCyan);
    QVERIFY(QDir().mkpath(QFileInfo(path).path()) && picture.save(path));
}

} // namespace

class StoryworldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anImportEndsWithAReportAndItsLeftoversAreProblems() {
        const Author author;
        writeFile(author.path("a tale.stw"), Stw().does("SetScore(Certainty)").bytes());
        savePicture(author.path("a tale_rsc/ann.png"));
        importFile(author, author.path("a tale.stw"));
        QVERIFY2(author.reads("message").contains("1 portrait") &&
                     author.reads("message").contains("1 script could not be translated"),
                 qPrintable(author.reads("message")));
        author.press(Qt::Key_Return);
        QVERIFY2(author.reads("problem").contains("“Certainty” is no operator"), qPrintable(author.reads("problem")));
        author.goTo("Ann");
        QVERIFY(author.sees("portrait"));
    }

    void aBrokenFileIsRefusedWithItsLine() {
        const Author author;
        writeFile(author.path("cut.stw"), Stw().bytes().left(400));
        importFile(author, author.path("cut.stw"));
        QVERIFY2(author.reads("message").contains(QRegularExpression("6.*cut short")),
                 qPrintable(author.reads("message")));
    }

    void anyThingCanBeGivenAPortrait() {
        const Author author;
        author.openWorld("{}");
        savePicture(author.path("vue é.png"));
        author.goTo("yard");
        author.click("choosePortrait");
        author.answerFileDialog(author.path("vue é.png"));
        QVERIFY(author.sees("portrait") && author.wrote("/stages/1/portrait").startsWith("\"data:image/"));
        author.click("removePortrait");
        QVERIFY(!author.sees("portrait"));
    }

    void aValueThatIsAddedToALongListIsOnShow() {
        dramaturg::Json world = *document(R"j({"traits": [{"id": "wit", "type": "number"}]})j");
        for (int number = 10; number < 30; ++number) {
            const std::string id = "extra" + std::to_string(number);
            world["actors"].push_back({{"id", id}, {"stage", "hall"}});
            world["actors"][0]["beliefs"]["wit"][id] = 1;
        }
        world["actors"].push_back({{"id", "zed"}, {"stage", "hall"}});
        const Author author;
        author.openWorld(world.dump());
        author.goTo("ann");
        author.pick("addBelief", "zed’s wit");
        QVERIFY(author.sees("/actors/0/beliefs/wit/zed") && !author.sees("/actors/0/beliefs/wit/extra29"));
        author.click("more beliefs");
        QVERIFY(author.sees("/actors/0/beliefs/wit/extra29") && !author.sees("more beliefs"));
    }

    void chitChatsOpeningIsPlayed() {
        if (!QFile::exists(borrowedPath("storytron/ChitChat.stw"))) {
            QSKIP("DRAMATURG_CASES has no storyworlds.");
        }
        const Author author;
        importFile(author, borrowedPath("storytron/ChitChat.stw"));
        author.press(Qt::Key_Return);
        author.click("run");
        author.click("playAs");
        QVERIFY2(author.story().startsWith("Once upon a time... On a business trip") &&
                     author.story().endsWith(" What do you want to do first?"),
                 qPrintable(author.story()));
        author.click("offer Greet…");
        author.click("offer Jane…");
        QVERIFY2(author.reads("prompt") == "Greet · Jane…" && author.reads("offer Large").contains("pleasantly"),
                 qPrintable(author.reads("prompt") + author.reads("offer Large")));
        author.click("offer Large");
        QVERIFY2(author.story().contains(QRegularExpression("first[?] You greet Jane pleasantly[.] Jane [a-z]+s")),
                 qPrintable(author.story()));
    }
};

const Suite suite("storyworlds_test", Suite::of<StoryworldsTest>);

} // namespace storyworlds_test

#include "storyworlds_test.moc"
