#include "core/editing/review.h"
#include "core/formats/pddl/pddl_import.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace pddl_import_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// The sections start on line 2.
std::string domainOf(const QString& sections) { return ("(define (domain d)\n" + sections + ")").toStdString(); }
std::string problemOf(const QString& sections) {
    return ("(define (problem p) (:domain d)\n" + sections + ")").toStdString();
}

Json imported(const QString& domain, const QString& problem) {
    auto world = import_pddl(domainOf(domain), problemOf(problem));
    if (!world) {
        qFatal("%s", world.error().why.message().c_str());
    }
    return std::move(*world);
}

/// "problem 2:5 The cause."
QString refusal(std::string_view domain, std::string_view problem) {
    const auto world = import_pddl(domain, problem);
    if (world) {
        return "accepted";
    }
    const auto& [in_problem, why] = world.error();
    return QString("%1 %2:%3 ").arg(in_problem ? "problem" : "domain").arg(why.line).arg(why.column) +
           QString::fromStdString(why.cause);
}

QStringList problemsOf(const Json& world) {
    QStringList messages;
    for (const Diagnostic& problem : review(std::make_shared<const Json>(world)).problems) {
        messages << QString::fromStdString(problem.pointer.text() + ": " + problem.message);
    }
    return messages;
}

/// Tries each step, such as "go(to = @b)", in a minute of its own. Gives the events, any failures of scripts, and then
/// the value of `question`, which is by default the goal.
QString afterPlan(Json world, const QStringList& steps, const std::string& question = "") {
    const QString actor = QString::fromStdString(world["actors"][0]["id"].get<std::string>());
    const auto queue = [&](QString step) {
        step.replace("(", "(subject = @" + actor + (step.endsWith("()") ? "" : ", "));
        const std::string minute = std::to_string(world["opening"].size());
        world["opening"].push_back("queue @" + step.toStdString() + " after " + minute + " within " + minute);
    };
    std::ranges::for_each(steps, queue);
    queue("ask()");
    const std::string asked = question.empty() ? world["goals"][0]["when"].get<std::string>() : question;
    world["verbs"].push_back({{"id", "ask"}, {"text", "{" + asked + "}"}});
    const Story story = played(world.dump(), static_cast<Minute>(steps.size()) + 1);
    QStringList events = outline(story).remove(actor + ", ").split("), ");
    events.removeLast();
    for (QString& event : events) {
        event += ")";
    }
    return (events + failures(story) << texts(story).last()).join("; ");
}

QString numbered(const QString& pattern, int count) {
    QString all;
    for (int number = 0; number < count; ++number) {
        all += pattern.arg(number);
    }
    return all;
}

const char* const errands = R"p((:requirements :adl :fluents)
    (:types cart barrow - vehicle place)
    (:constants Home - place)
    (:predicates (at ?v - vehicle ?p - place) (road ?p ?p - place) (muddy ?p) (rested))
    (:action Roll-On :parameters (?v - vehicle ?from ?to - place)
        :precondition (and (at ?v ?from) (and (road ?from ?to) (not (muddy ?to))) (not (= ?from ?to)))
        :effect (and (at ?v ?to) (not (at ?v ?from)) (muddy ?from) (not (rested))))
    (:action rest :parameters (?v - (either cart place)) :precondition (at ?v HOME) :effect (rested)))p";

const char* const errand = R"p((:objects c - cart b - barrow old-mill - place)
    (:init (at c home) (at b home) (road home old-mill) (road old-mill home) (road home home) (not (muddy home)))
    (:goal (and (at c old-mill) (not (rested)))))p";

const char* const tolls = R"p((:predicates (at ?p))
    (:functions (total-cost) (road-length ?a ?b) - number (toll ?a) (base) (fare ?a ?b ?c))
    (:action walk :parameters (?from ?to) :effect (increase (total-cost) (road-length ?from ?to)))
    (:action pay :parameters (?a) :effect (and (increase (total-cost) (toll ?a)) (increase (total-cost) (base))
                                               (increase (total-cost) 0.5)))
    (:action ride :parameters (?a ?b ?c) :effect (increase (total-cost) (fare ?a ?b ?c)))
    (:action wait :effect (increase (total-cost) 3))
    (:action look))p";

const char* const toll = R"p((:objects a b) (:goal (and))
    (:init (= (total-cost) 0) (= (road-length a b) 7) (= (toll b) 2.5) (= (base) 4) (= (fare a b a) 9)))p";

} // namespace

class PddlImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anActionBecomesAVerb() {
        const Json world = imported(errands, errand);
        QCOMPARE(world["verbs"][0].dump(), Json::parse(R"j({"id": "roll_on", "name": "roll-on",
            "text": "{subject} does “roll on” with {v}, {from} and {to}.", "distinct": false, "cost": 1,
            "sockets": [{"id": "v", "type": "prop"}, {"id": "from", "type": "prop"}, {"id": "to", "type": "prop"}],
            "requires": ["v.vehicle", "from.place", "to.place", "road(from, to)", "from != to", "at(v, from)", "not to.muddy"],
            "effects": ["at(v, from) = false", "world.rested = false", "at(v, to) = true", "from.muddy = true"]})j")
                                               .dump());
        QCOMPARE(world["title"].get<std::string>(), "p");
        QCOMPARE(world["goals"][0]["when"].get<std::string>(), "at(@c, @old_mill) and not world.rested");
        QCOMPARE(world["lexicons"][0]["verbs"].dump(), Json({{"roll_on", 1}, {"rest", 1}}).dump());
        QVERIFY(!world["relations"][0].contains("fixed"));
        QVERIFY(world["relations"][1].value("fixed", false));
    }

    void onlyWhatNothingReadsIsWarnedOf() {
        QCOMPARE(problemsOf(imported(errands, errand)),
                 {"/traits/2: Nothing reads “barrow”, so it makes no difference to the story."});
    }

    void aPlanChangesTheFacts() {
        const Json world = imported(errands, errand);
        QCOMPARE(afterPlan(world, {}), "false");
        QCOMPARE(afterPlan(world, {"rest()", "roll_on(v = @c)"}), "0 rest(c); 1 roll_on(c, home, old_mill); true");
        QCOMPARE(afterPlan(world, {"roll_on(v = @b)", "roll_on(v = @b)"}, "[at(@b, @home), @home.muddy]"),
                 "0 roll_on(b, home, old_mill); false, true");
        QCOMPARE(afterPlan(world, {"rest(v = @b)", "roll_on(to = @home)"}), "false");
    }

    void anAddWinsOverADeleteOfTheSameFact() {
        const Json world = imported("(:predicates (on ?x)) (:action pass :parameters (?a ?b) :precondition ()"
                                    " :effect (and (on ?b) (not (on ?a))))",
                                    "(:objects o) (:goal (on o))");
        QCOMPARE(afterPlan(world, {"pass()"}), "0 pass(o, o); true");
    }

    void aFixedPredicateOfManyHasOnlyTheTuplesOfTheStart() {
        const Json world = imported(R"p((:predicates (row ?a ?b ?c ?d) (done))
            (:action yes :parameters (?a ?b ?c ?d) :precondition (row ?a ?b ?c ?d) :effect (done))
            (:action no :parameters (?a ?b ?c ?d) :precondition (not (row ?a ?b ?c ?d))))p",
                                    "(:objects a b c) (:init (row a b c a)) (:goal (done))");
        QCOMPARE(problemsOf(world), QStringList());
        QCOMPARE(world["props"].size(), 5U);
        QCOMPARE(afterPlan(world, {"yes()", "no(a = @a, b = @b, c = @c, d = @a)", "no(a = @c, b = @b, c = @c, d = @a)",
                                   "yes(a = @b)"}),
                 "0 yes(a, b, c, a); 2 no(c, b, c, a); true");
    }

    void aChangingPredicateOfManyHasEveryTupleThatAnActionCanReach() {
        const Json world = imported(R"p((:types peg) (:predicates (ring ?r) (holds ?p ?r ?q))
            (:action hang :parameters (?p - peg ?r ?q) :precondition (and (not (holds ?p ?r ?q)) (ring ?r) (= ?p ?q))
                :effect (holds ?p ?r ?q)))p",
                                    "(:objects p q - peg r s) (:init (ring r) (holds p r p))"
                                    "(:goal (and (holds q r q) (not (holds s s s))))");
        QCOMPARE(problemsOf(world), QStringList());
        QCOMPARE(world["props"].size(), 7U);
        QCOMPARE(afterPlan(world, {"hang()", "hang()"}), "0 hang(q, r, q); true");
    }

    void costsCountOnlyWithTheMetric() {
        const Json plain = imported(tolls, toll);
        QVERIFY(std::ranges::all_of(plain["verbs"], [](const Json& verb) { return verb["cost"] == 1; }));
        QVERIFY(!plain.contains("relations"));

        Json world = imported(tolls, toll + QString("(:metric minimize (total-cost))"));
        Json costs;
        for (Json& verb : world["verbs"]) {
            costs.push_back(verb["cost"]);
            verb["effects"] = "world.spent += " + (verb["cost"].is_string() ? verb["cost"].get<std::string>() : "0");
            verb.erase("cost");
        }
        QCOMPARE(costs.dump(),
                 Json({"road_length(from, to)", "a.toll + world.base + 0.5", "fare(pair(a, b), c)", 3, 0}).dump());
        world["traits"].push_back({{"id", "spent"}, {"of", "world"}, {"type", "number"}});
        QCOMPARE(afterPlan(world,
                           {"walk(from = @a, to = @b)", "pay(a = @b)", "ride(a = @a, b = @b, c = @a)",
                            "ride(a = @b, b = @b, c = @b)"},
                           "world.spent"),
                 "0 walk(a, b); 1 pay(b); 2 ride(a, b, a); 23");
    }

    void objectsClaimAnIdFirstThenActionsPredicatesAndTypes() {
        const Json world = imported("(:types lamp) (:predicates (lamp ?x)) (:action lamp)",
                                    "(:objects lamp a-b a_b a_b_2 1st Été - lamp) (:goal (lamp été))");
        QStringList ids;
        for (const char* const list : {"props", "verbs", "traits"}) {
            for (const Json& definition : world[list]) {
                ids << QString::fromStdString(definition["id"].get<std::string>());
            }
        }
        QCOMPARE(ids.join(" "), "lamp a_b a_b_3 a_b_2 _1st été do_lamp is_lamp_2 is_lamp");
    }

    void anyWordCanBeAName_data() {
        QTest::addColumn<QString>("word");
        const QString words =
            "in if by none true after stop try fail perform claim learn inscribe world member members matches source "
            "count min passable exit cap reader this here now chosen subject object page verb text cause witnesses "
            "candidate stage owner carried in-play open x name value active they fate nowhere depart-for planner scene "
            "any select props exists pair goal actions assign when {odd} + 7";
        for (const QString& word : words.split(" ")) {
            QTest::newRow(qPrintable(word)) << word;
        }
    }

    void anyWordCanBeAName() {
        QFETCH(QString, word);
        for (const int arity : {0, 1, 2, 3}) {
            const QString atom = "(" + word + QString(" ?" + word).repeated(arity) + ")";
            const Json world = imported(QString("(:predicates %1) (:action act :parameters (?%2)"
                                                " :precondition (not %1) :effect (and (not %1) %1))")
                                            .arg(atom, word),
                                        "(:objects o) (:goal (" + word + QString(" o").repeated(arity) + "))");
            QCOMPARE(problemsOf(world), QStringList());
            QCOMPARE(afterPlan(world, {"act()", "act()"}), "0 act(o); true");
        }
        const Json world = imported(QString("(:types %1) (:predicates (p ?x)) (:action %1 :parameters (?a - %1)"
                                            " :effect (p ?a))")
                                        .arg(word),
                                    QString("(:objects %1 - %1) (:goal (p %1))").arg(word));
        QCOMPARE(problemsOf(world), QStringList());
        QVERIFY(afterPlan(world, {QString::fromStdString(world["verbs"][0]["id"].get<std::string>()) + "()"})
                    .endsWith("); true"));
    }

    void theLayoutOfAFileMakesNoDifference() {
        const std::string domain = domainOf(errands);
        const std::string problem = problemOf(errand);
        const std::string clean = imported(errands, errand).dump();
        const QString loud = QString::fromStdString(domain).toUpper().replace("\n", " ; (a comment\r\n");
        QCOMPARE(import_pddl("\xEF\xBB\xBF" + loud.toStdString(), "; \xFF\x01\n" + problem + ";").value().dump(),
                 clean);
        QCOMPARE(import_pddl("(in-package pddl)\n" + domain, problem).value().dump(), clean);
        QCOMPARE(import_pddl(QString(loud).remove('\n').toStdString(), problem).value().dump(), clean);
        QCOMPARE(import_pddl("#| (old\nnotes |# ;\n#||#" + domain + "\x1A", problem + "#|").value().dump(), clean);
        QCOMPARE(import_pddl(problem, domain).value().dump(), clean);
        QCOMPARE(
            imported(QString(errands).replace("- place", "-place").replace("?from ?to", "?from?to"), errand).dump(),
            clean);
    }

    void theLeastTaskIsAWorld() { QCOMPARE(problemsOf(imported("", "(:goal ())")), QStringList()); }

    void aFileIsKnownByItsOpening() {
        QCOMPARE(pddl_kind("; about\n( DEFINE(Domain"), PddlKind::domain);
        QCOMPARE(pddl_kind(problemOf("")), PddlKind::problem);
        QCOMPARE(pddl_kind("(define (domains"), PddlKind::none);
        QCOMPARE(pddl_kind(""), PddlKind::none);
    }

    void aRefusalNamesItsPlaceAndCause_data() {
        QTest::addColumn<QString>("domain");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("start");
        const auto domain = [](const char* name, const QString& sections, const QString& start) {
            QTest::newRow(name) << sections << "(:goal ())" << "domain " + start;
        };
        const auto condition = [&](const char* name, const QString& form, const QString& start) {
            domain(name, "(:action a :parameters (?x) :precondition\n" + form + ")", start);
        };
        const auto effect = [&](const char* name, const QString& form, const QString& start) {
            domain(name, "(:action a :parameters (?x) :effect\n" + form + ")", start);
        };
        const auto problem = [](const char* name, const QString& sections, const QString& start) {
            QTest::newRow(name) << "(:action a :effect (increase (total-cost) (f)))" << sections << "problem " + start;
        };
        condition("imply", "(imply (p ?x))", "4:1 “imply” takes 2 arguments");
        condition("quantifier", "(exists ?y (p ?y))", "4:9 Found “?y” where some variables");
        condition("out of scope", "(and (exists (?y) (p ?y)) (p ?y))", "4:30 No parameter called “?y”");
        condition("levels", QString("(or (and ").repeated(31) + "(p ?x)" + QString("))").repeated(31),
                  "4:275 This lies inside");
        condition("no-break space", "(p\u00A0?x)", "4:3 There is an invisible character");
        condition("comparison", "(>= (f) 1)", "4:1 “>=” is a numeric comparison");
        condition("numeric equality", "(= (f) 1)", "4:1 “=” is here a numeric comparison");
        condition("predicate", "(q ?x)", "4:2 No predicate called “q”");
        condition("variable", "(p ?y)", "4:4 No parameter called “?y”");
        condition("arity", "(p ?x ?x)", "4:1 “p” takes 1 argument, but is given 2");
        condition("nesting", QString("(and ").repeated(300) + QString(")").repeated(300), "4:991 This nests more");
        effect("or", "(or (p ?x))", "4:1 Found “(or” where a predicate");
        effect("cost in when", "(when (p ?x) (increase (total-cost) 1))", "4:14 “increase” is here a cost inside");
        effect("fluent", "(increase (f) 1)", "4:1 “increase” is a change to a numeric fluent");
        effect("arithmetic", "(increase (total-cost) (* 2 (f)))", "4:24 “*”");
        effect("negative cost", "(increase (total-cost) -1)", "4:24 A cost cannot be negative");
        effect("equality", "(= ?x ?x)", "4:1 “=” between objects");
        domain("derived", "(:derived (p ?x) (not (p ?x)))", "3:23 “p” is derived from its own negation");
        domain("derived and set", "(:derived (p ?x) ()) (:action a :parameters (?x) :effect\n(p ?x))",
               "4:1 “p” is derived, so");
        domain("durative", "(:durative-action a)", "3:1 “:durative-action”");
        domain("key", "(:action a :duration (?x))", "3:12 Found “:duration”");
        domain("parameter twice", "(:action a :parameters (?x ?x))", "3:28 There is already a parameter");
        domain("unclosed", "(:action a\n(:action b)", "3:1 This “(” is never closed");
        domain("closed twice", "(:action a))", "3:13 This “)” closes nothing");
        domain("sockets", "(:action a :parameters (" + numbered("\n?x%1", 61) + "))", "64:1 This makes more than 60");
        domain("verbs", numbered("(:action a%1)\n", 10'001), "10003:1 With this action the world has more than 10000");
        problem("constraints", "(:constraints (always (p a)))", "2:1 “:constraints”");
        problem("preference", "(:goal (preference w (p a)))", "2:8 “preference”");
        problem("timed", "(:init (at 10 (p a)))", "2:8 “at” is here a timed initial literal");
        problem("metric", "(:metric maximize (total-cost))", "2:1 This “:metric”");
        problem("two values", "(:metric minimize (total-cost)) (:init (= (f) 1)\n(= (f) 2))", "3:1 “f” already has");
        problem("both ways", "(:objects a) (:init (p a)\n(not (p a)))", "3:6 “:init” gives this as both");
        problem("no goal", "", "1:1 The problem has no “:goal”");
        problem("things", "(:objects" + numbered("\no%1", 99'999) + ")", "100001:1 With this object");
        QTest::newRow("tuples") << "(:predicates (r ?a ?b ?c)) (:action a :parameters (?x ?y) :effect\n(r ?x ?y ?x))"
                                << "(:goal ()) (:objects" + numbered(" o%1", 400) + ")"
                                << "domain 4:1 “r” has 3 arguments";
        QTest::newRow("trait values") << "(:types" + numbered(" t%1", 10'000) + ")"
                                      << "(:goal ()) (:objects" + numbered(" o%1", 5'000) + ")"
                                      << "problem 1:1 Each of 5000 props";
    }

    void aRefusalNamesItsPlaceAndCause() {
        QFETCH(QString, domain);
        QFETCH(QString, problem);
        QFETCH(QString, start);
        const QString found = refusal(domainOf("(:predicates (p ?x)) (:functions (f))\n" + domain), problemOf(problem));
        QCOMPARE(found.left(start.size()), start);
    }

    void theWrongFileIsRefused() {
        const std::string domain = domainOf("");
        const std::string problem = problemOf("(:goal ())");
        QCOMPARE(refusal("", problem), "domain 0:0 The file is empty, where a PDDL domain is needed.");
        QCOMPARE(refusal(domain, "\n{}"),
                 "problem 2:1 This is not a PDDL problem: it does not start with “(define (problem”.");
        QCOMPARE(refusal("\xFF\xFE(", problem), "domain 0:0 The file is in UTF-16. Save it as UTF-8.");
        QCOMPARE(refusal(domain, domain), "problem 1:1 Both files are domains, and one must be a problem.");
        QCOMPARE(refusal("(define (domain e))", problem),
                 "problem 1:30 This problem is for the domain “d”, and the domain given is “e”.");
        QCOMPARE(refusal(problem, "(define (domain d\xE9))"),
                 "problem 1:18 The byte 0xE9 cannot be in a name: it is not UTF-8.");
    }
};

const Suite suite("pddl_import_test", Suite::of<PddlImportTest>);

} // namespace pddl_import_test

#include "pddl_import_test.moc"
