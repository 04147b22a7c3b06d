#include "core/formats/pddl/pddl_export.h"
#include "core/formats/pddl/pddl_import.h"
#include "core/planner/playthrough.h"
#include "core/planner/sketch_words.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <nlohmann/json.hpp>

namespace pddl_planning_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// "2: go a b, go b c": the lowest cost and its plan, which the engine must play to the goal. Or else what is wrong.
QString cheapest(const std::string& domain, const std::string& problem, std::vector<std::string>* warnings = nullptr) {
    const auto imported = import_pddl(domain, problem, warnings);
    if (!imported) {
        return QString::fromStdString(imported.error().why.message());
    }
    const Compiled result = compile(*imported);
    if (!result.world) {
        return QString::fromStdString(result.problems[0].pointer.text() + " " + result.problems[0].message);
    }
    const World& world = *result.world;
    const PlanRequest request{board_for(world, {0}), true};
    const Solution solution = solve(result.world, request);
    if (solution.completions.empty()) {
        return solution.result == Solution::Result::no_plan ? "no plan" : QString::fromStdString(solution.message);
    }
    QStringList steps;
    for (const PlanStep& step : solution.completions[0].steps) {
        if (step.verb) {
            steps << QString::fromStdString(sketch_label(world, step.verb, step.cast))
                         .mid(9)
                         .remove('(')
                         .remove(')')
                         .remove(',');
        }
    }
    Story story(result.world, 1, {}, to_direction(world, request.board, solution.completions[0]));
    const Playthrough played = play_through(story);
    return QString("%1: %2").arg(solution.completions[0].cost).arg(steps.join(", ")) +
           (played.broken || !played.recoveries.empty() ? " (broke)" : "") + failures(story).join("");
}

QString cheapestOf(const QString& domain, const QString& problem, std::vector<std::string>* warnings = nullptr) {
    return cheapest(("(define (domain d)\n" + domain + ")").toStdString(),
                    ("(define (problem p)\n" + problem + ")").toStdString(), warnings);
}

} // namespace

class PddlPlanningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTaskMeansWhatPddlSays_data() {
        QTest::addColumn<QString>("domain");
        QTest::addColumn<QString>("problem");
        QTest::addColumn<QString>("plan");
        const auto row = [](const char* name, const QString& domain, const QString& problem, const char* plan) {
            QTest::newRow(name) << "(:predicates (p ?x) (q ?x) (r ?x ?y) (s ?x ?y) (t ?x ?y ?z) (on) (done))" + domain
                                << "(:objects a b c)" + problem << plan;
        };
        const QString mark = "(:action mark :parameters (?x) :effect (p ?x))";
        row("or", mark, "(:init (q a)) (:goal (and (or (q b) (p b)) (or (q a) (p a))))", "1: mark b");
        row("not and", mark, "(:goal (not (and (not (p b)) (not (q b)))))", "1: mark b");
        row("total time", mark, "(:goal (p a)) (:metric minimize (total-time))", "1: mark a");
        row("a type as a predicate", "(:types k) (:constants z - k)" + mark,
            "(:goal (exists (?x) (and (k ?x) (p ?x))))", "1: mark z");
        row("a number as a name", "(:action mark :parameters (?x) :precondition (= ?x 7) :effect (done))",
            "(:objects 7) (:init (= a a)) (:goal (done))", "1: mark 7");
        row("an aim as a parameter",
            "(:intendable p) (:action bid :parameters (?x - object ?aim - expression) :consent (?x) :precondition (q "
            "?x)"
            " :effect (and (done) (intends ?x ?aim)))",
            "(:init (q b)) (:goal (done))", "1: bid b");
        row("intends is declared",
            "(:requirements :intentionality) (:predicates (intends ?x ?aim - fact))"
            "(:action obey :parameters (?aim - fact) :precondition (intends a ?aim) :effect (done))",
            "(:init (intends a (done))) (:goal (done))", "1: obey");
        row("empty or", mark, "(:goal (or))", "no plan");
        row("forall and imply", mark, "(:init (q c)) (:goal (forall (?x) (imply (q ?x) (p ?x))))", "1: mark c");
        row("exists of two", mark, "(:init (r b c)) (:goal (exists (?x ?y) (and (r ?x ?y) (p ?y))))", "1: mark c");
        row("a typed quantifier", "(:types k) (:constants z - k)" + mark, "(:goal (forall (?x - k) (p ?x)))",
            "1: mark z");
        row("an inner variable hides",
            "(:action go :parameters (?x) :precondition (and (q ?x) (exists (?x) (p ?x))) :effect (done))",
            "(:init (q a) (p b)) (:goal (done))", "1: go a");
        row("quantified tuples", "(:action go :effect (forall (?x ?y) (when (r ?x ?y) (t ?x ?y ?x))))",
            "(:init (r a b)) (:goal (and (t a b a) (not (exists (?x) (t b ?x b)))))", "1: go");
        row("when reads the state before", "(:action flip :effect (and (when (on) (not (on))) (when (not (on)) (on))))",
            "(:init (on)) (:goal (not (on)))", "1: flip");
        row("a list does too",
            "(:action swap :effect (forall (?x) (and (when (p ?x) (and (q ?x) (not (p ?x)))) (when (q ?x) (and (p ?x) "
            "(not (q ?x)))))))",
            "(:init (p a) (q b)) (:goal (and (q a) (p b) (not (p a)) (not (q b))))", "1: swap");
        row("and pairs", "(:action turn :effect (forall (?x ?y) (when (r ?x ?y) (and (not (r ?x ?y)) (r ?y ?x)))))",
            "(:init (r a b) (r c b)) (:goal (and (r b a) (r b c) (not (r a b)) (not (r c b))))", "1: turn");
        row("one step at a time", "(:action spread :effect (forall (?x ?y) (when (and (p ?x) (r ?x ?y)) (p ?y))))",
            "(:init (p a) (r a b) (r b c)) (:goal (p c))", "2: spread, spread");
        row("an add beats a later delete", "(:action go :effect (and (on) (done) (when (q a) (not (on)))))",
            "(:init (q a)) (:goal (and (done) (not (on))))", "no plan");
        const QString link = "(:action link :parameters (?x ?y) :precondition (t ?x ?y ?y) :effect (r ?x ?y))";
        row("derived by recursion",
            link + "(:derived (s ?x ?y) (r ?x ?y)) (:derived (s ?y ?x) (exists (?z) (and (r ?y ?z) (s ?z ?x))))",
            "(:init (r a b) (t b c c)) (:goal (s a c))", "1: link b c");
        row("recursion through forall", mark + "(:derived (q ?x) (and (p ?x) (forall (?y) (imply (r ?x ?y) (q ?y)))))",
            "(:init (p a) (r a b)) (:goal (q a))", "1: mark b");
        row("a derived negation", mark + "(:derived (on) (not (p a))) (:derived (done) (not (on)))", "(:goal (done))",
            "1: mark a");
        row("an axiom that defines",
            "(:action drop :parameters (?x) :effect (not (p ?x)))"
            "(:axiom :vars (?x ?y) :context (and (p ?y) (r ?x ?y)) :implies (s ?x ?x))",
            "(:init (p b) (r a b)) (:goal (not (s a a)))", "1: drop b");
        row("axioms that change",
            "(:action pass :parameters (?x ?y) :precondition (p ?x) :effect (and (not (p ?x)) (p ?y)))"
            "(:axiom :vars (?x) :context (and (not (q ?x)) (p ?x)) :implies (q ?x))"
            "(:axiom :vars (?x) :context (and (q ?x) (not (p ?x))) :implies (not (q ?x)))"
            "(:action use :precondition (q a) :effect (done))",
            "(:init (p a)) (:goal (and (done) (q b) (not (q a))))", "2: use, pass a b");
        row("an undefined cost",
            "(:functions (len ?x ?y) (total-cost)) (:action go :parameters (?x ?y) :precondition (p ?x)"
            " :effect (and (not (p ?x)) (p ?y) (increase (total-cost) (len ?x ?y))))",
            "(:init (p a) (= (len a b) 0) (= (len b c) 5)) (:goal (p c)) (:metric minimize (total-cost))",
            "5: go a b, go b c");
        QTest::newRow("a wide action") << "(:predicates (by ?a ?b) (done)) (:action reel :parameters (?a ?c ?e ?g ?b "
                                          "?d ?f) :precondition (and (by ?a ?b)"
                                          " (by ?b ?c) (by ?c ?d) (by ?d ?e) (by ?e ?f) (by ?f ?g)) :effect (and "
                                          "(done) (not (by ?a ?b)) (by ?b ?a)))"
                                       << "(:objects a b c d e f g h i j k l m n o p q r s t) (:init (by a b) (by b c) "
                                          "(by c d) (by d e) (by e f) (by f g))"
                                          " (:goal (done))"
                                       << "1: reel a c e g b d f";
    }

    void aTaskMeansWhatPddlSays() {
        QFETCH(QString, domain);
        QFETCH(QString, problem);
        QFETCH(QString, plan);
        QCOMPARE(cheapestOf(domain, problem), plan);
    }

    void whatIsNotDeclaredIsWarnedOf() {
        std::vector<std::string> warnings;
        QCOMPARE(cheapestOf("(:predicates (has ?p ?x) (lit))\n(:action light :parameters (?p - person) :precondition "
                            "(has ?p taper) :effect (lit))",
                            "(:objects ida - person) (:init (has ida taper) (has oz taper)) (:goal (lit))", &warnings),
                 "1: light ida");
        QCOMPARE(warnings,
                 (std::vector<std::string>{
                     "In line 3 of the domain, the type “person” is not declared, and is taken as a kind of object.",
                     "In line 3 of the domain, “taper” is not declared as a constant, and is taken as one.",
                     "In line 2 of the problem, “oz” is not declared, and is taken as an object of no type."}));
    }

    void intentionsArePassedOverWithOneWarning() {
        std::vector<std::string> warnings;
        QCOMPARE(
            cheapestOf(
                "(:constants boat) (:predicates (across ?p) (afloat boat)) (:action row :parameters (?p) :agents (?p)"
                " :precondition (intends ?p (across ?p)) :effect (and (across ?p) (delegated ?p (across ?p) ?p) (not "
                "(intends ?p (across ?p)))))",
                "(:objects ida) (:init (intends ida (across ida))) (:goal (across ida))", &warnings),
            "1: row ida");
        QCOMPARE(warnings.size(), 1U);
        QVERIFY2(warnings[0].find("intentions are not modelled") != std::string::npos, warnings[0].c_str());
    }

    void anExportHasWholeCosts() {
        const auto world =
            played(
                R"j({"traits": [{"id": "up", "type": "flag"}], "goals": [{"id": "aim", "when": "@ann.up and @bo.up"}],
            "verbs": [{"id": "rise", "cost": "if subject == @ann then 0.25 else 2", "effects": "subject.up = true"}]})j",
                0)
                .shared_world();
        const PddlExport task = export_pddl(world, {board_for(*world, {0})}).value();
        QCOMPARE(task.cost_scale, 100);
        QVERIFY(cheapest(task.domain, task.problem).startsWith("225: "));
    }

    void publicTasksCostWhatFastDownwardFound() {
        const QList<QStringList> rows = tableAt(borrowedPath("planning/beyond-strips.tsv"));
        const auto text = [](const QString& path) { return contents(borrowedPath("planning/" + path)).toStdString(); };
        if (rows.isEmpty()) {
            QSKIP("DRAMATURG_CASES has no planning tasks.");
        }
        for (const QStringList& cells : rows) {
            const QString plan = cheapest(text(cells[0]), text(cells[1]));
            QVERIFY2(plan.startsWith(cells[2] + ": ") && !plan.contains("(broke)"), qPrintable(cells[1] + " " + plan));
        }
    }
};

const Suite suite("pddl_planning_test", Suite::of<PddlPlanningTest>);

} // namespace pddl_planning_test

#include "pddl_planning_test.moc"
