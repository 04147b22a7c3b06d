#include "app/story/timeline.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace nights_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

const char* const letters = R"j({"opening": "queue @write(subject = @ann, object = @bo) after 0",
    "stages": [{"id": "hall"}, {"id": "yard", "x": 2}], "actors": [{"id": "ann", "name": "Ann", "stage": "hall"}, {"id": "bo", "name": "Bo", "stage": "yard"}],
    "verbs": [{"id": "write", "sockets": [{"id": "object", "type": "actor"}]}]})j";

void add(const Author& author, const QString& kind, const QString& name) {
    author.pick("addAnything", "New " + kind);
    author.type(name + '\n');
}

} // namespace

class NightsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aReroutedAbilityIsSteppedToTheWrongDistrict() {
        const Author author;
        Json city = Json::parse(contents(sourcePath("resources/examples/city.world.json")).toStdString());
        std::ranges::for_each(city["verbs"], [](Json& verb) { verb.erase("urge"); });
        city["opening"] = {"give @detour(to = @district_24, value = @district_19)",
                           "queue @stab(subject = @zeb, object = @district_23)"};
        author.openWorld(city.dump());
        const auto stepTo = [&](const QString& words) {
            for (int step = 0; step < 12 && !author.reads("note event").contains(words); ++step) {
                author.click("step");
            }
            return author.reads("note event").section(words, 1);
        };
        author.click("minute", 8);
        QVERIFY(stepTo("Sets out from 25 Water Gate")
                    .endsWith("25 Water Gate → 24 Tenterground → 23 Charter Square, which makes 3 jumps."));
        stepTo("Jump 2: 24 Tenterground");
        QVERIFY2(author.reads("note remark").contains("24 Tenterground has Detour"),
                 qPrintable(author.reads("note remark")));
        QVERIFY(stepTo("Detour at 24").contains("The new way: 24 Tenterground → 19 Cinder Lane →"));
        QCOMPARE(stepTo("Lands on 19 Cinder Lane"),
                 " | It has made the 3 jumps first planned, and never comes to 23 Charter Square.");
        author.click("step");
        QVERIFY(author.reads("note remark").contains("19 Cinder Lane gains Marked (murder)"));
        QVERIFY(author.reads("way").contains("Lands on 19 Cinder Lane") && author.reads("story").contains("astray"));
        const World& world = *author.playback().world();
        const ThingId lane{world.nowhere().index + 19};
        QCOMPARE(author.timeline()->statuses().of(lane).spans.size(), 1);
    }

    void theOrderOfAnyDayIsPreviewed() {
        const Author author;
        author.open(sourcePath("resources/examples/city.world.json"));
        author.goTo("Phases");
        author.fillIn("previewDay", "25");
        QVERIFY2(
            author.reads("order /phases/5").simplified().startsWith("Minute by minute: Abner (1 Tallow Row) → Zeb"),
            qPrintable(author.reads("order /phases/5")));
        QCOMPARE(author.reads("order /phases/0"), "A seam: only Fate acts.");
    }

    void aStatusAndARouteAreMadeAndGivenToAVerb() {
        const Author author;
        author.openWorld(letters);
        author.click("build");
        add(author, "status", "Informed");
        author.fillIn("/statuses/0/slot", "news");
        add(author, "route", "post");
        author.goTo("write");
        author.pick("/verbs/0/route", "post");
        author.pick("add /verbs/0/effects", "Give a status");
        QCOMPARE(author.wrote("/verbs/0/effects"), "\"give @informed(to = reached, minutes = 10)\"");
        author.goTo("Statuses");
        QVERIFY(author.reads("slot").startsWith("News"));
        author.click("run");
        author.click("minute");
        QVERIFY(author.reads("way").contains("Lands on yard"));
        author.goTo("post");
        author.pick("add /routes/0/at_stop", "Intercept it at one stage");
        QCOMPARE(author.wrote("/routes/0/at_stop"), "\"if reached == @hall { intercept('intercepted') }\"");
        author.click("run");
        QVERIFY2(author.reads("way").contains("Stopped at hall"), qPrintable(author.reads("way")));
    }
};

const Suite suite("nights_test", Suite::of<NightsTest>);

} // namespace nights_test

#include "nights_test.moc"
