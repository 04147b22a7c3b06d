#include "core/editing/audience_words.h"

#include "core/syntax/names.h"
#include "core/syntax/parser.h"
#include "core/world/compile/audiences.h"
#include "core/world/kinds/catalogue.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

/// A list of actors in words: "the object and the told event’s subject".
std::string people_in(const Json& audience, const char* key) {
    const auto source = Definition(audience, *shape_at("/audiences"), "").script(key);
    const std::string text = source ? source->text : "[]";
    const Parsed parsed = parse_expression(text);
    if (text == "involved" || text == "here" || text == "actors") {
        return absl::StrReplaceAll(text, {{"involved", "everybody involved"},
                                          {"here", "everybody on the stage, a spy too,"},
                                          {"actors", "everybody, everywhere,"}});
    }
    if (!parsed || parsed->form != Form::list) {
        return "“" + text + "”";
    }
    std::vector<std::string> names;
    for (const Syntax& item : parsed->parts) {
        const std::string written(item.span.in(text));
        names.push_back(item.form == Form::reference
                            ? capitalised(to_words(item.word))
                            : "the " + absl::StrReplaceAll(to_words(written), {{".", " event’s "}}));
    }
    return fmt::format("{}", fmt::join(names, " and "));
}

} // namespace

const Json& find_audience(const Json& document, const std::string& id) {
    const Pointer own = find_definition(document, "audiences", id);
    const auto stock =
        std::ranges::find(stock_audiences(), id, [](const Json& audience) { return text_in(audience, "id"); });
    return stock != stock_audiences().end() ? *stock : value_at(document, own.empty() ? "/-" : own);
}

std::string describe_audience(const Json& audience) {
    std::string said;
    const auto say = [&](const std::string& who, std::string_view what) {
        said += who.empty() ? "" : capitalised(who).append(what);
    };
    say(people_in(audience, "present"), " must be there. ");
    say(people_in(audience, "absent"), " must be away. ");
    if (const std::string others = text_in(audience, "others"); others == "none" || others == "some") {
        said +=
            others == "none" ? "They must be alone; a spy does not count. " : "Somebody else must be there to see it. ";
    }
    said += audience.contains("when") ? "It has a condition of its own. " : "";
    said = said.empty() ? "It can happen in any company. " : said;
    const std::string witnesses = people_in(audience, "witnesses");
    say(witnesses.empty() ? "only the subject" : witnesses, " will know of it.");
    return said + (value_at(audience, "/hidden") == true ? " Players never read it." : "");
}

} // namespace dramaturg
