#include "app/window/session.h"
#include "app/window/window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <QQmlApplicationEngine>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Dramaturg");
    QApplication::setApplicationName("Dramaturg");
    QApplication::setApplicationVersion(DRAMATURG_VERSION);
    QApplication::setDesktopFileName("org.dramaturg.Dramaturg");
    QApplication::setWindowIcon(QIcon(":/icons/dramaturg.svg"));

    QCommandLineParser arguments;
    arguments.setApplicationDescription(QApplication::tr("Builds, steps and exports storyworlds."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    arguments.addPositionalArgument("FILE", QApplication::tr("A world or a scenario to open."), "[FILE]");
    arguments.process(application);

    Session session;
    QQmlApplicationEngine engine;
    if (openWindow(engine, session) == nullptr) {
        return 1;
    }
    if (const QStringList files = arguments.positionalArguments(); !files.isEmpty()) {
        session.open(files.first());
    }
    return QApplication::exec();
}
