#include "core/syntax/parser.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <rapidcheck.h>

namespace scripts_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// The story of an opening script, in a world with a little of everything.
Story opened(const QString& script) {
    QString text = script;
    text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    return played(QString(R"j({"protagonist": "bo",
        "traits": [{"id": "age", "type": "number"}, {"id": "ire", "type": "bounded"}, {"id": "año", "of": "world", "type": "number", "default": 7}],
        "relations": [{"id": "serves", "type": "flag"}], "word_lists": [{"id": "size", "words": [{"id": "big", "name": "Big", "value": 3}]}],
        "rules": [{"id": "under", "parameters": [{"id": "a", "type": "actor"}, {"id": "b", "type": "actor"}],
                   "value": "serves(a, b) or any(c in actors where serves(a, c) and under(c, b))"}],
        "actors": [{"id": "ann", "name": "Ann", "pronouns": "she", "traits": {"age": 30}, "relations": {"serves": {"bo": true}}},
                   {"id": "bo", "name": "Bo", "traits": {"age": 20}, "relations": {"serves": {"cy": true, "ann": true}}},
                   {"id": "cy", "name": "Cy", "priority": 1, "traits": {"age": 30}}, {"id": "di", "active": false}],
        "groups": [{"id": "pair", "members": ["bo", "ann"]}], "opening": "%1"})j")
                      .arg(text)
                      .toStdString(),
                  1);
}

QString shown(const QString& expression) { return said(opened("let x = " + expression + "\nsay '{x}'")).value(0); }

} // namespace

class ScriptsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRuleHidesTheBuiltInFunctionOfItsName() {
        for (const OpInfo& function : built_in_functions()) {
            const QString world = QString(R"j({"opening": "say '{%1(@bo)}'",
                "rules": [{"id": "%1", "parameters": [{"id": "who", "type": "actor"}], "value": "who.name"}]})j")
                                      .arg(QString::fromStdString(std::string(function.name)));
            QCOMPARE(said(played(world.toStdString(), 1)), QStringList{"Bo"});
        }
    }

    void anExpressionGives_data() {
        QTest::addColumn<QString>("value");
        for (const auto& [expression, value] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"1 + 2 * 3 - -4 / 8", "7.5"},
                 {"-7 mod 3", "2"},
                 {"7 mod -3", "-2"},
                 {"not 1 > 2 and true or false", "true"},
                 {"if false then 1 else if true then 2 else 3", "2"},
                 {"true or 1 / 0 > 0", "true"},
                 {"'it\\'s ' + "
                  "\"so\" # said",
                  "it's so"},
                 {"[round(2.5), round(-2.5), floor(-0.5), abs(-1), clamp(9, 0, 4), min(1, 2), max(1, 2)]",
                  "3, -3, -1, 1, 4, 1, 2"},
                 {"[chance(0), chance(100)]", "false, true"},
                 {"bdiff(0.5, 0.5)", "0"},
                 {"blend(0, 0.5, 0)", "0.25"},
                 {"[squeeze(3), stretch(-0.5), power(2, 10), power(0.25, 0.5)]", "0.75, -1, 1024, 0.5"},
                 {"select(n in [-2, -0.5, 0, 0.1, 1] by band(n, ['a', 'b', 'c', 'd']))", "a, a, b, c, d"},
                 {"[or_else(1 / 0, 2), or_else(first([]), 3), or_else(4, 5)]", "2, 3, 4"},
                 {"actors", "Cy, Ann, Bo"},
                 {"stages", "hall, yard"},
                 {"members(@pair)", "Bo, Ann"},
                 {"protagonist", "Bo"},
                 {"[now, day]", "0, 1"},
                 {"phase == ''", "true"},
                 {"world.año", "7"},
                 {"@big.value", "3"},
                 {"trait(@bo, @age)", "20"},
                 {"@ann.their + @bo.them", "herthem"},
                 {"passable(@hall, @yard)", "true"},
                 {"best(a in actors by a.age)", "Cy"},
                 {"sort(a in actors by a.age)", "Bo, Cy, Ann"},
                 {"sum(a in actors where a != @cy by a.age)", "50"},
                 {"last(a in actors where a.age > 20)", "Ann"},
                 {"select(a in actors where a.age < 30)", "Bo"},
                 {"count(actors)", "3"},
                 {"pick(a in actors where false) == none", "true"},
                 {"[any([false]), any([]), contains(actors, @di)]", "true, false, false"},
                 {"[under(@ann, @cy), under(@ann, @ann), under(@cy, @ann)]", "true, true, false"}}) {
            QTest::newRow(expression) << value;
        }
    }

    void anExpressionGives() { QTEST(shown(QTest::currentDataTag()), "value"); }

    void statementsSay_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("lines");
        QTest::newRow("a bounded value clamps") << "@ann.ire = 5; say '{@ann.ire}'" << "0.9999";
        QTest::newRow("and adds by bsum")
            << "@ann.ire = 0.5; @ann.ire += 0.5; say '{@ann.ire == bsum(0.5, 0.5)}'" << "true";
        QTest::newRow("where is tested before each pass")
            << "for a in actors where a.age > 0 { say '{a}'; @ann.age = 0 }" << "Cy|Bo";
        QTest::newRow("the list is fixed first") << "for a in actors { say '{a}'; @di.active = true }" << "Cy|Ann|Bo";
        QTest::newRow("else may start a line")
            << "if false { say 'a' }\nelse if true { say 'b' }\nelse { say 'c' }" << "b";
        QTest::newRow("an operator or bracket joins lines") << "let x = 1 +\n count([1,\n 2]\n)\nsay '{x}'" << "3";
        QTest::newRow("doubled braces are braces") << "say '{{{1}}}'" << "{1}";
        QTest::newRow("a part that fails shows a question mark") << "say 'a {1 / 0} b'" << "a ? b";
    }

    void statementsSay() {
        QFETCH(QString, script);
        QTEST(said(opened(script)).join('|'), "lines");
    }

    void aFailureIsRecordedWithItsPlace() {
        const Story story = opened("say 'lost'; let x = 2 + @ann.spying_on.age");
        QCOMPARE(said(story), QStringList());
        QCOMPARE(failures(story), QStringList("“@ann.spying_on” is none, which has no “age”."));
        const Failure& failure = story.state().failures.begin()->second;
        QCOMPARE(std::string(failure.span.in(story.world().scripts[failure.script].source.text)), "@ann.spying_on.age");
    }

    void aNumberThatIsNotFiniteFails() {
        QVERIFY(failures(opened("let x = 9; for a in actors { for b in actors { x = x * x } }"))
                    .value(0)
                    .contains("finite"));
    }

    void aRecursiveRuleWorksAtAnyDepth() {
        QStringList stages;
        for (int link = 0; link < 20'000; ++link) {
            stages << QString(R"j({"id": "s%1", "traits": {"next": "s%2"}})j").arg(link).arg(link + 1);
        }
        const Story story = played(
            QString(
                R"j({"actors": [], "stages": [%1, {"id": "s20000"}], "traits": [{"id": "next", "of": "stage", "type": "stage"}],
            "rules": [{"id": "ends", "parameters": [{"id": "s", "type": "stage"}], "value": "s.next == none or ends(s.next)"}],
            "opening": "say '{ends(@s0)}'"})j")
                .arg(stages.join(','))
                .toStdString(),
            1);
        QCOMPARE(said(story), QStringList("true"));
    }

    void anyTextParsesOrIsFaultedWithinItself() {
        QVERIFY(rc::check([] {
            const std::vector<std::string> tokens{"if ",  "then ", "else ", "(",    ")",       "[",      "]",    "{",
                                                  "}",    "'",     "\"",    "\\",   "@a",      ".",      "x ",   "1.",
                                                  "é",    "“",     "\xff",  " in ", " where ", "queue ", "say ", "for ",
                                                  "not ", "=",     "+",     "-",    ",",       ";",      "\n",   "#"};
            std::string source;
            for (const std::string& token : *rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(tokens))) {
                source += token;
            }
            for (const auto parse : {parse_expression, parse_statements, parse_template}) {
                const Parsed parsed = parse(source);
                RC_ASSERT(parsed || (parsed.error().span.start <= parsed.error().span.end &&
                                     parsed.error().span.end <= source.size()));
            }
        }));
    }

    void aListOfPagesRisesInWhateverOrderTheyCome() {
        QVERIFY(rc::check([] {
            std::vector<Page> pages = *rc::gen::unique<std::vector<Page>>(rc::gen::arbitrary<Page>());
            PageList list;
            std::ranges::for_each(pages, [&](Page page) { list.insert(page); });
            std::ranges::sort(pages);
            for (std::size_t place = 0; place < pages.size(); ++place) {
                RC_ASSERT(list[place] == pages[place]);
            }
            RC_ASSERT(std::ranges::equal(list.merged(), pages));
        }));
    }

    void modTakesTheSignOfItsRightSide() {
        QVERIFY(rc::check([] {
            const int left = *rc::gen::inRange(-99, 99);
            const int right = *rc::gen::nonZero<std::int8_t>();
            RC_ASSERT(shown(QString("%1 mod %2").arg(left).arg(right)).toInt() == ((left % right) + right) % right);
        }));
    }
};

const Suite suite("scripts_test", Suite::of<ScriptsTest>);

} // namespace scripts_test

#include "scripts_test.moc"
