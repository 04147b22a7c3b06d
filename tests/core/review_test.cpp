#include "core/editing/audience_trial.h"
#include "core/editing/changes.h"
#include "core/editing/lexicon_file.h"
#include "core/editing/review.h"
#include "core/editing/story_preview.h"
#include "core/world/compile/audiences.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

namespace review_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

QString ids(const Json& json, const char* list) {
    QStringList all;
    for (const Json& definition : list_in(json, list)) {
        all << QString::fromStdString(text_in(definition, "id"));
    }
    return all.join(' ');
}

constexpr std::string_view quarrelling = R"x({
    "traits": [{"id": "temper", "type": "bounded"}, {"id": "height", "type": "number"}],
    "actors": [{"id": "ann", "stage": "hall", "traits": {"temper": 0.5, "height": 2}}, {"id": "bo", "stage": "hall"}],
    "word_lists": [{"id": "slur", "words": [{"id": "cad"}]}],
    "audiences": [{"id": "aside", "present": "[object]"}],
    "verbs": [
        {"id": "insult", "audience": "aside", "sockets": [{"id": "object", "type": "actor"}, {"id": "word", "type": "slur"}],
         "requires": ["subject.temper > 0 or subject == @ann"], "roles": [{"id": "hurt", "options": [{"verb": "sulk"}]}]},
        {"id": "sulk", "duration": 3}, {"id": "sing", "audience": "aside", "sockets": [{"id": "object", "type": "actor"}]}],
    "lexicons": [{"id": "quarrels", "verbs": {"insult": 2}}]})x";

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWordingThatWouldShowAPageNumberIsWarnedOf() {
        const Review result = review(document(
            R"j({"verbs": [{"id": "tell", "urge": "1", "text": "I say {told}.", "sockets": [{"id": "told", "type": "event"}]}]})j"));
        QCOMPARE(result.problems.size(), 1);
        QVERIFY(result.problems[0].message.ends_with("write {told.retold}."));
    }
    void whatIsProbablyNotMeantIsWarnedOf_data() {
        QTest::addColumn<QString>("world");
        QTest::addColumn<QString>("pointers");
        QTest::addColumn<QString>("words");
        QTest::newRow("no way to a verb") << R"({"verbs": [{"id": "a"}]})" << "/verbs/0" << "Nothing leads to “a”";
        QTest::newRow("a closed circle") << R"x({"verbs": [{"id": "a", "effects": "queue @a(subject = subject)"}]})x"
                                         << "/verbs/0" << "Only verbs that never happen";
        QTest::newRow("queued") << R"x({"opening": "queue @a(subject = @ann)", "verbs": [{"id": "a"}]})x" << "" << "";
        QTest::newRow("a hidden role")
            << R"({"verbs": [{"id": "a", "urge": 1, "roles": [{"id": "all"}, {"id": "fates", "fate": true}, {"id": "some", "when": "hearsay"}]}]})"
            << "/verbs/0/roles/2" << "“all” comes first and fits everyone";
        QTest::newRow("a trait only changed")
            << R"({"traits": [{"id": "t", "type": "number"}], "opening": "@ann.t += 1"})" << "/traits/0"
            << "Nothing reads “t”";
        QTest::newRow("a trait read") << R"({"traits": [{"id": "t", "type": "number"}], "opening": "@ann.t = @bo.t"})"
                                      << "" << "";
        QTest::newRow("nowhere") << R"({"actors": [{"id": "a"}, {"id": "b", "active": false}]})" << "/actors/0/stage"
                                 << "starts in nowhere";
        QTest::newRow("within, queued")
            << R"x({"opening": "queue @a(subject = @ann) after 5 within 2", "verbs": [{"id": "a"}]})x" << "/opening"
            << "expires before it is due";
        QTest::newRow("within, option")
            << R"({"verbs": [{"id": "a", "urge": 1, "prepare": 4, "roles": [{"id": "r", "options": [{"verb": "a", "within": 3}, {"verb": "a", "within": 3, "urgent": true}]}]}]})"
            << "/verbs/0/roles/0/options/0/within" << "not due for 4 minutes";
        QTest::newRow("unseen")
            << R"({"verbs": [{"id": "a", "occurs": {}}, {"id": "b", "occurs": {}, "audience": "everybody"}]})"
            << "/verbs/0/audience" << "Nobody can witness";
        QTest::newRow("history")
            << R"x({"verbs": [{"id": "a", "urge": "count(history)", "requires": ["any(e in history where e.minute > 1)"]}]})x"
            << "/verbs/0/requires/0" << "whole history";
    }

    void whatIsProbablyNotMeantIsWarnedOf() {
        QFETCH(QString, world);
        QFETCH(QString, pointers);
        QFETCH(QString, words);
        const Review result = review(document(world.toStdString()));
        QVERIFY(result.world);
        QCOMPARE(result.problems.size(), pointers.isEmpty() ? 0 : 1);
        for (const Diagnostic& problem : result.problems) {
            QCOMPARE(QString::fromStdString(problem.pointer.text()), pointers);
            QVERIFY2(QString::fromStdString(problem.message).contains(words), problem.message.c_str());
        }
    }

    void aVerbThatPerformsItselfWithoutEndIsWarnedOf() {
        const auto warns = [](const std::string& requirement) {
            const Review made =
                review(document(R"x({"verbs": [{"id": "a", "urge": 1, "effects": "perform @b(subject = subject)"},
                {"id": "b", "effects": "perform @a(subject = subject)", "requires": [)x" +
                                requirement + "]}]}"));
            return std::ranges::any_of(made.problems, [](const Diagnostic& one) {
                return one.message.find("without end") != std::string::npos;
            });
        };
        QVERIFY(warns("") && !warns(R"x("chance(50)")x"));
    }

    void eachKindOfFixMendsItsProblem() {
        for (const char* const world : {
                 R"({"verbs": [{"id": "a", "urge": 1, "requires": ["subject.concious"]}]})",
                 R"({"verbs": [{"id": "a", "urge": 1, "effects": ["say 'hi'", "subject.stage = hall"]}]})",
                 R"({"verbs": [{"id": "a", "urge": 1, "audience": "everybdy"}]})",
                 R"({"verbs": [{"id": "a", "urge": 1, "durtion": 2}]})",
                 R"({"verbs": [{"id": "a", "urge": 1, "roles": [{"id": "all"}, {"id": "some", "when": "hearsay"}]}]})",
                 R"({"actors": [{"id": "a", "stage": "hall", "traits": {"gone": 1}}]})",
             }) {
            Json json = *document(world);
            const std::optional<Fix> fix = fix_for(json, review(document(world)).problems.at(0));
            QVERIFY2(fix && apply_edit(json, fix->edit), world);
            QVERIFY2(review(std::make_shared<const Json>(json)).problems.empty(), world);
        }
    }

    void aValueOfAnyFormAnywhereIsReviewedWithoutACrash() {
        const Json start = *document(quarrelling);
        const Json leaves = start.flatten();
        for (const auto& leaf : leaves.items()) {
            for (Pointer pointer(leaf.key()); !pointer.empty(); pointer = pointer.parent()) {
                for (const Json& wrong :
                     {Json(), Json(-1), Json("?"), Json::array({1}), Json({{"x", Json::array()}})}) {
                    auto json = std::make_shared<Json>(start);
                    QVERIFY(apply_edit(*json, {{Operation::Kind::set, pointer, wrong}}));
                    QVERIFY(review(json).declared);
                }
            }
        }
    }

    void theReactionMapFollowsOptionsAndFindsDeadEnds() {
        const ReactionMap map = review(document(quarrelling)).reactions;
        QCOMPARE(map.verbs[0].starts, std::vector<std::string>{"the lexicon quarrels"});
        QCOMPARE(map.verbs[0].leads_to, std::vector<std::size_t>{1});
        QVERIFY(map.verbs[1].reached && map.verbs[1].is_dead_end() && map.verbs[1].column == 1);
        QVERIFY(!map.verbs[2].reached);
    }

    void aLexiconTakesWhatItNeedsAndNoMore() {
        const Json json = *document(quarrelling);
        const Json extract = extract_lexicons(json, survey(json), {"/lexicons/0"});
        QVERIFY(compile(extract).problems.empty());
        QCOMPARE(ids(extract, "verbs"), "insult sulk");
        QCOMPARE(ids(extract, "traits") + ", " + ids(extract, "audiences") + ", " + ids(extract, "word_lists"),
                 "temper, aside, slur");
        QCOMPARE(extract["actors"].dump(), R"([{"id":"ann","traits":{"temper":0.5}}])");
        QVERIFY(import_definitions(json, extract, find_clashes(json, extract)).empty());
    }

    void aLexiconTakesTheSharedRolesOfItsVerbs() {
        const Json json = *document(R"x({"roles": [{"id": "echo", "options": [{"verb": "sulk"}]}, {"id": "idle"}],
            "verbs": [{"id": "sing", "shared_roles": ["echo"]}, {"id": "sulk"}, {"id": "hum", "shared_roles": ["echo", "idle"]}],
            "lexicons": [{"id": "songs", "verbs": {"sing": 1}}]})x");
        const Json extract = extract_lexicons(json, survey(json), {"/lexicons/0"});
        QVERIFY(compile(extract).problems.empty());
        QCOMPARE(ids(extract, "verbs") + ", " + ids(extract, "roles"), "sing sulk, echo");
    }

    void anImportSharesPeopleAndTraitsAndRenamesTheRest() {
        const Json source = *document(quarrelling);
        const Json extract = extract_lexicons(source, survey(source), {"/lexicons/0"});
        Json json = *document(
            R"({"traits": [{"id": "temper", "type": "bounded", "fades": 0.1}], "props": [{"id": "cad"}], "verbs": [{"id": "sulk"}]})");
        QVERIFY(apply_edit(json, import_definitions(json, extract, find_clashes(json, extract))));
        QVERIFY(compile(json).world);
        QCOMPARE(ids(json, "verbs"), "sulk insult sulk_2");
        QCOMPARE(json["verbs"][1]["roles"][0]["options"][0]["verb"].get<std::string>(), "sulk_2");
        QCOMPARE(ids(json, "traits") + ", " + ids(json, "actors") + ", " + ids(json["word_lists"][0], "words"),
                 "temper, ann bo, cad_2");
    }

    void everyStockAudienceCanBeMetInItsTrial() {
        for (const Json& audience : stock_audiences()) {
            const auto trial = AudienceTrial::make(new_world(), audience["id"]);
            QVERIFY2(trial && trial->judge(trial->fitting_placing()).obstacle.empty(), audience.dump().c_str());
        }
    }

    void aSpyIsNoCompanyAndStillLearns() {
        const auto trial = AudienceTrial::make(*document("{}"), "subject_and_object_only");
        std::vector<AudienceTrial::Placing> placings(4);
        QCOMPARE(trial->judge(placings).obstacle, "Ann is not alone with Bo");
        placings[2].on_stage = false;
        QCOMPARE(trial->judge(placings).learns, (std::vector{true, true, false, true}));
        placings[1].conscious = false;
        QCOMPARE(trial->judge(placings).obstacle, "Bo is unconscious");
    }

    void aTrialReadsTheActorsOwnTraits() {
        Json json = *document(quarrelling);
        json["audiences"][0]["witnesses"] = "select(a in here where a.height < 1)";
        json["audiences"][0]["when"] = "subject.temper > 0";
        const auto trial = AudienceTrial::make(json, "aside");
        QCOMPARE(trial->judge(std::vector<AudienceTrial::Placing>(4)).learns, std::vector(4, true));
    }

    void thePreviewMarksWhatAnEditChanged() {
        const auto rows = [](const char* world) {
            return preview_story(compiled(world).world, 1, {}, {}, [] { return false; })->rows;
        };
        const auto marked = mark_changes(rows(R"({"opening": ["say 'a'", "say 'b'", "say 'c'"]})"),
                                         rows(R"({"opening": ["say 'a'", "say 'c'", "say 'd'"]})"));
        std::string text;
        for (const StoryPreview::Row& row : marked) {
            text += std::array{" ", " +", " -"}.at(static_cast<std::size_t>(row.change)) + row.text;
        }
        QCOMPARE(text, " a -b c +d");
    }
};

const Suite suite("review_test", Suite::of<ReviewTest>);

} // namespace review_test

#include "review_test.moc"
