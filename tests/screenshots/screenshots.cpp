#include "tests/support/scenes.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QCommandLineParser arguments;
    arguments.setApplicationDescription("Makes the manual's pictures.");
    arguments.addHelpOption();
    arguments.addPositionalArgument("folder", "Where to put them.");
    arguments.addOptions({{"dark", "Use the dark theme."},
                          {"small", "Use a window of 1280x720."},
                          {"only", "Make only this picture. It may be given several times.", "name"}});
    arguments.process(application);
    const QDir folder(arguments.positionalArguments().value(0, "."));
    for (const ManualScene& scene : manualScenes()) {
        if (arguments.isSet("only") && !arguments.values("only").contains(scene.name)) {
            continue;
        }
        const Author author;
        author.session().preferences().setAppearance(arguments.isSet("dark") ? 2 : 1);
        if (arguments.isSet("small")) {
            author.window().resize(1280, 720);
        }
        scene.reach(author);
        const QString path = folder.filePath(scene.name + QString(".png"));
        if (!author.window().grabWindow().save(path)) {
            qCritical("%s cannot be written.", qPrintable(path));
            return 1;
        }
    }
}
