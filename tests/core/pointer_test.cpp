#include "core/world/file/pointers.h"
#include "tests/support/suite.h"

#include <nlohmann/json.hpp>

#include <QTest>

namespace pointer_test {

using namespace dramaturg;
using namespace dramaturg::testing;

static_assert(!std::is_convertible_v<std::string, Pointer> && !std::is_convertible_v<const char*, Pointer>);
static_assert(!std::is_convertible_v<Pointer, std::string>);

class PointerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anyKeyIsWrittenAsTheStandardSaysAndComesBack() {
        for (const std::string key : {"plain", "", "a/b", "~", "~0", "~1", "/~/~", "~01", "née"}) {
            const Pointer pointer = Pointer("/with") / key / key;
            QCOMPARE(pointer.text(), (Json::json_pointer("/with") / key / key).to_string());
            QCOMPARE(pointer.keys(), (std::vector<std::string>{"with", key, key}));
            QCOMPARE(pointer.last(), key);
            QCOMPARE(pointer.parent(), pointer.outer(2));
            const Json document{{"with", Json::object({{key, Json::object({{key, 7}})}})}};
            QVERIFY(value_at(document, pointer) == 7);
        }
    }
    void aPlaceIsWithinAnotherByWholeKeys() {
        const Pointer verb = "/verbs/1";
        QVERIFY(verb.is_within(verb) && !verb.is_inside(verb));
        QVERIFY((verb / "text").is_inside(verb) && verb.is_inside(Pointer()));
        QVERIFY(!Pointer("/verbs/10").is_within(verb));
        QVERIFY(verb.passes("verbs") && !verb.passes("1") && !verb.passes("verb"));
    }
    void theWholeDocumentHasNoKeys() {
        const Pointer whole;
        QVERIFY(whole.keys().empty() && whole.last().empty() && whole.parent().empty() && whole.outer(2).empty());
    }
    void placesInAListGoByNumber() {
        QVERIFY(comes_before("/a/9", "/a/10") && comes_before("/a", "/a/9") && !comes_before("/a", "/a"));
        QCOMPARE(Pointer("/a/10").place(), 10U);
    }
};

const Suite suite("pointer_test", Suite::of<PointerTest>);

} // namespace pointer_test

#include "pointer_test.moc"
