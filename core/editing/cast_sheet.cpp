#include "core/editing/cast_sheet.h"

#include "core/editing/changes.h"
#include "core/editing/growing_edit.h"
#include "core/editing/tabbed_text.h"
#include "core/editing/typed_numbers.h"
#include "core/editing/values.h"
#include "core/formats/tables/separated_values.h"
#include "core/syntax/names.h"
#include "core/world/world.h"

#include <fmt/format.h>

#include <set>
#include <utility>

namespace dramaturg {
namespace {

using SheetRow = std::vector<std::string>;

/// Unwinds from the first cell that does not fit. It never leaves this file.
struct BadSheet {
    std::string message;
};

/// "Starting Place" gives "stage".
std::string key_of_heading(const std::string& heading) {
    static const std::map<std::string, std::string> synonyms{
        {"type", "kind"},        {"place", "stage"},    {"location", "stage"},
        {"where", "stage"},      {"room", "stage"},     {"starting_place", "stage"},
        {"pronoun", "pronouns"}, {"character", "name"}, {"description", "notes"}};
    std::string key = heading.empty() ? "" : to_id(heading);
    key.erase(key.size() > 1 && key.ends_with('_') ? key.size() - 1 : key.size());
    return synonyms.contains(key) ? synonyms.at(key) : key;
}

bool has_name_heading(const SheetRow& row) { return std::ranges::count(row, "name", key_of_heading) > 0; }

std::ptrdiff_t count_filled(const SheetRow& row) {
    return std::ranges::count_if(row, std::not_fn(&std::string::empty));
}

/// By whichever separator gives the most headings.
CellTexts read_table(std::string_view text) {
    CellTexts best;
    std::ptrdiff_t most = 0;
    for (const char separator : {'\t', ',', ';', '|'}) {
        CellTexts rows = read_separated(text, separator);
        if (const auto headings = std::ranges::find_if(rows, has_name_heading);
            headings != rows.end() && count_filled(*headings) > most) {
            most = count_filled(*headings);
            best = std::move(rows);
        }
    }
    // The fences and rules of a Markdown table are blank rows.
    const auto is_ruled = [](const std::string& cell) {
        return cell.starts_with("```") || cell.find_first_not_of("-:") == std::string::npos;
    };
    std::ranges::replace_if(best, [&](const SheetRow& row) { return std::ranges::all_of(row, is_ruled); }, SheetRow());
    return best;
}

/// "The Kitchen" gives "kitchen".
std::string id_of_name(const std::string& name) {
    const std::string id = key_of_heading("x " + name).substr(1);
    const auto articles = std::array<std::string_view, 4>{"_the_", "_an_", "_a_", "_"};
    const auto article = std::ranges::find_if(articles, [&](std::string_view one) { return id.starts_with(one); });
    return article == articles.end() ? "unnamed" : to_id(id.substr(article->size()));
}

class CastReader {
public:
    CastReader(const Json& document, CellTexts rows, Pointer list)
        : made_{document}, rows_(std::move(rows)), usual_(std::move(list)),
          first_(static_cast<std::size_t>(std::ranges::find_if(rows_, has_name_heading) - rows_.begin()) + 1) {
        std::ranges::transform(rows_[first_ - 1], std::back_inserter(keys_), key_of_heading);
    }

    CastSheet read() {
        check_size();
        // Every thing is made first, stages before all, so that a cell can name one from a later row.
        std::map<std::size_t, Pointer> things;
        std::set<Pointer> seen;
        for (const bool stages : {true, false}) {
            for (row_ = first_; row_ < rows_.size(); ++row_) {
                if (count_filled(rows_[row_]) == 0 || (list_of_row() == "/stages") != stages) {
                    continue;
                }
                things[row_] = find_or_make(list_of_row(), cell("name"));
                if (!seen.insert(things[row_]).second) {
                    refuse("name", fmt::format("an earlier row is also “{}”", cell("name")));
                }
            }
        }
        std::vector<std::string> lines;
        for (const auto& [row, thing] : things) {
            row_ = row;
            lines.push_back(fill_in(thing));
        }
        if (things.empty()) {
            throw BadSheet{"There is no row under the headings."};
        }
        lines.insert(lines.begin(), besides_.begin(), besides_.end());
        return {std::move(made_.edit), std::move(lines)};
    }

private:
    void check_size() const {
        const auto filled = std::ranges::count_if(rows_ | std::views::drop(first_), count_filled);
        if (std::cmp_greater(filled, CastSheet::most_rows) ||
            std::cmp_greater(count_filled(keys_), CastSheet::most_columns)) {
            throw BadSheet{fmt::format("A sheet has at most {} rows and {} columns.", CastSheet::most_rows,
                                       CastSheet::most_columns)};
        }
        for (const std::string& key : keys_) {
            if (!key.empty() && std::ranges::count(keys_, key) > 1) {
                throw BadSheet{fmt::format("Row {}: two columns are both for “{}”.", first_, to_words(key))};
            }
        }
    }

    [[nodiscard]] std::string cell(std::size_t row, const std::string& key) const {
        const auto column = static_cast<std::size_t>(std::ranges::find(keys_, key) - keys_.begin());
        return column < std::min(keys_.size(), rows_[row].size()) ? rows_[row][column] : "";
    }
    [[nodiscard]] std::string cell(const std::string& key) const { return cell(row_, key); }

    [[noreturn]] void refuse(const std::string& key, const std::string& cause) const {
        throw BadSheet{fmt::format("Row {}, under “{}”: {}.", row_ + 1, cell(first_ - 1, key), cause)};
    }

    [[nodiscard]] Pointer list_of_row(std::size_t row) const {
        static const std::map<std::string, std::string> lists{
            {"actor", "actors"}, {"character", "actors"}, {"person", "actors"}, {"prop", "props"},
            {"item", "props"},   {"object", "props"},     {"stage", "stages"},  {"place", "stages"},
            {"room", "stages"},  {"location", "stages"}};
        const std::string kind = in_small_letters(cell(row, "kind"));
        return kind.empty() ? usual_ : lists.contains(kind) ? Pointer() / lists.at(kind) : Pointer();
    }

    [[nodiscard]] Pointer list_of_row() const {
        Pointer list = list_of_row(row_);
        if (list.empty()) {
            refuse("kind", fmt::format("“{}” is not actor, prop or stage", cell("kind")));
        }
        return list;
    }

    [[nodiscard]] Pointer find_named(const Pointer& list, const std::string& name) const {
        const std::vector<Json>& all = list_in(made_.document, list.last());
        const std::string id = id_of_name(name);
        const auto found = std::ranges::find_if(
            all, [&](const Json& one) { return text_in(one, "id") == id || id_of_name(label_of(one)) == id; });
        return found == all.end() ? Pointer() : list / static_cast<std::size_t>(found - all.begin());
    }

    Pointer find_or_make(const Pointer& list, const std::string& name) {
        if (name.empty()) {
            refuse("name", "this row has no name");
        }
        Pointer thing = find_named(list, name);
        if (thing.empty()) {
            const Edit edit = add_definition(made_.document, list, {{"id", id_of_name(name)}, {"name", name}});
            made_.then(edit);
            new_.insert(thing = edit[0].pointer);
        }
        return thing;
    }

    /// Its type is what most of its column is, so that a slip among numbers is refused, and does not make them texts.
    void make_trait(const std::string& key) {
        std::set<Pointer> lists;
        int flags = 0;
        int numbers = 0;
        int cells = 0;
        bool is_bounded = true;
        for (std::size_t row = first_; row < rows_.size(); ++row) {
            if (const std::string text = cell(row, key); !text.empty()) {
                const std::vector<double> readings = read_typed_number(text);
                const std::string word = in_small_letters(text);
                flags += word == "yes" || word == "no" || word == "true" || word == "false" ? 1 : 0;
                numbers += readings.empty() ? 0 : 1;
                ++cells;
                is_bounded =
                    is_bounded &&
                    (readings.empty() || std::ranges::any_of(readings, [](double one) { return std::abs(one) <= 1; }));
                lists.insert(list_of_row(row));
            }
        }
        const char* const number = is_bounded ? "bounded" : "number";
        const char* const type = 2 * flags > cells ? "flag" : 2 * numbers > cells ? number : "text";
        std::string owner = lists.size() > 1 ? "things" : lists.begin()->last();
        owner.pop_back();
        const Edit edit = add_definition(made_.document, "/traits", {{"id", key}, {"of", owner}, {"type", type}});
        if (edit[0].value["id"] != key || std::ranges::count(field::ids, key) > 0) {
            refuse(key, "something else has that name, so it cannot be a trait");
        }
        made_.then(edit);
        besides_.push_back(fmt::format("New trait {}: {}", to_words(key), type));
    }

    Pointer place_for(const Pointer& thing, const std::string& key) {
        const Field* own = shape_at(thing)->find(key);
        if (own != nullptr && own->shape == nullptr && own->holds < Holds::value && own->holds != Holds::id &&
            key != "portrait") {
            return thing / key;
        }
        if (find_definition(made_.document, "traits", key).empty()) {
            make_trait(key);
        }
        const std::string of = text_in(value_at(made_.document, find_definition(made_.document, "traits", key)), "of");
        if (of != "thing" && (of.empty() ? "actor" : of) != shape_at(thing)->noun) {
            refuse(key, fmt::format("no {} has that trait", shape_at(thing)->noun));
        }
        return thing / "traits" / key;
    }

    /// What a cell is to be read as: "she" for "She/her", and for a stage its id, once that has been made.
    std::string reading_of(const std::string& key) {
        std::string text = cell(key);
        if (key == "pronouns") {
            return in_small_letters(text.substr(0, text.find_first_of("/ ")));
        }
        if (key != "stage" || in_small_letters(text) == "nowhere") {
            return text;
        }
        if (find_named("/stages", text).empty()) {
            besides_.push_back("New stage " + text);
        }
        return text_in(value_at(made_.document, find_or_make("/stages", text)), "id");
    }

    std::string fill_in(const Pointer& thing) {
        std::vector<std::string> values;
        for (std::size_t column = 0; column < rows_[row_].size(); ++column) {
            const std::string key = column < keys_.size() ? keys_[column] : "";
            if (rows_[row_][column].empty() || key == "name" || key == "kind") {
                continue;
            }
            if (key.empty()) {
                throw BadSheet{fmt::format("Row {}: “{}” is under no heading.", row_ + 1, rows_[row_][column])};
            }
            const Pointer place = place_for(thing, key);
            const std::string text = reading_of(key);
            const Blank blank = blank_at(made_.document, place);
            const tl::expected<Json, std::string> value = read_typed(made_.document, blank, text);
            if (!value) {
                refuse(key, fmt::format("“{}” must be {}", cell(key), value.error()));
            }
            made_.then(write_at(made_.document, place, blank, *value));
            values.push_back(to_words(key) + " " + text_at(made_.document, place, blank));
        }
        return fmt::format("{} {} {}{}{}", new_.contains(thing) ? "New" : "Change", shape_at(thing)->noun, cell("name"),
                           values.empty() ? "" : ": ", fmt::join(values, ", "));
    }

    GrowingEdit made_;
    CellTexts rows_;
    Pointer usual_;
    /// The place of the first row under the headings, and of the one being read.
    std::size_t first_;
    std::size_t row_ = 0;
    SheetRow keys_;
    std::set<Pointer> new_;
    /// The lines for the traits and stages that have no rows.
    std::vector<std::string> besides_;
};

} // namespace

tl::expected<CastSheet, std::string> read_cast_sheet(const Json& document, std::string_view text, const Pointer& list) {
    if (text.size() > CastSheet::most_bytes) {
        return tl::unexpected(fmt::format("A sheet has at most {} MB.", CastSheet::most_bytes / 1'000'000));
    }
    CellTexts rows = read_table(text);
    if (rows.empty()) {
        return tl::unexpected<std::string>("No row has the heading “Name”. A sheet needs one, over the names.");
    }
    try {
        return CastReader(document, std::move(rows), list).read();
    } catch (BadSheet& bad) {
        return tl::unexpected(std::move(bad.message));
    }
}

} // namespace dramaturg
