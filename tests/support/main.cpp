#include "tests/support/suite.h"

#include <QTest>

#include <utility>

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

/// The first argument names a suite, and the rest go to Qt Test.
int main(int argc, char** argv) {
    using dramaturg::testing::Suite;
    // Qt finds the program's own file by the first argument, so that stays.
    const std::string_view name = argc > 1 ? std::exchange(argv[1], argv[0]) : "";
    --argc;
    ++argv;
    for (const Suite* suite = Suite::newest; suite != nullptr; suite = suite->next) {
        if (name == suite->name) {
            const Application application(argc, argv);
            Application::setAttribute(Qt::AA_Use96Dpi);
            return QTest::qExec(suite->make().get(), argc, argv);
        }
    }
    qCritical("Name the suite to run, as its file is named: travel_test for travel_test.cpp.");
    return 2;
}
