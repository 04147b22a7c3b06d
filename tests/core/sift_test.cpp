#include "core/editing/changes.h"
#include "core/explain/causal_graph.h"
#include "core/formats/documents/documents.h"
#include "core/formats/log/log.h"
#include "core/play/story_sifter.h"
#include "core/scenario/event_json.h"
#include "core/sift/new_patterns.h"
#include "core/sift/ranking.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>

#include <rapidcheck.h>

namespace sift_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

/// Events from "verb subject object [cause]", with commas between.
std::string lines(const QString& events) {
    std::string text;
    for (const QString& event : events.split(", ")) {
        const QStringList words = event.split(' ');
        Json line{{"verb", words[0].toStdString()},
                  {"tags", {words[0].toStdString()}},
                  {"subject", words[1].toStdString()},
                  {"sockets", {{"object", words[2].toStdString()}}}};
        for (const QString& cause : words.mid(3)) {
            line["causes"].push_back(cause.toInt());
        }
        text += line.dump() + "\n";
    }
    return text;
}

struct Sifted {
    LogStory story;
    Sifter sifter;
    Sifting last;

    Sifted(const std::string& log, const Json& patterns, const SiftLimits& limits = {}, Page stride = never)
        : story(tell_log(read_log(log).value(), {{"patterns", patterns}})),
          sifter({*story.world, *story.state, &story.notes}, limits) {
        for (Page page = 0; page < story.state->history.size();) {
            sifter.advance(page = std::min(page + stride, story.state->history.size()));
        }
        last = sifter.results(3).back();
    }

    [[nodiscard]] QString pages() const {
        QStringList matches;
        for (const Match& match : last.matches) {
            matches << QString();
            for (const Page page : std::views::keys(match.events())) {
                matches.last() += QString::number(page);
            }
        }
        return matches.join(' ');
    }
};

QString found(const QString& events, const char* pattern) {
    return Sifted(lines(events), Json::array({Json::parse(pattern)})).pages();
}

/// Tries every rising choice of pages against the JSON itself.
struct BruteForce {
    std::vector<Json> events;
    Json pattern;
    std::vector<std::vector<Page>> matches;

    [[nodiscard]] bool causes(Page earlier, Page later, bool directly) const {
        return std::ranges::any_of(events[later - 1]["causes"], [&](const Json& cause) {
            return cause == earlier || (!directly && causes(earlier, cause, false));
        });
    }

    bool fits(const Json& step, Page page, const std::vector<Page>& pages, std::map<std::string, Json>& names) const {
        const Json& event = events[page - 1];
        const auto earlier = [&](const char* key) { return pages[step[key].get<std::string>()[1] - '0']; };
        bool fine = step.value("verb", event["verb"]) == event["verb"] &&
                    (!step.contains("tag") || std::ranges::count(event["tags"], step["tag"]) > 0);
        for (const auto& item : step["cast"].items()) {
            const Json value = item.key() == "subject" ? event["subject"] : event["sockets"].value("object", Json());
            fine = fine && !value.is_null() && names.emplace(item.value(), value).first->second == value;
        }
        fine = fine && (!step.contains("where") || names.at("a") != event["subject"]);
        fine = fine && (!step.contains("within") || static_cast<int>(page - pages.back()) <= step["within"]);
        return fine && (!step.contains("triggered_by") || causes(earlier("triggered_by"), page, true)) &&
               (!step.contains("caused_by") || causes(earlier("caused_by"), page, false));
    }

    [[nodiscard]] bool is_ruled_out(const std::vector<Page>& pages, const std::map<std::string, Json>& names) const {
        for (const Json& unless : pattern["unless"]) {
            for (Page page = pages[unless["after"].get<std::string>()[1] - '0'] + 1;
                 page < pages[unless["before"].get<std::string>()[1] - '0']; ++page) {
                if (auto own = names; fits(unless, page, pages, own)) {
                    return true;
                }
            }
        }
        return false;
    }

    void search(std::vector<Page> pages, const std::map<std::string, Json>& names) {
        if (pages.size() == pattern["events"].size()) {
            matches.insert(matches.end(), is_ruled_out(pages, names) ? 0 : 1, pages);
            return;
        }
        for (Page page = pages.empty() ? 1 : pages.back() + 1; page <= events.size(); ++page) {
            if (auto own = names; fits(pattern["events"][pages.size()], page, pages, own)) {
                pages.push_back(page);
                search(pages, own);
                pages.pop_back();
            }
        }
    }
};

int any_below(int end) { return *rc::gen::resize(100, rc::gen::inRange(0, end)); }
std::string any_of(std::string_view letters) { return {letters[any_below(static_cast<int>(letters.size()))]}; }

Json any_step(int earlier, bool is_unless) {
    Json step{{"cast", Json::object()}};
    const auto sometimes = [&](const char* key, const Json& value, bool may = true) {
        if (may && any_below(4) == 0) {
            step[key] = value;
        }
    };
    sometimes("verb", any_of("xy"));
    sometimes("tag", any_of("tu"));
    sometimes("triggered_by", "s" + std::to_string(any_below(std::max(earlier, 1))), earlier > 0);
    sometimes("caused_by", "s" + std::to_string(any_below(std::max(earlier, 1))), earlier > 0);
    sometimes("within", any_below(6), earlier > 0 && !is_unless);
    sometimes("where", "a != s" + std::to_string(earlier) + ".subject", earlier > 0 && !is_unless);
    for (const char* const socket : {"subject", "object"}) {
        if (any_below(2) == 0) {
            step["cast"][socket] = is_unless ? "a" : any_of("abc");
        }
    }
    return step;
}

} // namespace

class SiftTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTownLogsGiveExactlyTheirMatches() {
        const Json patterns =
            Json::parse(contents(sourcePath("tests/cases/sifting/hospitality.world.json")).toStdString())["patterns"];
        for (const QString& name : QStringList{"tests/cases/sifting/town-1000", "tests/cases/sifting/town-10000"}) {
            const Sifted sifted(contents(sourcePath(name + ".jsonl")).toStdString(), patterns);
            std::string text;
            for (const Match& match : sifted.last.matches) {
                const Json line =
                    Json::parse(match_json(sifted.sifter.chronicle(), *sifted.story.world->patterns.begin(), match));
                std::ranges::for_each(match.pages, [&](Page page) { text += std::to_string(page) + " "; });
                text += line["cast"]["guest"].get<std::string>() + " " + line["cast"]["host"].get<std::string>() + "\n";
            }
            QCOMPARE(QByteArray::fromStdString(text), contents(sourcePath(name + ".matches")));
        }
    }

    void anyPatternMatchesAsBruteForceDoesInBatchAndByDegrees() {
        QVERIFY(rc::check([] {
            BruteForce brute;
            std::string log;
            for (int page = 1; page <= 24; ++page) {
                Json event{{"verb", any_of("xy")},
                           {"subject", any_of("pqr")},
                           {"tags", {any_of("tu")}},
                           {"sockets", Json::object()},
                           {"causes", Json::array()}};
                event["sockets"]["object"] = any_below(5) > 0 ? Json(any_of("pqr")) : Json();
                for (int count = page > 1 ? any_below(3) : 0; count > 0; --count) {
                    event["causes"].push_back(1 + any_below(page - 1));
                }
                log += brute.events.emplace_back(event).dump() + "\n";
            }
            for (int round = 0; round < 8; ++round) {
                const int steps = 1 + any_below(4);
                brute.pattern = {{"id", "p"}, {"unless", Json::array()}};
                for (int step = 0; step < steps; ++step) {
                    brute.pattern["events"].emplace_back(any_step(step, false))["id"] = "s" + std::to_string(step);
                }
                brute.pattern["events"][0]["cast"]["subject"] = "a";
                for (int count = steps > 1 ? any_below(3) : 0; count > 0; --count) {
                    const int before = 1 + any_below(steps - 1);
                    brute.pattern["unless"]
                        .emplace_back(any_step(before, true))
                        .update({{"after", "s" + std::to_string(any_below(before))},
                                 {"before", "s" + std::to_string(before)}});
                }
                brute.matches.clear();
                brute.search({}, {});
                RC_LOG() << brute.pattern.dump() << '\n';
                const Sifted batch(log, Json::array({brute.pattern}));
                std::vector<std::vector<Page>> matches;
                std::ranges::for_each(batch.last.matches, [&](const Match& match) {
                    matches.emplace_back(match.pages.begin(), match.pages.end());
                });
                RC_ASSERT(matches == brute.matches);
                RC_ASSERT((Sifted(log, Json::array({brute.pattern}), {}, 1 + any_below(3)).last.matches ==
                           batch.last.matches));
            }
        }));
    }

    void looseStepsTakeWhatFitsBetweenTheirNeighbours() {
        const QString events = "a p q, b r q, b s q, b r p, c p q, b r q";
        QCOMPARE(
            found(
                events,
                R"({"id": "p", "events": [{"id": "x", "verb": "a", "cast": {"object": "v"}}, {"id": "y", "verb": "b", "many": {"min": 2}, "cast": {"subject": "anyone", "object": "v"}}, {"id": "z", "verb": "c"}]})"),
            "1235");
        QCOMPARE(
            found(
                events,
                R"({"id": "p", "events": [{"id": "x", "verb": "a"}, {"id": "y", "verb": "b", "many": {"min": 4}}, {"id": "z", "verb": "c"}]})"),
            "");
        QCOMPARE(
            found(
                events,
                R"({"id": "p", "events": [{"id": "x", "verb": "b", "many": {"max": 2}}, {"id": "y", "verb": "c"}, {"id": "z", "verb": "b", "optional": true}]})"),
            "2356");
        QCOMPARE(
            found(
                events,
                R"({"id": "p", "events": [{"id": "x", "verb": "a"}, {"id": "y", "verb": "d", "optional": true}, {"id": "z", "verb": "c"}]})"),
            "15");
        QCOMPARE(found(events,
                       R"({"id": "p", "within": 2, "events": [{"id": "x", "verb": "b"}, {"id": "z", "verb": "c"}]})"),
                 "35 45");
    }

    void aPatternIsAStepOfAnother() {
        const Json patterns = Json::array({stock_patterns()[0], stock_patterns()[1]});
        for (const Page stride : {1, 9}) {
            QCOMPARE(Sifted(lines("harm p q, harm r s, harm q p, harm s r, harm p q"), patterns, {}, stride).pages(),
                     "135");
        }
    }

    void theStockPatternsCanBeAddedToAnyWorld() {
        QVERIFY(stock_patterns().size() >= 8);
        for (const char* const world : {"{}", R"({"verbs": [{"id": "hum"}]})"}) {
            Json json = *document(world);
            json["patterns"] = stock_patterns();
            QVERIFY(compile(json).world);
        }
    }

    void tooManyMatchesStopAtTheLimit() {
        const Sifted sifted(lines("a p q, a p q, a p q, a p q"),
                            Json::parse(R"([{"id": "p", "events": [{"id": "x"}, {"id": "y"}]}])"),
                            {.matches = 5, .scripts = {}});
        QCOMPARE(sifted.last.matches.size(), 5);
        QCOMPARE(QString::fromStdString(sifted.last.stop),
                 "Sifting for “p” stopped because it has more than 5 matches, which is the limit.");
    }

    void aNearMissNamesTheClauseThatStoppedIt() {
        const auto miss = [](const QString& events) {
            const Sifted sifted(lines(events), Json::array({stock_patterns()[2]}));
            return QString::fromStdString(describe_near_miss(*sifted.story.world, *sifted.story.world->patterns.begin(),
                                                             sifted.last.near_misses.at(0)));
        };
        QCOMPARE(miss("kindness p q"), "For “blow”, no event tagged “betrayal” or “harm” comes later.");
        QCOMPARE(miss("kindness p q, harm r p"),
                 "For “blow”, no later event tagged “betrayal” or “harm” has p as its object and q as its subject.");
        QCOMPARE(miss("kindness p q, harm p q, harm q p"),
                 "For “blow”, p. 2 comes first, and an “unless” rules the match out.");
    }

    void theRarestMatchRanksFirst() {
        const Sifted sifted(
            lines("a p q, a p q, b r r, a q p"),
            Json::parse(R"([{"id": "p", "events": [{"id": "x", "cast": {"subject": "s", "object": "o"}}]}])"));
        const std::vector<double> rarity = rarities(sifted.sifter.chronicle(), sifted.last.matches);
        QCOMPARE(rarity, (std::vector{0.25, 0.25, 0.75, 0.25}));
        QCOMPARE(rank(sifted.story.state->history, sifted.last.matches, rarity, Ranking::rarity),
                 (std::vector<std::uint32_t>{2, 0, 1, 3}));
    }

    void aWhereReadsTraitsAsTheyWereAndAnActorSiftsWhatTheyKnow() {
        const auto world = compiled(R"({"traits": [{"id": "tired", "type": "number"}],
            "verbs": [{"id": "work", "urge": 1, "audience": "mental_state", "effects": "subject.tired += 1"}],
            "patterns": [{"id": "p", "events": [{"id": "x", "cast": {"subject": "s"}, "where": "s.tired == 2"}]}]})")
                               .world;
        StorySifter all(Story(world, 1));
        all.advance(5);
        QCOMPARE(all.sifter().results()[0].matches.size(), 2);
        StorySifter own(Story(world, 1), {}, {}, Viewer(*world, all.story().history(), {2}).known_pages());
        own.advance(5);
        QCOMPARE(own.sifter().results()[0].matches.size(), 1);
    }

    void aPatternFromAnExampleMatchesItAndItsLikes() {
        const std::string log = lines("hit p q, tell r s 1, scold s p 2, hit s r, tell p q 4, scold q s 5, scold q s");
        const Sifted plain(log, Json::array({stock_patterns()[0]}));
        const Json pattern = pattern_from_example(*plain.story.world, plain.story.state->history, {3, 1});
        QCOMPARE(Sifted(log, Json::array({pattern})).pages(), "13 46");
    }

    void aLogKeepsItsOwnPagesNamesAndTags() {
        const Json world{
            {"patterns",
             Json::parse(
                 R"([{"id": "p", "events": [{"id": "x", "tag": "t", "cast": {"subject": "who"}}, {"id": "y", "cast": {"about": "x", "gold": "g"}, "where": "g > 1"}]}])")}};
        const std::string log = "\xEF\xBB\xBF" +
                                Json{{"verb", "Guard"}, {"page", 10}, {"subject", "Guard"}, {"tags", {"t"}}}.dump() +
                                "\r\n\r\n" + Json{{"verb", "Guard"}, {"page", 20}, {"subject", "Zoë B"}}.dump() + "\n" +
                                Json{{"verb", "tell"}, {"page", 30}, {"sockets", {{"about", 10}, {"gold", 10}}}}.dump();
        const Sifted sifted(log, world["patterns"]);
        QCOMPARE(QString::fromStdString(match_json(sifted.sifter.chronicle(), *sifted.story.world->patterns.begin(),
                                                   sifted.last.matches.at(0))),
                 R"({"pattern": "p", "pages": {"x": 10, "y": 30}, "cast": {"who": "Guard", "g": 10}})");
    }

    void aBadLineIsNamedByItsNumber() {
        for (const char* const bad : {"{", "7", "{}", R"({"verb": "a", "page": 1})", R"({"verb": "a", "causes": [7]})",
                                      R"({"verb": ["a", "b"]})", R"({"verb": "a", "minute": "noon"})"}) {
            QCOMPARE(read_log(lines("a p q") + "\n" + bad).error().line, 3);
        }
    }

    void theGraphFoldsACrowdAndFindsPaths() {
        const Sifted sifted(lines("a p q, a p q 1" + QString(", b p q 2").repeated(20) + ", c p q 3, d p q"),
                            Json::array({stock_patterns()[0]}));
        CausalWeb web;
        web.extend(sifted.story.state->history, 24);
        QCOMPARE(web.around({{2}, 1}).nodes.size(), 8);
        QCOMPARE(web.around({{2}, 1}).nodes[1].later, 14);
        QCOMPARE(web.around({{2}, 1, CauseKinds().set(), {{2, true}}}).nodes[1].later, 8);
        QCOMPARE(web.around({{2}, 1, CauseKinds()}).nodes.size(), 1);
        QCOMPARE(web.path(23, 1, CauseKinds().set()), (std::vector<Page>{1, 2, 3, 23}));
        QCOMPARE(web.path(4, 5, CauseKinds().set()), (std::vector<Page>{4, 2, 5}));
        QVERIFY(web.path(1, 24, CauseKinds().set()).empty());
    }

    void anAuthorsTextStaysTextInMarkdownAndDot() {
        const Sifted sifted(Json{{"verb", "a"}, {"text", "<b>*x*</b>\n\"\\N"}}.dump(),
                            Json::array({stock_patterns()[0]}));
        const Historybook& history = sifted.story.state->history;
        QVERIFY(to_markdown({*sifted.story.world, history}, "T", std::vector<Page>{1})
                    .ends_with(std::string(R"(\<b\>\*x\*\</b\> )") + '"' + R"(\\N)" + '\n'));
        QVERIFY(
            to_dot(*sifted.story.world, history, {{{1}}, {}}).find(std::string(R"(</b>\n\)") + '"' + R"(\\N\np. 1)") !=
            std::string::npos);
    }
};

const Suite suite("sift_test", Suite::of<SiftTest>);

} // namespace sift_test

#include "sift_test.moc"
