#include "core/editing/versions/merging.h"

#include "core/editing/versions/same_ids.h"
#include "core/syntax/names.h"
#include "core/world/file/definition.h"
#include "core/world/file/world_file.h"
#include "core/world/kinds/catalogue.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <list>

namespace dramaturg::versions {
namespace {

/// Adds the keys that an order lacks, each after the one that it follows in its own list, and after anything that is
/// new there.
void weave_in(std::list<std::string>& order, const Items& side) {
    std::map<std::string, std::list<std::string>::iterator> places;
    for (auto key = order.begin(); key != order.end(); ++key) {
        places[*key] = key;
    }
    auto next = order.begin();
    for (const std::string& key : side.keys) {
        if (const auto known = places.find(key); known != places.end()) {
            next = std::next(known->second);
        } else {
            next =
                std::find_if(next, order.end(), [&](const std::string& other) { return side.values.contains(other); });
            order.insert(next, key);
        }
    }
}

std::string order_in_words(const std::vector<std::string>& keys, const Items& items, const Place& place) {
    std::vector<std::string> lines;
    for (const std::string& key : keys) {
        const std::string own = items[key].contains("id") && !place.holds_wordings()
                                    ? label_of(items[key])
                                    : in_words(items[key], place.item(key, items[key], 0));
        lines.push_back(own.substr(0, own.find('\n')));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

/// Null stands for what is not there.
class Merger {
public:
    Merger(const SameIds& same, const Answers& answers) : conflicts(same.conflicts), same_(same), answers_(answers) {}

    std::vector<Conflict> conflicts;

    Json merge(const Json& base, const Json& ours, const Json& theirs, const Place& place) {
        // A list may hold something that one side has only renamed, and the other deleted.
        if (ours == theirs || ((ours == base || theirs == base) && !holds_renamed(place))) {
            return ours == base ? theirs : ours;
        }
        if (place.is_list() && (!place.holds_wordings() || !base.is_null())) {
            return merge_lists(base, ours, theirs, place);
        }
        const auto has_entries = [](const Json& value) { return value.is_object() || value.is_null(); };
        if (has_entries(base) && has_entries(ours) && has_entries(theirs)) {
            return merge_entries(base, ours, theirs, place);
        }
        return ask(base, ours, theirs, place);
    }

private:
    [[nodiscard]] bool holds_renamed(const Place& place) const {
        const auto inner = same_.renamed.lower_bound(place.key / "");
        return inner != same_.renamed.end() && inner->first.is_inside(place.key);
    }

    Json ask(const Json& base, const Json& ours, const Json& theirs, const Place& place) {
        const bool is_item = place.field == nullptr && !base.is_null();
        const auto shown = [&](const Json& value) {
            return is_item && value.is_null() ? "(deleted)" : in_words(value, place);
        };
        conflicts.push_back({place.key, place.words, base.is_null() ? "" : shown(base), shown(ours), shown(theirs),
                             base.is_null() && place.shape != nullptr && place.shape->find("first_id") != nullptr});
        return answer_to(answers_, place.key) == Side::theirs ? theirs : ours;
    }

    Json merge_entries(const Json& base, const Json& ours, const Json& theirs, const Place& place) {
        std::set<std::string> keys;
        for (const Json* side : {&ours, &theirs}) {
            std::ranges::for_each(entries_in(*side, {}),
                                  [&](const Definition::Entry& one) { keys.insert(one.key.text); });
        }
        Json merged;
        for (const std::string& key : keys) {
            const auto in = [&](const Json& object) -> const Json& { return value_at(object, Pointer() / key); };
            const auto holds_null = [&](const Json& object) { return object.contains(key) && in(object).is_null(); };
            // A null that is written out means none, which may not be the default.
            if (Json value = merge(in(base), in(ours), in(theirs), place.entry(key));
                !value.is_null() || (holds_null(ours) == holds_null(base) ? holds_null(theirs) : holds_null(ours))) {
                merged[key] = std::move(value);
            }
        }
        return merged;
    }

    Json merge_item(const Json& base, const Json& ours, const Json& theirs, const Place& place) {
        const bool is_deleted = !base.is_null() && ours.is_null() != theirs.is_null();
        if (is_deleted && (same_.renamed.contains(place.key) || (ours != base && theirs != base))) {
            return ask(base, ours, theirs, place);
        }
        if (ours == theirs || is_deleted || (base.is_null() && ours.is_null() != theirs.is_null())) {
            return ours == base ? theirs : ours;
        }
        if (base.is_null()) {
            return ask(base, ours, theirs, place);
        }
        const Json merged = merge(base, ours, theirs, place);
        return merged.is_null() ? Json::object() : merged;
    }

    std::list<std::string> merge_orders(const Items& base, const Items& ours, const Items& theirs, const Place& place) {
        const auto was = base.shared_with(ours, theirs);
        const auto own = ours.shared_with(base, theirs);
        const auto other = theirs.shared_with(base, ours);
        bool takes_theirs = own == was && other != was;
        if (own != was && other != was && own != other) {
            const Pointer key = place.key / "=order";
            conflicts.push_back({key, "the order of " + place.words, order_in_words(was, base, place),
                                 order_in_words(own, ours, place), order_in_words(other, theirs, place)});
            takes_theirs = answer_to(answers_, key) == Side::theirs;
        }
        const Items& leading = takes_theirs ? theirs : ours;
        std::list order(leading.keys.begin(), leading.keys.end());
        weave_in(order, takes_theirs ? ours : theirs);
        return order;
    }

    /// Two wordings that were added under one id are both wanted.
    static void part_wordings(const Items& base, const Items& ours, Items& theirs) {
        std::set<std::string> taken(theirs.keys.begin(), theirs.keys.end());
        taken.insert(base.keys.begin(), base.keys.end());
        taken.insert(ours.keys.begin(), ours.keys.end());
        for (std::string& key : theirs.keys) {
            if (base[key].is_null() && !ours[key].is_null() && ours[key] != theirs[key]) {
                auto wording = theirs.values.extract(key);
                key = wording.key() = *taken.insert(free_id(taken, key)).first;
                wording.mapped()["id"] = key;
                theirs.values.insert(std::move(wording));
            }
        }
    }

    Json merge_lists(const Json& base_list, const Json& our_list, const Json& their_list, const Place& place) {
        const Items base = items_of(base_list, place);
        const Items ours = items_of(our_list, place, base);
        Items theirs = items_of(their_list, place, base);
        if (place.holds_wordings()) {
            part_wordings(base, ours, theirs);
        }
        std::vector<Json> merged;
        for (const std::string& key : merge_orders(base, ours, theirs, place)) {
            const Place own = place.item(key, ours[key].is_null() ? theirs[key] : ours[key], merged.size());
            if (Json item = merge_item(base[key], ours[key], theirs[key], own); !item.is_null()) {
                merged.push_back(std::move(item));
            }
        }
        return list_of_items(std::move(merged), place);
    }

    const SameIds& same_;
    const Answers& answers_;
};

} // namespace

Merged merge_worlds(const Json& base, const Json& ours, const Json& theirs, const Answers& answers) {
    SameIds same = give_same_ids(base, ours, theirs, answers);
    // Each gains one when it is first saved.
    if (!same.base.contains("identity") && same.ours.contains("identity")) {
        same.theirs.erase("identity");
    }
    Merger merger(same, answers);
    Merged merged{merger.merge(same.base, same.ours, same.theirs, {}), std::move(merger.conflicts), {}};
    for (const SameIds::Renaming& one : same.displaced) {
        merged.remarks.push_back(fmt::format("Two things were called “{}”, so one {} is now “{}”.", one.before,
                                             to_words(one.place.shape->noun), one.after));
    }
    return merged;
}

void note_conflicts(Json& world, std::span<const Conflict> conflicts) {
    for (const Conflict& conflict : conflicts) {
        const std::vector<std::string> keys = conflict.key.keys();
        Json* owner = &world;
        if (keys.size() >= 2 && !list_in(world, keys[0]).empty()) {
            auto& list = world[keys[0]].get_ref<Json::array_t&>();
            const auto found = std::ranges::find(list, keys[1], first_id_of);
            owner = found != list.end() && found->is_object() ? &*found : owner;
        }
        const std::string notes = text_in(*owner, "notes");
        (*owner)["notes"] = fmt::format("{}{} settle the merge of {}. This is ours, and theirs has:\n    {}",
                                        notes.empty() ? "" : notes + "\n", to_do_mark, conflict.place,
                                        absl::StrReplaceAll(conflict.theirs, {{"\n", "\n    "}}));
    }
}

Edit edit_towards(const Json& from, const Json& to) {
    Edit edit;
    for (const auto& entry : from.items()) {
        if (!to.contains(entry.key()) && entry.key() != "identity") {
            edit.push_back({Operation::Kind::erase, Pointer() / entry.key()});
        }
    }
    for (const auto& entry : to.items()) {
        if (const Pointer pointer = Pointer() / entry.key();
            pointer != "/identity" && value_at(from, pointer) != entry.value()) {
            edit.push_back({Operation::Kind::set, pointer, entry.value()});
        }
    }
    return edit;
}

} // namespace dramaturg::versions
