#include "core/editing/review.h"
#include "core/rehearsal/rehearsal.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QSet>
#include <QTest>

namespace examples_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

std::shared_ptr<const World> mystery() {
    return compile(*document(contents(sourcePath("resources/examples/mystery.world.json")).toStdString())).world;
}

bool isCrime(const Story& story, Page page) {
    return story.history()[page].was_performed() && story.world().verbs[story.history()[page].verb].has_tag("crime");
}

bool leadsBackToACrime(const Story& story, Page page) {
    std::set<Page> open{page};
    while (!open.empty() && !isCrime(story, *open.rbegin())) {
        std::ranges::for_each(story.history().causes(open.extract(*open.rbegin()).value()),
                              [&](Cause cause) { open.insert(cause.page); });
    }
    return !open.empty();
}

} // namespace

class ExamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anExampleTellsManyFullStoriesWithoutAFault_data() {
        QTest::addColumn<QString>("path");
        for (const QFileInfo& file : QDir(sourcePath("resources/examples")).entryInfoList({"*.world.json"})) {
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void anExampleTellsManyFullStoriesWithoutAFault() {
        QFETCH(QString, path);
        const Review result = review(document(contents(path).toStdString()));
        QVERIFY(result.problems.empty());
        if (!result.world->player.has_menus) {
            return; // It waits for a player.
        }
        constexpr int seeds = 200;
        QSet<QString> stories;
        std::set<std::string> endings;
        std::set<VerbId> performed;
        for (int seed = 1; seed <= seeds; ++seed) {
            Story story(result.world, seed);
            story.play_until(900);
            QCOMPARE(failures(story), QStringList());
            QVERIFY(story.history().size() >= 50 && story.state().ending);
            stories << outline(story);
            endings.insert(story.state().ending_name);
            for (const Page page : story.history().pages()) {
                performed.insert(story.history()[page].verb);
            }
        }
        QCOMPARE(stories.size(), seeds);
        QVERIFY(endings.size() >= 3);
        // Some verbs are only the player's.
        const Report report = rehearse({.world = result.world, .runs = seeds, .minutes = 900});
        for (const auto& [id, count] : report.section("verbs")) {
            performed.insert(count.times > 0 ? result.world->verbs.find(id) : depart_for);
        }
        QVERIFY(report.section("failures").empty());
        QVERIFY(share_of_empty_menus(report).value() <= 0.3);
        performed.insert({depart_for, arrive_at});
        QCOMPARE(performed.size(), result.world->first_scheme);
    }

    void theMysteryRehearsesWithoutAFinding() {
        QCOMPARE(list_findings(rehearse({.world = mystery(), .runs = 500, .minutes = 600})).size(), 0);
    }

    void theMysteryVariesAndHasEveryKindOfCause() {
        const auto world = mystery();
        std::set<std::vector<VerbId>> sequences;
        std::set<Cause::Kind> kinds;
        std::set<ThingId> murderers;
        for (int seed = 1; seed <= 20; ++seed) {
            Story story(world, seed);
            story.play_until(600);
            std::vector<VerbId> verbs;
            for (const Page page : story.history().pages()) {
                verbs.push_back(story.history()[page].verb);
                std::ranges::for_each(story.history().causes(page), [&](Cause cause) { kinds.insert(cause.kind); });
                if (isCrime(story, page)) {
                    murderers.insert(story.history()[page].subject);
                }
            }
            sequences.insert(verbs);
        }
        QVERIFY(sequences.size() >= 18 && murderers.size() >= 3);
        QCOMPARE(kinds.size(), Cause::kinds.size());
    }

    void anAccusationLeadsBackThroughWhatWasLearnedToTheCrime() {
        const auto world = mystery();
        int accusations = 0;
        for (int seed = 1; seed <= 20; ++seed) {
            Story story(world, seed);
            story.play_until(600);
            for (const Page page : story.history().pages()) {
                if (world->verbs[story.history()[page].verb].id == "accuse") {
                    ++accusations;
                    QVERIFY(std::ranges::any_of(story.history().causes(page), [&](Cause cause) {
                        return cause.kind == Cause::Kind::learned && leadsBackToACrime(story, cause.page);
                    }));
                }
            }
        }
        QVERIFY(accusations >= 10);
    }
};

const Suite suite("examples_test", Suite::of<ExamplesTest>);

} // namespace examples_test

#include "examples_test.moc"
