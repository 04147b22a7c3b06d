#include "app/files/importing.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QFile>
#include <QTest>
#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace bytecode_test {

using namespace dramaturg;
using namespace dramaturg::testing;

namespace {

void clearBytecode(Node& node) {
    node.bytecode = 0;
    std::ranges::for_each(node.operands, clearBytecode);
}

std::shared_ptr<const World> withTreesOnly(const World& world) {
    auto copy = std::make_shared<World>(world);
    for (const ScriptId id : copy->scripts.ids()) {
        clearBytecode(copy->scripts[id].root);
    }
    return copy;
}

/// The events, what was said, what failed and every fact at the end.
QStringList outcome(const std::shared_ptr<const World>& world, std::uint64_t seed, Minute minutes) {
    Story story(world, seed, {}, {.played = static_cast<bool>(world->protagonist), .at_random = true});
    while (!story.is_over() && story.minutes() < minutes) {
        story.play_minute();
    }
    QStringList lines = jsonLines(story) + said(story) + failures(story);
    for (const TraitId trait : ids_between<Trait>(field::count, world->traits.size())) {
        for (const ThingId thing : world->traits[trait].things.ids()) {
            lines << QString::fromStdString(world->show(story.state().facts.get(trait, thing)));
        }
    }
    QStringList relations;
    for (const auto& [pairing, value] : story.state().facts.written_relations()) {
        relations << QString::fromStdString(fmt::format("{} {} {} {}", pairing.relation.index, pairing.from.index,
                                                        pairing.to.index, world->show(value)));
    }
    relations.sort();
    return lines + relations;
}

/// In a rule, N stands for a number, F for a flag, A for an actor, E for an event and Q for a new name. The first
/// `leaves` rules of each need no more than a name.
struct Grammar {
    std::size_t leaves;
    std::vector<std::string> rules;
};

std::string grow(std::string_view rule, int depth, int& names) {
    static const std::map<char, Grammar> grammars{
        {'N',
         {7,
          {"0",
           "1",
           "0.25",
           "-0.5",
           "now",
           "subject.gold",
           "object.mood",
           "A.gold",
           "A.mood",
           "trust(A, A)",
           "belief(A, A, @mood)",
           "confidence(A, A, @mood)",
           "E.minute",
           "(N + N)",
           "(N - N)",
           "(N * N)",
           "(N / N)",
           "(0 - N)",
           "min(N, N)",
           "max(N, N)",
           "abs(N)",
           "floor(N)",
           "bsum(N, N)",
           "bdiff(N, N)",
           "bproduct(N, N)",
           "squeeze(N)",
           "stretch(N)",
           "blend(N, N, N)",
           "(if F then N else N)",
           "or_else(N, N)",
           "wealth(A, N)",
           "count(history)",
           "count(events(@go))",
           "count(memories(A))",
           "count(Q in memories(A, @go) where Q.object == subject and now - Q.minute < 5)",
           "sum(Q in here by Q.gold)",
           "count(Q in actors where Q != A)",
           "sum(Q in actors where F by Q.gold * N)",
           "count(Q in recent(N) where Q.subject == A)",
           "count(Q in lineage(E) where Q.subject == A)"}}},
        {'F',
         {3,
          {"true",
           "false",
           "object.conscious",
           "(F and F)",
           "(F or F)",
           "(not F)",
           "(N < N)",
           "(N <= N)",
           "(N > N)",
           "(N >= N)",
           "(N == N)",
           "(N != N)",
           "(A == A)",
           "contains(involved, A)",
           "(A != none)",
           "(E == E)",
           "(E.verb == @go)",
           "knows(A, E)",
           "tagged(E, 'walk')",
           "any(Q in events(@go) where Q.object == A)",
           "any(Q in events(@go) where now - Q.minute < 2)",
           "any(Q in actors where Q.gold > N)"}}},
        {'A',
         {4,
          {"subject", "object", "@cy", "subject.friend", "A.friend", "E.subject", "E.object", "(if F then A else A)",
           "or_else(A, A)", "last(Q in actors where F)"}}},
        {'E', {1, {"this", "E.cause", "last(history)", "last(memories(A, @go))", "last(Q in lineage(this) where F)"}}}};
    const std::string name = fmt::format("q{}", ++names);
    std::string text;
    for (const char letter : rule) {
        if (const auto found = grammars.find(letter); found != grammars.end()) {
            const auto& [leaves, rules] = found->second;
            text +=
                grow(rules[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, depth > 0 ? rules.size() : leaves))],
                     depth - 1, names);
        } else {
            text += letter == 'Q' ? name : std::string(1, letter);
        }
    }
    return text;
}

constexpr const char* relay = R"j({"opening": "queue @go(subject = @ann, object = @bo)",
    "traits": [{"id": "gold", "type": "number"}, {"id": "mood", "type": "bounded", "default": 0.1}, {"id": "friend", "type": "actor"}],
    "relations": [{"id": "trust", "type": "bounded", "default": 0.2}],
    "actors": [{"id": "ann", "stage": "hall", "traits": {"gold": 3, "friend": "bo"}}, {"id": "bo", "stage": "hall"}, {"id": "cy", "stage": "hall", "traits": {"friend": "ann"}}],
    "rules": [{"id": "wealth", "parameters": [{"id": "who", "type": "actor"}, {"id": "rate", "type": "number"}], "value": "who.gold * rate"}],
    "verbs": [{"id": "go", "tags": ["walk"], "sockets": [{"id": "object", "type": "actor"}],
               "roles": [{"id": "r", "when": "reactor == object", "options": [{"verb": "go", "with": {"object": {}}}]}]},
              {"id": "pay", "sockets": [{"id": "amount", "type": "number"}], "effects": "let half = amount / 2; subject.gold += half; subject.mood -= half"}]})j";

} // namespace

class BytecodeTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anIndexFindsWhatGoingThroughTheListDoes_data() {
        QTest::addColumn<QString>("question");
        for (const char* list : {"events(@go)", "memories(subject, @go)", "memories(object)", "history"}) {
            for (const char* tests :
                 {"e.object == subject", "now - e.minute < 9", "e.minute >= now - 30 and @cy == e.subject",
                  "e.subject == object and e.object == subject",
                  "e.subject != subject and e.object == object and e.page mod 3 == 0"}) {
                QTest::addRow("%s: %s", list, tests) << QString("e in %1 where #%2").arg(list, tests);
            }
        }
    }

    void anIndexFindsWhatGoingThroughTheListDoes() {
        QFETCH(QString, question);
        const auto story = [&](const QString& firstTest) {
            const QString asked = QString(question).replace('#', firstTest);
            Json world = *document(relay);
            world["memory_half_life"] = 20;
            Json& verb = world["verbs"][0];
            verb["requires"] = {QString("count(%1) >= 0").arg(asked).toStdString()};
            verb["effects"] = QString("say '{count(%1)} {first(%1) == none} {or_else(last(%1).page, 0)}'; "
                                      "if now mod 7 == 0 { learn(object, claim @go(subject = @cy, object = subject)) }")
                                  .arg(asked)
                                  .toStdString();
            return outcome(played(world.dump(), 0).shared_world(), 1, 150);
        };
        const QStringList indexed = story("");
        QVERIFY(indexed.size() > 200);
        QCOMPARE(indexed, story("now >= 0 and "));
    }

    void anyScriptComesOutAsItsTreeDoes() {
        int taken = 0;
        QVERIFY(rc::check([&] {
            int names = 0;
            const auto any = [&](std::string_view rule) { return grow(rule, 3, names); };
            Json world = *document(relay);
            Json& verb = world["verbs"][0];
            verb["effects"] = {
                any("try { A.gold = N; trust(A, A) += N }"), any("try { belief(A, A, @mood) = N; A.friend = A }"),
                any("try { do @pay(subject = A, amount = N) }"), any("try { say '{N} {F} {A}' }"), any("A.mood -= N")};
            verb["roles"][0]["options"][0]["with"]["object"] = {{"from", "actors"},
                                                                {"prefer", any("N - abs(candidate.gold - N) * N")}};
            verb["roles"][0]["options"].push_back(
                {{"when", any("F")}, {"inclination", any("N")}, {"verb", "go"}, {"with", {{"object", any("A")}}}});
            const Compiled made = compile(world);
            RC_PRE(static_cast<bool>(made.world));
            taken += made.world->bytecode.steps.size() > 50 ? 1 : 0;
            RC_ASSERT(outcome(made.world, 1, 12).join('\n').toStdString() ==
                      outcome(withTreesOnly(*made.world), 1, 12).join('\n').toStdString());
        }));
        QVERIFY(taken > 90);
    }

    void wholeWorldsComeOutTheSame_data() {
        QTest::addColumn<QString>("path");
        for (const char* name : {"harbour", "mystery", "heist", "lighthouse", "city"}) {
            QTest::newRow(name) << sourcePath(QString("resources/examples/%1.world.json").arg(name));
        }
        for (const char* name : {"BoP2K", "ChitChat", "LMD-2017", "PromNight"}) {
            QTest::newRow(name) << borrowedPath(QString("storytron/%1.stw").arg(name));
        }
    }
    void wholeWorldsComeOutTheSame() {
        QFETCH(QString, path);
        if (!QFile::exists(path)) {
            QSKIP("DRAMATURG_CASES has no storyworlds.");
        }
        const auto world =
            compile(standsForWorld(path) ? *loadOrImportWorld(path).value() : Json::parse(contents(path).toStdString()))
                .world;
        const auto plain = withTreesOnly(*world);
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            QCOMPARE(outcome(world, seed, 300), outcome(plain, seed, 300));
        }
    }
};

const Suite suite("bytecode_test", Suite::of<BytecodeTest>);

} // namespace bytecode_test

#include "bytecode_test.moc"
