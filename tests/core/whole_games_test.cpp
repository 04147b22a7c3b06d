#include "app/files/importing.h"
#include "core/formats/documents/documents.h"
#include "core/play/story_sifter.h"
#include "core/prose/prose.h"
#include "tests/support/generated.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QRegularExpression>
#include <QTest>
#include <nlohmann/json.hpp>

namespace whole_games_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// `DRAMATURG_PLAYS` asks for another number.
std::uint64_t plays(int usual) {
    return qEnvironmentVariableIsSet("DRAMATURG_PLAYS") ? qEnvironmentVariableIntValue("DRAMATURG_PLAYS") : usual;
}

/// Whether an actor has ever had an event in mind, by the Historybook alone.
bool hasKnown(const Historybook& history, ThingId actor, Page page) {
    return history.witnessed(actor, page) || std::ranges::any_of(history.hearings(), [&](const Hearing& hearing) {
               return hearing.actor == actor && hearing.page == page;
           });
}

/// What a text of a generated world gives away to an actor; nothing if it keeps every secret.
QString leakIn(const Story& story, ThingId actor, const std::string& shown, int& pagesShown) {
    static const QRegularExpression mark("#([0-9]+).?#");
    static const QRegularExpression lie("A lie by (\\w+)");
    QString text = QString::fromStdString(shown);
    for (const QRegularExpressionMatch& match : mark.globalMatch(text)) {
        const Page page = match.captured(1).toUInt();
        ++pagesShown;
        if (story.world().verbs[story.history()[page].verb].audience.hidden ||
            !hasKnown(story.history(), actor, page)) {
            return text;
        }
    }
    for (const QRegularExpressionMatch& match : lie.globalMatch(text)) {
        if (match.captured(1).toStdString() != story.world().things[actor].name) {
            return text;
        }
    }
    for (const ThingId other : story.world().actors().ids()) {
        if (!story.state().facts.get(field::spying_on, other).is_none() &&
            text.section("With you: ", 1).contains(story.world().things[other].name.c_str())) {
            return text;
        }
    }
    return {};
}

} // namespace

/// Whole games, played at random the way that a person plays.
class WholeGamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyPlayableWorldIsPlayedAndReplays_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("usual");
        for (const auto& [folder, usual] : {std::pair(sourcePath("resources/examples"), 20),
                                            {sourcePath("resources/templates"), 5},
                                            {borrowedPath("storytron"), 5},
                                            {borrowedPath("adventures/games"), 1}}) {
            const QFileInfoList files = QDir(folder).entryInfoList({"*.world.json", "*.stw", "*.dat", "*.sao"});
            for (const QFileInfo& file : files) {
                QTest::newRow(qPrintable(file.fileName())) << file.filePath() << usual;
            }
            if (files.isEmpty()) {
                QTest::newRow(qPrintable(QDir(folder).dirName())) << QString() << 0;
            }
        }
    }
    void everyPlayableWorldIsPlayedAndReplays() {
        QFETCH(QString, path);
        QFETCH(int, usual);
        if (path.isEmpty()) {
            QSKIP("DRAMATURG_CASES has none of these.");
        }
        const std::shared_ptr<const Json> document = loadOrImportWorld(path).value();
        const std::shared_ptr<const World> world = compile(*document).world;
        QVERIFY(world);
        if (!world->protagonist) {
            QSKIP("It has no protagonist.");
        }
        int endings = 0;
        std::size_t answers = 0;
        for (std::uint64_t seed = 1; seed <= plays(usual); ++seed) {
            const PlayedGame game = playAtRandom(*document, world, seed, 3000, world->player.has_menus ? 1000 : 100);
            QVERIFY2(game.trouble.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(game.trouble)));
            endings += game.ending ? 1 : 0;
            answers += game.answers;
        }
        qInfo("%d of %d plays came to an ending, with %zu answers in all", endings, static_cast<int>(plays(usual)),
              answers);
    }

    void aGeneratedWorldIsPlayedAndShowsNobodyWhatTheyMayNotSee() {
        int pagesShown = 0;
        std::size_t answers = 0;
        for (std::uint64_t seed = 1; seed <= plays(300); ++seed) {
            const Json document = generatedWorld(seed);
            const Compiled compiled = compile(document);
            QVERIFY2(compiled.world, compiled.world ? "" : compiled.problems[0].message.c_str());
            QString leak;
            const PlayedGame game =
                playAtRandom(document, compiled.world, seed, 25, 60, [&](const Story& story, const auto& text) {
                    leak += leakIn(story, story.world().protagonist, text, pagesShown);
                });
            answers += game.answers;

            const Scenario saved = scenarioIn(game.saved);
            Story story(compiled.world, seed, {}, saved.direction);
            story.play_until(saved.minutes);
            for (const ThingId actor : story.world().actors().ids()) {
                const Viewer viewer(story.world(), story.history(), actor);
                StorySifter sifter(story.afresh(), {}, {}, viewer.known_pages());
                sifter.advance(saved.minutes);
                for (const Sifting& sifting : sifter.sifter().results()) {
                    for (const Match& match : sifting.matches) {
                        leak += leakIn(story, actor, to_markdown(viewer, "", match.pages), pagesShown);
                    }
                }
            }
            QVERIFY2((game.trouble + leak).isEmpty(),
                     qPrintable(QString("seed %1: %2%3").arg(seed).arg(game.trouble, leak)));
        }
        QVERIFY(answers > plays(300) * 5 && std::cmp_greater(pagesShown, answers));
    }
};

const Suite suite("whole_games_test", Suite::of<WholeGamesTest>);

} // namespace whole_games_test

#include "whole_games_test.moc"
