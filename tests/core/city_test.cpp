#include "core/explain/stepper.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace city_test {

// The rules of the city example, on a plain grid of five districts by five.
using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

constexpr Minute day_length = 33;

Minute minuteOf(int night, int turn) { return (night * day_length) - 26 + turn; }
std::string district(int number) { return "district_" + std::to_string(number); }

Json city() { return Json::parse(contents(sourcePath("resources/examples/city.world.json")).toStdString()); }

Json& named(Json& list, const char* id) {
    return *std::ranges::find_if(list, [&](const Json& definition) { return definition["id"] == id; });
}

/// Nobody does anything unless the opening plans it. In that, `$3` is a district.
Json grid(QString opening, const char* withUrge = "") {
    Json world = city();
    for (int number = 1; number <= 25; ++number) {
        Json& exits = world["stages"][number - 1]["exits"] = Json::array();
        for (const int other :
             {number + 5, number % 5 == 0 ? 0 : number + 1, number % 5 == 1 ? 0 : number - 1, number - 5}) {
            other >= 1 && other <= 25 ? exits.push_back({{"to", district(other)}}) : void();
        }
    }
    std::ranges::for_each(world["verbs"], [&](Json& verb) { verb["id"] == withUrge ? 0 : verb.erase("urge"); });
    world["opening"] = opening.replace("$", "@district_").toStdString();
    return world;
}

QString cast(const QString& verb, int from, int to) {
    return QString("queue @%1(subject = $%2.occupant, object = $%3);").arg(verb).arg(from).arg(to);
}
QString given(const QString& status, int to, const QString& value = "0") {
    return QString("give @%1(to = $%2, value = %3);").arg(status).arg(to).arg(value);
}
QString shut(int one, int other) {
    return QString("passable($%1, $%2) = false; passable($%2, $%1) = false;").arg(one).arg(other);
}

int numberOf(const Story& story, ThingId stage) {
    return static_cast<int>(stage.index - story.world().nowhere().index);
}

/// Each event that was routed, and each at dawn, of the first night: "stab 1 2 3 done; die 3".
QString night(const Json& world) {
    const Story story = played(world.dump(), day_length + 1);
    QStringList events = failures(story);
    for (const Page page : story.history().pages()) {
        const Event& event = story.history()[page];
        const Verb& verb = story.world().verbs[event.verb];
        QString line = QString::fromStdString(verb.id);
        for (const ThingId stage : verb.route ? story.history().path(page) : Things{event.stage}) {
            line += " " + QString::number(numberOf(story, stage));
        }
        if (verb.route || event.failed) {
            events << line + " " + QString::fromUtf8(event.outcome(story.world()));
        } else if (event.minute == day_length) {
            events << line + (verb.id == "receive_answer"
                                  ? " " + QString::fromStdString(story.world().show(story.history().word(page, 3)))
                                  : "");
        }
    }
    return events.join("; ");
}

/// Everybody gives their own district an anchor, every night.
Story everybodyCasts(int lastDay = 25) {
    Json world = grid("for a in actors { a.ability = @moor }", "moor");
    named(world["verbs"], "moor")["sockets"][0]["from"] = "[subject.stage]";
    named(world["traits"], "last_day")["default"] = lastDay;
    return played(world.dump(), 2000);
}

QString orderOn(const Story& story, int day) {
    QStringList numbers;
    for (const Page page : story.history().pages()) {
        const Event& event = story.history()[page];
        if (story.world().date(event.minute).day == day && story.world().verbs[event.verb].has_tag("night_action")) {
            numbers << QString::number(numberOf(story, event.stage));
        }
    }
    return numbers.join(' ');
}

/// "6 1": the night and the turn after which what a district cast on a night lapsed.
QString lapseOf(const Story& story, int caster, int day) {
    for (const StatusNote& note : story.history().status_notes()) {
        const StatusInstance applied = StatusInstance::of(note.instance);
        if (const Date date = story.world().date(note.minute); note.what == StatusNote::What::lapsed && applied.turn &&
                                                               numberOf(story, applied.bearer) == caster &&
                                                               story.world().date(applied.given).day == day) {
            return QString("%1 %2").arg(date.day).arg(date.phase_minute + 1);
        }
    }
    return "never";
}

} // namespace

class CityTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theOrderRotatesUntilDay25() {
        const Story story = everybodyCasts();
        QCOMPARE(orderOn(story, 1), "25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1");
        QCOMPARE(orderOn(story, 3), "23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1 25 24");
        QCOMPARE(orderOn(story, 25), "1 25 24 23 22 21 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2");
        QCOMPARE(orderOn(story, 0) + orderOn(story, 26), "");
        QCOMPARE(story.minutes(), 25 * day_length);
    }

    void anEffectEndsAfterTheDistrictBeforeItsCaster() {
        const Story story = everybodyCasts();
        QCOMPARE(lapseOf(story, 21, 5), "6 1");
        QVERIFY(orderOn(story, 6).startsWith("20 ") && orderOn(story, 6).endsWith(" 21"));
        QCOMPARE(lapseOf(story, 21, 3), "4 3");
        QCOMPARE(lapseOf(story, 1, 1), "2 25");
        QCOMPARE(lapseOf(story, 1, 24), "25 2");
        QCOMPARE(lapseOf(story, 1, 25), "never");
        const Story wrapped = everybodyCasts(26);
        QCOMPARE(lapseOf(wrapped, 1, 25), "26 1");
        QCOMPARE(orderOn(wrapped, 26), orderOn(wrapped, 1));
    }

    void twoCastsOverlapForOneTurn() {
        Json world =
            grid(QString("queue @moor(subject = $21.occupant, object = $9) after %1 repeat 1").arg(minuteOf(3, 1)));
        named(world["phases"], "night")["after_turn"] =
            "if day == 4 and phase_minute < 4 { say '{subject.stage.number}: {count(statuses(@district_9))}' }";
        QCOMPARE(said(played(world.dump(), 4 * day_length)).join(", "), "22: 1, 21: 2, 20: 2, 19: 1");
    }

    void expiryIsRightForEveryDayAndCaster() {
        const Story story = everybodyCasts();
        for (int day = 1; day <= 24; ++day) {
            const QStringList tomorrow = orderOn(story, day + 1).split(' ');
            for (int caster = 1; caster <= 25; ++caster) {
                const auto turn = tomorrow.indexOf(QString::number(caster == 1 ? 25 : caster - 1)) + 1;
                QCOMPARE(lapseOf(story, caster, day), QString("%1 %2").arg(day + 1).arg(turn));
                QCOMPARE(orderOn(story, day).split(' ').indexOf(QString::number(caster)) + 1, turn);
            }
        }
    }

    void anEffectEndsOnTimeThoughItsDistrictsDieOrChangeHands() {
        const Json world = grid(cast("moor", 5, 5) + cast("spirit_away", 9, 4) + cast("stab", 10, 5) +
                                "queue @die(subject = @fate, object = $9.occupant) after 9 priority -1");
        QCOMPARE(lapseOf(played(world.dump(), 3 * day_length), 5, 1), "2 21");
    }

    void anAbilityGoesItsWay_data() {
        QTest::addColumn<QString>("opening");
        QTest::addColumn<QString>("events");
        const auto row = [](const char* name, const QString& opening, const char* events) {
            QTest::newRow(name) << opening << events;
        };
        const QString murder = cast("stab", 1, 3);
        const QString look = cast("scry", 1, 4);
        row("round a closed street", shut(2, 3) + cast("moor", 1, 3), "moor 1 2 7 8 3 done");
        row("no way", shut(1, 2) + shut(1, 6) + cast("moor", 1, 3), "moor 1 fizzled");
        row("the wrong district", given("detour", 2, "$7") + cast("moor", 1, 4), "moor 1 2 7 8 done");
        row("an anchor", given("detour", 2, "$7") + given("anchor", 2) + cast("moor", 1, 4), "moor 1 2 3 4 done");
        row("a detour of the same length", given("detour", 2, "$7") + cast("moor", 1, 13), "moor 1 2 7 8 13 done");
        row("too far", cast("moor", 1, 25), "moor 1 fizzled");
        row("as far as may be", cast("moor", 1, 15), "moor 1 2 3 4 5 10 15 done");
        row("too far after a detour", given("detour", 3, "$2") + cast("moor", 1, 15), "moor 1 2 3 fizzled");
        row("a ward", given("warding", 3, "'murder'") + given("riposte", 3) + murder, "stab 1 2 3 failed");
        row("wards that do not count", given("warding", 3, "'conversion'") + given("warding", 2, "'murder'") + murder,
            "stab 1 2 3 done; die 3");
        row("two ripostes", given("riposte", 1) + given("riposte", 3) + murder,
            "stab 1 2 3 failed; rebound 3 2 1 done; die 1");
        row("a barrier at home", given("barrier", 1) + given("riposte", 3) + murder,
            "stab 1 2 3 failed; rebound 3 2 1 failed");
        row("misinformed", given("befuddled", 1) + look,
            "scry 1 2 3 4 done; answer_returns 4 3 2 1 done; receive_answer 1 false");
        row("somebody else is", given("befuddled", 4) + look,
            "scry 1 2 3 4 done; answer_returns 4 3 2 1 done; receive_answer 1 true");
        row("delivered to another", given("detour", 4, "$9") + look,
            "scry 1 2 3 4 done; answer_returns 4 9 8 3 done; receive_answer 3 true");
        row("who is misinformed", given("detour", 4, "$9") + given("befuddled", 3) + look,
            "scry 1 2 3 4 done; answer_returns 4 9 8 3 done; receive_answer 3 false");
        row("itself", cast("moor", 1, 1), "moor 1 done");
        row("the newest detour", given("detour", 1, "$2") + given("detour", 1, "$6") + cast("moor", 1, 7),
            "moor 1 6 7 done");
        row("a barrier comes before a riposte", given("barrier", 3) + given("riposte", 3) + murder,
            "stab 1 2 3 failed");
        row("a barrier lets a friend by", given("barrier", 2) + cast("bless", 1, 2), "bless 1 2 done");
        row("an inhibitor", given("fettered", 1) + murder, "");
        row("an empowerment", given("emboldened", 1) + cast("moor", 1, 2) + cast("moor", 1, 6) + cast("moor", 1, 1),
            "moor 1 2 done; moor 1 6 done");
        row("the order of dawn",
            cast("remake", 6, 7) + cast("anoint", 5, 4) + cast("spirit_away", 4, 3) + cast("anoint", 3, 2) +
                cast("stab", 2, 2) + cast("scry", 1, 1),
            "remake 6 7 done; anoint 5 4 done; spirit_away 4 3 done; anoint 3 2 done; stab 2 done; scry 1 done; "
            "answer_returns 1 done; receive_answer 1 true; die 2; change_places 3; convert 3; be_remade 7");
    }

    void anAbilityGoesItsWay() {
        QFETCH(QString, opening);
        QFETCH(QString, events);
        QCOMPARE(night(grid(opening)), events);
    }

    void aMalfunctioningCasterChoosesNoTarget() {
        QCOMPARE(night(grid(given("hexed", 1) + cast("moor", 1, 2), "misfire")), "misfire 1 fizzled");
        QCOMPARE(night(grid(given("hexed", 1) + given("blessed", 1) + cast("moor", 1, 2), "misfire")), "moor 1 2 done");
    }

    void theDoubtfulReadingsAreSettings() {
        const auto with = [](const char* setting, const Json& value, const QString& opening) {
            Json world = grid(opening);
            named(world["traits"], setting)["default"] = value;
            return night(world);
        };
        const QString aside = given("detour", 2, "$1") + cast("moor", 1, 4);
        QCOMPARE(with("keeps_length", false, given("detour", 2, "$7") + cast("moor", 1, 4)), "moor 1 2 7 8 3 4 done");
        QCOMPARE(with("detours_force", false, aside), "moor 1 2 7 8 done");
        QCOMPARE(with("max_jumps", 3, cast("moor", 1, 4)), "moor 1 fizzled");
        QCOMPARE(with("limits_plan", false, cast("moor", 1, 25)), "moor 1 2 3 4 5 10 15 fizzled");
    }

    void steppingAndGoingBackChangeNothing() {
        const Story plain = played(city().dump(), day_length + 1);
        Stepper stepper(plain.shared_world(), 1, {});
        for (Minute minute = 0; minute < day_length; ++minute) {
            stepper.go_to_minute(minute + 1, [] { return true; });
            stepper.go_to_minute(minute, [] { return true; });
            QVERIFY(stepper.snapshot());
        }
        QCOMPARE(jsonLines(*stepper.recording().at_end()), jsonLines(plain));
        QCOMPARE(stepper.recording().history().status_notes().size(), plain.history().status_notes().size());
    }

    void fiveSeedsPlayEnoughNightsAndShowEveryOutcome() {
        std::size_t nights = 0;
        std::set<std::string> outcomes;
        for (int seed = 1; seed <= 5; ++seed) {
            const Story story = played(city().dump(), 25 * day_length, seed);
            QVERIFY(story.state().ending_name.ends_with("wins"));
            nights += story.minutes() / day_length;
            for (const Page page : story.history().pages()) {
                if (const Event& event = story.history()[page];
                    story.world().verbs[event.verb].has_tag("night_action")) {
                    outcomes.emplace(event.outcome(story.world()));
                }
            }
        }
        QVERIFY(nights >= 15);
        QCOMPARE(outcomes, (std::set<std::string>{"done", "failed", "fizzled"}));
    }
};

const Suite suite("city_test", Suite::of<CityTest>);

} // namespace city_test

#include "city_test.moc"
