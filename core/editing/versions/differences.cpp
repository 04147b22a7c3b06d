#include "core/editing/versions/differences.h"

#include "core/editing/versions/same_ids.h"
#include "core/world/file/definition.h"

#include <set>

namespace dramaturg::versions {
namespace {

using Kind = Alteration::Kind;

void compare(std::vector<Alteration>& found, const Json& before, const Json& after, const Place& place);

void compare_lists(std::vector<Alteration>& found, const Items& before, const Items& after, const Place& place) {
    for (std::size_t at = 0; at < before.keys.size(); ++at) {
        if (const std::string& key = before.keys[at]; after[key].is_null()) {
            const Place own = place.item(key, before[key], at);
            found.push_back({Kind::removed, own.words, in_words(before[key], own), ""});
        }
    }
    for (std::size_t at = 0; at < after.keys.size(); ++at) {
        const std::string& key = after.keys[at];
        if (const Place own = place.item(key, after[key], at); before[key].is_null()) {
            found.push_back({Kind::added, own.words, "", in_words(after[key], own)});
        } else {
            compare(found, before[key], after[key], own);
        }
    }
    if (before.shared_with(after, after) != after.shared_with(before, before)) {
        found.push_back({Kind::reordered, place.words, "", ""});
    }
}

void compare(std::vector<Alteration>& found, const Json& before, const Json& after, const Place& place) {
    if (before == after) {
        return;
    }
    if (place.is_list()) {
        const Items earlier = items_of(before, place);
        compare_lists(found, earlier, items_of(after, place, earlier), place);
    } else if ((before.is_object() || before.is_null()) && (after.is_object() || after.is_null())) {
        std::set<std::string> keys;
        for (const Json* version : {&before, &after}) {
            std::ranges::for_each(entries_in(*version, {}),
                                  [&](const Definition::Entry& one) { keys.insert(one.key.text); });
        }
        for (const std::string& key : keys) {
            compare(found, value_at(before, Pointer() / key), value_at(after, Pointer() / key), place.entry(key));
        }
    } else if (std::string was = in_words(before, place), now = in_words(after, place);
               was != now || before.type() == after.type()) {
        found.push_back({Kind::changed, place.words, std::move(was), std::move(now)});
    }
}

} // namespace

std::string_view name_of(Kind kind) {
    return std::array{"renamed", "added", "removed", "changed", "reordered"}.at(static_cast<std::size_t>(kind));
}

std::vector<Alteration> compare_worlds(const Json& before, const Json& after) {
    SameIds same = give_same_ids(before, after, after);
    if (!same.base.contains("identity")) {
        same.ours.erase("identity");
    }
    std::vector<Alteration> found;
    std::ranges::transform(
        std::views::values(same.renamed), std::back_inserter(found),
        [](const SameIds::Renaming& one) { return Alteration{Kind::renamed, one.place.words, one.before, one.after}; });
    compare(found, same.base, same.ours, {});
    return found;
}

} // namespace dramaturg::versions
