#include "core/engine/lasting_words.h"

#include "core/syntax/decimal.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

namespace dramaturg {
namespace {

Value named_by(const World& world, const std::string& id, Type type) {
    switch (type.sort) {
    case Sort::text: return world.language.text(id);
    case Sort::word: return Value(find_lasting(world.words, id));
    case Sort::verb: return Value(find_lasting(world.verbs, id));
    case Sort::trait:
        return Value(find_lasting(world.traits, id, [](const Trait& own) { return !own.pointer.empty(); }));
    default:
        return Value(find_lasting(world.things, id, [&](const Thing& thing) {
            return type.sort == Sort::thing ? thing.kind != Sort::world : thing.kind == type.sort;
        }));
    }
}

Decision::Word item_as_word(std::string_view item, Type type) {
    if (type.sort == Sort::flag) {
        return item == "true";
    }
    const std::optional<double> number =
        type.sort == Sort::number || type.sort == Sort::event ? take_decimal(item) : std::nullopt;
    return number ? Decision::Word(*number) : std::string(item);
}

} // namespace

Decision::Word to_lasting_word(const World& world, const Value& value) {
    switch (value.kind()) {
    case Value::Kind::none: return std::string();
    case Value::Kind::flag: return value.flag();
    case Value::Kind::number: return value.number();
    case Value::Kind::event: return static_cast<double>(value.page());
    case Value::Kind::text: return value.text();
    case Value::Kind::instance: return world.words[StatusInstance::status_of(value)].first_id();
    case Value::Kind::list:
        return absl::StrJoin(value.list(), ", ", [&](std::string* all, const Value& item) {
            *all += world.definition(item) != nullptr ? world.definition(item)->first_id() : world.show(item);
        });
    default: return world.definition(value)->first_id();
    }
}

std::optional<Value> from_lasting_word(const World& world, Page pages, const Decision::Word& word, Type type) {
    const auto* text = std::get_if<std::string>(&word);
    Value value;
    if (text != nullptr && type.list) {
        std::vector<Value> items;
        for (const absl::string_view item : absl::StrSplit(*text, ", ", absl::SkipEmpty())) {
            const Decision::Word own = item_as_word({item.data(), item.size()}, type);
            items.push_back(from_lasting_word(world, pages, own, type.item()).value_or(Value()));
        }
        value = Value::of_list(std::move(items));
    } else if (text != nullptr && text->empty() && type.is_reference()) {
        return Value();
    } else if (text != nullptr) {
        value = named_by(world, *text, type);
    } else if (const auto* number = std::get_if<double>(&word); number == nullptr) {
        value = Value::of_flag(std::get<bool>(word));
    } else if (!type.is(Sort::event)) {
        value = Value::of_number(*number);
    } else if (*number >= 1 && *number <= pages) {
        value = Value::of_event(static_cast<Page>(*number));
    }
    return world.fits(value, type) ? std::optional(std::move(value)) : std::nullopt;
}

} // namespace dramaturg
