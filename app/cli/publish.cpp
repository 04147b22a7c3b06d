#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "app/files/webPages.h"
#include "core/formats/web_page/web_page.h"

#include <fmt/core.h>

#include <QCoreApplication>
#include <QFileInfo>

namespace dramaturg::cli {

Status publish(const Call& call) {
    const OrStatus<OpenWorld> open = openWorld(call.file).and_then(std::bind_front(translated, call));
    if (statusOf(open) != Status::success) {
        return statusOf(open);
    }
    // Qt knows where the program is only once it has one of these.
    int count = 1;
    std::string name = "dramaturg-cli";
    char* arguments = name.data();
    const QCoreApplication application(count, &arguments);
    const tl::expected<std::string, QString> player = loadWebPlayer();
    if (!player) {
        complain(call.output, player.error().toStdString());
        return Status::badCall;
    }
    const auto page = write_web_page(open->compiled.world,
                                     {*player, QFileInfo(QString::fromStdString(call.file)).baseName().toStdString(),
                                      call.flags.contains("--seed") ? std::optional(call.seed) : std::nullopt});
    if (!page) {
        report(open->place, {page.error()});
        return Status::no;
    }
    const Status status = writeOrComplain(call, call.output, {*page});
    if (status == Status::success) {
        constexpr std::size_t kilobyte = 1000;
        printReceipt(call, call.json ? fmt::format(R"({{"bytes": {}}})", page->size())
                                     : fmt::format("The page is {} kB.", page->size() / kilobyte));
    }
    return status;
}

} // namespace dramaturg::cli
