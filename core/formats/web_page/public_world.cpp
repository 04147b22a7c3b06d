#include "core/formats/web_page/public_world.h"

#include "core/syntax/lexer.h"
#include "core/world/file/definition.h"
#include "core/world/file/pointers.h"

#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

std::string without_comments(std::string_view script) {
    std::string bare;
    std::size_t done = 0;
    for (Lexer lexer(script); done < script.size();) {
        const Token token = lexer.next();
        const bool is_last = token.kind == Token::Kind::end;
        bool is_comment = false;
        for (const char between : script.substr(done, (is_last ? script.size() : token.span.start) - done)) {
            is_comment = between == '#' || (is_comment && between != '\n');
            bare.append(is_comment ? 0 : 1, between);
        }
        bare += is_last ? "" : script.substr(token.span.start, token.span.end - token.span.start);
        done = is_last ? script.size() : token.span.end;
    }
    return bare;
}

void drop_comments(Json& script) {
    if (const std::optional<Source> source = script_in(script, "")) {
        if (std::string bare = without_comments(source->text); bare != source->text) {
            script = std::move(bare);
        }
    }
}

void drop_private(Json& object, const Shape& shape);

void drop_private_within(Json& value, const Field& field) {
    if (field.holds == Holds::script || (field.holds == Holds::scripts && !value.is_array())) {
        drop_comments(value);
    } else if (field.holds == Holds::object) {
        drop_private(value, *field.shape);
    } else if (value.is_structured() && (field.shape != nullptr || field.holds == Holds::scripts)) {
        for (Json& item : value) {
            if (item.is_object() && field.shape != nullptr) {
                drop_private(item, *field.shape);
            } else if (field.holds != Holds::wordings) {
                drop_comments(item);
            }
        }
    }
}

void drop_private(Json& object, const Shape& shape) {
    for (auto entry = object.begin(); object.is_object() && entry != object.end();) {
        if (const Field* field = shape.find(entry.key()); field == nullptr || entry.key() == "notes") {
            entry = object.erase(entry);
        } else {
            drop_private_within(*entry++, *field);
        }
    }
}

} // namespace

Json public_world(Json document, bool keeps_goals) {
    for (const char* key :
         {"$schema", "publication", "spellings", "told_in", "storyboards", keeps_goals ? "" : "goals"}) {
        document.erase(key);
    }
    drop_private(document, world_shape());
    // Only a line that goes by its words is looked for by them.
    for_each_object(document, world_shape(), [](Json& object, const Shape& shape) {
        if (const std::string id = text_in(object, "id");
            shape.noun == "translated_line" && !id.starts_with("say/") && !id.starts_with("joined/")) {
            object.erase("source");
        }
    });
    return document;
}

} // namespace dramaturg
