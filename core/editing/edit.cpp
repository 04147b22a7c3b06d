#include "core/editing/edit.h"

namespace dramaturg {
namespace {

using OperationKind = Operation::Kind;

Json* child_of(Json& parent, const std::string& key) {
    if (parent.is_array()) {
        const std::size_t index = as_index(key).value_or(parent.size());
        return index < parent.size() ? &parent[index] : nullptr;
    }
    return parent.contains(key) ? &parent[key] : nullptr;
}

std::optional<Operation> change_list(Json::array_t& list, const std::string& key, const Operation& operation) {
    const std::size_t index = as_index(key).value_or(list.size() + 1);
    if (index >= list.size() + (operation.kind == OperationKind::insert ? 1 : 0)) {
        return std::nullopt;
    }
    const auto at = list.begin() + static_cast<std::ptrdiff_t>(index);
    if (operation.kind == OperationKind::set) {
        return Operation{OperationKind::set, operation.pointer, std::exchange(*at, operation.value)};
    }
    if (operation.kind == OperationKind::insert) {
        list.insert(at, operation.value);
        return Operation{OperationKind::erase, operation.pointer};
    }
    const bool moves = operation.kind == OperationKind::move;
    if (operation.kind == OperationKind::rekey || (moves && operation.value >= list.size())) {
        return std::nullopt;
    }
    Json item = std::move(*at);
    list.erase(at);
    if (!moves) {
        return Operation{OperationKind::insert, operation.pointer, std::move(item)};
    }
    list.insert(list.begin() + operation.value.get<std::ptrdiff_t>(), std::move(item));
    return Operation{OperationKind::move, operation.pointer.parent() / operation.value.get<std::size_t>(), index};
}

std::optional<Operation> change_object(Json& object, const std::string& key, const Operation& operation) {
    const bool exists = object.contains(key);
    if (operation.kind == OperationKind::set) {
        return Operation{exists ? OperationKind::set : OperationKind::erase, operation.pointer,
                         std::exchange(object[key], operation.value)};
    }
    const bool rekeys = operation.kind == OperationKind::rekey && !object.contains(operation.value.get<std::string>());
    if (!exists || (!rekeys && operation.kind != OperationKind::erase)) {
        return std::nullopt;
    }
    Json value = std::move(object[key]);
    object.erase(key);
    if (!rekeys) {
        return Operation{OperationKind::set, operation.pointer, std::move(value)};
    }
    object[operation.value.get<std::string>()] = std::move(value);
    return Operation{OperationKind::rekey, operation.pointer.parent() / operation.value.get<std::string>(), key};
}

std::optional<Operation> apply_operation(Json& document, const Operation& operation) {
    const std::vector<std::string> keys = operation.pointer.keys();
    if (keys.empty()) {
        return operation.kind == OperationKind::set
                   ? std::optional(Operation{OperationKind::set, "", std::exchange(document, operation.value)})
                   : std::nullopt;
    }
    const bool inserts = operation.kind == OperationKind::insert;
    if (inserts && !as_index(keys.back())) {
        return std::nullopt;
    }
    Json* parent = &document;
    std::size_t depth = 0;
    for (; depth + 1 < keys.size(); ++depth) {
        Json* child = child_of(*parent, keys[depth]);
        const bool needs_list = inserts && depth + 2 == keys.size();
        const bool needs_object = !as_index(keys[depth + 1]);
        if (child == nullptr || !child->is_structured() || (child->is_array() ? needs_object : needs_list)) {
            break;
        }
        parent = child;
    }
    if (depth + 1 == keys.size()) {
        return parent->is_array() ? change_list(parent->get_ref<Json::array_t&>(), keys.back(), operation)
                                  : change_object(*parent, keys.back(), operation);
    }
    // A parent is missing, or is of the wrong form: it is set whole.
    if (!inserts && operation.kind != OperationKind::set) {
        return std::nullopt;
    }
    Json whole = inserts ? Json::array({operation.value}) : operation.value;
    for (std::size_t inner = keys.size() - (inserts ? 2 : 1); inner > depth; --inner) {
        whole = Json::object({{keys[inner], std::move(whole)}});
    }
    return apply_operation(document, {OperationKind::set, operation.pointer.outer(depth + 1), std::move(whole)});
}

} // namespace

std::optional<Edit> apply_edit(Json& document, const Edit& edit) {
    Edit inverse;
    for (const Operation& operation : edit) {
        std::optional<Operation> undoing = apply_operation(document, operation);
        if (!undoing) {
            std::ranges::for_each(std::views::reverse(inverse),
                                  [&](const Operation& back) { apply_operation(document, back); });
            return std::nullopt;
        }
        inverse.push_back(std::move(*undoing));
    }
    std::ranges::reverse(inverse);
    return inverse;
}

std::optional<Pointer> follow(Pointer pointer, const Edit& edit) {
    for (const Operation& operation : edit) {
        const Pointer list = operation.pointer.parent();
        if (operation.kind == OperationKind::set || !pointer.is_inside(list)) {
            continue;
        }
        const Pointer item = pointer.outer(list.depth() + 1);
        const auto changed = as_index(operation.pointer.last());
        const auto place = as_index(item.last());
        if (!changed || !place) {
            continue;
        }
        if (operation.kind == OperationKind::erase && *place == *changed) {
            return std::nullopt;
        }
        std::size_t now = *place - (operation.kind != OperationKind::insert && *place > *changed ? 1 : 0);
        if (operation.kind == OperationKind::insert) {
            now += now >= *changed ? 1 : 0;
        } else if (operation.kind == OperationKind::move) {
            const auto to = operation.value.get<std::size_t>();
            now = *place == *changed ? to : now + static_cast<std::size_t>(now >= to);
        }
        pointer = pointer.moved(item, list / now);
    }
    return pointer;
}

bool touches(const Edit& edit, const Pointer& pointer) {
    return std::ranges::any_of(edit, [&](const Operation& operation) {
        const Pointer reach = operation.kind == OperationKind::set ? operation.pointer : operation.pointer.parent();
        return pointer.is_within(reach) || operation.pointer.is_within(pointer);
    });
}

} // namespace dramaturg
