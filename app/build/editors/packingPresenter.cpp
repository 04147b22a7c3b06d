#include "app/build/editors/packingPresenter.h"

#include "app/theme/naming.h"
#include "core/formats/scott_adams/authoring.h"
#include "core/formats/scott_adams/game_export.h"
#include "core/formats/scott_adams/legend.h"
#include "core/world/kinds/catalogue.h"

using namespace dramaturg;

void PackingPresenter::present() {
    isAdventure_ = scott::is_adventure(json());
    const std::shared_ptr<const World>& world = review().world;
    if (!isAdventure_ || (world && packed_.lock() == world && packedAt_ == at())) {
        return;
    }
    packed_ = world;
    packedAt_ = at();
    isRefused_ = false;
    remark_ = world ? QString() : tr("It can be packed once the world has no errors.");
    lines_.setRows(world ? pack(*world) : QList<PackedRow>());
}

QList<PackedRow> PackingPresenter::pack(const World& world) {
    constexpr std::size_t mostShown = 12;
    const auto verb = std::ranges::find(world.verbs, at(), &Named::pointer);
    const tl::expected<scott::Export, std::string> exported = scott::export_game(world);
    if (!exported || verb == world.verbs.end()) {
        remark_ = exported ? QString() : qt(exported.error());
        return {};
    }
    const VerbId id{static_cast<std::uint32_t>(verb - world.verbs.begin())};
    if (const auto refused = exported->refused.find(id); refused != exported->refused.end()) {
        isRefused_ = true;
        remark_ = qt(exported->misfits[refused->second].message);
        return {};
    }
    const auto own = exported->lines.find(id);
    if (own == exported->lines.end() || own->second.empty()) {
        remark_ = scott::is_stock_verb(verb->id)
                      ? tr("An interpreter has this built in, so it needs no line.")
                      : tr("It has no line of its own. It is packed with any verb that performs it, or does it.");
        return {};
    }
    QList<PackedRow> rows;
    for (const scott::Action& line : own->second | std::views::take(mostShown)) {
        PackedRow& row = rows.emplace_back();
        std::ranges::for_each(line.numbers(), [&](int number) { row.numbers << QString::number(number); });
        std::ranges::for_each(scott::explain_numbers(exported->game, line),
                              [&](const std::string& meaning) { row.meanings << qt(meaning); });
    }
    remark_ = own->second.size() > mostShown ? tr("And %1 more lines.").arg(own->second.size() - mostShown) : QString();
    return rows;
}
