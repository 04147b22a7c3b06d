#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTemporaryDir>
#include <QTest>
#include <nlohmann/json.hpp>

namespace merge_worlds_test {

using namespace dramaturg::testing;

class MergeWorldsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMergeIsLeftInOurs() {
        QCOMPARE(merge(R"({"title": "Mine", "verbs": [{"id": "hum"}]})", R"({"verbs": [{"id": "hum", "duration": 2}]})")
                     .status,
                 0);
        QCOMPARE(
            cli({"diff", path("base"), path("ours")}).out,
            "Changed: title\n  - (nothing)\n  + Mine\nChanged: verb “hum” › duration\n  - 1 (the default)\n  + 2\n");
        QCOMPARE(cli({"diff", path("ours"), path("ours")}).status, 0);
    }

    void aConflictBecomesSomethingToDo() {
        QCOMPARE(merge(R"({"verbs": [{"id": "hum", "duration": 3}]})", R"({"verbs": [{"id": "hum", "duration": 2}]})")
                     .status,
                 1);
        const Outcome checked = cli({"check", path("ours")});
        QVERIFY2(checked.status == 0 && (checked.out + checked.err).contains("the merge of verb “hum” › duration"),
                 qPrintable(checked.out + checked.err));
        QVERIFY(contents(path("ours")).contains(R"(theirs has:\n    2)"));
    }

    void aUseOfWhatTheOtherDeletedIsReported() {
        const Outcome outcome = merge("{}", R"j({"opening": "queue @hum(subject = @ann)", "verbs": [{"id": "hum"}]})j");
        QVERIFY2(outcome.status == 1 && outcome.err.contains("/opening"), qPrintable(outcome.err));
    }

    void aFileThatCannotBeReadLeavesOursAlone() {
        merge("{}", "{}");
        const QByteArray ours = contents(path("ours"));
        writeFile(path("theirs"), "{");
        QCOMPARE(cli({"merge-worlds", path("base"), path("ours"), path("theirs")}).status, 2);
        QCOMPARE(contents(path("ours")), ours);
    }

private:
    [[nodiscard]] QString path(const char* name) const { return folder_.filePath(name); }

    Outcome merge(std::string_view ours, std::string_view theirs) {
        for (const auto& [name, json] :
             {std::pair<const char*, std::string_view>("base", R"({"verbs": [{"id": "hum"}]})"),
              {"ours", ours},
              {"theirs", theirs}}) {
            writeFile(path(name), QByteArray::fromStdString(document(json)->dump()));
        }
        return cli({"merge-worlds", path("base"), path("ours"), path("theirs")});
    }

    QTemporaryDir folder_;
};

const Suite suite("merge_worlds_test", Suite::of<MergeWorldsTest>);

} // namespace merge_worlds_test

#include "merge_worlds_test.moc"
