#include "app/build/editors/wordingList.h"

#include "app/theme/naming.h"
#include "core/editing/wording_list.h"

#include <QUuid>

using namespace dramaturg;

void WordingList::present() {
    QList<WordingRow> rows;
    for (const Pointer& text : list_wording_texts(json(), at())) {
        const bool isObject = text.depth() > at().depth() + 1;
        const Json& wording = value_at(json(), text.parent());
        rows << WordingRow{qt(text), isObject ? qt(text.parent()) : QString(),
                           isObject && (wording.contains("when") || wording.contains("weight")),
                           qt(line_id_at(*review().declared, text))};
    }
    rows_.setRows(rows);
}

void WordingList::add() {
    constexpr int lettersOfId = 6;
    editor().settle();
    editor().apply(
        add_wording(json(), at(), QUuid::createUuid().toString(QUuid::Id128).left(lettersOfId).toStdString()),
        tr("Add a wording"));
    navigation().go(qt(list_wording_texts(json(), at()).back()));
}

void WordingList::remove(int row) {
    editor().settle();
    editor().apply(remove_wording(json(), at(), row), tr("Remove a wording"));
}

void WordingList::open(int row) {
    editor().settle();
    editor().apply(open_wording(json(), at(), row), tr("Say when a wording is used"));
}
