#include "app/files/webPages.h"
#include "tests/support/author.h"
#include "tests/support/cli.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDesktopServices>
#include <QTest>

namespace publishing_test {

using namespace dramaturg::testing;

class PublishingTest : public QObject {
    Q_OBJECT

public Q_SLOTS:
    void browse(const QUrl& address) { browsed_ = address.toLocalFile(); }

private Q_SLOTS:
    void theDialogWritesThePageAndOpensIt() {
        const Author author;
        author.openWorld(R"({"title": "A tale", "verbs": [{"id": "hum", "urge": 1}]})");
        QImage cover(1600, 800, QImage::Format_RGB32);
        cover.fill(Qt::darkGreen);
        cover.save(author.path("cover.png"));
        author.goTo("Publish");
        author.fillIn("/publication/author", "Ann Other");
        author.fillIn("/publication/seed", "7");
        author.pick("/publication/theme", "typewriter");
        author.click("/publication/hindsight");
        author.click("choosePortrait");
        author.answerFileDialog(author.path("cover.png"));
        QVERIFY(author.sees("portrait"));
        QCOMPARE(author.wrote("/publication/hindsight"), "false");

        QDesktopServices::setUrlHandler("file", this, "browse");
        author.click("openInBrowser");
        QDesktopServices::unsetUrlHandler("file");
        if (!dramaturg::loadWebPlayer()) {
            QVERIFY(author.reads("message").contains("built without its web player"));
            return;
        }
        author.click("publishPage");
        author.answerFileDialog(author.path("tale"));
        QCOMPARE(author.reads("toast"), "Exported tale.html");
        const QByteArray page = contents(author.path("tale.html"));
        QVERIFY(page.contains(R"(data-theme="typewriter")") && page.contains(R"("seed":7)") &&
                page.contains("Ann Other"));
        QVERIFY(contents(browsed_) == page);
    }

    void aWorldWithErrorsIsRefusedWithItsList() {
        const Author author;
        author.openWorld(R"({"verbs": [{"id": "hum", "urge": "keenness"}]})");
        author.click("publish");
        QVERIFY2(author.reads("message").contains("hum › urge: "), qPrintable(author.reads("message")));
        QVERIFY(!author.sees("publishPage"));

        const Outcome refused = cli({"publish", author.path("tale.world.json"), "-o", author.path("tale.html")});
        QVERIFY(refused.status == 1 && refused.err.contains("/verbs/0/urge") &&
                !QFile::exists(author.path("tale.html")));
    }

private:
    QString browsed_;
};

const Suite suite("publishing_test", Suite::of<PublishingTest>);

} // namespace publishing_test

#include "publishing_test.moc"
