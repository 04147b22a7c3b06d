#include "core/formats/log/log.h"
#include "core/prose/prose.h"
#include "core/sift/new_patterns.h"
#include "core/sift/sifter.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

#include <QTest>

namespace log_test {

using namespace dramaturg;
using dramaturg::testing::Suite;

namespace {

/// In a log, ' stands for ".
std::string bytesOf(QString log) { return log.replace('\'', '"').toStdString(); }

const char* const revenge = R"j([{"id": "revenge", "within": 10, "events": [
    {"id": "a", "verb": "hit", "cast": {"subject": "x", "object": "y"}},
    {"id": "b", "verb": "hit", "cast": {"subject": "y", "object": "x"}}]}])j";

LogStory told(const QString& log, const char* patterns = revenge, const LogMap& map = {}) {
    const Read<Log> read = read_log(bytesOf(log), map);
    if (!read) {
        qFatal("%s", read.error().message().c_str());
    }
    return tell_log(*read, {{"patterns", Json::parse(patterns)}});
}

std::size_t matches(const LogStory& story) {
    Sifter sifter({*story.world, *story.state, &story.notes});
    sifter.advance(story.state->history.size());
    return sifter.failures().empty() ? sifter.results()[0].matches.size() : 999;
}

/// Each event's page, minute and text.
QString events(const LogStory& story) {
    QStringList all;
    const Historybook& history = story.state->history;
    for (const Page page : history.pages()) {
        all << QString("%1 %2 %3")
                   .arg(story.world->number_of(page))
                   .arg(history[page].minute)
                   .arg(event_text(*story.world, history, page).c_str());
    }
    return all.join("; ");
}

QString refusal(const QString& log, const LogMap& map = {}) {
    const Read<Log> read = read_log(bytesOf(log), map);
    return read ? "" : QString::fromStdString(read.error().message());
}

} // namespace

class LogTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyFormatTellsTheSameStory_data() {
        QTest::addColumn<QString>("log");
        const QString first = "{'verb': 'hit', 'subject': 1, 'object': 2, 'time': 0}";
        const QString second = "{'Verb': 'Hit', 'subject': '2', 'sockets': {'object': '1'}, 'TIME': '4'}";
        QTest::newRow("lines") << first + "\r\n\r\n" + second;
        QTest::newRow("lines under a remark") << "# Game 7\n" + first + "\n" + second;
        QTest::newRow("an array") << "[" + first + ",\n" + second + "]";
        QTest::newRow("a list in an object")
            << "{'people': [{'id': 1}, {'id': 2}, {'id': 3}], 'run': {'events': [" + first + "," + second + "]}}";
        QTest::newRow("the only list") << "{'seed': 1, 'rows': [" + first + "," + second + "]}";
        const QString rounds = "[{'n': 1, 'events': []}, {'events': [" + first + "]}, {'events': [" + second + "]}]";
        QTest::newRow("lists in a list") << rounds;
        QTest::newRow("the same in an object")
            << "{'people': [{'id': 1}, {'id': 2}], 'game': {'rounds': " + rounds + "}}";
        QTest::newRow("gaps") << "verb,subject,object,time,loot\nhit,1,2,0,NA\nhit,2,1,4,#N/A";
        QTest::newRow("CSV") << "verb,subject,object,minute\nhit,1,2,0\nhit,2.0,'1',4\n";
        QTest::newRow("a title, semicolons and dates")
            << "\uFEFFThe brawl;;;\r\n\r\nTime;Verb;Subject;Object\r\n01.03.2026 10:00;hit;1;2\r\n;;;\r\n01.03.2026 "
               "10:04;hit;2;1";
        QTest::newRow("TSV with time zones") << "timestamp\tverb\tsubject\tobject\n2026-03-01T10:00:"
                                                "00Z\thit\t1\t2\n2026-03-01T11:04:00+01:00\thit\t2\t1";
        QTest::newRow("months first")
            << "time,verb,subject,object\n3/13/2026 12:58 PM,hit,1,2\n3/13/2026 1:02 PM,hit,2,1";
        QTest::newRow("milliseconds since 1970")
            << "time,verb,subject,object\n1772359200000,hit,1,2\n1772359440000,hit,2,1";
        QTest::newRow("attributes") << "<log><e verb='hit' subject='1' object='2' time='0'/><e verb='hit' subject='2' "
                                       "object='1' time='4'/></log>";
        QTest::newRow("elements")
            << "<w><sites><site><id>1</id></site><site><id>2</id></site></sites><old_events>"
               "<old_event><verb>hit</verb><subject>1</subject><object>2</object><time>0</time></old_event>"
               "<old_event><verb>hit</verb><subject>2</subject><object>1</object><time>4</time><site_id>-1</site_id></"
               "old_event>"
               "</old_events></w>";
    }

    void everyFormatTellsTheSameStory() {
        QFETCH(QString, log);
        QVERIFY(looks_like_log(bytesOf(log)));
        const LogStory story = told(log);
        QCOMPARE(events(story), "1 0 1 hit 2; 2 4 2 hit 1");
        QCOMPARE(matches(story), 1);
        QVERIFY(story.problems.empty());
    }

    void timesMayComeInAnyOrderAndPagesStayTheFiles() {
        const LogStory story = told("time,verb,subject,object\n500,hit,b,a\n1,hit,a,b\n,nod,a,\n7,hit,b,a");
        QCOMPARE(events(story), "2 1 a hit b; 3 1 a nod; 4 7 b hit a; 1 500 b hit a");
        QCOMPARE(matches(story), 1);
        QCOMPARE(matches(told("page,verb\n10,a\n30,b",
                              R"j([{"id": "p", "events": [{"id": "e", "where": "e.page == 30"}]}])j")),
                 1);
    }

    void aLogKnowsItsDates_data() {
        QTest::addColumn<QString>("log");
        const auto row = [](const char* name, const char* first, const char* second) {
            QTest::newRow(name) << QString("verb;time;date\nb;%2\na;%1").arg(first, second);
        };
        row("ISO", "2026-03-13T23:58:10", "2026-03-14T01:02+01:00");
        row("ISO, packed", "20260313T235810Z", "20260314T000200");
        row("a comma for the point", "2026-03-13 23:58:10,250", "2026-03-14 00:02:00,000");
        row("as mail has it", "Fri, 13 Mar 2026 23:58:10 GMT", "Sat, 14 Mar 2026 00:02:00 +0000");
        row("seconds since 1970", "1773446290", "1773446520");
        row("in two columns", "23:58;13/03/2026", "0:02;14/03/2026");
        row("with a midnight to each date", "11:58 PM;2026-03-13 00:00:00", "12:02 AM;2026-03-14 00:00:00");
    }

    void aLogKnowsItsDates() {
        QFETCH(QString, log);
        QCOMPARE(refusal(log), "");
        const Log read = read_log(bytesOf(log)).value();
        QCOMPARE(read.date_of(read.entries.at(0).minute), "2026-03-13 23:58");
        QCOMPARE(read.date_of(read.entries.at(1).minute), "2026-03-14 00:02");
    }

    void aTimeOfDayIsOnTheLastDayGiven() {
        const QString log = "verb,day,time\na,1,23:50\nb,2,00:10\nc,,00:05";
        QCOMPARE(events(told(log)), "1 0 a: day 1; 3 15 c; 2 20 b: day 2");
        QCOMPARE(read_log(bytesOf(log)).value().date_of(0), "");
        QVERIFY(refusal("verb,day,time\na,Monday,10:00").contains("“day” is “Monday”"));
    }

    void anEventKeepsTheListsInsideIt() {
        QCOMPARE(events(told("[{'sub_events': [{'n': 1}, {'n': 2}], 'verb': 'a'}]")), "1 0 a: sub events n 1 and 2");
    }

    void aCellIsReadAsItsSheetMeansIt() {
        QCOMPARE(events(told("verb,text,line\nsay,'[sighs, leaves]',\nsay,NA,\nsay,,[Al] nods [twice]")),
                 "1 0 [sighs, leaves]; 2 1 NA; 3 2 say: line [Al] nods [twice]");
        QCOMPARE(events(told("verb;gold\npay;1.200\npay;-2.000,5\npay;0.250")),
                 "1 0 pay: gold 1200; 2 1 pay: gold -2000.5; 3 2 pay: gold 0.25");
        QCOMPARE(events(told("verb;gold\npay;1.200")), "1 0 pay: gold 1.2");
    }

    void aRepeatedKeyIsAListWhereverItStands() {
        const QString log =
            "<l><e><verb>race</verb><runner>a</runner><prize>cup</prize><runner>b</runner></e>"
            "<e><verb>limp</verb><runner>b</runner></e><e><verb>rest</verb><subject>b</subject></e></l>";
        QVERIFY(events(told(log)).startsWith("1 0 race: runner a and b, prize cup;"));
        const LogStory story =
            told(log, R"j([{"id": "p", "events": [{"id": "a", "verb": "limp", "cast": {"runner": "x"}},
            {"id": "b", "cast": {"subject": "x"}}]}])j");
        QCOMPARE(matches(story), 1);
        QVERIFY(story.problems.empty());
    }

    void minusOneIsNobody() { QCOMPARE(matches(told("verb,subject,object,time\nhit,1,-1,0\nhit,-1,1,1")), 0); }

    void aNumberIsAnIdOnlyWhereItIsComparedWithOne() {
        const char* const patterns =
            R"j([{"id": "p", "events": [{"id": "a", "cast": {"victim": "v"}, "where": "a.gold > 1"},
            {"id": "b", "cast": {"subject": "v"}, "where": "b.patron == a.subject and b.weapon == 'axe' and contains(b.allies, v)"}]}])j";
        QCOMPARE(matches(told("verb,subject,victim,gold,patron,weapon,allies\nrob,1,2,2,,,\nhire,2,,,1,axe,'[7, 2]'",
                              patterns)),
                 1);
    }

    void anEventWithNoTextNamesItsSockets() {
        QCOMPARE(events(told("{'verb': 'rob', 'sockets': {'thief': 4, 'victim': 9}}\n"
                             "{'verb': 'rob', 'subject': 'al', 'loot': ['hat', 'cup'], 'at': {'x': 0.5}, 'text': ''}")),
                 "1 0 rob: thief 4, victim 9; 2 1 al rob: loot hat and cup, at x 0.5");
    }

    void aMapSaysWhichKeyIsWhat() {
        const QString log = "Type,Who,Whom,Year,Time\nhit,a,b,1,noon\nhit,b,a,2,dusk";
        const LogMap map{{"verb", "type"}, {"subject", "who"}, {"object", "whom"}, {"time", "year"}};
        QCOMPARE(events(told(log, revenge, map)), "1 1 a hit b: time noon; 2 2 b hit a: time dusk");
        const LogPreview preview = preview_log("Type,Who,Whom,Year\nhit,a,b,1").value();
        QVERIFY(preview.is_doubtful);
        QVERIFY(preview.map == (LogMap{{"events", ""}, {"verb", "Type"}, {"subject", "Who"}, {"time", "Year"}}));
        QVERIFY(!preview_log("verb,subject,object\nhit,a,b").value().is_doubtful);
    }

    void aPatternMadeFromAnExampleFollowsTheIds() {
        const LogStory story = told("verb,hfid,slayer_hfid,site_id\ndie,0,2,0\ndie,2,5,1", "[]", {{"subject", "hfid"}});
        const Json steps = pattern_from_example(*story.world, story.state->history, {1, 2})["events"];
        QCOMPARE(steps[0]["cast"].dump(), R"({"slayer_hfid":"person_2","subject":"person_1"})");
        QCOMPARE(steps[1]["cast"].dump(), R"({"subject":"person_2"})");
    }

    void xmlIsReadInTheEncodingThatItNames() {
        const Log log =
            read_log("<?xml version='1.0' encoding='CP437'?><l><e verb='nod' subject='Zo\x89'/></l>").value();
        QCOMPARE(log.words[log.entries.at(0).subject], "Zoë");
    }

    void aPatternIsWarnedOfWhatTheLogLacks() {
        const LogStory story = told("verb,subject,objekt\nhit,a,b");
        QCOMPARE(story.problems.size(), 3);
        QCOMPARE(story.problems[0].pointer.text(), "/patterns/0/events/0/cast/object");
        QCOMPARE(story.problems[0].suggestion.value_or(""), "objekt");
        QCOMPARE(story.problems[2].pointer.text(), "/patterns/0/within");
    }

    void aPatternThatCouldOnlyMissIsWarnedOf_data() {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QString>("warning");
        QTest::newRow("no such socket") << "'where': 'b.victim == x'" << "No event of the log has “victim”";
        QTest::newRow("an id and a number") << "'where': 'b.object == 2'" << "In the log “object” holds ids";
        QTest::newRow("a list and an item") << "'cast': {'allies': 'x'}" << "In the log “allies” holds a list";
        QTest::newRow("an actor and a text") << R"('where': 'b.object == \'2\'')" << "In the log “2” is an actor";
        QTest::newRow("none") << R"('where': 'b.page > 0 and b.object.name == \'2\'')" << "";
    }

    void aPatternThatCouldOnlyMissIsWarnedOf() {
        QFETCH(QString, step);
        QFETCH(QString, warning);
        const std::string patterns =
            bytesOf("[{'id': 'p', 'events': [{'id': 'a', 'cast': {'subject': 'x'}}, {'id': 'b', " + step + "}]}]");
        const LogStory story = told("verb,subject,object,allies\nhit,1,2,[3]\nhit,2,1,[1]", patterns.c_str());
        QCOMPARE(story.problems.size(), warning.isEmpty() ? 0 : 1);
        QVERIFY(warning.isEmpty() || story.problems[0].message.starts_with(warning.toStdString()));
    }

    void whatIsUnclearIsRefusedByItsPlaceAndCause_data() {
        QTest::addColumn<QString>("log");
        QTest::addColumn<QString>("words");
        QTest::newRow("no verb") << "type,who\nhit,a" << "The keys are “type” and “who”";
        QTest::newRow("day or month") << "verb,time\na,01/02/2026\nb,01/03/2026"
                                      << "line 2: “time” is “01/02/2026”, and no date";
        QTest::newRow("dates and minutes")
            << "verb,time\na,2026-01-02\nb,7" << "line 3: “time” is “7”, but the times before it are dates";
        QTest::newRow("a long row") << "verb,subject\na,b\nc,d,e\nf,g" << "line 3: This row has more cells";
        QTest::newRow("an open quote") << "verb,subject\na,'b\nc,d" << "line 2: A quotation mark";
        QTest::newRow("two lists") << "{'a': [{'verb': 1}, {}], 'b': [{}, {}]}" << "the lists “a” and “b”";
        QTest::newRow("broken JSON") << "[{'verb': 'a'},\n{'verb' 'b'}]" << "line 2";
        QTest::newRow("broken XML") << "<l>\n<e verb='a'>\n</l>" << "line 3: This is not XML";
        QTest::newRow("a later cause") << "page,verb,time,causes\n1,a,5,\n2,b,1,1"
                                       << "line 3: “causes” must be earlier";
    }

    void whatIsUnclearIsRefusedByItsPlaceAndCause() {
        QFETCH(QString, log);
        QFETCH(QString, words);
        QVERIFY2(refusal(log).contains(words), qUtf8Printable(refusal(log)));
    }

    void aMappedKeyMustBeThere() {
        QVERIFY(refusal("verb,who\nhit,a", {{"subject", "whom"}}).startsWith("No event has the key “whom”"));
    }

    void aWorldIsNoLog() {
        QVERIFY(!looks_like_log(bytesOf("{'actors': [{'id': 'a'}, {'id': 'b'}], 'backstory': [{'verb': 'x'}]}")));
        QVERIFY(!looks_like_log("Some notes.\n"));
    }
};

const Suite suite("log_test", Suite::of<LogTest>);

} // namespace log_test

#include "log_test.moc"
