#include "core/editing/versions/same_ids.h"

#include "core/editing/renaming.h"
#include "core/world/file/definition.h"
#include "core/world/kinds/catalogue.h"
#include "core/world/kinds/kind.h"

namespace dramaturg::versions {
namespace {

constexpr std::size_t in_base = 0;
constexpr std::size_t in_ours = 1;
constexpr std::size_t in_theirs = 2;

/// One definition in the three versions. Its id is empty in any that lacks it.
struct Lineage {
    Place place;
    std::array<Pointer, 3> pointers = {};
    std::array<std::string, 3> ids = {};

    /// Whose claim to an id is heard first: what both still have, then what is new, then what one has deleted.
    [[nodiscard]] int rank() const {
        if (ids[in_base].empty()) {
            return ids[in_ours].empty() ? 3 : 2;
        }
        if (ids[in_ours].empty() || ids[in_theirs].empty()) {
            return 4;
        }
        return ids[in_ours] == ids[in_base] && ids[in_theirs] == ids[in_base] ? 0 : 1;
    }

    /// Those with the same one cannot share an id.
    [[nodiscard]] std::string scope() const {
        const Pointer list = place.key.parent();
        if (list.ends_with("/words") || (list.depth() == 1 && kind_at(list).shares_ids)) {
            return "@";
        }
        return list == "/relations" || list == "/rules" || list == "/phrases" ? "()" : list.text();
    }
};

void trace(std::map<Pointer, Lineage>& all, std::size_t version, const Json& object, const Pointer& pointer,
           const Place& place) {
    for (const Field& field : place.shape->fields) {
        if (field.holds != Holds::objects || field.shape->find("first_id") == nullptr) {
            continue;
        }
        const std::vector<Json>& list = list_in(object, field.key);
        for (std::size_t at = 0; at < list.size(); ++at) {
            const Place own = place.entry(field.key).item(first_id_of(list[at]), list[at], at);
            Lineage& lineage = all.try_emplace(own.key, Lineage{own}).first->second;
            if (lineage.ids.at(version).empty() && !text_in(list[at], "id").empty()) {
                lineage.place = own;
                lineage.pointers.at(version) = pointer / field.key / at;
                lineage.ids.at(version) = text_in(list[at], "id");
                trace(all, version, list[at], pointer / field.key / at, own);
            }
        }
    }
}

class Renamer {
public:
    Renamer(SameIds& result, const Answers& answers) : result_(result), answers_(answers) {}

    void settle(const Lineage& lineage) {
        const bool is_new = lineage.ids[in_base].empty();
        const bool is_parted = is_new && answer_to(answers_, lineage.place.key) == Side::both;
        const std::string id = claim(lineage, wanted_id(lineage));
        for (const std::size_t version : {in_base, in_ours, in_theirs}) {
            const std::string& old = lineage.ids.at(version);
            const std::string own = is_parted && version == in_theirs && !old.empty() ? claim(lineage, old) : id;
            if (!old.empty() && old != own) {
                ids_.at(version)[lineage.pointers.at(version)] = own;
            }
            if (is_new && !old.empty() && old != own &&
                (is_parted || lineage.ids[in_ours].empty() || lineage.ids[in_theirs].empty())) {
                newcomers_.at(version).push_back(lineage.pointers.at(version));
            }
        }
    }

    /// What is new is given its other id as if it had been made with that.
    void rename_in(Json& document, std::size_t version) const {
        if (!ids_.at(version).empty()) {
            apply_edit(document, rename(document, survey(document), ids_.at(version)));
        }
        for (const Pointer& pointer : newcomers_.at(version)) {
            apply_edit(document, {{Operation::Kind::erase, pointer / "first_id"}});
        }
    }

private:
    std::string wanted_id(const Lineage& lineage) {
        const auto& [base, ours, theirs] = lineage.ids;
        const auto is_renamed = [&lineage](const std::string& id) { return !id.empty() && id != lineage.ids[in_base]; };
        std::string id = is_renamed(ours) ? ours : is_renamed(theirs) ? theirs : base;
        if (!base.empty() && is_renamed(ours) && is_renamed(theirs) && ours != theirs) {
            const Place place = lineage.place.entry("id");
            result_.conflicts.push_back({place.key, place.words, base, ours, theirs});
            id = answer_to(answers_, place.key) == Side::theirs ? theirs : ours;
        }
        if (!base.empty() && id != base) {
            result_.renamed[lineage.place.key] = {lineage.place, base, id};
        }
        return id;
    }

    std::string claim(const Lineage& lineage, const std::string& wanted) {
        std::set<std::string>& taken = taken_[lineage.scope()];
        const std::string& id = *taken.insert(free_id(taken, wanted)).first;
        if (id != wanted && lineage.rank() < 4) {
            result_.displaced.push_back({lineage.place, wanted, id});
        }
        return id;
    }

    SameIds& result_;
    const Answers& answers_;
    std::map<std::string, std::set<std::string>> taken_;
    std::array<std::map<Pointer, std::string>, 3> ids_;
    std::array<std::vector<Pointer>, 3> newcomers_;
};

} // namespace

SameIds give_same_ids(const Json& base, const Json& ours, const Json& theirs, const Answers& answers) {
    SameIds result{as_saved(base), as_saved(ours), as_saved(theirs), {}, {}, {}};
    std::map<Pointer, Lineage> all;
    trace(all, in_base, result.base, {}, {});
    trace(all, in_theirs, result.theirs, {}, {});
    trace(all, in_ours, result.ours, {}, {});
    std::vector<const Lineage*> ranked;
    std::ranges::transform(std::views::values(all), std::back_inserter(ranked),
                           [](const Lineage& one) { return &one; });
    std::ranges::stable_sort(ranked, {}, &Lineage::rank);
    Renamer renamer(result, answers);
    std::ranges::for_each(ranked, [&](const Lineage* lineage) { renamer.settle(*lineage); });
    renamer.rename_in(result.base, in_base);
    renamer.rename_in(result.ours, in_ours);
    renamer.rename_in(result.theirs, in_theirs);
    return result;
}

} // namespace dramaturg::versions
