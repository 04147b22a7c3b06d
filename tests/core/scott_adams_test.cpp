#include "core/formats/scott_adams/game_export.h"
#include "core/formats/scott_adams/game_import.h"
#include "core/formats/scott_adams/saved_game.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>
#include <QTest>

#include <nlohmann/json.hpp>

namespace scott_adams_test {

using namespace dramaturg;
using namespace dramaturg::scott;
using namespace dramaturg::testing;

namespace {

constexpr int wave_verb = 2;

Order order(Opcode opcode, int one = 0, int other = 0) { return {static_cast<int>(opcode), {one, other}}; }

/// The player is in room 1 with item 0, and carries item 1. Item 2 is in room 2, which lies to the north, and the
/// rest are out of play. WAVE performs the actions.
Game gameOf(std::vector<scott::Action> actions) {
    Game game;
    game.carry_limit = 2;
    game.start_room = game.treasure_room = game.treasures = 1;
    game.light_time = 3;
    game.actions = std::move(actions);
    game.verbs = game.nouns = std::vector<std::string>(19, ".");
    std::ranges::copy(std::array{"AUT", "GO", "WAV", "*FLA"}, game.verbs.begin());
    game.verbs[get_verb] = "GET";
    game.verbs[drop_verb] = "DRO";
    std::ranges::copy(std::array{"ANY", "NOR", "SOU", "EAS", "WES", "UP", "DOW", "ROD", "HAT", "GEM"},
                      game.nouns.begin());
    game.rooms = {{}, {{2}, "shed"}, {{0, 1}, "*I'm outside."}, {{}, "limbo"}};
    game.messages = {"", "Ping {now}.", "Pong."};
    game.items = {{"Rod/ROD/", 1}, {"Hat/HAT/", carried}, {"*Gem*/GEM/", 2}};
    game.items.resize(10, {"Rubble", 0});
    return game;
}

Json imported(std::string_view text) {
    const Read<Game> game = read_game(text);
    if (!game) {
        qFatal("%s", game.error().message().c_str());
    }
    return import_game(*game, "Game");
}

Json imported(const Game& game) { return imported(write_game(game)); }

Export exported(const World& world) { return export_game(world).value(); }
Json reimported(const Json& world) { return imported(exported(*compiled(world.dump()).world).game); }

QString saved(const Story& story) {
    return QString::fromStdString(write_saved_game(story.world(), story.state().facts).value()).simplified();
}

/// From a saved game: "flags dark room counter saved-room light", and where the first three items are.
QString stateAfter(const Json& world, const QString& commands) {
    return saved(typed(world.dump(), commands)).section(' ', 32, 40);
}

Json lighthouse() {
    return Json::parse(contents(sourcePath("resources/examples/lighthouse.world.json")).toStdString());
}
QString walkthrough() { return contents(sourcePath("tests/cases/lighthouse.commands")); }

Json& verbOf(Json& world, const char* id) {
    return *std::ranges::find_if(world["verbs"], [&](const Json& verb) { return verb["id"] == id; });
}

} // namespace

class ScottAdamsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachConditionHoldsWhenItShould() {
        // For items, rooms, flags or counts from 0 to 3.
        constexpr auto holds =
            std::to_array({"nynn", "ynnn", "yynn", "nynn", "nyyy", "ynyy", "ynyy", "nnnn", "yyyy", "yyyy", "nnnn",
                           "nnyy", "yyyn", "nnny", "yyyy", "nnnn", "yyyy", "nnnn", "ynnn"});
        for (std::size_t code = 1; code <= holds.size(); ++code) {
            QString found;
            for (int value = 0; value < 4; ++value) {
                const Json world = imported(gameOf({{wave_verb, 0, {{static_cast<Code>(code), value}}, {{2}}}}));
                found += said(typed(world.dump(), "wave")).contains("Pong.") ? 'y' : 'n';
            }
            QCOMPARE(QString::number(code) + found, QString::number(code) + holds.at(code - 1));
        }
    }

    void opcodesChangeTheStateAlikeAfterAnExport() {
        const std::vector<std::pair<std::vector<Order>, QString>> cases{
            {{}, "0 0 1 0 0 3 1 255 2"},
            {{order(Opcode::get, 2), order(Opcode::get, 0)}, "0 0 1 0 0 3 1 255 255"},
            {{order(Opcode::give, 2), order(Opcode::give, 0)}, "0 0 1 0 0 3 255 255 255"},
            {{order(Opcode::drop, 2), order(Opcode::destroy, 0), order(Opcode::destroy_too, 1)}, "0 0 1 0 0 3 0 0 1"},
            {{order(Opcode::go_to, 2), order(Opcode::put, 1, 3)}, "0 0 2 0 0 3 1 3 2"},
            {{order(Opcode::swap, 1, 2), order(Opcode::put_with, 0, 2)}, "0 0 1 0 0 3 255 2 255"},
            {{order(Opcode::set_dark), order(Opcode::set_flag, 3), order(Opcode::set_flag_0)},
             "32777 1 1 0 0 3 1 255 2"},
            {{order(Opcode::set_flag, 0), order(Opcode::clear_flag_0), order(Opcode::set_dark),
              order(Opcode::clear_flag, 15)},
             "0 0 1 0 0 3 1 255 2"},
            {{order(Opcode::set_dark), order(Opcode::die), order(Opcode::add, 4)}, "0 0 3 4 0 3 1 255 2"},
            {{order(Opcode::set_counter, 2), order(Opcode::subtract, 9), order(Opcode::count_down)},
             "0 0 1 -1 0 3 1 255 2"},
            {{order(Opcode::set_counter, 7), order(Opcode::swap_counter, 1), order(Opcode::swap_room)},
             "0 0 0 0 1 3 1 255 2"},
            {{order(Opcode::swap_room_slot, 2), order(Opcode::drop, 2), order(Opcode::swap_room_slot, 2)},
             "0 0 1 0 0 3 1 255 0"},
            {{order(Opcode::picture, 5), order(Opcode::refill), order(Opcode::go_to, 2)}, "0 0 2 0 0 2 1 255 2"},
            {{order(Opcode::end), order(Opcode::go_to, 2)}, "0 0 1 0 0 3 1 255 2"}};
        for (const auto& [orders, state] : cases) {
            const Json world = imported(gameOf({{wave_verb, 0, {}, orders}}));
            QCOMPARE(stateAfter(world, "flap"), state);
            QCOMPARE(stateAfter(reimported(world), "flap"), state);
        }
    }

    void aMessageStaysText() {
        QVERIFY(said(typed(imported(gameOf({{wave_verb, 0, {}, {{1}}}})).dump(), "wave")).contains("Ping {now}."));
    }

    void aContinuationThatFailsIsSkippedAndTheChainGoesOn() {
        const Json world = imported(gameOf({{wave_verb, 0, {}, {order(Opcode::go_on), order(Opcode::add, 1)}},
                                            {0, 0, {{Code::held, 0}}, {order(Opcode::add, 10)}},
                                            {0, 0, {{Code::counter_is, 1}}, {order(Opcode::add, 100)}},
                                            {wave_verb, 0, {}, {order(Opcode::add, 1000)}}}));
        QCOMPARE(stateAfter(world, "wave").section(' ', 3, 3), "101");
    }

    void anOccurrenceRunsBeforeThePromptAndAfterEachTurn() {
        const Json world = imported(gameOf({{0, 75, {}, {order(Opcode::add, 1)}}}));
        QCOMPARE(stateAfter(world, "#roll 74\nwave\nxyzzy\n#roll 75\nwave").section(' ', 3, 3), "2");
    }

    void getDropAndAllAreBuiltIn() {
        const Json world = imported(gameOf({{wave_verb, 0, {}, {order(Opcode::score)}}}));
        QCOMPARE(stateAfter(world, "get rod\nn\nget gem").section(' ', 6), "255 255 2");
        QCOMPARE(stateAfter(world, "n\ndrop all\nget all\ns\ndrop hat").section(' ', 6), "1 1 255");
        QCOMPARE(typed(world.dump(), "n\nget gem\ns\ndrop gem\nwave").state().ending_name, "won");
    }

    void aStepTheWrongWayInTheDarkEndsTheGame() {
        const Json world = imported(gameOf({{wave_verb, 0, {}, {order(Opcode::set_dark)}}}));
        QVERIFY(!typed(world.dump(), "e\nwave\nn").state().ending);
        QVERIFY(typed(world.dump(), "wave\ne").state().ending);
    }

    void aBrokenFileIsRefusedWithItsEntry() {
        const std::string text = write_game(gameOf({{wave_verb, 0, {}, {{1}}}}));
        const auto refusal = [](std::string_view part) {
            return QString::fromStdString(read_game(part).error().message());
        };
        for (const auto& [end, entry] : {std::pair("outside", "room 2"), {"Pong", "message 2"}, {"*Gem", "item 2"}}) {
            const QString message = refusal(text.substr(0, text.find(end)));
            QVERIFY2(message.contains(entry), qPrintable(message));
        }
        QVERIFY(refusal("<html>").contains("header"));
        QVERIFY(refusal(write_game(gameOf({{wave_verb, 0, {{Code::held, 10}}}}))).contains("action 0"));
    }

    void aGameNeedsNoTrailerAndMayEndInCtrlZ() {
        Game game = gameOf({{wave_verb, 0, {}, {{1}}}});
        game.version = 101;
        game.number = 7;
        const std::string whole = write_game(game);
        const std::string bare = whole.substr(0, whole.rfind('"') + 1);
        const auto trailer = [&](const char* end) {
            const Read<Game> read = read_game(bare + end);
            return read ? QString("%1 %2").arg(read->version).arg(read->number)
                        : QString::fromStdString(read.error().cause);
        };
        for (const char* end : {" 101 7", " 101 7\x1A", " 101 7 9\x1A\x1A", " 101 7\r\n\x1A junk", " 101 7 The end"}) {
            QCOMPARE(trailer(end), "101 7");
        }
        QCOMPARE(trailer("\n101\n"), "101 0");
        QCOMPARE(trailer(""), "416 0");
        QCOMPARE(trailer("\x1A 101"), "416 0");
        QVERIFY(trailer(" \"more\" 101 7").contains("the version should be a whole number"));
        QVERIFY(read_game(whole.substr(0, whole.find("\"Pong")) + "\x1A")
                    .error()
                    .cause.ends_with("message 2, the file ends where its text should be."));
    }

    void anyLineEndIsOneInATextAndInAMessage() {
        Game game = gameOf({});
        game.messages[1] = "One\ntwo";
        const QByteArray text = QByteArray::fromStdString(write_game(game));
        for (const char* end : {"\r", "\r\n", "\r\r\n"}) {
            QByteArray saved = QByteArray(text).replace("\n", end);
            QCOMPARE(read_game(saved.toStdString()).value().messages[1], "One\ntwo");
            QCOMPARE(read_game(saved.replace("\"Pong", "Pong").toStdString()).error().line,
                     static_cast<std::uint64_t>(text.first(text.indexOf("Pong")).count('\n') + 1));
        }
    }

    void theHeaderAndTheChecksumAreWorkedOut() {
        const QStringList words = QString::fromStdString(write_game(gameOf({{}, {}, {}}))).simplified().split(' ');
        QCOMPARE(words.mid(1, 11).join(' '), "9 2 18 3 2 1 1 3 3 2 1");
        QCOMPARE(words.last().toInt(), (2 * 2) + 9 + 416);
    }

    void theLighthouseIsWonOnEverySeedAndAfterAnExport() {
        const Json world = lighthouse();
        for (int seed = 1; seed <= 30; ++seed) {
            QCOMPARE(directed(world.dump(), typing(walkthrough()), 1000, seed).state().ending_name, "won");
        }
        QVERIFY(exported(*compiled(world.dump()).world).misfits.empty());
        QCOMPARE(typed(reimported(world).dump(), walkthrough()).state().ending_name, "won");
    }

    void anEditArrivesInTheExportAndALongVerbIsSplit() {
        Json world = lighthouse();
        verbOf(world, "ask_help")["effects"] = {
            "say 'One.'",          "say 'Two.'",          "@key.stage = @jetty",
            "@oil.stage = @jetty", "@log.stage = @jetty", "if @key.carried { say 'Never.' } else { say 'Three.' }"};
        const Game game = exported(*compiled(world.dump()).world).game;
        QVERIFY(game.actions.back().is_continuation());
        const QString told = said(typed(imported(game).dump(), "help\nget all\ni")).join(' ');
        QVERIFY2(told.contains("One. Two. Three.") && told.contains("carrying: Tower key, Can of oil"),
                 qPrintable(told));
    }

    void whatTheFormatCannotHoldIsListedByVerb() {
        Json world = lighthouse();
        verbOf(world, "polish_lens")["requires"] = "not is_dark()";
        verbOf(world, "take")["effects"] = "say 'Mine.'";
        verbOf(world, "drop")["commands"].push_back("shed {item}");
        QStringList misfits;
        for (const Diagnostic& misfit : exported(*compiled(world.dump()).world).misfits) {
            QVERIFY(misfit.pointer.text().starts_with("/verbs/"));
            misfits << QString::fromStdString(misfit.message);
        }
        QCOMPARE(misfits.size(), 3);
        QVERIFY2(misfits.filter("polish lens", Qt::CaseInsensitive).size() == 1, qPrintable(misfits.join('\n')));
    }

    void aSavedGameGoesOnWhereItLeftOff() {
        const std::string world = lighthouse().dump();
        const Story first = typed(world, walkthrough().section('\n', 0, 47));
        Direction rest = typing(walkthrough().section('\n', 48));
        rest.interventions = {{0, read_saved_game(first.world(), saved(first).toStdString()).value()}};
        const Story second = directed(world, rest, 1000);
        QCOMPARE(second.state().ending_name, "won");
        QCOMPARE(saved(second), saved(typed(world, walkthrough())));
        QVERIFY(!read_saved_game(first.world(), saved(first).chopped(6).toStdString()));
    }

    void otherAuthorsGamesImportAndExportWhole() {
        const QFileInfoList games = QDir(borrowedPath("adventures/games")).entryInfoList({"*.dat", "*.sao"});
        if (games.isEmpty()) {
            QSKIP("DRAMATURG_CASES has no games.");
        }
        for (const QFileInfo& file : games) {
            const auto world = compiled(imported(contents(file.filePath()).toStdString()).dump()).world;
            QVERIFY2(world && exported(*world).misfits.empty(), qPrintable(file.fileName()));
        }
    }

    void otherAuthorsGamesPlayAsInScottFree() {
        const QList<QStringList> runs = tableAt(borrowedPath("adventures/runs.tsv"));
        if (runs.isEmpty()) {
            QSKIP("DRAMATURG_CASES has no runs.");
        }
        for (const QStringList& run : runs) {
            const QString stem = borrowedPath("adventures/runs/" + run[0]);
            const Json world = imported(contents(borrowedPath("adventures/games/" + run[1])).toStdString());
            for (const Json& version : {world, reimported(world)}) {
                QCOMPARE(run[0] + saved(typed(version.dump(), contents(stem + ".commands"))),
                         run[0] + contents(stem + ".save").simplified());
            }
        }
    }
};

const Suite suite("scott_adams_test", Suite::of<ScottAdamsTest>);

} // namespace scott_adams_test

#include "scott_adams_test.moc"
