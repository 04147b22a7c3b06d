#include "app/build/outline.h"

#include "app/document/labels.h"
#include "app/theme/naming.h"
#include "core/editing/changes.h"
#include "core/syntax/names.h"
#include "core/world/kinds/catalogue.h"
#include "core/world/kinds/kind.h"

using namespace dramaturg;

void WorldOutline::componentComplete() {
    Presenter::componentComplete();
    connect(&navigation(), &Navigation::moved, this, [this] {
        if (const Pointer& page = navigation().here(); page != page.outer(1)) {
            open_ << qt(page.outer(1));
        }
        refresh();
        Q_EMIT moved();
    });
}

bool WorldOutline::isChangedBy(const Edit& edit) const {
    return std::ranges::any_of(
        edit, [](const Operation& operation) { return operation.pointer == operation.pointer.outer(2); });
}

QList<OutlineRow> WorldOutline::definitionsIn(const Pointer& list) const {
    const std::vector<Json>& all = list_in(json(), list.last());
    const bool areActors = list == "/actors";
    const std::vector<std::size_t> order = areActors ? turn_order(json()) : std::vector<std::size_t>();
    const std::string protagonist = text_in(json(), "protagonist");
    QList<OutlineRow> rows;
    for (std::size_t next = 0; next < all.size(); ++next) {
        const std::size_t place = areActors ? order[next] : next;
        const Pointer pointer = list / place;
        const std::string label = label_of(all[place]);
        const bool isNamed = words_.empty() || in_small_letters(label).find(words_) != std::string::npos;
        if (isNamed || mentions_words(all[place], words_)) {
            OutlineRow row{qt(pointer),
                           label.empty() ? labelAt(json(), pointer) : qt(label),
                           isNamed ? QString() : tr("in its text"),
                           {},
                           {},
                           false,
                           false,
                           severityAt(pointer)};
            if (areActors) {
                row.actor = makeBadge(label, static_cast<unsigned>(colour_of(all[place], place)));
                row.note = text_in(all[place], "id") == protagonist ? tr("protagonist") : row.note;
            }
            rows << row;
        }
    }
    if (!words_.empty()) {
        std::ranges::stable_partition(rows, [](const OutlineRow& row) { return row.note != tr("in its text"); });
    }
    return rows;
}

void WorldOutline::present() {
    QList<OutlineRow> rows;
    if (words_.empty() || mentions_words(value_at(json(), "/opening"), words_)) {
        rows << OutlineRow{"",    tr("World and opening"), {}, qt(kind_at("").glyph), {}, false,
                           false, severityAt("/opening")};
    }
    if (words_.empty()) {
        rows << OutlineRow{qt(Navigation::linesPage()), tr("Lines"), {}, "card-text", {}, false, false, 0};
    }
    for (const DefinitionKind& kind : definition_kinds()) {
        const Pointer list = Pointer() / kind.key;
        const bool isOpen = !words_.empty() || open_.contains(qt(list));
        const QList<OutlineRow> inside = isOpen ? definitionsIn(list) : QList<OutlineRow>();
        const bool isOffered = showsAll_ || kind.is_basic || navigation().here() == list;
        if (const auto count = isOpen ? inside.size() : std::ssize(list_in(json(), kind.key));
            count > 0 || (words_.empty() && isOffered)) {
            rows << OutlineRow{qt(list), qt(kind.plural), QString::number(count),       qt(kind.glyph), {},
                               true,     isOpen,          isOpen ? 0 : severityAt(list)}
                 << inside;
        }
    }
    const auto current = std::ranges::find(rows, navigation().page(), &OutlineRow::pointer);
    currentRow_ = current == rows.end() ? -1 : static_cast<int>(current - rows.begin());
    rows_.setRows(rows);
}

void WorldOutline::search(const QString& words) {
    words_ = in_small_letters(words.trimmed().toStdString());
    refresh();
}

void WorldOutline::setOpen(const QString& list, bool open) {
    open ? void(open_ << list) : void(open_.remove(list));
    refresh();
}

void WorldOutline::step(int by) {
    for (int row = currentRow_ + by; row >= 0 && row < rows_.count(); row += by) {
        if (const auto next = rows_.at<OutlineRow>(row); words_.empty() || !next.isList) {
            navigation().go(next.pointer);
            return;
        }
    }
}
