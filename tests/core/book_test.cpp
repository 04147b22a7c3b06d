#include "core/book/book.h"
#include "core/book/journal.h"
#include "core/formats/web_page/public_world.h"
#include "core/formats/web_page/web_page.h"
#include "tests/support/generated.h"
#include "tests/support/player.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QTest>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

#include <random>

namespace book_test {

using namespace dramaturg;
using namespace dramaturg::book;
using namespace dramaturg::testing;

namespace {

std::shared_ptr<const World> worldOf(const Json& json) {
    return compile_shared(std::make_shared<const Json>(json)).world;
}

Book bookOf(std::string_view json) { return {worldOf(*document(json)), 1}; }

void pick(Book& book, std::string_view label) {
    const std::vector<MenuEntry> menu = book.menu();
    const auto entry = std::ranges::find_if(menu, [&](const MenuEntry& one) { return one.label.starts_with(label); });
    QVERIFY(entry != menu.end());
    book.pick(static_cast<std::size_t>(entry - menu.begin()));
}

void waitForEnd(Book& book) {
    for (int turns = 0; turns < 50 && book.state() == Book::State::asking; ++turns) {
        pick(book, "Wait for");
    }
}

void move(Book& book, std::mt19937_64& luck) {
    const auto entries = book.menu().size();
    if (book.state() == Book::State::asking && (entries == 0 || luck() % 5 == 0)) {
        book.type(std::array{"do1", "do2 cup then again", "look", "n"}.at(luck() % 4));
    } else if (entries > 0) {
        book.pick(luck() % entries);
        while (book.is_among_words()) {
            book.pick(luck() % book.menu().size());
        }
    }
    book.read_on();
}

QString threads(const Book& book) {
    QStringList all;
    for (const Hindsight::Thread& thread : book.hindsight().value_or(Hindsight()).threads) {
        all << (thread.reaches_end ? "end:" : "else:");
        for (const Hindsight::Link& link : thread.links) {
            all << QString::fromStdString(link.text) + (link.was_known ? "" : "*");
        }
    }
    return all.join(' ');
}

/// Informing leads to an arrest out of sight, and that decides which ending the bell brings.
Json informer(const char* ending) {
    Json world = *document(R"j({"protagonist": "ann", "player_walks": false,
        "traits": [{"id": "jailed", "type": "flag"}],
        "verbs": [{"id": "inform", "playable": true, "text": "{subject} {~informs}.", "roles": [{"id": "law", "when": "reactor == @bo", "options": [{"verb": "arrest"}]}]},
                  {"id": "arrest", "audience": "mental_state", "text": "{subject} {~arrests} himself.", "effects": "subject.jailed = true"},
                  {"id": "wink", "playable": true, "text": "{subject} {~winks}.", "roles": [{"id": "shy", "when": "reactor == @bo", "options": [{"verb": "blush"}]}]},
                  {"id": "blush", "text": "{subject} {~blushes}."}]})j");
    return world.patch(Json::parse(ending));
}

} // namespace

class BookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSaveAndAnUndoGiveTheSameTextAgain() {
        QVERIFY(rc::check([] {
            const auto seed = *rc::gen::resize(100, rc::gen::inRange<std::uint64_t>(1, 100'000));
            const auto world = worldOf(generatedWorld(seed));
            Book book(world, seed);
            std::mt19937_64 luck(seed);
            for (int made = 0; made < 8; ++made) {
                move(book, luck);
            }
            Book opened = Book::open(world, book.saved_game()).value();
            RC_ASSERT(opened.paragraphs() == book.paragraphs());
            RC_ASSERT(replayDifference(opened.scenario(), *world->document).isEmpty());
            const bool isInWords = book.story().question() && book.story().question()->goes_on;
            RC_PRE(!isInWords);
            move(opened, luck);
            if (opened.paragraphs() != book.paragraphs()) {
                opened.undo();
            }
            RC_ASSERT(opened.paragraphs() == book.paragraphs());
        }));
    }

    void theChainsRunThroughWhatDecidedTheEnding_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("expected");
        QTest::newRow("an event")
            << R"j([{"op": "add", "path": "/verbs/-", "value": {"id": "bell", "text": "It rings.", "occurs": {"once": true}, "requires": ["now > 8"],
            "effects": "end_story if @bo.jailed then 'jailed' else 'free'"}}])j"
            << "end: You inform. Bo arrests himself.* It rings.* else: You wink. Bo blushes.";
        QTest::newRow("a phase")
            << R"j([{"op": "add", "path": "/phases", "value": [{"id": "day", "minutes": 9, "on_end": "if @bo.jailed { end_story }"}]}])j"
            << "end: You inform. Bo arrests himself.* else: You wink. Bo blushes.";
        QTest::newRow("through do")
            << R"j([{"op": "add", "path": "/verbs/-", "value": {"id": "bell", "text": "It rings.", "occurs": {"once": true}, "requires": ["now > 8"], "effects": "do @judge()"}},
            {"op": "add", "path": "/verbs/-", "value": {"id": "judge", "effects": "if @bo.jailed { end_story }"}}])j"
            << "end: You inform. Bo arrests himself.* It rings.* else: You wink. Bo blushes.";
        QTest::newRow("only the clock")
            << R"j([{"op": "add", "path": "/phases", "value": [{"id": "day", "minutes": 9, "on_end": "end_story"}]}])j"
            << "else: You inform. Bo arrests himself.* else: You wink. Bo blushes.";
        QTest::newRow("a reaction")
            << R"j([{"op": "add", "path": "/verbs/3/roles", "value": [{"id": "any", "effects": "end_story now"}]}])j"
            << "end: You wink. Bo blushes. else: You inform. Bo arrests himself.*";
    }
    void theChainsRunThroughWhatDecidedTheEnding() {
        QFETCH(QString, ending);
        Book book(worldOf(informer(qPrintable(ending))), 1);
        pick(book, "Inform");
        pick(book, "Wink");
        QVERIFY(book.state() != Book::State::asking || !book.hindsight());
        waitForEnd(book);
        QTEST(threads(book), "expected");
    }

    void theJournalHasNothingThatIsHiddenOrForgotten() {
        Book book = bookOf(R"j({"protagonist": "ann", "player_walks": false, "memory_half_life": 1,
            "props": [{"id": "note", "stage": "hall", "inscribed": ["old"]}],
            "backstory": [{"id": "old", "verb": "sin", "with": {"subject": "@bo"}}, {"id": "other", "verb": "sin", "with": {"subject": "@fate"}}],
            "verbs": [{"id": "sin", "text": "{subject} sins.", "retold": "{subject} sinned"},
                      {"id": "plot", "urge": 1, "audience": "under_the_hood"},
                      {"id": "read", "playable": true, "text": "{subject} {~reads}.", "sockets": [{"id": "object", "type": "prop", "reads": true}]}]})j");
        const auto journal = [&] {
            const World& world = book.story().world();
            QStringList all;
            for (const JournalSection& section : journal_of({world, book.story().history(), world.protagonist})) {
                all << QString::fromStdString((section.from ? world.things[section.from].id + ": " : "") +
                                              section.entries.at(0));
            }
            return all.join(' ');
        };
        QCOMPARE(journal(), "");
        pick(book, "Read");
        QCOMPARE(journal(), "note: Bo sinned. You read.");
        pick(book, "Wait for");
        QCOMPARE(journal(), "");
    }

    void newsThatThePlayerAskedForIsFromWhoeverTheyAsked() {
        Book book =
            bookOf(R"j({"protagonist": "ann", "backstory": [{"id": "old", "verb": "sin", "with": {"subject": "@bo"}}],
            "verbs": [{"id": "sin"}, {"id": "ask", "playable": true, "sockets": [{"id": "object", "type": "actor"}, {"id": "told", "type": "event", "from": "[@old]"}]}]})j");
        pick(book, "Ask");
        const World& world = book.story().world();
        QCOMPARE(journal_of({world, book.story().history(), world.protagonist}).at(0).from, world.things.find("bo"));
    }

    void theJournalKeepsWhatWasSaid() {
        Book book = bookOf(R"j({"protagonist": "ann", "opening": "queue @confess(subject = @bo)",
            "verbs": [{"id": "confess", "dialogue": [{"id": "d", "text": "I did it."}]}]})j");
        pick(book, "Wait for");
        const World& world = book.story().world();
        QCOMPARE(journal_of({world, book.story().history(), world.protagonist}).at(0).entries.at(0), "Bo: “I did it.”");
    }

    void anAdventuresMessagesKeepTheirLines() {
        Book book = bookOf(R"j({"protagonist": "ann", "parser": {"adventure": true},
            "verbs": [{"id": "hum", "commands": ["hum"], "effects": "say 'Nothing happens'; say 'Try again'"}]})j");
        book.type("hum");
        QCOMPARE(book.paragraphs().back().text, "Nothing happens\nTry again");
    }

    void aStoryThatNoLongerReachesItsReaderBreaksOff() {
        QCOMPARE(bookOf("{}").state(), Book::State::broken_off);
        Book book = bookOf(
            R"j({"protagonist": "ann", "verbs": [{"id": "faint", "playable": true, "effects": "subject.conscious = false"}]})j");
        pick(book, "Faint");
        QCOMPARE(book.paragraphs().back().text, "The story does not end here.");
        QVERIFY(book.hindsight());
        QCOMPARE(Book::open(book.story().given_world(), book.saved_game())->paragraphs(), book.paragraphs());
    }

    void thePublicWorldTellsTheSameStory() {
        for (const char* folder : {"resources/examples", "tests/cases/stored", "tests/cases/cycle"}) {
            for (const QFileInfo& file : QDir(sourcePath(folder)).entryInfoList({"*.world.json"})) {
                const Json whole = Json::parse(contents(file.filePath()).toStdString());
                Story own(worldOf(whole), 3);
                Story bare(worldOf(public_world(whole, false)), 3);
                own.play_until(200);
                bare.play_until(200);
                QCOMPARE(jsonLines(bare) + said(bare), jsonLines(own) + said(own));
            }
        }
    }

    void onlyWhatIsPrivateIsLeftOut() {
        // A raw string cannot hold the mark of a comment, which moc would take for its own.
        const auto parsed = [](QByteArray json) { return Json::parse(json.replace('%', '#').toStdString()); };
        const Json bare = public_world(parsed(R"j({"notes": "x", "traits": [{"id": "notes", "type": "text", "mine": 1}],
            "actors": [{"id": "ann", "traits": {"notes": "kept"}}], "goals": [{"id": "g", "when": "true"}],
            "verbs": [{"id": "v", "text": ["No. %1"], "effects": ["say 'a % b' % why", "% more", "stop"],
                       "requires": ["true % x"], "roles": [{"id": "r", "notes": "x", "options": [{"with": {"a": "1 % x"}}]}]}]})j"),
                                       false);
        QCOMPARE(
            bare.dump(),
            parsed(
                R"j({"traits": [{"id": "notes", "type": "text"}], "actors": [{"id": "ann", "traits": {"notes": "kept"}}],
            "verbs": [{"id": "v", "text": ["No. %1"], "effects": "say 'a % b' \n\nstop",
                       "requires": ["true "], "roles": [{"id": "r", "options": [{"with": {"a": "1 "}}]}]}]})j")
                .dump());
    }

    void aPlayedStoryboardGoesInAsItsCues() {
        Json world = *document(R"j({"verbs": [{"id": "bow"}], "publication": {"storyboard": "b"},
            "storyboards": [{"id": "b", "beats": [{"events": [{"verb": "bow", "cast": {"subject": "bo"}}]}]}]})j");
        const Json edition = Json::parse(write_web_page(worldOf(world), {"{{edition}}", "tale"}).value());
        QCOMPARE(edition["seed"].dump(), "1");
        QCOMPARE(edition["title"].get<std::string>(), "tale");
        QCOMPARE(Json::parse(edition["direction"].get<std::string>())["cues"][0]["verb"].get<std::string>(), "bow");
        world["verbs"][0]["requires"] = "false";
        QCOMPARE(write_web_page(worldOf(world), {}).error().pointer.text(), "/publication/storyboard");
        world["publication"] = {{"seed", 1.5}};
        QCOMPARE(write_web_page(worldOf(world), {}).error().pointer.text(), "/publication/seed");
        world["publication"] = {{"cover", "cover.png"}};
        QCOMPARE(write_web_page(worldOf(world), {}).error().pointer.text(), "/publication/cover");
    }
};

const Suite suite("book_test", Suite::of<BookTest>);

} // namespace book_test

#include "book_test.moc"
