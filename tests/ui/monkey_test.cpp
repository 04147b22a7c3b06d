#include "tests/support/monkey.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTest>
#include <QThread>

namespace monkey_test {

using namespace dramaturg::testing;
using namespace std::chrono_literals;

namespace {

int setting(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

QString copyOf(const Author& author, const QString& example) {
    QString path = author.path("copy.world.json");
    // Otherwise saving would give it one, at random and for good.
    writeFile(
        path,
        contents(sourcePath("resources/examples/" + example + ".world.json")).insert(1, R"("identity": "copy",)"));
    return path;
}

struct Outcome {
    QStringList trace;
    QString document;
    std::vector<dramaturg::Branch> branches;
    /// Whether it has edited the world, chosen for the protagonist and acted while a worker was busy.
    bool isThorough = false;
};

/// `delay` is real time, lost after each action as on a busy machine.
Outcome useTheMystery(quint32 seed, std::chrono::milliseconds delay) {
    constexpr int fewestActions = 150;
    constexpr int mostActions = 2000;
    const Author author;
    Monkey monkey(author, copyOf(author, "mystery"), seed, Monkey::Pace::Lockstep);
    const auto isThorough = [&] {
        return !author.session().document().undoText().isEmpty() && monkey.interruptions() > 0 &&
               std::ranges::any_of(author.playback().branches().all(),
                                   [](const dramaturg::Branch& branch) { return !branch.direction.choices.empty(); });
    };
    for (int action = 0; action < (isThorough() ? fewestActions : mostActions); ++action) {
        monkey.act();
        QThread::msleep(delay.count());
    }
    const bool wasThorough = isThorough();
    monkey.rest();
    return {monkey.trace(), author.wrote(""), author.playback().branches().all(), wasThorough};
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!Lockstep::isPossible()) {
            QSKIP("Qt's clock cannot be stopped on this system.");
        }
    }

    void inLockstepTimersGoByTheTimeThatIsPassed() {
        const Lockstep lockstep;
        QTimer timer;
        timer.setSingleShot(true);
        timer.start(5ms);
        QThread::msleep(20);
        Lockstep::pass(2ms);
        QVERIFY(timer.isActive());
        Lockstep::pass(5ms);
        QVERIFY(!timer.isActive());
    }

    void inLockstepAJobRunsIfItStartedBeforeItWasCancelled() {
        Worker worker;
        Lockstep lockstep;
        QString delivered;
        const auto submit = [&](const QString& name) {
            worker.submit({}, [&, name](Worker::Task& /*task*/) { return [&, name] { delivered += name; }; });
        };
        submit("started, ");
        submit("queued, ");
        lockstep.work([steps = 0]() mutable { return ++steps == 1; });
        worker.cancel();
        submit("later");
        QCOMPARE(delivered, "");
        lockstep.finish();
        QCOMPARE(delivered, "started, later");
        QVERIFY(!worker.isBusy());
    }

    void aSeedRepeatsHoweverSlowTheMachine() {
        const quint32 seed = setting("DRAMATURG_MONKEY_SEED", 1);
        const Outcome first = useTheMystery(seed, 0ms);
        const Outcome second = useTheMystery(seed, 15ms);
        for (qsizetype action = 0; action < first.trace.size(); ++action) {
            QVERIFY2(second.trace.value(action) == first.trace[action],
                     qPrintable(first.trace[action] + "\nbecame\n" + second.trace.value(action)));
        }
        QCOMPARE(second.document, first.document);
        QVERIFY(second.branches == first.branches);
        QVERIFY(first.isThorough);
    }

    void randomUseBreaksNothingAndCanBeUndone_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<bool>("waits");
        for (const char* name : {"harbour", "mystery", "heist", "lighthouse", "city"}) {
            QTest::newRow(name) << name << true;
            if (qEnvironmentVariableIsSet("DRAMATURG_MONKEY_UNWAITING")) {
                QTest::addRow("%s-unwaiting", name) << name << false;
            }
        }
    }
    void randomUseBreaksNothingAndCanBeUndone() {
        QFETCH(QString, example);
        QFETCH(bool, waits);
        const Author author;
        Document& document = author.session().document();
        QString start;
        const QObject listener;
        connect(&author.session().editor(), &Editor::opened, &listener, [&] { start = author.wrote(""); });
        Monkey monkey(author, copyOf(author, example), setting("DRAMATURG_MONKEY_SEED", 1),
                      waits ? Monkey::Pace::Lockstep : Monkey::Pace::Unwaiting);
        QVERIFY2(author.session().isOpen(), qPrintable(author.reads("message")));
        for (int left = setting("DRAMATURG_MONKEY_ACTIONS", 200); left > 0; --left) {
            monkey.act();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(monkey.whereabouts()));
        }
        monkey.rest();
        while (!document.undoText().isEmpty()) {
            document.undo();
        }
        QVERIFY2(author.wrote("") == start && !QTest::currentTestFailed(), qPrintable(monkey.whereabouts()));
    }
};

const Suite suite("monkey_test", Suite::of<MonkeyTest>);

} // namespace monkey_test

#include "monkey_test.moc"
