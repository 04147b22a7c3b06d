#include "app/help/manual.h"

#include "app/files/storyFiles.h"
#include "app/help/typesetting.h"
#include "app/theme/naming.h"
#include "app/theme/theme.h"

#include <QRegularExpression>
#include <QTextDocument>

namespace {

QString manualText(const QString& file) { return qt(dramaturg::loadText(":/" + file).value_or("")); }

} // namespace

Manual::Manual() {
    QList<ManualPageRow> rows;
    for (const auto& row : QRegularExpression(R"(\n\| \[(.+?)\]\(docs/(.+?)\))").globalMatch(manualText("README.md"))) {
        rows << ManualPageRow{row.captured(2), row.captured(1)};
    }
    pages_.setRows(rows);
}

void Manual::openFor(QQuickItem* focus, const QString& topic) {
    while (focus != nullptr && focus->property("topic").toString().isEmpty()) {
        focus = focus->parentItem();
    }
    visited_ = {focus != nullptr ? focus->property("topic").toString() : topic};
    show();
}

void Manual::follow(const QString& link) {
    visited_ << (link.startsWith('#') ? file_ + link : link);
    show();
}

void Manual::back() {
    if (canGoBack()) {
        visited_.removeLast();
        show();
    }
}

void Manual::offerLinks(ChoiceMenu* menu, QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items;
    QSet<QString> seen;
    for (const auto& link :
         QRegularExpression(R"((?<!!)\[([^\]]+)\]\(([\w.#-]+)\))").globalMatch(manualText("docs/" + file_))) {
        if (const QString target = link.captured(2); !seen.contains(target)) {
            seen << target;
            items.push_back({{link.captured(1).remove('`').simplified(), {}, {}}, [=, this] { follow(target); }});
        }
    }
    menu->offer(anchor, std::move(items));
}

void Manual::show() {
    file_ = visited_.last().section('#', 0, 0);
    QTextDocument page;
    typeset(page, manualText("docs/" + file_), *Theme::of(*this));
    html_ = page.toHtml();
    position_ = std::max(findHeading(page, visited_.last().section('#', 1)), 0);
    Q_EMIT turned();
}
