#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace diagnostics_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// The pointer of everything inside `value`.
void gather(const Json& value, const Json::json_pointer& at, std::vector<std::string>& pointers) {
    if (value.is_structured()) {
        for (const auto& item : value.items()) {
            pointers.push_back((at / item.key()).to_string());
            gather(item.value(), at / item.key(), pointers);
        }
    }
}

} // namespace

class DiagnosticsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMistakeInATemplateDoesNotSpoilALaterClaim() {
        QCOMPARE(
            compiled(
                R"j({"verbs": [{"id": "x", "urge": 1, "effects": "say '{oops}'; let lie = claim @x(subject = @bo)"}]})j")
                .problems.size(),
            1U);
    }

    void aMistakeInAConditionHasASpanAndAFix_data() {
        QTest::addColumn<QString>("culprit");
        QTest::addColumn<QString>("fix");
        QTest::newRow("subject.tempre > 0") << "tempre" << "temper";
        QTest::newRow("subject.stage == hall") << "hall" << "@hall";
        QTest::newRow("subject.stage == @hal") << "@hal" << "@hall";
        QTest::newRow("subject.temper = 1") << "=" << "==";
        QTest::newRow("true && true") << "&&" << "and";
        QTest::newRow("phase == “dusk”") << "“dusk”" << "'dusk'";
        QTest::newRow("cuont(actors) > 1") << "cuont" << "count";
    }

    void aMistakeInAConditionHasASpanAndAFix() {
        const std::string condition = QTest::currentDataTag();
        const Compiled result = compiled(
            R"j({"traits": [{"id": "temper", "type": "number"}], "verbs": [{"id": "act", "requires": ["true", ")j" +
            condition + R"j("]}]})j");
        QVERIFY(!result.world && result.problems.size() == 1 && result.problems[0].span);
        const Diagnostic& problem = result.problems[0];
        QCOMPARE(problem.pointer.text(), "/verbs/0/requires/1");
        QTEST(QString::fromUtf8(problem.span->in(condition)), "culprit");
        QTEST(QString::fromStdString(problem.suggestion.value_or("")), "fix");
    }

    void anErrorNamesItsPlace_data() {
        QTest::addColumn<QString>("world");
        QTest::addColumn<QString>("pointer");
        QTest::newRow("one namespace") << R"j({"verbs": [{"id": "ann"}]})j" << "/verbs/0/id";
        QTest::newRow("a socket named as a field")
            << R"j({"verbs": [{"id": "a", "sockets": [{"id": "page", "type": "actor"}]}]})j" << "/verbs/0/sockets/0/id";
        QTest::newRow("the line of a script") << R"j({"opening": ["let x = 1", "x = y"]})j" << "/opening/1";
        QTest::newRow("let outside its block")
            << R"j({"opening": ["if true { let x = 1 }", "say '{x}'"]})j" << "/opening/1";
        QTest::newRow("a field that only reads") << R"j({"opening": "@ann.priority = 1"})j" << "/opening";
        QTest::newRow("queue without a subject")
            << R"j({"opening": "queue @a()", "verbs": [{"id": "a"}]})j" << "/opening";
        QTest::newRow("reactor outside a role")
            << R"j({"verbs": [{"id": "a", "effects": "reactor.stays = true"}]})j" << "/verbs/0/effects";
        QTest::newRow("luck in a rule") << R"j({"rules": [{"id": "r", "value": "chance(5)"}]})j" << "/rules/0/value";
        QTest::newRow("a value of the wrong shape")
            << R"j({"stages": [{"id": "hall", "open": "yes"}]})j" << "/stages/0/open";
        QTest::newRow("an unknown phase") << R"j({"verbs": [{"id": "a", "phases": ["dusk"]}]})j" << "/verbs/0/phases/0";
        QTest::newRow("a goal's name") << R"j({"goals": [{"id": "g", "when": "@zed.stays"}]})j" << "/goals/0/when";
        QTest::newRow("a pattern's verb")
            << R"j({"verbs": [{"id": "a"}], "patterns": [{"id": "p", "events": [{"id": "s", "verb": "b"}]}]})j"
            << "/patterns/0/events/0/verb";
        QTest::newRow("a pattern's step")
            << R"j({"patterns": [{"id": "p", "events": [{"id": "s", "caused_by": "t"}, {"id": "t"}]}]})j"
            << "/patterns/0/events/0/caused_by";
        QTest::newRow("a pattern's name")
            << R"j({"patterns": [{"id": "p", "events": [{"id": "s", "where": "guest == @ann"}]}]})j"
            << "/patterns/0/events/0/where";
    }

    void anErrorNamesItsPlace() {
        QFETCH(QString, world);
        const Compiled result = compiled(world.toStdString());
        QVERIFY(!result.world);
        QTEST(QString::fromStdString(result.problems[0].pointer.text()), "pointer");
    }

    void anUnknownKeyWarnsAndNamesTheNearest() {
        const Compiled result = compiled(R"j({"verbs": [{"id": "a", "durration": 2}]})j");
        QVERIFY(result.world && result.problems.size() == 1);
        QCOMPARE(result.problems[0].suggestion, "duration");
    }

    void deepNestingIsRefused() {
        const Compiled result = compiled(R"j({"opening": "let x = )j" + std::string(100'000, '[') + R"j("})j");
        QVERIFY(!result.world && result.problems[0].message.find("200") != std::string::npos);
    }

    void aDamagedWorldRunsOrSaysWhyNot() {
        const Json whole = Json::parse(contents(sourcePath("resources/examples/harbour.world.json")).toStdString());
        std::vector<std::string> pointers;
        gather(whole, Json::json_pointer(), pointers);
        const Json oddities =
            Json::parse(R"j([null, true, -1, 0.5, 1e300, "", "fate", "nowhere", "none", "@keg", [], [[]], {}])j");
        QVERIFY(rc::check([&] {
            const auto anywhere = [&] { return Json::json_pointer(*rc::gen::elementOf(pointers)); };
            Json world = whole;
            world[anywhere()] =
                *rc::gen::arbitrary<bool>()
                    ? whole[anywhere()]
                    : oddities[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, oddities.size()))];
            const Compiled result = compile(world);
            RC_ASSERT(has_errors(result.problems) == !result.world);
            if (result.world) {
                Story story(result.world, 1, {.minute_events = 50});
                story.play_until(30);
                RC_ASSERT(story.minutes() == 30 || story.is_over());
            }
        }));
    }
};

const Suite suite("diagnostics_test", Suite::of<DiagnosticsTest>);

} // namespace diagnostics_test

#include "diagnostics_test.moc"
