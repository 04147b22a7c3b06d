#include "core/editing/edit.h"
#include "core/editing/scripts/builder.h"
#include "core/editing/scripts/typing.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <rapidcheck.h>

namespace builder_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

constexpr std::string_view village = R"({
    "traits": [{"id": "temper", "type": "bounded"}, {"id": "home", "type": "stage"}, {"id": "motto", "type": "text"},
               {"id": "noble", "type": "flag", "fixed": true}, {"id": "foggy", "of": "world", "type": "flag"}, {"id": "worth", "of": "prop", "type": "number"}],
    "relations": [{"id": "trust", "type": "bounded"}],
    "rules": [{"id": "holds", "parameters": [{"id": "who", "type": "actor"}, {"id": "what", "type": "prop"}], "value": "what.owner == who"}],
    "word_lists": [{"id": "slur", "words": [{"id": "cad"}]}], "props": [{"id": "key"}], "groups": [{"id": "folk"}],
    "verbs": [{"id": "tell", "roles": [{"id": "any", "options": [{"verb": "tell"}]}],
               "sockets": [{"id": "object", "type": "actor"}, {"id": "told", "type": "event"}, {"id": "word", "type": "slur"}]}]})";

SharedVocabulary vocabulary(const Pointer& pointer) {
    return std::make_shared<const Vocabulary>(compiled(village).world, *document(village), pointer);
}

QString words(RowKind kind, std::string_view row) {
    QStringList labels;
    for (const Piece& piece : pieces_of(vocabulary("/verbs/0/roles/0/effects"), kind, row)) {
        labels << QString::fromStdString(piece.label);
    }
    return labels.join('|');
}

QString completions(const Pointer& pointer, std::string_view text) {
    QStringList all;
    for (const Term& term : complete(*vocabulary(pointer), text, text.size(), pointer.last() == "text").terms) {
        all << QString::fromStdString(term.script);
    }
    return all.join(' ');
}

} // namespace

class BuilderTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyChoiceInAPlanRowCompiles() {
        Json world = *document(R"({"props": [{"id": "key"}], "schemes": [{"id": "plot", "steps": [{"verb": "greet"}]}],
            "verbs": [{"id": "own"}, {"id": "greet", "sockets": [{"id": "object", "type": "actor"}]},
                      {"id": "take", "sockets": [{"id": "object", "type": "prop"}]}]})");
        const auto known = std::make_shared<const Vocabulary>(compile(world).world, world, "/verbs/0/effects");
        for (const char* const row :
             {"do @greet(object = subject)", "perform @greet(subject = subject)", "queue @plot(subject = subject)"}) {
            for (const Piece& piece : pieces_of(known, RowKind::statement, row)) {
                for (const Choice& choice : piece.choices ? piece.choices() : std::vector<Choice>()) {
                    world["verbs"][0]["effects"] = choice.script;
                    QVERIFY2(compile(world).world || choice.script.starts_with("do @own"), choice.script.c_str());
                }
            }
        }
    }

    void liesLessonsAndBeliefsAreRows() {
        QCOMPARE(words(RowKind::statement, "learn(reactor, told)"), "reactor|is told of|told");
        QCOMPARE(words(RowKind::statement, "inscribe(@key, this)"), "key|is inscribed with|this");
        QCOMPARE(words(RowKind::statement,
                       "let lie = claim @tell(subject = object, object = reactor, told = this, word = @cad)"),
                 "Make up “lie”:|object|tell|reactor|told:|this|word:|cad");
        QCOMPARE(words(RowKind::statement, "belief(reactor, subject, @temper) = 0.5"),
                 "reactor|belief in the temper of|subject|becomes|0.5");
    }
    void simpleRowsAreShownAsPieces() {
        QCOMPARE(words(RowKind::condition, "trust(subject, object) < -0.2"), "subject|trust for|object|is below|-0.2");
        QCOMPARE(words(RowKind::condition, "not object.conscious"), "object|conscious|is false");
        QCOMPARE(words(RowKind::condition, "reactor != told.subject"), "reactor|is not|told’s subject");
        QCOMPARE(words(RowKind::statement, "@ann.temper += word.value"), "Ann|temper|goes up by|word’s value");
        QCOMPARE(words(RowKind::statement, "queue @tell(subject = reactor, word = @cad) after 5"),
                 "reactor|plans to|tell|whoever fits|told:|whatever fits|word:|cad|after|5|minutes|");
    }

    void whatTheBuilderCannotShowStaysText() {
        for (const char* const row :
             {"subject.temper > 0 or hearsay", "subject.temper + 1 > 0", "subject.tempre > 0",
              "any(a in here where hearsay or hearsay)", "hearsay # why", "hearsay and hearsay", "-subject.temper"}) {
            QCOMPARE(words(RowKind::condition, row), "");
        }
        for (const char* const row : {"subject.noble = true", "queue @tell(subject = reactor) unless hearsay",
                                      "let a = 1", "say 'a' # why", "if hearsay { say 'a' } else { say 'b' }"}) {
            QCOMPARE(words(RowKind::statement, row), "");
        }
    }

    void anyChoicesInTheBuilderMakeAScriptWithoutErrorsThatItCanShow() {
        const std::vector<std::pair<Pointer, RowKind>> places{
            {"/verbs/0/roles/0/when", RowKind::condition},
            {"/verbs/0/roles/0/options/0/when", RowKind::condition},
            {"/verbs/0/abandon_if", RowKind::condition},
            {"/verbs/0/effects", RowKind::statement},
            {"/opening", RowKind::statement},
            {"/verbs/0/urge", RowKind::value},
            {"/verbs/0/roles/0/options/0/inclination", RowKind::reason},
            {"/verbs/0/roles/0/options/0/with/object", RowKind::value}};
        QVERIFY(rc::check([&] {
            const auto pick = [](const auto& all) {
                return all[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, all.size()))];
            };
            const auto [pointer, kind] = pick(places);
            const SharedVocabulary known = vocabulary(pointer);
            std::vector<Choice> choices = new_rows(known, kind);
            choices.pop_back();
            std::string row = kind == RowKind::value ? "" : pick(choices).script;
            for (int step = 0; step < 12; ++step) {
                const std::vector<Piece> pieces = pieces_of(known, kind, row);
                RC_LOG() << pointer.text() << ": " << row << '\n';
                RC_ASSERT(!pieces.empty());
                Json json = *document(village);
                apply_edit(json, {{Operation::Kind::set, pointer, row}});
                RC_ASSERT(static_cast<bool>(compile(json).world));
                if (const Piece piece = pick(pieces); piece.choices) {
                    row = pick(piece.choices()).script;
                } else if (piece.with) {
                    row = piece.with(piece.kind == Piece::Kind::text ? "it's \\ so" : "0,5").value();
                }
            }
        }));
    }

    void splittingAScriptIntoRowsLosesNothing() {
        QVERIFY(rc::check([] {
            const auto parts = *rc::gen::container<std::vector<std::string>>(
                rc::gen::element<std::string>("a.b = 1", "let c = 2", "\n", "; ", "\n  # note\n", "if a { b.c = 1 }\n",
                                              " and ", "x", "(y or z)", " "));
            std::string script;
            for (const std::string& part : parts | std::views::take(7)) {
                script += part;
            }
            for (const RowKind kind : {RowKind::condition, RowKind::statement}) {
                RC_ASSERT(ScriptRows(script, kind).text() == script);
            }
        }));
    }

    void changingOneRowLeavesTheOthersAsTheyWere() {
        ScriptRows statements("a.b=1;  let c = 2 # why\nd.e = 3", RowKind::statement);
        QCOMPARE(statements.size(), 4);
        statements.set(0, "a.b = 5 # new");
        statements.remove(3);
        QCOMPARE(statements.text(), "a.b = 5 # new\n;  let c = 2 # why");
        ScriptRows conditions("a  and b", RowKind::condition);
        conditions.set(1, "b or c");
        QCOMPARE(conditions.text(), "a  and (b or c)");
        conditions.remove(0);
        QCOMPARE(conditions.text(), "b or c");
    }

    void completionOffersWhatFitsThere() {
        QCOMPARE(completions("/verbs/0/effects", "subject.te"), "temper");
        QCOMPARE(completions("/verbs/0/effects", "@key.w"), "worth");
        QCOMPARE(completions("/verbs/0/effects", "subject.w"), "");
        QCOMPARE(completions("/verbs/0/effects", "told.wo"), "word");
        QCOMPARE(completions("/verbs/0/effects", "x = @h"), "@hall @home");
        QCOMPARE(completions("/verbs/0/effects", "queue @"), "@tell @depart_for @arrive_at");
        QCOMPARE(completions("/verbs/0/effects", "rea"), "");
        QCOMPARE(completions("/verbs/0/roles/0/when", "rea"), "reactor");
        QCOMPARE(completions("/verbs/0/text", "The ob"), "");
        QCOMPARE(completions("/verbs/0/text", "The {ob"), "object");
    }
};

const Suite suite("builder_test", Suite::of<BuilderTest>);

} // namespace builder_test

#include "builder_test.moc"
