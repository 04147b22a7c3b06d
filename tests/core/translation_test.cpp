#include "core/book/book.h"
#include "core/editing/renaming.h"
#include "core/narration/tellings.h"
#include "core/play/typing.h"
#include "core/rehearsal/rehearsal.h"
#include "core/saving/saved_state.h"
#include "core/world/file/pointers.h"
#include "tests/support/generated.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/translating.h"
#include "tests/support/worlds.h"

#include <QRegularExpression>
#include <QTest>

namespace translation_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

std::shared_ptr<const World> worldOf(const Json& json) {
    const Compiled made = compile(json);
    if (!made.world) {
        qFatal("%s", made.problems[0].message.c_str());
    }
    return made.world;
}

Story storyOf(const Json& json, Minute minutes = 10, Direction direction = {}) {
    Story story(worldOf(json), 1, {}, std::move(direction));
    story.play_until(minutes);
    return story;
}

Json in(const char* language, std::string_view json, const QStringList& rows) {
    return translated(*document(json), language, rows);
}

QString toldAs(const Story& story, narration::Viewpoint viewpoint = {}) {
    QStringList passages;
    for (const narration::ToldPassage& passage : narration::tell_story(story, viewpoint)) {
        passages << QString::fromStdString(passage.text);
    }
    passages.removeLast();
    return passages.join(' ');
}

QString problemsOf(const Json& json) {
    QStringList all;
    for (const Diagnostic& problem : compile(json).problems) {
        all << QString::fromStdString(problem.pointer.text() + " " + problem.full_message());
    }
    return all.join('\n');
}

Json exampleWorld(const QString& name) {
    return Json::parse(contents(sourcePath("resources/examples/" + name + ".world.json")).toStdString());
}

bool hasEnglish(const std::string& text) {
    static const QRegularExpression latin("[A-Za-z]");
    return QString::fromStdString(text).contains(latin);
}

constexpr std::string_view greeting =
    R"({"protagonist": "ann", "stages": [{"id": "hall", "name": "the hall"}, {"id": "yard", "name": "the yard"}],
    "actors": [{"id": "ann", "name": "Ann", "pronouns": "she", "stage": "hall"}, {"id": "bo", "name": "Bo", "pronouns": "he", "stage": "hall"}],
    "props": [{"id": "key", "name": "a key", "stage": "hall"}],
    "verbs": [{"id": "greet", "urge": 1, "text": "{subject} greets {object}.", "choice": "Greet {object}", "playable": true,
               "sockets": [{"id": "object", "type": "actor"}]}]})";

constexpr std::string_view cellar = R"({"protagonist": "ann", "parser": {"adventure": true, "shorthand": true},
    "props": [{"id": "red_key", "name": "red key", "stage": "hall"}, {"id": "blue_key", "name": "blue key", "stage": "hall"},
              {"id": "box", "name": "box", "stage": "hall"}],
    "vocabulary": [{"word": "get", "synonyms": ["take"]}],
    "verbs": [{"id": "get", "commands": ["get {item}"], "sockets": [{"id": "item", "type": "prop"}], "effects": "say 'Taken.' as taken"},
              {"id": "open", "commands": ["open {item} with {tool}"], "sockets": [{"id": "item", "type": "prop"}, {"id": "tool", "type": "prop"}]}]})";

const QStringList cellarInFrench{"red_key/name = la clé rouge",
                                 "blue_key/name = la clé bleue",
                                 "box/name = l’écrin",
                                 "say/taken = Pris.",
                                 "vocabulary/verb/get = prendre|s’emparer de",
                                 "get/commands/1 = prendre {item}",
                                 "open/commands/1 = utiliser {tool} sur {item}",
                                 "typed_articles = le la l’",
                                 "typed_then = puis",
                                 "typed_again = encore",
                                 "typed_all = tout",
                                 "which_do_you_mean = {what} ?",
                                 "one_or_another = {one} ou {another}"};

} // namespace

class TranslationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTemplateIsTranslatedWhole_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QStringList>("rows");
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const char* language, const QStringList& rows, const char* text) {
            QTest::newRow(name) << language << rows << text;
        };
        row("another order", "de", {"greet/text/1 = {object} wird von {subject} gegrüßt."}, "Bo wird von Ann gegrüßt.");
        row("a missing line", "de", {"bo/name = Bodo"}, "Ann greets Bodo.");
        row("a case", "de",
            {"bo/name = der Bäcker | dative: dem Bäcker", "greet/text/1 = {subject} winkt {form(object, 'dative')}."},
            "Ann winkt dem Bäcker.");
        row("a form that it lacks", "de", {"greet/text/1 = {subject} winkt {form(object, 'dative')}."},
            "Ann winkt Bo.");
        row("gender by pronouns", "fr",
            {"greet/text/1 = {subject} est {gender(subject, 'poli', 'polie')} avec {object}."},
            "Ann est polie avec Bo.");
        row("gender by a name", "fr",
            {"key/name = la clé | gender: f", "greet/text/1 = {subject}, {object}: {gender(@key, 'il', 'elle')}"},
            "Ann, Bo: elle");
        row("pronouns", "de", {"he = er|ihn|sein|sich", "greet/text/1 = {subject} grüßt {object.them}."},
            "Ann grüßt ihn.");
        row("plurals", "ru",
            {"greet/text/1 = {subject}{object}{join(select(n in [1, 3, 11, 21] by plural(n, 'a', 'b', 'c')), '')}"},
            "AnnBoabca");
        row("none is one in French", "fr", {"greet/text/1 = {subject}{object} {plural(0, 'fois', 'x')}"}, "AnnBo fois");
        row("a wrong placeholder", "de", {"greet/text/1 = {subject} grüßt {objekt}."}, "Ann greets Bo.");
    }

    void aTemplateIsTranslatedWhole() {
        QFETCH(const QString, language);
        QFETCH(const QStringList, rows);
        QTEST(texts(storyOf(in(qPrintable(language), greeting, rows)))[0], "text");
    }

    void aMistakeIsAWarningOnItsOwnEntry() {
        const auto problem = [](const QString& row) {
            return problemsOf(in("ru", greeting, {row})).remove("/translations/0/lines/0/translation ");
        };
        QVERIFY(problem("greet/text/1 = {subject} {objekt}").endsWith("Did you mean “object”?"));
        QCOMPARE(problem("greet/text/1 = {subject} grüßt."), "This leaves out {object}.");
        QCOMPARE(problem("greet/choice = {object}{now}"), "In a choice, braces hold only a socket.");
        QCOMPARE(problem("greet/text/1 = {subject}{object}{plural(1, 'a', 'b')}"),
                 "This language has a form for each of these: one, few, many.");
        QCOMPARE(problem("key/name = x | gender: w"), "A gender is m, f or n, and not “w”.");
        QCOMPARE(problem("you_are = {wo}"), "“you_are” takes only {where}.");
        QVERIFY(problem("greet/text/1 = -").startsWith("This wording cannot be left out"));
        QVERIFY(problemsOf(in("fr", cellar, {"get/commands/1 = prendre {chose}"})).contains("needs just {item}"));
    }

    void aTranslationHasItsOwnNumberOfWordings() {
        const std::string_view two =
            R"({"verbs": [{"id": "hum", "urge": 1, "text": ["A.", "B."], "effects": "say 'C.' as c"}]})";
        const auto used = [&](const QStringList& rows) {
            const Story story = storyOf(in("de", two, rows));
            QStringList all = texts(story) + said(story);
            all.sort();
            all.removeDuplicates();
            return all.join("");
        };
        QCOMPARE(
            used({"hum/text/1 = P", "hum/text/1 = Q", "hum/text/2 = R", "hum/text/3 = S", "say/c = T", "say/c+2 = U"}),
            "PQRSTU");
        QCOMPARE(used({"hum/text/1 = P", "hum/text/2 = -", "say/c = {T|U}"}), "PTU");
    }

    void outsideEnglishTheNarratorRewordsNothing() {
        const QStringList rows{"greet/text/1 = {subject} grüßt {object}.", "hall/where = im Saal"};
        QCOMPARE(toldAs(storyOf(in("de", greeting, rows), 2), {{1}, true}),
                 "Im Saal: Ann grüßt Bo. Bo grüßt Ann. Ann grüßt Bo. Bo grüßt Ann.");
        QCOMPARE(toldAs(storyOf(
                     in("de", greeting, rows + QStringList{"lead_in = {lead}, {what}", "ann/name = die Wirtin"}), 1)),
                 "Im Saal, die Wirtin grüßt Bo. Bo grüßt die Wirtin.");
        QCOMPARE(toldAs(storyOf(in("en_us", greeting, {"greet/text/1 = {subject} hails {object}."}), 1), {{1}, true}),
                 "In the hall you hail Bo. He hails you.");
    }

    void scriptsSeeOnlyTheAuthorsWords() {
        const std::string_view world =
            R"j({"traits": [{"id": "sky", "of": "world", "type": "text", "default": "grey"}, {"id": "news", "of": "world", "type": "text"}],
            "opening": ["world.news = 'It is ' + world.sky + '.'", "say '{world.news} {cap(world.sky)}' as sky",
                        "if world.sky == 'grey' and @ann.name == 'Ann' and world.news == 'It is grey.' { end_story cap(@ann.name) + ' wins' }"]})j";
        const Json json = inCyrillic(*document(world));
        const Story story = storyOf(json);
        QCOMPARE(said(story), QStringList{QString::fromStdString(transliterated("It is grey. Grey"))});
        QCOMPARE(story.state().ending_name, "Ann wins");
        QCOMPARE(story.state().ending_shown, transliterated("Ann wins"));
    }

    void aPlotThatReadsAnEventsTextCannotBeTranslated() {
        const auto world = [](const char* effects) {
            Json json = *document(R"({"verbs": [{"id": "hum", "text": "A hum."}]})");
            json["verbs"][0]["effects"] = effects;
            return compile(translated(json, "de", {"hum/text/1 = Ein Summen."})).world;
        };
        QVERIFY(world("say '{this.text}'"));
        QVERIFY(!world("if this.text == 'A hum.' { end_story }"));
    }

    void commandsAreTypedInTheTranslationsWords_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("command");
        QTest::newRow("plain") << "prendre la clé rouge" << "get red key";
        QTest::newRow("a synonym, capitals and an elided article") << "S'emparer de L'Écrin" << "get box";
        QTest::newRow("another order") << "utiliser la clé bleue sur l’écrin" << "open box with blue key";
        QTest::newRow("either of two") << "prendre clé" << "get key";
        QTest::newRow("several") << "prendre tout puis encore" << "get all. again";
        QTest::newRow("an unknown word") << "prendre Chat" << "get Chat";
        QTest::newRow("the author’s own") << "take box" << "take box";
    }

    void commandsAreTypedInTheTranslationsWords() {
        QFETCH(const QString, typed);
        QTEST(
            QString::fromStdString(to_command(*worldOf(in("fr", cellar, cellarInFrench)), typed.toStdString()).value()),
            "command");
    }

    void aSavedGameIsToldAnewInAnotherLanguage() {
        const auto french = worldOf(in("fr", cellar, cellarInFrench));
        const auto english = compile_in(*french->document, "").world;
        book::Book book(french, 1);
        book.type("prendre clé");
        book.type("rouge");
        const auto textOf = [](const book::Book& one) {
            std::string all;
            std::ranges::for_each(one.paragraphs(),
                                  [&](const book::Paragraph& paragraph) { all += paragraph.text + "|"; });
            return all;
        };
        QCOMPARE(textOf(book), "prendre clé rouge|la clé rouge ou la clé bleue ?|clé rouge|Pris.|");
        const book::Book other = book::Book::open(english, book.saved_game()).value();
        QCOMPARE(textOf(other), "get key|Which do you mean: red key or blue key?|red key|Taken.|");
        QVERIFY(other.can_undo());
        QCOMPARE(textOf(book::Book::open(french, other.saved_game()).value()), textOf(book));
    }

    void renamingKeepsATranslationRightAndFresh() {
        Json json = in("de", greeting, {"greet/text/1 = {subject} grüßt {object} mit {@key}."});
        json.erase("told_in");
        apply_edit(json, rename(json, survey(json), {{"/verbs/0/sockets/0", "friend"}, {"/props/0", "latch"}}));
        QCOMPARE(
            json["translations"][0]["lines"][0].dump(),
            R"({"id":"greet/text/1","source":"{subject} greets {friend}.","translation":"{subject} grüßt {friend} mit {@latch}."})");
    }

    void aWholeTranslationShowsNoEnglishAndTellsTheSameEvents_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"harbour", "mystery", "heist", "city", "lighthouse"}) {
            QTest::newRow(name) << name;
        }
    }

    void aWholeTranslationShowsNoEnglishAndTellsTheSameEvents() {
        QFETCH(const QString, name);
        const Json json = inCyrillic(exampleWorld(name));
        QCOMPARE(problemsOf(json), "");
        const auto world = worldOf(json);
        const auto source = compile_in(json, "").world;
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            Story story = Rehearsal{world}.story(seed);
            Story original = Rehearsal{source}.story(seed);
            story.play_until(300);
            original.play_until(300);
            QCOMPARE(write_plot(*world, story.state()), write_plot(*source, original.state()));
            for (const narration::ToldPassage& passage : narration::tell_story(story, {})) {
                QVERIFY2(!hasEnglish(passage.text), passage.text.c_str());
            }
            book::Book book(world, seed);
            for (std::size_t move = 0; move < 60 && book.state() == book::Book::State::asking && !book.menu().empty();
                 ++move) {
                for (const MenuEntry& entry : book.menu()) {
                    const std::string words =
                        book.prompt() + entry.label + entry.detail + entry.wording + entry.sentence;
                    QVERIFY2(!hasEnglish(words), words.c_str());
                }
                book.pick((move * 7 + seed) % book.menu().size());
            }
            for (const book::Paragraph& paragraph : book.paragraphs()) {
                QVERIFY2(!hasEnglish(paragraph.text), paragraph.text.c_str());
            }
        }
    }

    void anAdventureIsWonInAnotherLanguage() {
        const Scenario recorded =
            scenarioIn(contents(sourcePath("resources/examples/lighthouse.scenario.json")).toStdString());
        book::Book book(worldOf(inCyrillic(exampleWorld("lighthouse"))), recorded.seed);
        for (const Decision& choice : recorded.direction.choices) {
            QVERIFY2(!hasEnglish(book.story().question()->view), book.story().question()->view.c_str());
            book.type(transliterated(choice.typed));
        }
        QCOMPARE(book.story().state().ending_name, "won");
        for (const book::Paragraph& paragraph : book.paragraphs()) {
            QVERIFY2(!hasEnglish(paragraph.text), paragraph.text.c_str());
        }
    }

    void noLanguageChangesAGeneratedPlot() {
        for (std::uint64_t seed = 1; seed <= 30; ++seed) {
            const Json json = inCyrillic(generatedWorld(seed));
            const auto source = compile_in(json, "").world;
            const PlayedGame game = playAtRandom(*source->document, source, seed, 30, 20);
            const Scenario scenario = scenarioIn(game.saved);
            Story original(source, scenario.seed, scenario.limits, scenario.direction);
            Story story(worldOf(json), scenario.seed, scenario.limits, scenario.direction);
            original.play_until(scenario.minutes);
            story.play_until(scenario.minutes);
            QCOMPARE(write_plot(story.world(), story.state()), write_plot(*source, original.state()));
            const Story loaded =
                resume(read_saved_game(write_saved_game(original)).value(), story.given_world(), scenario.limits)
                    .value();
            QCOMPARE(texts(loaded), texts(story));
        }
    }
};

const Suite suite("translation_test", Suite::of<TranslationTest>);

} // namespace translation_test

#include "translation_test.moc"
