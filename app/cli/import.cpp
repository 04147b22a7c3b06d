#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "app/files/importing.h"
#include "core/prose/words.h"
#include "core/world/file/world_writer.h"

#include <fmt/core.h>
#include <limits>
#include <nlohmann/json.hpp>

namespace dramaturg::cli {

namespace {

/// A second file calls for a format that comes as two, whatever the first is called.
const Importer& chooseImporter(const Call& call, const Input& input) {
    const Importer* named = importerFor(input.path());
    if (!call.problem.empty() && (named == nullptr || !named->pairing)) {
        return *std::ranges::find_if(importers(), [](const Importer& one) { return one.pairing.has_value(); });
    }
    return named != nullptr ? *named : importer_by_text(loadText(input).value_or(""));
}

OrStatus<Imported> importOrComplain(const Importer& importer, const Input& input, const QString& partner) {
    if (importer.pairing && partner.isEmpty()) {
        if (const std::string file = input.path().toStdString(); orComplain(file, loadText(input))) {
            complain(file, importer.pairing->advice);
        }
        return tl::unexpected(Status::badCall);
    }
    return importFile(importer, input, partner).map_error([](const ImportTrouble& trouble) {
        complain(trouble.path.toStdString(), trouble.why.message());
        return Status::badCall;
    });
}

void printAccount(const Call& call, const ImportAccount& account) {
    if (call.json) {
        printReceipt(call, account.json.dump());
        return;
    }
    for (const std::string& paragraph : account.paragraphs(std::numeric_limits<std::size_t>::max())) {
        printReceipt(call, paragraph);
    }
}

} // namespace

Status importWorld(const Call& call) {
    const Input input(QString::fromStdString(call.file));
    const Importer& importer = chooseImporter(call, input);
    const QString other = call.problem.empty() ? findPartner(importer, input) : QString::fromStdString(call.problem);
    if (isSameFile(other, QString::fromStdString(call.output)) && !mayLose(call, call.output, "the input itself")) {
        return Status::badCall;
    }
    OrStatus<Imported> imported = importOrComplain(importer, input, other);
    if (!imported) {
        return imported.error();
    }
    const OpenWorld open = compileAndReport(std::make_shared<const Json>(std::move(imported->world)), {call.output});
    if (const Status status = writeOrComplain(call, call.output, {write_world(*open.document)});
        status != Status::success) {
        return status;
    }
    if (const std::optional<ImportAccount>& account = imported->account) {
        printAccount(call, *account);
        return statusOf(open);
    }
    const auto count = [&](const char* list) { return open.document->value(list, Json::array()).size(); };
    printReceipt(
        call, call.json ? fmt::format(R"({{"props": {}, "verbs": {}}})", count("props"), count("verbs"))
                        : fmt::format("{} and {}.", counted(count("props"), "prop"), counted(count("verbs"), "verb")));
    return statusOf(open);
}

} // namespace dramaturg::cli
