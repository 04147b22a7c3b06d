#include "app/build/editors/slotsPresenter.h"

#include "app/theme/naming.h"
#include "core/syntax/names.h"
#include "core/world/kinds/catalogue.h"

using namespace dramaturg;

void SlotsPresenter::present() {
    const World& world = *review().declared;
    std::vector<WordId> left = world.statuses ? world.word_lists[world.statuses].words : std::vector<WordId>();
    QList<SlotRow> rows;
    for (auto first = left.begin(); first != left.end();) {
        const std::string& slot = world.words[*first].slot;
        const auto last =
            std::stable_partition(first, left.end(), [&](WordId other) { return world.words[other].slot == slot; });
        for (QString title = slot.empty() ? tr("In no slot") : qt(capitalised(slot)); first != last; ++first) {
            const Word& status = world.words[*first];
            QStringList note{qt(status.category),
                             qt(text_in(value_at(*review().document, status.pointer), "notes")).simplified()};
            note.removeAll(QString());
            rows << SlotRow{std::exchange(title, {}), colourOf(world, *first), qt(status.label()), note.join(" · "),
                            qt(status.pointer)};
        }
    }
    rows_.setRows(rows);
}

void SlotsPresenter::addBeside(const QString& status) {
    commands().addWith("/statuses", {{"slot", text_in(value_at(json(), toPointer(status)), "slot")}});
}
