#include "core/world/value.h"

#include <atomic>

namespace dramaturg {

struct Value::Shared {
    std::string text;
    std::vector<Value> list;
    std::unique_ptr<const std::string> shown = nullptr;
    std::atomic<std::size_t> references = 1;
};

Value::Shared* Value::shared(std::uint64_t bits) { return std::bit_cast<Shared*>(static_cast<std::uintptr_t>(bits)); }

Value Value::owning(Kind kind, Shared* shared) {
    Value value(kind, 0);
    value.bits_ = std::bit_cast<std::uintptr_t>(shared);
    return value;
}

void Value::retain(std::uint64_t bits) { shared(bits)->references.fetch_add(1, std::memory_order_relaxed); }

void Value::release(std::uint64_t bits) {
    if (shared(bits)->references.fetch_sub(1, std::memory_order_acq_rel) == 1) {
        delete shared(bits);
    }
}

Value Value::of_text(std::string text) { return owning(Kind::text, new Shared{std::move(text), {}}); }

Value Value::of_text(std::string text, std::string shown) {
    auto other = shown == text ? nullptr : std::make_unique<const std::string>(std::move(shown));
    return owning(Kind::text, new Shared{std::move(text), {}, std::move(other)});
}

Value Value::of_list(std::vector<Value> items) { return owning(Kind::list, new Shared{{}, std::move(items)}); }

Value Value::of_instance(std::vector<Value> parts) { return owning(Kind::instance, new Shared{{}, std::move(parts)}); }

const std::string& Value::text() const { return shared(bits_)->text; }

const std::string& Value::shown_text() const { return shared(bits_)->shown ? *shared(bits_)->shown : text(); }

const std::vector<Value>& Value::list() const { return shared(bits_)->list; }

std::vector<Value>& Value::edit_list() {
    if (shared(bits_)->references.load(std::memory_order_acquire) != 1) {
        *this = of_list(list());
    }
    return shared(bits_)->list;
}

std::size_t Value::shared_bytes() const {
    std::size_t bytes = sizeof(Shared) + text().size() + (shared(bits_)->shown ? shown_text().size() : 0);
    for (const Value& item : list()) {
        bytes += sizeof(Value) + item.heap_bytes();
    }
    return bytes;
}

bool Value::shares_contents_with(const Value& other) const { return text() == other.text() && list() == other.list(); }

} // namespace dramaturg
