#include "core/formats/storytron/storytron_import.h"
#include "core/rehearsal/rehearsal.h"
#include "core/state/telling.h"
#include "tests/support/storyworlds.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <nlohmann/json.hpp>

#include <QFile>
#include <QStringEncoder>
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

/// What a script gives when Bo reports in minute 61, on the second page. By then Cy is inactive and the yard is closed.
QString valueLater(const QString& script) {
    const QByteArray file = startingWith("report")
                                .does("SetActive(Actor:Cy, false)")
                                .does("SetDoorOpen(Stage:the yard, false)")
                                .does("AdjustDebt_Grace(Actor:Ann, Actor:Bo, 0.6)")
                                .does("AdjustDebt_Grace(Actor:Ann, Actor:Bo, 0.6)")
                                .verb("report")
                                .with("<timeToPrepare>61</timeToPrepare><timeToExecute>3</timeToExecute>")
                                .words(0, "Number2Text(" + script + ")", "=")
                                .bytes()
                                .replace("Timeout=\"15\"", "Timeout=\"100\"");
    return texts(Imported(file).play(62)).value(1).section(" =", 0, 0);
}

/// Whether a role with that test has Cy answer Bo's nod, which has no direct object.
bool isBowedTo(const QString& test) {
    const Imported imported(startingWith("nod")
                                .verb("nod")
                                .role("r", "AND(AreSameActor(ReactingActor, Actor:Cy), " + test + ")")
                                .option("bow")
                                .verb("bow"));
    return outline(imported.play(3)).contains("bow(cy)");
}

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

    void anOperatorGivesWhatTheOriginalDoes_data() {
        QTest::addColumn<QString>("value");
        for (const auto& [script, value] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"absval(-3)", "3"},
                 {"inverse(sum(Score, 3))", "-3"},
                 {"bigger(2, 5)", "5"},
                 {"smaller(2, 5)", "2"},
                 {"MixedQuotient(0.5, 4)", "0.125"},
                 {"MixedQuotient(0.5, 0.25)", "0.5"},
                 {"MixedQuotient(0.5, -0.25)", "-0.5"},
                 {"MixedQuotient(0.5, sum(Score, -4))", "-0.125"},
                 {"MixedQuotient(0.5, sum(Score, 0.25))", "0.5"},
                 {"MixedQuotient(0.5, sum(Score, -0.25))", "-0.5"},
                 {"MixedQuotient(0.5, Score)", "?"},
                 {"Nullify(true, 0.5)", "-0.99"},
                 {"Nullify(false, 0.5)", "0.5"},
                 {"Adverb2UNumber(Quantifier:large)", "0.6862745"},
                 {"Adverb2Scaler(Quantifier:tiny)", "0.098039"},
                 {"StoryMinute", "1"},
                 {"quotient(6, sum(StoryMinute, StoryHour))", "3"},
                 {"product(2, StoryMinute)", "2"},
                 {"ThisPageNumber", "1"},
                 {"PastPageNumber(ThisCausalEvent)", "0"},
                 {"TotalActors", "4"},
                 {"TotalStages", "3"},
                 {"TotalProps", "2"},
                 {"TotalVerbs", "2"},
                 {"TimeToPrepare(ThisVerb)", "61"},
                 {"TimeToExecute(Verb:report)", "3"},
                 {"TimeToPrepare(PastVerb(ThisCausalEvent))", "1"},
                 {"ThisBelief(Actor:Ann)", "0"},
                 {"PastBelief(Actor:Ann, ThisCausalEvent)", "0"},
                 {"Boolean2Number(PastWhoKnows(Actor:Fate, ThisCausalEvent))", "1"},
                 {"Boolean2Number(PastHijacked(ThisCausalEvent))", "0"},
                 {"Boolean2Number(StoryIsOver)", "0"},
                 {"Debt_Grace(Actor:Ann, Actor:Bo)", "0.75"},
                 {"Debt_Grace(Actor:Bo, Actor:Ann)", "0"},
                 {"GreatestCValue(Actor:Ann, Actor:Cy)", "0.9999"},
                 {"LeastCValue(Actor:Ann, Actor:Cy)", "0"},
                 {"LeastCValue(Actor:Ann, Actor:Ann)", "0.99"},
                 {"OnThePhoneWith(Actor:Bo)", "Fate"},
                 {"ActorsOnStage(Stage:the hall)", "3"},
                 {"Actor@Tally(true)", "2"},
                 {"Stage@Tally(true)", "1"},
                 {"Stage@Sum(true, 0.6)", "0.6"},
                 {"Stage@Average(true, 0.6)", "0.6"},
                 {"Event@Tally(AreSameActor(PastSubject(CandidateEvent), Actor:Fate))", "0"},
                 {"Event@Sum(AreSameActor(PastSubject(CandidateEvent), Actor:Fate), 0.5)", "0"},
                 {"CountEvents(AreSameActor(PastSubject(CandidateEvent), Actor:Fate))", "1"},
                 {"PastTime(PickBestEvent(true, 0))", "0"},
                 {"PickBestActor(true, Nasty_Nice(CandidateActor))", "Cy"},
                 {"PickBestStage(true, XCoord(CandidateStage))", "the yard"},
                 {"PickBestActor(true, quotient(-0.5, Boolean2Number(Female(CandidateActor))))", "Bo"},
                 {"PickBestActor(true, PickUpperIf(Female(CandidateActor), Mini, -0.5))", "Bo"},
                 {"Nasty_Nice(PickBestActor(true, Mini))", "?"}}) {
            QTest::newRow(script) << value;
        }
    }
    void anOperatorGivesWhatTheOriginalDoes() {
        QFETCH(const QString, value);
        QCOMPARE(valueLater(QTest::currentDataTag()).toLower(), value.toLower());
    }

    /// Without the operators that name a socket by its number, or a trait of the author's.
    void everyOperatorOfTheOriginalIsTranslated_data() {
        QTest::addColumn<QString>("operators");
        for (const auto& [script, operators] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"SetScore(%1)", "StoryMinute StoryHour StoryDay StoryTime EventCount ThisTime ThisPageNumber "
                                  "TotalActors TotalStages TotalProps TotalVerbs Random Maxi Mini Score "
                                  "VerbBNumberBox RoleBNumberBox GlobalBNumberBox"},
                 {"SetScore(%1(Score))", "inverse absval BAbsval BInverse Number2BNumber BNumber2Number "
                                         "BNumber2UNumber UNumber2BNumber"},
                 {"SetScore(%1(Score, Score))", "sum difference product quotient bigger smaller BSum BDifference "
                                                "BProduct BQuotient MixedQuotient BBigger BSmaller"},
                 {"SetScore(%1(Score, Score, Score))", "Blend BlendBothily BSum3"},
                 {"SetScore(%1(0, 0, 0, 0, 0, Score, 0, 0))", "Blend4"},
                 {"SetScore(%1(ThisSubject))", "OccupiedUntil Disgusted_Aroused Sad_Happy Fearful_Angry "
                                               "Tired_Energetic ThisBelief"},
                 {"SetScore(%1(ThisSubject, Actor:Bo))", "Kinship Debt_Grace GreatestCValue LeastCValue"},
                 {"SetScore(%1(ThisSubject, Actor:Bo, ActorTrait:Nasty_Nice))",
                  "CorrespondingPActorTrait CorrespondingCActorTrait CorrespondingPWeight"},
                 {"SetScore(%1(ThisSubject, ActorTrait:Nasty_Nice))", "CorrespondingActorTrait CorrespondingWeight"},
                 {"SetScore(%1(ThisLocation))", "ActorsOnStage XCoord YCoord"},
                 {"SetScore(%1(ThisVerb))", "TimeToPrepare TimeToExecute Trivial_Momentous"},
                 {"SetScore(%1(ThisCausalEvent))", "PastTime PastPageNumber"},
                 {"SetScore(%1(BNumber2Quantifier(Score)))",
                  "Quantifier2BNumber Quantifier2UNumber Quantifier2Scaler Adverb2UNumber Adverb2Scaler"},
                 {"SetScore(%1(Score, Quantifier:huge))", "ScaleDown"},
                 {"SetScore(%1(true))", "Boolean2Number CountEvents CountCausalEvents ElapsedTimeSince Actor@Tally "
                                        "Prop@Tally Stage@Tally Event@Tally"},
                 {"SetScore(%1(true, Score))", "Actor@Sum Prop@Sum Stage@Sum Event@Sum Actor@Average Prop@Average "
                                               "Stage@Average Event@Average"},
                 {"SetStoryIsOver(%1)", "true false StoryIsOver ThisHijacked ReactingActorIsAWitness "
                                        "ReactingActorIsInvolved PermitFateToReact FatesRole"},
                 {"SetStoryIsOver(%1(ThisSubject))", "Active Female DontMoveMe Unconscious ThisWhoKnows"},
                 {"SetStoryIsOver(%1(Prop:cup))", "Carried Visible InPlay"},
                 {"SetStoryIsOver(%1(true))", "NOT EventHappened CausalEventHappened"},
                 {"SetStoryIsOver(%1(Quantifier:huge))",
                  "QuantifierIsInterrogative IsAMemberOf3Set IsAMemberOf5Set IsAMemberOf7Set IsAMemberOf9Set"},
                 {"SetStoryIsOver(VisibleActorTrait(%1(true, 0)))", "PickBestActorTrait"},
                 {"SetStoryIsOver(AreSame%1(PickBest%1(true, 0), PickBest%1(true, Score)))",
                  "Actor Prop Stage Verb Event ActorTrait PropTrait StageTrait MoodTrait Quantifier"},
                 {"FillVerb%1Box(Role%1Box)", "Actor Prop Stage Verb Event BNumber"},
                 {"FillRole%1Box(Global%1Box)", "Actor Prop Stage Verb Event BNumber"},
                 {"FillGlobal%1Box(Verb%1Box)", "Actor Prop Stage Verb Event BNumber"},
                 {"FillVerbActorBox(%1(LookUpEvent(true)))", "PastSubject PastDirObject Past3Actor Past15Actor"},
                 {"FillVerbEventBox(%1(true))", "LookUpEvent LookUpCausalEvent"},
                 {"%1(0.5)", "AdjustDisgusted_Aroused AdjustSad_Happy AdjustFearful_Angry AdjustTired_Energetic"},
                 {"%1(ThisSubject, Actor:Bo, 0.5)", "SetKinship AdjustDebt_Grace SetSpyingOn"},
                 {"%1(Actor:Bo, true)", "SetActive SetDontMoveMe SetUnconscious"},
                 {"%1(Prop:cup, true)", "SetCarried SetVisible SetInPlay"},
                 {"%1(Prop:cup, Owner(Prop:cup))", "SetOwner"},
                 {"%1(Prop:cup, PastLocation(PastCausalEvent(ThisCausalEvent)))", "SetLocation"},
                 {"%1(Actor:Bo, ActorLocation(Protagonist), 0.5)", "SetUnwelcoming_Homey"},
                 {"%1(true)", "StartEpilogue"}}) {
            QTest::newRow(script) << operators;
        }
    }
    void everyOperatorOfTheOriginalIsTranslated() {
        QFETCH(const QString, operators);
        Stw file;
        for (const QString& name : operators.split(' ')) {
            file.does(QString(QTest::currentDataTag()).arg(name));
        }
        const Imported imported(file);
        QVERIFY2(imported.report.untranslated.empty(), qPrintable(imported.at("/verbs/0/notes")));
        QVERIFY(compile(imported.world).world != nullptr);
    }

    void whatWeHaveNoNotionOfIsSetAsideWithTheReason() {
        const Imported imported(Stw()
                                    .with("<hijackable>true</hijackable>")
                                    .does("SetXCoord(ThisLocation, 0.5)")
                                    .does("SetYCoord(ThisLocation, 0.5)")
                                    .does("SetStoryIsOver(PastHijacked(ThisCausalEvent))")
                                    .role("r", "true")
                                    .feels("SetScore(Boolean2Number(ThisHijacked))")
                                    .option("once upon a time", "sum(0.5, Boolean2Number(ThisHijacked))"));
        const QString notes = imported.at("/verbs/0/notes");
        QCOMPARE(imported.report.untranslated.size(), 4);
        QCOMPARE(notes.count("since a stage cannot be moved during a story"), 2);
        QCOMPARE(notes.count("since no script can ask whether a reactor has hijacked an event"), 2);
        QCOMPARE(imported.at("/verbs/0/roles/0/options/0/inclination"), "0.5");
    }

    void anEventIsKnownOnlyOnceItsConsequencesAreDone() {
        QVERIFY(isBowedTo("ThisWhoKnows(Actor:Ann)"));
        QVERIFY(!isBowedTo("ThisWhoKnows(Actor:Fate)"));
        QCOMPARE(Imported(Stw().does("SetScore(Boolean2Number(ThisWhoKnows(Actor:Ann)))")).at("/verbs/0/effects"),
                 "world.score = 0");
    }

    void aLackingDirectObjectIsPoisonOnlyInThePast() {
        const QString nod = "AreSameVerb(PastVerb(CandidateEvent), Verb:nod)";
        const QString toAnn = "AreSameActor(PastDirObject(CandidateEvent), Actor:Ann)";
        QVERIFY(isBowedTo("NOT(AreSameActor(ThisDirObject, Actor:Ann))"));
        QVERIFY(!isBowedTo(QString("EventHappened(AND(%1, NOT(%2)))").arg(nod, toAnn)));
        QVERIFY(isBowedTo(QString("NOT(EventHappened(AND(%1, %2)))").arg(nod, toAnn)));
        QVERIFY(isBowedTo(QString("EventHappened(OR(%1, AreSameNumber(Score, 1)))").arg(toAnn)));
    }

    void theOpeningVerbIsNeverOffered() {
        const Imported imported(startingWith("mention").fills(2, "AllVerbsWhich(true)").verb("mention", "Verb"));
        QCOMPARE(outline(imported.play(2)).section(", 1 ", 1), "mention(bo, mention)");
    }

    void aScriptCanTellThatTheStoryIsOver() {
        const QString shown = "PickUpperTextIf(StoryIsOver, 'Over', 'On')";
        const Story timedOut = Imported(Stw().words(0, shown).verb("penultimate verb").words(0, shown)).play(100);
        QVERIFY(texts(timedOut).first().startsWith("On") && texts(timedOut).last().startsWith("Over"));
        QCOMPARE(Imported(Stw().does("SetStoryIsOver(NOT(StoryIsOver))")).at("/verbs/0/effects"),
                 "if not world.story_is_over { world.story_is_over = true; end_story }");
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
                  "@bo.conscious = this.page - 1 != count(history)"},
                 {"SetScore(Number2BNumber(Event@Tally(TopLessThanBottom<Number>(PastPageNumber(CandidateEvent), 3))))",
                  "world.score = squeeze(count(e in history where e.page - 1 < 3 and e.page > 1))"},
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

    void aFileIsReadInTheEncodingThatItNames() {
        const auto saved = [](const char* encoding, const char* notice) {
            return Imported(Stw().bytes().replace("UTF-8", encoding).replace("© The tests", notice));
        };
        QCOMPARE(saved("windows-1252", "\x93"
                                       "Caf\xE9\x94 \x80")
                     .at("/notes"),
                 "“Café” €");
        QCOMPARE(saved("ISO-8859-1", "Caf\xE9").at("/notes"), "Café");
        QCOMPARE(saved("KOI8-R", "\xC4\xC1").at("/notes"), "да");
        QCOMPARE(saved("windows-1252", "\x81").refusal,
                 "line 4: Some of this text is not in windows-1252, the encoding that the file names.");
        QCOMPARE(saved("UTF-8", "Caf\xE9").refusal,
                 "line 4: Some of this text is not in the encoding that the file names.");
        QVERIFY(saved("runes", "").refusal.contains("“runes”, which is not known"));
        QCOMPARE(Imported("\xEF\xBB\xBF" + Stw().bytes().replace("UTF-8", "windows-1252")).at("/notes"), "© The tests");

        QStringEncoder wide(QStringConverter::Utf16BE, QStringConverter::Flag::WriteBom);
        const QByteArray faulty = wide(QString(Stw().bytes()).replace(">-0.4<", ">méchant<"));
        QCOMPARE(Imported(faulty).refusal, "line 8: “méchant” is not a number.");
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
