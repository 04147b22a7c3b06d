#include "core/editing/cast_sheet.h"
#include "core/editing/leanings.h"
#include "core/editing/recipes.h"
#include "core/editing/scripts/builder.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <rapidcheck.h>

#include <numeric>

namespace character_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

constexpr std::string_view office = R"x({
    "traits": [{"id": "nerve", "type": "bounded"}], "relations": [{"id": "trust", "type": "bounded"}], "props": [{"id": "key"}],
    "actors": [{"id": "ann", "name": "Ann", "stage": "hall", "traits": {"nerve": 0.5}}, {"id": "bo", "name": "Bo", "stage": "hall", "traits": {"nerve": -0.5}}],
    "verbs": [{"id": "jeer", "sockets": [{"id": "object", "type": "actor"}], "roles": [{"id": "butt", "when": "reactor == object", "options": [
        {"verb": "sulk", "inclination": "-reactor.nerve + 0.2"}, {}]}]}, {"id": "sulk"}]})x";

QString inWords(const Pointer& pointer, RowKind kind, std::string_view script) {
    const auto vocabulary = std::make_shared<const Vocabulary>(compiled(office).world, *document(office), pointer);
    const ScriptRows rows(script, kind);
    QStringList lines;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const auto inner = std::make_shared<const Vocabulary>(vocabulary->about(rows.item(), {Sort::actor}));
        QStringList labels;
        for (const Piece& piece : kind == RowKind::filter && row > 0 ? pieces_of(inner, RowKind::condition, rows[row])
                                                                     : pieces_of(vocabulary, kind, rows[row])) {
            labels << QString::fromStdString(piece.label);
        }
        lines << labels.join(' ').simplified();
    }
    return lines.join('|');
}

Json edited(Json json, const Edit& edit) {
    apply_edit(json, edit);
    return json;
}

QString sheetResult(const std::string& text) {
    const auto sheet = read_cast_sheet(*document(office), text, "/actors");
    return QString::fromStdString(sheet ? edited(*document(office), sheet->edit).dump() : sheet.error());
}

} // namespace

class CharacterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSumIsRowsOfReasons() {
        QCOMPARE(inWords("/verbs/0/roles/0/options/0/inclination", RowKind::reason,
                         "-reactor.nerve - 2 * (if trust(reactor, subject) > 0 then 1 else 0) - 0.8 + 0.5 * random()")
                     .section('|', 0, 0),
                 "more the lower reactor’s nerve");
        QCOMPARE(inWords("/verbs/0/roles/0/options/0/inclination", RowKind::reason,
                         "-(if reactor == object then 2 else 0) - 0.8 + 0.5 * random()"),
                 "much less if reactor is object|to start with -0.8|a little more as luck has it");
    }

    void reasonsKeepTheirSumWhateverIsTakenOut() {
        QVERIFY(rc::check([] {
            std::string script = "1";
            std::vector<int> terms{1};
            for (const int term : *rc::gen::resize(6, rc::gen::container<std::vector<int>>(rc::gen::inRange(-9, 10)))) {
                script += (term < 0 ? " - " : "+") + std::to_string(std::abs(terms.emplace_back(term)));
            }
            ScriptRows rows(script, RowKind::reason);
            RC_ASSERT(rows.text() == script);
            const auto gone = *rc::gen::inRange<std::size_t>(0, terms.size());
            rows.remove(gone);
            rows.append("-3");
            terms[gone] = -3;
            const Story story = played(R"({"opening": "say '{)" + rows.text() + R"(}'"})", 1);
            RC_ASSERT(said(story)[0].replace(u'−', '-').toInt() == std::accumulate(terms.begin(), terms.end(), 0));
        }));
    }

    void filtersQuestionsAndDeedsAreInTheStorysWords() {
        QCOMPARE(inWords("/verbs/0/sockets/0/from", RowKind::filter, "select(a in here where a != subject)"),
                 "anyone here|except subject");
        QCOMPARE(inWords("/verbs/0/roles/0/when", RowKind::condition, "count(a in actors where knows(a, this)) >= 3"),
                 "there are at least 3 of anyone at all who knows of this …");
        QCOMPARE(inWords("/verbs/0/effects", RowKind::statement,
                         "object.stage = @yard\n@key.owner = object; @key.carried = true\nsubject.active = false"),
                 "object moves to yard|Give key to object|subject leaves the story");
    }

    void theCastsLeaningsAreWorkedOut() {
        QStringList lines;
        for (const Leaning& one : try_leanings(compiled(office).world, "/verbs/0/roles/0/options")) {
            lines << QString::fromStdString(one.who + ": " + one.what);
        }
        QCOMPARE(lines.join('|'),
                 "Ann: do nothing, at 0: 0.30 ahead of “sulk”|Bo: sulk, at 0.70: 0.70 ahead of “do nothing”");
    }

    void everyRecipeWorksAtOnceAndIsAddedOnlyOnce() {
        for (const Recipe& recipe : recipes()) {
            const Json start = *document(
                R"({"actors": [{"id": "ann", "stage": "hall"}, {"id": "bo", "stage": "hall"}, {"id": "cy", "stage": "hall"}]})");
            const Json world = edited(start, add_recipe(start, recipe.id));
            const Story story = played(world.dump(), 300);
            QVERIFY2(story.history().size() > 1 && failures(story).empty() && !story.stop(), recipe.id.c_str());
            QCOMPARE(edited(world, add_recipe(world, recipe.id))["verbs"].size(), world["verbs"].size());
        }
    }

    void theSocialKitUsesAllOfItsVerbs() {
        const Json start = *document(R"({"actors": [], "stages": []})");
        const Json world = edited(start, add_social_kit(start));
        std::set<VerbId> seen;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const Story story = played(world.dump(), 600, seed);
            std::ranges::for_each(story.history().pages(), [&](Page page) { seen.insert(story.history()[page].verb); });
        }
        QCOMPARE(seen.size(), world["verbs"].size());
    }

    void aSheetGivesTheSameHoweverItIsSaved() {
        const QString clean =
            sheetResult("Name,Kind,Stage,Pronouns,Nerve,Spite\nCy,,the attic,she,0.5,-1\nthe pen,prop,hall,,,\n");
        QVERIFY2(clean.contains(
                     R"("id":"cy","name":"Cy","pronouns":"she","stage":"attic","traits":{"nerve":0.5,"spite":-1})"),
                 qPrintable(clean));
        QCOMPARE(sheetResult("Our cast;;\r\n\r\nNAME;kind;Place;pronouns;nerve;spite\r\n;;;\r\nCy;Actor;the "
                             "attic;She/her;0,5;-1\r\nthe pen;prop;Hall\r\n"),
                 clean);
        QCOMPARE(
            sheetResult(
                "Name\tKind\tStage\tPronouns\tNerve\tSpite\n\"Cy\"\t\tthe attic\tshe\t0.5\t-1\n\nthe pen\tprop\thall"),
            clean);
    }

    void aBadSheetNamesTheRowAndTheCause() {
        QVERIFY(sheetResult("Name,Nerve\nCy,0\nDi,lots").startsWith("Row 3, under “Nerve”: “lots” must be"));
        QCOMPARE(sheetResult("Name\nCy\ncy"), "Row 3, under “Name”: an earlier row is also “cy”.");
        QVERIFY(sheetResult("Name,Age\nCy,30\nDi,n/a\nEd,40").startsWith("Row 3, under “Age”: “n/a” must be"));
        QCOMPARE(sheetResult("```\n| Name | Nerve |\n|---|---|\n| Cy | 0.5 |\n```"), sheetResult("Name,Nerve\nCy,0.5"));
        QVERIFY(sheetResult("Cy,0").startsWith("No row has the heading “Name”."));
    }
};

const Suite suite("character_test", Suite::of<CharacterTest>);

} // namespace character_test

#include "character_test.moc"
