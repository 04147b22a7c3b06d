#include "core/world/file/world_writer.h"

#include "core/world/file/definition.h"

#include <nlohmann/json.hpp>

namespace dramaturg {
namespace {

bool goes_without_saying(const Json& value, const Field& field) {
    const bool has_default = !field.fallback.empty() || field.holds == Holds::reference;
    return has_default && field.fallback != Field::required && !field.always_written && value == fallback_of(field);
}

class Writer {
public:
    std::string text;

    void object(const Json& value, const Shape& shape) {
        text += '{';
        ++depth_;
        for (const Field& field : shape.fields) {
            if (const auto found = value.find(field.key); found != value.end() && !goes_without_saying(*found, field)) {
                start_entry(field.key);
                field.holds == Holds::object && found->is_object() ? object(*found, *field.shape)
                                                                   : plain(*found, field.shape);
            }
        }
        for (const auto& item : value.items()) {
            if (shape.find(item.key()) == nullptr) {
                start_entry(item.key());
                plain(item.value(), nullptr);
            }
        }
        close('}');
    }

private:
    /// `inner` is the shape of the objects directly inside.
    void plain(const Json& value, const Shape* inner) {
        if (!value.is_structured()) {
            text += value.dump(-1, ' ', false, Json::error_handler_t::replace);
            return;
        }
        text += value.is_array() ? '[' : '{';
        ++depth_;
        for (const auto& item : value.items()) {
            start_entry(value.is_array() ? std::nullopt : std::optional<std::string_view>(item.key()));
            inner != nullptr&& item.value().is_object() ? object(item.value(), *inner) : plain(item.value(), nullptr);
        }
        close(value.is_array() ? ']' : '}');
    }

    [[nodiscard]] bool has_just_opened() const { return text.ends_with('{') || text.ends_with('['); }

    void start_entry(std::optional<std::string_view> key) {
        text.append(has_just_opened() ? "\n" : ",\n").append(depth_ * 2, ' ');
        if (key) {
            plain(*key, nullptr);
            text += ": ";
        }
    }

    void close(char bracket) {
        --depth_;
        if (!has_just_opened()) {
            text.append("\n").append(depth_ * 2, ' ');
        }
        text += bracket;
    }

    std::size_t depth_ = 0;
};

} // namespace

std::string write_world(const Json& document) { return write_definition(document, world_shape()) + '\n'; }

std::string write_definition(const Json& definition, const Shape& shape) {
    Writer writer;
    writer.object(definition, shape);
    return std::move(writer.text);
}

} // namespace dramaturg
