#include "app/build/editors/lineList.h"

#include "app/forms/spelling.h"
#include "app/theme/naming.h"
#include "core/editing/lines/rewording.h"
#include "core/prose/words.h"
#include "core/syntax/names.h"
#include "core/world/file/line_ids.h"

using namespace dramaturg;

LineList::LineList(Editor& editor, Reviewer& reviewer, Navigation& navigation, Languages& languages, ChoiceMenu& menu,
                   Prompt& prompt)
    : editor_(editor), reviewer_(reviewer), navigation_(navigation), languages_(languages), menu_(menu),
      prompt_(prompt) {
    connect(&reviewer, &Reviewer::reviewed, this, &LineList::relist);
    connect(&editor, &Editor::settling, this, &LineList::finishTyping);
    connect(&editor, &Editor::opening, this, [this] {
        search_.clear();
        filter_ = 0;
        ++listings_;
        samples_ = std::make_shared<const LineSamples>();
        adopt(std::make_shared<LineListing>());
    });
    connect(&navigation, &Navigation::visited, this, &LineList::followNavigation);
    for (const Worker* worker : {&lister_, &sampler_}) {
        connect(worker, &Worker::failed, &prompt, &Prompt::tellFailure);
    }
}

/// A translation's own page does not show its lines.
void LineList::followNavigation() {
    const Pointer line = navigation_.sought().outer(4);
    if (const std::string id = text_in(value_at(editor_.json(), line), "id");
        line.is_inside("/translations") && line.passes("lines") && !id.empty()) {
        languages_.choose(qt(text_in(value_at(editor_.json(), line.outer(2)), "id")));
        filter_ = 0;
        setSearch(qt(base_of_line_id(id)));
        navigation_.go(qt(Navigation::linesPage()));
    }
}

std::vector<LineList::Filter> LineList::filters() const {
    using enum WorldLine::Kind;
    const auto ofKind = [this](auto... kinds) {
        return [=, this](std::size_t line) { return ((listing_->lines[line].kind == kinds) || ...); };
    };
    const auto inState = [this](Rendering::State state) {
        return [=, this](std::size_t line) { return listing_->state.renderings[line].state == state; };
    };
    return {{tr("All lines"), [](std::size_t /*line*/) { return true; }},
            {tr("Misspelt"), [this](std::size_t line) { return listing_->facts[line].isMisspelt; }},
            {tr("Never reached"), [this](std::size_t line) { return samples_->has_missed(listing_->lines[line]); }},
            {tr("Not translated"), inState(Rendering::State::missing), true},
            {tr("Stale"), inState(Rendering::State::stale), true},
            {tr("With a problem"), inState(Rendering::State::wrong), true},
            {tr("Wordings"), ofKind(wording, phrase)},
            {tr("Dialogue"), ofKind(dialogue)},
            {tr("In scripts and traits"), ofKind(said, text)},
            {tr("Choices"), ofKind(choice)},
            {tr("Names"), ofKind(name)},
            {tr("Endings"), ofKind(ending)},
            {tr("Typed words"), ofKind(typed)},
            {tr("Stock phrases"), ofKind(stock)},
            {tr("The published page"), ofKind(page)}};
}

QString LineList::filterLabel() const { return filters()[filter_].label; }

void LineList::offerFilters(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items;
    const std::vector<Filter> all = filters();
    for (std::size_t place = 0; place < all.size(); ++place) {
        if (!all[place].isForTranslations || !listing_->language.empty()) {
            const auto count =
                std::ranges::count_if(std::views::iota(std::size_t{0}, listing_->lines.size()), all[place].admits);
            items.push_back({{all[place].label, numeral(static_cast<std::uint64_t>(count)), {}}, [this, place] {
                                 filter_ = place;
                                 narrow();
                                 Q_EMIT narrowed();
                             }});
        }
    }
    menu_.offer(anchor, std::move(items));
}

void LineList::setShown(bool isShown) {
    isShown_ = isShown;
    typedRevision_.reset();
    isShown ? relist() : sampler_.cancel();
}

void LineList::setSearch(const QString& search) {
    search_ = search;
    narrow();
    Q_EMIT narrowed();
}

void LineList::relist() {
    if (typedRevision_ == editor_.revision() && !shown_.empty()) {
        Q_EMIT dataChanged(index(0), index(rowCount({}) - 1), {roleNames().key("problem")});
    } else if (isShown_) {
        typedRevision_.reset();
        lister_.cancel();
        lister_.submit({}, [this, review = reviewer_.latestShared(), language = languages_.current(),
                            asked = ++listings_](Worker::Task& /*task*/) {
            auto listing = std::make_shared<LineListing>(*review, language.toStdString(),
                                                         Spelling::languageOf(*review->document, language));
            return [this, listing, asked] {
                if (asked == listings_) {
                    adopt(listing);
                    resample();
                }
            };
        });
    }
}

void LineList::relistNow() {
    const std::shared_ptr<const Review> review = reviewer_.current();
    ++listings_;
    adopt(std::make_shared<LineListing>(*review, languages_.current().toStdString(),
                                        Spelling::languageOf(*review->document, languages_.current())));
}

void LineList::resample() {
    sampler_.cancel();
    if (const std::shared_ptr<const World> world = reviewer_.latest().told; world && isShown_) {
        sampler_.submit({}, [this, world, asked = listings_](Worker::Task& task) -> Worker::Delivery {
            std::optional<LineSamples> samples = sample_lines(world, [&] { return task.cancelled.load(); });
            return [this, asked, made = samples ? std::make_shared<const LineSamples>(std::move(*samples)) : nullptr] {
                if (made && asked == listings_) {
                    sampler_.discard(std::exchange(samples_, made));
                    narrow();
                }
            };
        });
    }
}

void LineList::adopt(std::shared_ptr<LineListing> listing) {
    lister_.discard(std::exchange(listing_, std::move(listing)));
    filter_ = filters()[filter_].isForTranslations && listing_->language.empty() ? 0 : filter_;
    narrow();
}

/// The rows are changed in place, so that the view keeps its delegates and where it is scrolled to.
void LineList::narrow() {
    const std::string wanted = in_small_letters(search_.toStdString());
    const Filter filter = filters()[filter_];
    std::vector<std::size_t> shown;
    std::size_t words = 0;
    for (std::size_t line = 0; line < listing_->lines.size(); ++line) {
        const bool isWanted =
            listing_->language.empty() || listing_->state.renderings[line].state != Rendering::State::unwanted;
        if (isWanted && filter.admits(line) && listing_->facts[line].searched.find(wanted) != std::string::npos) {
            shown.push_back(line);
            words += listing_->facts[line].words;
        }
    }
    const int before = rowCount({});
    const auto after = static_cast<int>(shown.size());
    if (after != before) {
        after < before ? beginRemoveRows({}, after, before - 1) : beginInsertRows({}, before, after - 1);
    }
    shown_ = std::move(shown);
    if (after != before) {
        after < before ? endRemoveRows() : endInsertRows();
    }
    if (std::min(before, after) > 0) {
        Q_EMIT dataChanged(index(0), index(std::min(before, after) - 1));
    }
    const auto some = [](std::size_t count, const QString& one, const QString& more) {
        return numeral(count) + " " + (count == 1 ? one : more);
    };
    QStringList parts{some(shown_.size(), tr("line"), tr("lines")) + ", " + some(words, tr("word"), tr("words")) + "."};
    parts << (listing_->language.empty() ? QString() : qt(listing_->state.summary()))
          << (samples_->runs == 0 ? QString()
                                  : tr("Samples are from %1.").arg(qt(counted(samples_->runs, "rehearsal"))))
          << (listing_->hasDictionary
                  ? QString()
                  : tr("Spelling is not checked: no Hunspell dictionary is installed for this language."));
    summary_ = parts.join(' ').simplified();
    Q_EMIT changed();
}

LineRow LineList::rowOf(std::size_t line) const {
    const WorldLine& own = listing_->lines[line];
    const Rendering& rendering = listing_->state.renderings[line];
    const auto told = samples_->told.find(own.id);
    const auto imagined = samples_->imagined.find(own.id);
    const std::string sample = told != samples_->told.end()           ? told->second
                               : imagined != samples_->imagined.end() ? imagined->second
                                                                      : "";
    const std::string& translation = listing_->facts[line].translation;
    const Pointer entry = rendering.entries.empty() ? Pointer() : rendering.entries[0];
    const Diagnostic* problem = own.pointer.empty() ? nullptr : reviewer_.latest().problem_at(own.pointer, false);
    const bool isElsewhere = problem != nullptr && own.held == WorldLine::Held::script && problem->span &&
                             !value_at(editor_.json(), own.pointer).is_array() &&
                             (problem->span->end < own.span.start || problem->span->start > own.span.end);
    problem = problem == nullptr || isElsewhere ? nullptr : problem;
    for (const Pointer& one : rendering.entries) {
        problem = problem != nullptr ? problem : reviewer_.latest().problem_at(one, true);
    }
    return {qt(own.id),
            qt(own.place),
            qt(own.speaker),
            qt(own.advice),
            qt(own.words),
            qt(translation),
            sample == own.words || sample == translation ? QString() : qt(sample),
            problem != nullptr ? qt(problem->full_message()) : QString(),
            rendering.state == Rendering::State::stale ? qt(text_in(value_at(editor_.json(), entry), "source"))
                                                       : QString(),
            own.held != WorldLine::Held::built_in,
            own.kind != WorldLine::Kind::typed && own.kind != WorldLine::Kind::name,
            samples_->has_missed(own)};
}

QVariant LineList::data(const QModelIndex& index, int role) const {
    const bool isThere = index.isValid() && shown_[static_cast<std::size_t>(index.row())] < listing_->lines.size();
    const LineRow row = isThere ? rowOf(shown_[static_cast<std::size_t>(index.row())]) : LineRow();
    return LineRow::staticMetaObject.property(role - Qt::UserRole).readOnGadget(&row);
}

std::optional<std::size_t> LineList::lineAt(int row) {
    if (row < 0 || row >= rowCount({})) {
        return std::nullopt;
    }
    const std::size_t place = shown_[static_cast<std::size_t>(row)];
    const WorldLine line = listing_->lines[place];
    const auto isStillThere = [&](const Pointer& entry) {
        return text_in(value_at(editor_.json(), entry), "translation") == listing_->facts[place].translation;
    };
    if ((line.held == WorldLine::Held::built_in || is_current(editor_.json(), line)) &&
        std::ranges::all_of(listing_->state.renderings[place].entries | std::views::take(1), isStillThere)) {
        return place;
    }
    relistNow();
    const auto found = std::ranges::find_if(
        listing_->lines, [&](const WorldLine& one) { return one.id == line.id && one.pointer == line.pointer; });
    return found == listing_->lines.end() ? std::nullopt
                                          : std::optional(static_cast<std::size_t>(found - listing_->lines.begin()));
}

void LineList::applyTyped(int row, Edit edit, const QString& label) {
    ++listings_;
    sampler_.cancel();
    const Pointer typedAt =
        edit.empty() ? Pointer() : Navigation::linesPage() / label.toStdString() / static_cast<std::size_t>(row);
    editor_.apply(std::move(edit), label, typedAt);
    typedRevision_ = editor_.revision();
    if (row < rowCount({})) {
        Q_EMIT dataChanged(index(row), index(row));
    }
}

void LineList::type(int row, const QString& words) {
    if (const std::optional<std::size_t> line = lineAt(row)) {
        const std::pair change(&listing_->lines[*line], words.toStdString());
        applyTyped(row, reword(editor_.json(), {&change, 1}), tr("Reword a line"));
    }
}

void LineList::typeTranslation(int row, const QString& words) {
    if (const std::optional<std::size_t> line = lineAt(row)) {
        Rendering& rendering = listing_->state.renderings[*line];
        rendering.entries.resize(std::max<std::size_t>(rendering.entries.size(), 1));
        rendering.state = Rendering::State::fresh;
        const std::string& own = listing_->facts[*line].translation = words.toStdString();
        applyTyped(
            row, translate_line(editor_.json(), listing_->language, listing_->lines[*line], own, rendering.entries[0]),
            tr("Translate a line"));
    }
}

void LineList::confirm(int row) {
    if (const std::optional<std::size_t> line = lineAt(row)) {
        Edit edit;
        const WorldLine& own = listing_->lines[*line];
        for (const Pointer& entry : listing_->state.renderings[*line].entries) {
            const std::string id = text_in(value_at(editor_.json(), entry), "id");
            edit.push_back({Operation::Kind::set, entry / "id", own.id + id.substr(base_of_line_id(id).size())});
            edit.push_back({Operation::Kind::set, entry / "source", own.words});
        }
        editor_.apply(std::move(edit), tr("Keep a translation"));
    }
}

void LineList::finishTyping() {
    if (std::exchange(typedRevision_, std::nullopt) && !reviewer_.isBehind()) {
        relist();
    }
}

void LineList::visit(int row) {
    if (const std::optional<std::size_t> line = lineAt(row)) {
        navigation_.goTo(listing_->lines[*line].pointer);
    }
}

Edit LineList::replaceInTranslations(const std::string& from, const std::string& to, std::size_t& count) const {
    Edit edit;
    for (const std::size_t line : shown_) {
        for (const Pointer& entry : listing_->state.renderings[line].entries) {
            const std::string old = text_in(value_at(editor_.json(), entry), "translation");
            if (const std::string words = replace_in_prose(old, from, to); words != old) {
                edit.push_back({Operation::Kind::set, entry / "translation", words});
            }
        }
    }
    count = edit.size();
    return edit;
}

void LineList::replaceAll(const QString& replacement) {
    editor_.settle();
    relistNow();
    const std::string from = search_.toStdString();
    std::vector<std::pair<WorldLine*, std::string>> changes;
    for (const std::size_t place : listing_->language.empty() ? std::span(shown_) : std::span<std::size_t>()) {
        WorldLine& line = listing_->lines[place];
        if (std::string words = replace_in_prose(line.words, from, replacement.toStdString());
            words != line.words && line.held != WorldLine::Held::built_in) {
            changes.emplace_back(&line, std::move(words));
        }
    }
    std::size_t count = changes.size();
    editor_.apply(listing_->language.empty() ? reword(editor_.json(), changes)
                                             : replaceInTranslations(from, replacement.toStdString(), count),
                  tr("Replace “%1”").arg(search_));
    Q_EMIT prompt_.announced(count == 0 ? tr("No line has “%1” outside its braces").arg(search_)
                                        : tr("Replaced in %1").arg(qt(counted(count, "line"))));
}
