#include "core/world/type.h"

namespace dramaturg {

bool may_be(Type given, Type wanted) {
    if (given.list != wanted.list) {
        return false;
    }
    given = given.item();
    wanted = wanted.item();
    if (given.is(Sort::any) || wanted.is(Sort::any)) {
        return true;
    }
    if (given.is(Sort::none)) {
        return wanted.is_reference();
    }
    if (given.is_thing() && wanted.is_thing()) {
        return given.sort == wanted.sort || given.is(Sort::thing) || wanted.is(Sort::thing);
    }
    return given.sort == wanted.sort && (given.words == wanted.words || !given.words || !wanted.words);
}

std::optional<Type> common_type(Type a, Type b) {
    if (a.list != b.list) {
        return std::nullopt;
    }
    if (a.sort == Sort::none || b.sort == Sort::any) {
        return b;
    }
    if (b.sort == Sort::none || a.sort == Sort::any) {
        return a;
    }
    if (a.sort == b.sort) {
        return Type{.sort = a.sort, .list = a.list, .words = a.words == b.words ? a.words : WordListId()};
    }
    if (a.item().is_thing() && b.item().is_thing()) {
        return Type{.sort = Sort::thing, .list = a.list};
    }
    return std::nullopt;
}

} // namespace dramaturg
