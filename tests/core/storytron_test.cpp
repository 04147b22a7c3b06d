#include "core/formats/storytron/storytron_import.h"
#include "core/rehearsal/rehearsal.h"
#include "core/state/telling.h"
#include "tests/support/storyworlds.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <nlohmann/json.hpp>

#include <QFile>
#include <QTest>

namespace storytron_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

struct Imported {
    Json world;
    stw::ImportReport report;
    QString refusal;

    explicit Imported(const QByteArray& bytes) {
        const Read<Json> read = stw::import_storyworld(bytes.toStdString(), "Tale", nullptr, report);
        world = read.value_or(Json());
        refusal = read ? "" : QString::fromStdString(read.error().message());
    }
    explicit Imported(const Stw& file) : Imported(file.bytes()) {}

    [[nodiscard]] QString at(const std::string& pointer) const {
        const Json value = world.contains(Json::json_pointer(pointer)) ? world[Json::json_pointer(pointer)] : Json("");
        return QString::fromStdString(value.is_string() ? value.get<std::string>() : value.dump());
    }
    [[nodiscard]] Story play(Minute minutes = 10) const { return played(world.dump(), minutes); }
};

/// Fate has Bo start with that verb.
Stw startingWith(const QString& verb, const QString& object = {}) {
    Stw file;
    file.role("Starter", "AreSameActor(ReactingActor, Actor:Bo)").option(verb);
    return object.isEmpty() ? file : file.fills(2, "Actor2Group(Actor:" + object + ")");
}

/// The numbers that an event's text shows, with all their digits.
std::vector<double> numbersIn(const Story& story, Page page) {
    std::vector<double> numbers;
    for (const Value& part : kept_text(story.world(), story.history(), page, false).values) {
        numbers.insert(numbers.end(), part.is(Value::Kind::number) ? 1 : 0, part.number());
    }
    return numbers;
}

Story showing(const QString& script) { return Imported(Stw().words(0, "Number2Text(" + script + ")", "=")).play(1); }

QString valueOf(const QString& script) { return texts(showing(script))[0].section(" =", 0, 0); }

} // namespace

class StorytronTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void boundedNumbersAreThoseOfTheOriginal_data() {
        QTest::addColumn<double>("value");
        for (const auto& [script, value] : std::initializer_list<std::pair<const char*, double>>{
                 {"BSum(0.6, 0.6)", 0.75},
                 {"BSum(0.1, 0.1)", 0.181818},
                 {"BSum(0.5, 0.5)", 0.666667},
                 {"BSum(0.9, -0.5)", 0.888889},
                 {"BSum(-0.3, -0.8)", -0.815789},
                 {"BSum(0.9999, 0.9999)", 0.9999},
                 {"BSum3(0.1, 0.1, 0.1)", 0.25},
                 {"BDifference(0.5, -0.5)", 0.666667},
                 {"BDifference(0.2, 0.7)", -0.675676},
                 {"BProduct(0.3, 0.5)", 0.3},
                 {"BProduct(0.1, 0.85)", 0.386364},
                 {"BProduct(-0.8, 0.25)", -0.571429},
                 {"BQuotient(0.4, 0.75)", 0.181818},
                 {"Blend(-0.4, 0.8, 0)", 0.2},
                 {"Blend(-0.4, 0.8, 0.5)", 0.5},
                 {"Blend(-0.4, 0.8, -0.9)", -0.34},
                 {"Blend3(0.2, 0, -0.6, 0.5, 0.9, -0.5)", -0.083333},
                 {"Blend3(0.2, Score, -0.6, 0.5, 0.9, -0.5)", -0.083333},
                 {"BlendBothily(-0.4, 0.8, 0.5)", -0.20975},
                 {"Number2BNumber(3)", 0.75},
                 {"Number2BNumber(sum(Score, 3))", 0.75},
                 {"BNumber2Number(-0.8)", -4},
                 {"BNumber2UNumber(-0.5)", 0.25},
                 {"UNumber2BNumber(0.5)", 0.0005},
                 {"Quantifier2BNumber(BNumber2Quantifier(0.33))", (7 - 5) / 5.1},
                 {"Quantifier2BNumber(Quantifier:extra huge)", 0.980392},
                 {"Suitability(Quantifier:large, 0.1)", 0.707843}}) {
            QTest::newRow(script) << value;
        }
    }
    void boundedNumbersAreThoseOfTheOriginal() {
        QFETCH(const double, value);
        const double given = numbersIn(showing(QTest::currentDataTag()), 1).at(0);
        QVERIFY2(std::abs(given - value) < 2e-6, qPrintable(QString::number(given)));
    }

    void aScriptReadsAsAPersonWouldWriteIt_data() {
        QTest::addColumn<QString>("written");
        for (const auto& [script, written] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"TopGreaterThanBottom<BNumber>(Nasty_Nice(ThisSubject), 0.3)", "subject.nasty_nice > 0.3"},
                 {"AND3(NOT(AreSameActor(Actor:Bo, ReactingActor)), OR(Female(ThisDirObject), true), "
                  "Unconscious(ThisSubject))",
                  "reactor != @bo and not subject.conscious"},
                 {"NOT(OR(Carried(Prop:cup), AreSameStage(TargetStage(ThisSubject), Stage:nowhere)))",
                  "not (@cup.carried or subject.target_stage == none)"},
                 {"TopLessThanBottom<BNumber>(PNasty_Nice(ReactingActor, ThisSubject), "
                  "BInverse(Nasty_NiceWeight(ReactingActor)))",
                  "belief(reactor, subject, @nasty_nice) < -reactor.nasty_nice_weight"},
                 {"AreSameNumber(product(sum(1, StoryTime), 2), difference(3, difference(2, ThisTime)))",
                  "(1 + now) * 2 == 3 - (2 - now)"},
                 {"EventHappened(MainClauseIs(ThisSubject, Verb:once upon a time, Actor:Cy))",
                  "any(e in events(@once_upon_a_time) where e.subject == subject and e.object == @cy)"},
                 {"CausalEventHappened(PastWhoKnows(ReactingActor, CandidateEvent))",
                  "any(e in lineage(this) where knows(reactor, e))"},
                 {"AreSameActor(PickBestActor(true, Sad_Happy(CandidateActor)), Protagonist)",
                  "best(a in actors by a.sad_happy) == @ann"},
                 {"AreSameNumber(Prop@Tally(AreSameActor(Owner(CandidateProp), ReactingActor)), "
                  "ActorsOnStage(ThisLocation))",
                  "count(p in props where p.owner == reactor) == count(a in actors where a.stage == this.stage)"}}) {
            QTest::newRow(script) << written;
        }
    }
    void aScriptReadsAsAPersonWouldWriteIt() {
        const Imported imported(Stw().role("r", QTest::currentDataTag()).feels("SetScore(0)"));
        QTEST(imported.at("/verbs/0/roles/0/when"), "written");
        QVERIFY(imported.report.untranslated.empty());
    }

    void aConsequenceIsWritten_data() {
        QTest::addColumn<QString>("written");
        for (const auto& [script, written] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"SetNasty_Nice(ThisDirObject, BSum(Nasty_Nice(ThisDirObject), 0.1))", "object.nasty_nice += 0.1"},
                 {"SetCNasty_Nice(Actor:Bo, ThisDirObject, Maxi)", "confidence(@bo, object, @nasty_nice) = 0.9999"},
                 {"SetKnowsProp(Actor:Bo, Prop:cup, KnowsActor(Actor:Bo, Actor:Cy))",
                  "knows_of(@bo, @cup) = knows_of(@bo, @cy)"},
                 {"SetKnowsStage(Actor:Bo, Stage:the yard, DoorOpen(Stage:the yard))",
                  "knows_of(@bo, @the_yard) = @the_yard.open"},
                 {"SetOnThePhoneWith(Actor:Bo, StageOwner(PropLocation(Prop:cup)))",
                  "@bo.on_the_phone_with = @cup.stage.owner"},
                 {"SetActive(Actor:Bo, EOR(Visible(Prop:cup), InPlay(Prop:cup)))",
                  "@bo.active = @cup.in_sight != @cup.in_play"},
                 {"SetDontMoveMe(Actor:Bo, AreSameActor(SpyingOn(Actor:Bo), Actor:Fate))",
                  "@bo.stays = @bo.spying_on == none"},
                 {"SetCarried(Prop:cup, AreSameNumber(OccupiedUntil(Actor:Bo), StoryDay))",
                  "@cup.carried = @bo.occupied_until == day - 1"},
                 {"SetDoorOpen(PickBestStage(true, Unwelcoming_Homey(Actor:Bo, CandidateStage)), false)",
                  "try { best(s in stages by at_home(@bo, s)).open = false }"},
                 {"SetUnconscious(Actor:Bo, AreSameNumber(ThisPageNumber, EventCount))",
                  "@bo.conscious = this.page != count(history)"},
                 {"SetScore(Number2BNumber(Event@Tally(TopLessThanBottom<Number>(PastPageNumber(CandidateEvent), 3))))",
                  "world.score = squeeze(count(e in history where e.page < 3))"},
                 {"SetScore(Quantifier2BNumber(PickBestQuantifier(IsAMemberOf3Set(CandidateQuantifier), 0)))",
                  "try { world.score = best(q in quantifiers() where contains([@tiny, @medium, @huge], q) by 0).value "
                  "}"},
                 {"SetScore(Number2BNumber(ElapsedTimeSince(AreSameVerb(PastVerb(CandidateEvent), ThisVerb))))",
                  "world.score = squeeze(now - or_else(last(events(this.verb)).minute, 0))"},
                 {"FillGlobalActorBox(ThisDirObject)", "world.global_actor_box = object"},
                 {"SetSpyingOn(Actor:Bo, Actor:Cy, 5)",
                  "@bo.spying_on = @cy; queue @stop_spying(subject = @fate, spy = @bo) after 5"},
                 {"createMeetingAlarm(Actor:Bo, Actor:Cy)",
                  "queue @meeting_alarm(subject = @fate, object = @bo, person = @cy)"},
                 {"SetStoryIsOver(Female(Actor:Bo))", "if @bo.pronouns == 'she' { end_story }"}}) {
            QTest::newRow(script) << written;
        }
    }
    void aConsequenceIsWritten() {
        const Imported imported(Stw().does(QTest::currentDataTag()).verb("MeetingAlarm", "DirObject Actor"));
        QTEST(imported.at("/verbs/0/effects"), "written");
        QCOMPARE(failures(imported.play()), QStringList());
    }

    void thingsKeepTheirStateAndFirstImpressions() {
        const Imported imported{Stw()};
        QCOMPARE(imported.at("/notes") + imported.at("/protagonist") + imported.at("/lexicons/0/name"),
                 "© The testsannSmall talk");
        QCOMPARE(valueOf("PNasty_Nice(Actor:Ann, Actor:Cy)") + " " + valueOf("CNasty_Nice(Actor:Ann, Actor:Cy)"),
                 "-0.3 0.6");
        QCOMPARE(valueOf("PNasty_Nice(Actor:Ann, Actor:Bo)") + " " + valueOf("PShort_Tall(Actor:Ann, Actor:Bo)"),
                 "-0.2 0.7");
        QCOMPARE(valueOf("CorrespondingWeight(Actor:Ann, ActorTrait:Nasty_Nice)"), "0.25");
        QCOMPARE(valueOf("PropLocation(Prop:cup)"), "the hall");
    }

    void aReactionShiftsAMoodAndABelief() {
        const Story story = Imported(Stw()
                                         .role("r", "AreSameActor(ReactingActor, Actor:Ann)")
                                         .feels("AdjustSad_Happy(0.6)")
                                         .feels("AdjustPActorTrait(ActorTrait:Nasty_Nice, Actor:Cy, 0.5)")
                                         .option("report")
                                         .verb("report")
                                         .words(0,
                                                "Concat3(Number2Text(Sad_Happy(ThisSubject)), ' ', "
                                                "Number2Text(PNasty_Nice(ThisSubject, Actor:Cy)))",
                                                "="))
                                .play();
        const std::vector<double> values = numbersIn(story, 2);
        QVERIFY2(std::abs(values.at(0) - (0.6 / 1.3)) < 1e-5 && std::abs(values.at(1) + 0.240964) < 1e-5,
                 qPrintable(texts(story)[1]));
    }

    void fateTakesEveryRoleThatIsOpenToHer() {
        const Imported imported(Stw()
                                    .role("all", "false")
                                    .option("nod")
                                    .role("one", "FatesRole")
                                    .option("nod")
                                    .role("two", "PermitFateToReact")
                                    .option("bow")
                                    .verb("nod")
                                    .verb("bow"));
        QCOMPARE(outline(imported.play(2)),
                 "0 once_upon_a_time(fate, ann), 1 nod(fate), 1 bow(fate), 1 bow(ann), 1 bow(bo), 1 bow(cy)");
    }

    void theBestWordIsTakenAndTheFirstOfEquals() {
        const auto chosen = [](const QString& acceptable, const QString& desirable) {
            return outline(Imported(startingWith("greet").fills(2, acceptable, desirable).verb("greet", "DirObject"))
                               .play(2))
                .section(", 1 ", 1);
        };
        QCOMPARE(chosen("AllActorsWho(true)", "Nasty_Nice(CandidateActor)"), "greet(bo, cy)");
        QCOMPARE(
            chosen("AllActorsWho(OR(AreSameActor(CandidateActor, Actor:Cy), AreSameActor(CandidateActor, Actor:Ann)))",
                   "0"),
            "greet(bo, ann)");
        QCOMPARE(chosen("AllActorsWho(AreSameActor(CandidateActor, ThisSubject))", "0"), "");
        QCOMPARE(chosen("AllActorsWho(true)", "quotient(1, Score)"), "greet(bo, ann)");
        QCOMPARE(chosen("ActorGroup2(Actor2Group(Actor:Cy), AllActorsWho(false))", "0"), "greet(bo, cy)");
        QCOMPARE(chosen("AllActorsWho(AND(IHaventDoneThisBefore, NOT(SameAsThisOne)))", "0"), "greet(bo, bo)");
    }

    void aPoisonedConsequenceSparesTheOthers() {
        const Story story =
            Imported(Stw().does("SetScore(quotient(1, Score))").does("SetTargetStage(Actor:Bo, Stage:the yard)"))
                .play();
        QCOMPARE(outline(story),
                 "0 once_upon_a_time(fate, ann), 1 depart_for(bo, the_yard), 4 arrive_at(bo, the_yard)");
    }

    void presenceAndWitnessesBecomeAudiences() {
        const auto seenBy = [](const QString& socket, const QString& witnessing) {
            const Story story =
                Imported(startingWith("greet", "Ann").verb("greet", socket, "Witnesses=\"" + witnessing + "\""))
                    .play(2);
            return story.history().size() > 1 ? witnesses(story, 2) : "waiting";
        };
        QCOMPARE(seenBy("DirObject", "ANYBODY_ON_STAGE"), "ann, bo, cy");
        QCOMPARE(seenBy("DirObject", "CUSTOM_SPEC"), "ann, bo");
        QCOMPARE(seenBy("DirObject", "SUBJECT_ONLY"), "bo");
        QCOMPARE(seenBy("DirObject:Presence=\"ABSENT\"", "ANYBODY_ON_STAGE"), "waiting");
    }

    void fateActsWhereTheFirstActorOfHerSentenceIs() {
        const Imported imported(Stw()
                                    .role("r", "FatesRole")
                                    .option("hint")
                                    .fills(2, "Prop2Group(Prop:cup)")
                                    .fills(3, "Actor2Group(Actor:Bo)")
                                    .verb("hint", "Prop Actor"));
        QCOMPARE(witnesses(imported.play(2), 2), "ann, bo, cy");
    }

    void anAbortTestMayAskWhatLedToThePlan() {
        const auto story = [](const QString& test) {
            return outline(Imported(startingWith("nod").verb("nod").aborts(test)).play(2));
        };
        QVERIFY(story("AreSameActor(ThisSubject, Actor:Cy)").contains("nod"));
        QVERIFY(!story("AreSameActor(ThisSubject, Actor:Bo)").contains("nod"));
        QVERIFY(!story("AreSameActor(PastSubject(ThisCausalEvent), Actor:Fate)").contains("nod"));
    }

    void alarmsRingAndAnIdleStoryEnds() {
        const Story story = Imported(Stw()
                                         .does("CreateClockAlarm(Actor:Bo, 2)")
                                         .does("CreateStageAlarm(Actor:Cy, Stage:the yard)")
                                         .verb("ClockAlarm", "DirObject")
                                         .does("SetTargetStage(Actor:Cy, Stage:the yard)")
                                         .verb("StageAlarm", "DirObject Stage")
                                         .verb("penultimate verb", "DirObject"))
                                .play(100);
        QCOMPARE(outline(story),
                 "0 once_upon_a_time(fate, ann), 3 clock_alarm(fate, bo), 4 depart_for(cy, the_yard), 7 arrive_at(cy, "
                 "the_yard), "
                 "8 stage_alarm(fate, cy, the_yard), 16 time_runs_out(fate), 17 penultimate_verb(fate, ann)");
        QVERIFY(story.is_over());
    }

    void customOperatorsBecomeRulesAndRolesStayShared() {
        const Imported imported(Stw()
                                    .defines("Liking", "Actor", "PNasty_Nice(ReactingActor, $0)")
                                    .role("shared", "true")
                                    .feels("SetScore(Liking(ThisSubject))")
                                    .verb("nod")
                                    .role(0));
        QCOMPARE(imported.at("/rules/0/value"), "belief(reacting_actor, actor, @nasty_nice)");
        QCOMPARE(imported.at("/roles/0/effects"), "world.score = liking(subject, reactor)");
        QCOMPARE(imported.at("/verbs/0/shared_roles") + imported.at("/verbs/1/shared_roles"),
                 R"(["shared"]["shared"])");
    }

    void sentencesAreMadeToRead() {
        const auto sentence = [](Stw& file) { return texts(Imported(file).play(2)).value(1); };
        QCOMPARE(sentence(startingWith("flirt", "Ann").verb("flirt", "DirObject")), "Bo flirts with Ann.");
        QCOMPARE(sentence(startingWith("not me!", "Ann").verb("not me!", "DirObject")), "Bo says “Not me!” to Ann.");
        QCOMPARE(sentence(startingWith("kiss", "Ann")
                              .fills(3, "Quantifier2Group(Quantifier:huge)")
                              .verb("kiss", "DirObject Quantifier")),
                 "Bo kisses Ann (huge).");
        QCOMPARE(sentence(startingWith("cry").verb("cry").words(1, "IfSubjectIsNotProtagonist('cries')", "{a lot}")),
                 "Bo cries {a lot}.");
        QCOMPARE(
            sentence(startingWith("go").verb("go").words(
                1, "Concat3(ConjugatedVerb('go'), IfSubjectIsReactingActor(' off', ' to '), StageName(ThisLocation))")),
            "Bo goes to the hall.");
        QCOMPARE(sentence(startingWith("nod")
                              .verb("nod")
                              .does("FillVerbActorBox(Actor:Cy)")
                              .words(1, "Concat('nods at ', GenitivePronoun(VerbActorBox))", "hat")),
                 "Bo nods at Cy’s hat.");
    }

    void whatCannotBeTranslatedIsKeptAsSomethingToDo() {
        const Imported imported(Stw()
                                    .does("SetScore(Certainty(Actor:Bo))")
                                    .does("SetScore(Actor:Bo)")
                                    .does("SetScore(0.5)")
                                    .defines("Loop", "", "Loop")
                                    .role("r", "?Condition?")
                                    .option("once upon a time"));
        QCOMPARE(imported.report.untranslated.size(), 4);
        QVERIFY2(imported.at("/verbs/0/notes").contains("In Storytron it was SetScore(Certainty(“Bo”))"),
                 qPrintable(imported.at("/verbs/0/notes")));
        QVERIFY(imported.at("/verbs/0/notes").contains("It was: world.score = @bo"));
        QCOMPARE(imported.at("/verbs/0/effects"), R"(["","world.score = 0.5"])");
        QCOMPARE(imported.play().history().size(), 1);
    }

    void theOlderFormatsAreRead() {
        const QByteArray old = startingWith("OK")
                                   .verb("OK")
                                   .verb("nod")
                                   .words(0, "NominativePronoun")
                                   .bytes()
                                   .replace("0.939", "0.935")
                                   .replace("\"Desirable\"", "\"Inclination\"");
        const Imported imported(old);
        QCOMPARE(imported.at("/verbs/0/roles/0/options"), "[{}]");
        QCOMPARE(imported.at("/verbs/1/text"), "{subject} nods.");
    }

    void aBrokenFileIsRefusedWithItsLineAndCause() {
        const QByteArray good = startingWith("nod").verb("nod").bytes();
        const auto refusal = [&](const char* before, const char* after) {
            return Imported(QByteArray(good).replace(before, after)).refusal;
        };
        QVERIFY2(refusal("0.939", "0.9").contains(QRegularExpression("3.*version 0.9\\.")),
                 qPrintable(refusal("0.939", "0.9")));
        QVERIFY(refusal(">-0.4<", ">nasty<").contains(QRegularExpression("8.*“nasty” is not a number")));
        QVERIFY(refusal("<verb Label=\"nod\"", "<verb Label=\"bow\"").contains("there is no such verb"));
        QVERIFY(refusal("optionlink Index=\"0\"", "optionlink Index=\"7\"").contains("no option number 7"));
        QVERIFY(Imported(good.left(600)).refusal.contains("cut short"));
        QVERIFY(Imported(QByteArray("<html/>")).refusal.contains("no Storytron storyworld"));
        QCOMPARE(Imported("\xEF\xBB\xBF" + QByteArray(good).replace("\n", "\r\n")).at(""), Imported(good).at(""));
    }

    void otherAuthorsWorldsReachTheirVerbs_data() {
        QTest::addColumn<int>("runs");
        QTest::addColumn<int>("reachedByOriginal");
        QTest::newRow("starter") << 1 << 2;
        QTest::newRow("ChitChat") << 1500 << 63;
        QTest::newRow("BoP2K") << 1500 << 88;
        QTest::newRow("LMD-2017") << 40 << 43;
        QTest::newRow("PromNight") << 1500 << 17;
    }
    void otherAuthorsWorldsReachTheirVerbs() {
        QFETCH(const int, runs);
        QFETCH(const int, reachedByOriginal);
        const QString path = borrowedPath(QString("storytron/%1.stw").arg(QTest::currentDataTag()));
        if (!QFile::exists(path)) {
            QSKIP("DRAMATURG_CASES has no storyworlds.");
        }
        const Imported imported(contents(path));
        const Compiled made = compile(imported.world);
        QVERIFY(made.problems.empty() && imported.report.untranslated.empty());
        const Report report =
            rehearse({.world = made.world, .runs = static_cast<std::uint64_t>(runs), .minutes = 1000});
        const auto reached = std::ranges::count_if(report.section("verbs"), [](const auto& verb) {
            return verb.second.runs > 0 && verb.first != "time_runs_out";
        });
        QVERIFY2(reached * 100 >= reachedByOriginal * 85L, qPrintable(QString::number(reached)));
    }
};

const Suite suite("storytron_test", Suite::of<StorytronTest>);

} // namespace storytron_test

#include "storytron_test.moc"
