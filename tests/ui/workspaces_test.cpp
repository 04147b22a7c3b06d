#include "app/theme/naming.h"
#include "core/formats/importers.h"
#include "tests/support/author.h"
#include "tests/support/suite.h"

#include <QTest>

namespace workspaces_test {

using namespace dramaturg::testing;

class WorkspacesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachIsReachedByTheRailByItsKeyAndByItsTitle() {
        const Author author;
        author.playHarbour(1);
        const QVariantList all = author.session().workspaces();
        for (int place = 0; place < all.size(); ++place) {
            auto* const workspace = all[place].value<Workspace*>();
            const auto reaches = [&](const std::function<void()>& action) {
                author.click(workspace->name() == "build" ? "run" : "build");
                action();
                return author.session().workspace() == workspace;
            };
            QVERIFY(reaches([&] { author.click(workspace->name()); }));
            QVERIFY(reaches([&] { author.press(static_cast<Qt::Key>(Qt::Key_1 + place), Qt::ControlModifier); }));
            QVERIFY(reaches([&] { author.goTo(workspace->title()); }));
            QVERIFY(QFile::exists(":/docs/" + workspace->topic().section('#', 0, 0)));
        }
    }
    void eachImporterHasItsOwnEndingsAndOpensInOne() {
        const Author author;
        author.click("startNew");
        for (const dramaturg::Importer& importer : dramaturg::importers()) {
            QVERIFY(author.sees(qt(importer.workspace)));
            for (const std::string_view ending : importer.endings) {
                QCOMPARE(dramaturg::importer_by_name(("TALE" + qt(ending).toUpper()).toStdString()), &importer);
            }
        }
    }
};

const Suite suite("workspaces_test", Suite::of<WorkspacesTest>);

} // namespace workspaces_test

#include "workspaces_test.moc"
