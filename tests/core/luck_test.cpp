#include "core/eval/luck.h"
#include "core/state/lineup.h"
#include "core/syntax/hash.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace luck_test {

using namespace dramaturg;
using namespace dramaturg::testing;

class LuckTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theHashGivesTheManualsVectors() {
        QCOMPARE(hash_name(""), 0xcbf29ce484222325U);
        QCOMPARE(hash_name("a"), 0xaf63dc4c8601ec8cU);
        QCOMPARE(fold(0, 0), 0xe220a8397b1dcdafU);
        const std::uint64_t key = luck_key(hash_name("storm"), "occurs");
        QCOMPARE(key, 0xfc8bbab464756e61U);
        Luck luck(*world_, 7);
        luck.start_minute(3);
        QCOMPARE(luck.draw(fate, key), 0x138cee05c8c6ec88U);
        QCOMPARE(luck.draw(fate, key), 0x964fb9ab76be717dU);
    }

    void urgesAreFollowedInProportionToTheirWeights() {
        const QStringList all = texts(
            played(R"j({"verbs": [{"id": "a", "text": "a", "urge": 1}, {"id": "b", "text": "b", "urge": 3}]})j", 2000));
        QVERIFY(std::abs(all.count("a") - 1000) < 100);
    }

    void anOccurrenceComesUpAsOftenAsItsChance() {
        const Story story = played(R"j({"verbs": [{"id": "storm", "occurs": {"chance": 10}}]})j", 4000);
        QVERIFY(story.history().size() > 330 && story.history().size() < 470);
    }

    void aChanceMayBeAFractionOfAPercent_data() {
        QTest::addColumn<QString>("world");
        QTest::newRow("chance") << R"j({"verbs": [{"id": "a", "occurs": {}, "requires": ["chance(0.2)"]}]})j";
        QTest::newRow("occurs") << R"j({"verbs": [{"id": "a", "occurs": {"chance": 0.2}}]})j";
        QTest::newRow("wanders") << R"j({"actors": [{"id": "ann", "stage": "hall", "wanders": 0.1}]})j";
    }

    void aChanceMayBeAFractionOfAPercent() {
        QFETCH(const QString, world);
        const Page events = played(world.toStdString(), 50'000).history().size();
        QVERIFY2(events > 60 && events < 140, qPrintable(QString::number(events)));
    }

    void aLineupIsDealtInTheOrderOfItsShuffle_data() {
        QTest::addColumn<int>("size");
        for (const int size : {0, 1, 3, 4, 7, 20, 2048, 2049, 4500}) {
            QTest::addRow("%d", size) << size;
        }
    }

    /// Each hash comes several times, so there are ties.
    void aLineupIsDealtInTheOrderOfItsShuffle() {
        QFETCH(const int, size);
        World world;
        Lineup lineup;
        std::vector<std::int64_t> wanted;
        for (int place = 0; place < size; ++place) {
            Thing thing;
            thing.hash = fold(0, place % (1 + (size / 3)));
            lineup.insert(world, world.things.add(thing));
            wanted.push_back(place);
        }
        constexpr std::uint64_t shuffle = 99;
        std::ranges::stable_sort(wanted, std::greater(), [&](std::int64_t place) {
            return fraction(fold(shuffle, world.things[{static_cast<std::uint32_t>(place)}].hash));
        });
        std::vector<std::int64_t> dealt;
        for (Lineup::Lot lot; (lot = lineup.next(shuffle, lot)).is_drawn() && dealt.size() <= wanted.size();) {
            dealt.push_back(lot.place);
        }
        QVERIFY(dealt == wanted);
    }

    void castingWithoutPreferIsEven() {
        const QStringList all = texts(played(
            R"j({"verbs": [{"id": "eye", "text": "{place}", "urge": 1, "sockets": [{"id": "place", "type": "stage"}]}]})j",
            1000));
        QVERIFY(std::abs(all.count("hall") - 1000) < 100);
    }

    void drawsForTextNeverTouchTheStory() {
        const QString world =
            R"j({"verbs": [{"id": "a", "urge": 1, "text": "%1", "effects": "say '%1'; if chance(50) { queue @b(subject = subject) }"}, {"id": "b"}]})j";
        QCOMPARE(outline(played(world.arg("{random()}").toStdString(), 50)),
                 outline(played(world.arg("plain").toStdString(), 50)));
    }

    void anEditElsewhereLeavesAnActorsDrawsAlone() {
        const QString world =
            R"j({"actors": [%1{"id": "ann", "stage": "hall"}], "verbs": [%2{"id": "a", "urge": 1}, {"id": "b", "urge": 1}]})j";
        const auto annsDeeds = [](const QString& json) { return texts(played(json.toStdString(), 50)).filter("ann"); };
        QCOMPARE(annsDeeds(world.arg(R"j({"id": "bo", "stage": "hall"},)j",
                                     R"j({"id": "c", "urge": 1, "requires": ["subject == @bo"]},)j")),
                 annsDeeds(world.arg("", "")));
    }

    /// Saved scenarios depend on every kind of draw staying as it is.
    void aSeedAlwaysTellsTheSameStory() {
        const Story story = played(
            R"j({"groups": [{"id": "all", "members": ["bo"], "lexicon": "idle"}], "lexicons": [{"id": "idle", "verbs": {"eye": 1, "muse": 2}}],
            "verbs": [{"id": "eye", "text": "{place}", "urge": "if subject == @ann then 1 else 0", "sockets": [{"id": "place", "type": "stage"}]},
                      {"id": "muse", "text": "{told.page}", "urge": "if subject == @ann then 1 else 0", "sockets": [{"id": "told", "type": "event"}]},
                      {"id": "roll", "text": "d{floor(random() * 100)}{place}", "sockets": [{"id": "place", "type": "stage"}]},
                      {"id": "storm", "text": "!", "occurs": {"chance": 30}, "effects": "say '{pick([1, 2, 3])}'; if chance(50) { say 'x' }",
                       "roles": [{"id": "r", "fate": true, "options": [{"verb": "roll", "with": {"place": {"from": "stages"}}}]}]}]})j",
            12, 5);
        QCOMPARE(texts(story).join(' ') + " / " + said(story).join(' '),
                 "yard yard hall hall hall yard 6 hall ! d63hall 6 7 4 3 ! d88yard 7 8 ! d41hall yard 18 yard 8 yard "
                 "11 5 7 yard 21 ! / 2 1 2 3 x");
    }

private:
    std::shared_ptr<const World> world_ = compiled("{}").world;
};

const Suite suite("luck_test", Suite::of<LuckTest>);

} // namespace luck_test

#include "luck_test.moc"
