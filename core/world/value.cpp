#include "core/world/value.h"

namespace dramaturg {

Value Value::of_text(std::string text) {
    Value value(Kind::text, 0);
    value.shared_ = std::make_shared<const std::string>(std::move(text));
    return value;
}

Value Value::of_list(std::vector<Value> items) {
    Value value(Kind::list, 0);
    value.shared_ = std::make_shared<const std::vector<Value>>(std::move(items));
    return value;
}

std::size_t Value::shared_bytes() const {
    if (kind_ == Kind::text) {
        return sizeof(std::string) + text().size();
    }
    std::size_t bytes = sizeof(std::vector<Value>);
    for (const Value& item : list()) {
        bytes += sizeof(Value) + item.heap_bytes();
    }
    return bytes;
}

bool Value::shares_contents_with(const Value& other) const {
    return kind_ == Kind::text ? text() == other.text() : list() == other.list();
}

} // namespace dramaturg
