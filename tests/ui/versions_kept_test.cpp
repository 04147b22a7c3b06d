#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <QTest>
#include <nlohmann/json.hpp>

namespace versions_kept_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

const char* const parlour = R"j({"protagonist": "ann", "player_walks": false,
    "props": [{"id": "lamp", "name": "lamp", "stage": "hall"}],
    "verbs": [{"id": "greet", "text": "{subject} greets {object}.", "playable": true, "sockets": [{"id": "object", "type": "actor"}]},
              {"id": "yawn", "text": "{subject} yawns.", "playable": true},
              {"id": "rub", "text": "{subject} rubs the {item}.", "commands": ["rub {item}"], "sockets": [{"id": "item", "type": "prop"}]}]})j";

/// The verbs chosen in each branch: "greet yawn, yawn".
QString branchesOf(const Author& author) {
    QStringList all;
    for (const Branch& branch : author.playback().branches().all()) {
        QStringList verbs;
        std::ranges::for_each(branch.direction.choices, [&](const Decision& choice) { verbs << choice.verb.c_str(); });
        all << verbs.join(' ');
    }
    all.removeAll("");
    all.sort();
    return all.join(", ");
}

void retitle(const Author& author, const QString& from, const QString& to) {
    author.goTo(from);
    author.fillIn("title " + author.session().navigation().page(), to);
}

void closeWorld(const Author& author) {
    author.window().requestActivate();
    author.session().close();
    author.settle();
}

} // namespace

/// What an author has played outlasts a change of name, of file or of window.
class VersionsKeptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void branchesFollowAWorldWhoseFileIsRenamed() {
        const Author author;
        author.openWorld(parlour);
        author.click("playAs");
        author.click("offer Yawn");
        closeWorld(author);
        QVERIFY(QFile::rename(author.path("tale.world.json"), author.path("second.world.json")));
        author.open(author.path("second.world.json"));
        QCOMPARE(branchesOf(author), "yawn");

        author.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!author.session().document().isUnsaved());
        closeWorld(author);
        writeFile(author.path("third.world.json"),
                  contents(author.path("second.world.json")).replace("yawns", "gapes"));
        author.open(author.path("third.world.json"));
        QCOMPARE(branchesOf(author), "yawn");
    }

    void branchesThatWereKeptByPathAreCarriedOver() {
        const Author author;
        Json world = *document(parlour);
        world["identity"] = "one";
        writeFile(author.path("tale.world.json"), world.dump().c_str());
        const QString path = QFileInfo(author.path("tale.world.json")).canonicalFilePath();
        const QDir store(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/branches");
        QVERIFY(store.mkpath("."));
        writeFile(
            store.filePath(QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha256).toHex() + ".json"),
            R"({"format": "dramaturg-branches", "version": 1, "branches": [{"seed": 1, "parent": null, "played": true,
                      "choices": [{"minute": 0, "verb": "yawn", "sockets": {}}], "interventions": []}]})");
        author.open(path);
        closeWorld(author);
        QVERIFY(QFile::rename(path, author.path("moved.world.json")));
        author.open(author.path("moved.world.json"));
        QCOMPARE(branchesOf(author), "yawn");
    }

    void twoWindowsOnOneWorldKeepEachOthersBranches() {
        const Author first;
        first.openWorld(parlour);
        first.click("playAs");
        const Author second(false);
        second.open(first.path("tale.world.json"));
        second.click("playAs");
        second.click("offer Yawn");
        first.click("offer Greet Bo");
        closeWorld(second);
        closeWorld(first);
        first.open(first.path("tale.world.json"));
        QCOMPARE(branchesOf(first), "greet, yawn");
    }

    void renamingBreaksNoBranchAndNoApprovedStory() {
        const Author author;
        author.openWorld(parlour);
        author.click("playAs");
        author.click("offer Greet Bo");
        author.fillIn("command", "Rub lamp.");
        author.press(Qt::Key_4, Qt::ControlModifier);
        author.click("approve");
        retitle(author, "Bo", "Boris");
        retitle(author, "lamp", "lantern");
        retitle(author, "greet", "hail");
        QCOMPARE(author.wrote("/actors/1/id") + author.wrote("/actors/1/first_id"), R"("boris""bo")");
        author.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(author.story(), "You greet Boris. > Rub lamp You rub the lantern.");
        author.press(Qt::Key_S, Qt::ControlModifier);
        closeWorld(author);

        QVERIFY(QFile::rename(author.path("tale.world.json"), author.path("moved.world.json")));
        QVERIFY(QDir(author.path("")).exists("tale.approved"));
        author.open(author.path("moved.world.json"));
        QCOMPARE(branchesOf(author), "hail ");
        author.press(Qt::Key_4, Qt::ControlModifier);
        QVERIFY2(author.reads("approved").contains("Unchanged"), qPrintable(author.reads("approved")));

        author.session().editor().apply({{Operation::Kind::set, "/verbs/0/text", "{subject} hails {object}."}}, {});
        author.settle();
        QVERIFY2(author.reads("approved").contains("Ann hails Boris."), qPrintable(author.reads("approved")));
    }

    void aBranchMadeAfterARenamingOutlastsItsUndoing() {
        const Author author;
        author.openWorld(parlour);
        retitle(author, "Bo", "Boris");
        author.press(Qt::Key_2, Qt::ControlModifier);
        author.click("playAs");
        author.click("offer Greet Boris");
        author.press(Qt::Key_1, Qt::ControlModifier);
        author.press(Qt::Key_Z, Qt::ControlModifier);
        author.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(author.story(), "You greet Bo.");
    }

    void whatIsNamedAsItIsMadeRemembersNothing() {
        const Author author;
        author.openWorld(parlour);
        author.press(Qt::Key_1, Qt::ControlModifier);
        author.addVerb("bow", "{subject} bows.");
        QCOMPARE(author.wrote("/verbs/3/id") + author.wrote("/verbs/3/first_id"), R"("bow"null)");
    }

    void theMysteryIsPlayedToItsEnd() {
        const Author author;
        author.open(sourcePath("resources/examples/mystery.world.json"));
        author.click("playAs");
        QRandomGenerator luck(1);
        for (int turn = 0; turn < 600 && author.playback().awaitsAnswer(); ++turn) {
            const int offers = std::min(author.session().run()->player()->offers()->count(), 9);
            author.press(static_cast<Qt::Key>(Qt::Key_1 + luck.bounded(offers)));
        }
        QVERIFY2(author.reads("closing").contains("The end"), qPrintable(author.reads("closing")));
    }
};

const Suite suite("versions_kept_test", Suite::of<VersionsKeptTest>);

} // namespace versions_kept_test

#include "versions_kept_test.moc"
