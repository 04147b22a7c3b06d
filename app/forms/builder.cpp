#include "app/forms/builder.h"

#include "app/forms/asking.h"
#include "app/theme/naming.h"
#include "core/editing/typed_numbers.h"
#include "core/editing/values.h"

#include <QPointer>

using namespace dramaturg;

void Builder::componentComplete() {
    connect(this, &Presenter::sought, this, [this] {
        const auto troubled = std::ranges::find_if(lines_, [](const Line& line) { return line.problem != nullptr; });
        const Pointer& sought = navigation().sought();
        const auto item = isList() && sought != at() ? as_index(sought.keys().at(3)) : std::nullopt;
        Q_EMIT rowSought(static_cast<int>(item.value_or(troubled == lines_.end() ? 0 : troubled - lines_.begin())));
    });
    Presenter::componentComplete();
    connect(&editor(), &Editor::showsTextChanged, this, [this] {
        asText_.clear();
        refresh();
    });
}

Pointer Builder::pointerOf(std::size_t row) const { return isList() && value().is_array() ? at() / row : at(); }

void Builder::readLines() {
    const auto scriptAt = [this](const Pointer& pointer) {
        Blank blank;
        blank.control = Blank::Control::script;
        return text_at(json(), pointer, blank);
    };
    lines_.clear();
    if (isList()) {
        for (std::size_t row = 0;
             row < (value().is_array() ? value().size() : static_cast<std::size_t>(!value().is_null())); ++row) {
            lines_.push_back({scriptAt(pointerOf(row)), {}, review().problem_at(pointerOf(row), true)});
        }
        return;
    }
    const bool isWhole = kind_ == Value || editor().showsText();
    if (const std::string script = scriptAt(at());
        std::exchange(isWhole_, isWhole) != isWhole || script != split_.text() || split_.size() == 0) {
        split_ = isWhole ? ScriptRows() : ScriptRows(script, rowKind(), vocabulary_->everything());
        if (isWhole) {
            split_.append(script);
        }
    }
    for (std::size_t row = 0; row < split_.size(); ++row) {
        lines_.push_back({split_[row], {}, nullptr});
    }
    const std::vector<Span> spans = split_.spans();
    for (const Diagnostic* problem : lines_.empty() ? std::vector<const Diagnostic*>() : review().problems_in(at())) {
        const auto after =
            std::ranges::upper_bound(spans, troubleOf(review(), problem, at()).span.start, {}, &Span::start);
        Line& line = lines_[std::max<std::ptrdiff_t>(after - spans.begin() - 1, 0)];
        line.problem = line.problem != nullptr ? line.problem : problem;
    }
}

void Builder::present() {
    vocabulary_ = std::make_shared<const Vocabulary>(review().declared, json(), at());
    readLines();
    aboutItem_ =
        kind_ == Filter
            ? std::make_shared<const Vocabulary>(vocabulary_->about(split_.item(), vocabulary_->wanted().item()))
            : vocabulary_;
    if (asText_.size() != lines_.size()) {
        asText_.assign(lines_.size(), false);
    }
    const std::vector<Span> spans = split_.spans();
    QList<BuilderRow> rows;
    for (std::size_t row = 0; row < lines_.size(); ++row) {
        Line& line = lines_[row];
        line.pieces = narrows(row) ? pieces_of(aboutItem_, RowKind::condition, line.script)
                                   : pieces_of(vocabulary_, rowKind(), line.script);
        if (row == pieceModels_.size()) {
            pieceModels_.push_back(std::make_unique<RowModel>(PieceRow::staticMetaObject));
        }
        Trouble trouble = troubleOf(review(), line.problem, pointerOf(row));
        const std::uint32_t offset = isList() ? 0 : std::min(spans[row].start, trouble.span.start);
        trouble.span = {trouble.span.start - offset, trouble.span.end - offset};
        const bool asText = line.pieces.empty() || asText_[row] || editor().showsText();
        QList<PieceRow> pieces;
        for (const dramaturg::Piece& piece : std::span(line.pieces).first(asText ? 0 : line.pieces.size())) {
            pieces << PieceRow{static_cast<int>(piece.kind), qt(piece.label), qt(piece.tip)};
        }
        pieceModels_[row]->setRows(pieces);
        rows << BuilderRow{qt(line.script), asText, !line.pieces.empty() && !editor().showsText(),
                           pieceModels_[row].get(), trouble};
    }
    rows_.setRows(rows);
}

Json Builder::listWith(std::size_t row, const std::optional<Json>& item) const {
    Json::array_t items;
    for (std::size_t place = 0; place < lines_.size(); ++place) {
        items.push_back(value_at(json(), pointerOf(place)));
    }
    if (item) {
        items.resize(std::max(items.size(), row + 1));
        items[row] = item->is_null() ? "" : *item;
    } else {
        items.erase(items.begin() + static_cast<std::ptrdiff_t>(row));
    }
    return items.empty() ? Json() : Json(items);
}

Edit Builder::editFor(std::size_t row, const std::optional<std::string>& script, ScriptRows& split) const {
    const Blank blank = blank_at(json(), at());
    const auto asJson = [&](const std::string& text) { return read_typed(json(), blank, text).value_or(Json()); };
    if (!isList() && script) {
        row == lines_.size() ? split.append(*script) : split.set(row, *script);
    } else if (!isList()) {
        split.remove(row);
    }
    const Json whole = isList()
                           ? listWith(row, script ? std::optional<Json>(std::in_place, asJson(*script)) : std::nullopt)
                           : asJson(split.text());
    return write_at(json(), at(), blank, whole);
}

void Builder::change(std::size_t row, const std::optional<std::string>& script, bool isTyped) {
    if (!script) {
        asText_.erase(asText_.begin() + static_cast<std::ptrdiff_t>(row));
    } else if (row == lines_.size()) {
        asText_.push_back(script->empty());
    }
    if (!editor().apply(editFor(row, script, split_), tr("Change a script"), isTyped ? at() : "")) {
        refresh();
    }
}

void Builder::offerNew(QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items;
    for (const Choice& choice : new_rows(aboutItem_, rowKind())) {
        items.push_back({{qt(choice.label), {}, {}}, [self = QPointer(this), script = choice.script] {
                             if (self) {
                                 self->change(self->lines_.size(), script);
                                 Q_EMIT self->rowSought(static_cast<int>(self->lines_.size()) - 1);
                             }
                         }});
    }
    menu().offer(anchor, std::move(items));
}

void Builder::offer(int row, int piece, QQuickItem* anchor) {
    std::vector<ChoiceMenu::Item> items;
    for (const Choice& choice : lines_.at(row).pieces.at(piece).choices()) {
        items.push_back({{qt(choice.label), qt(choice.hint), {}}, [self = QPointer(this), row, script = choice.script] {
                             if (self && self->has(row)) {
                                 self->change(row, script);
                             }
                         }});
    }
    menu().offer(anchor, std::move(items));
}

void Builder::beginPiece(int row) { rowBeforeTyping_ = lines_.at(row).script; }

QString Builder::typePiece(int row, int piece, const QString& typed) {
    if (const std::optional<std::string> script = lines_.at(row).pieces.at(piece).with(typed.toStdString())) {
        change(row, script, true);
        return {};
    }
    if (rowBeforeTyping_) {
        change(row, rowBeforeTyping_, true);
    }
    if (const std::vector<double> readings = read_typed_number(typed.toStdString()); readings.size() > 1) {
        return describeReadings(readings);
    }
    return typed.isEmpty() || typed == "-" ? QString() : tr("This must be a number.");
}

void Builder::finishPiece(int row, int piece, const QString& typed) {
    rowBeforeTyping_.reset();
    const std::vector<double> readings = read_typed_number(typed.toStdString());
    if (readings.size() < 2 || !has(row) || piece >= std::ssize(lines_[row].pieces)) {
        return;
    }
    const auto& with = lines_[row].pieces[piece].with;
    if (!with || with(typed.toStdString())) {
        return;
    }
    // The page may be gone by the time of the answer.
    std::map<std::string, Edit> edits;
    for (const double number : readings) {
        ScriptRows split = split_;
        edits[show_number(number)] = editFor(row, with(show_number(number)), split);
    }
    askWhichNumber(editor(), *providedTo<Prompt>(*this), typed, readings,
                   [&editor = editor(), edits](const std::string& number) {
                       editor.apply(edits.at(number), tr("Change a script"));
                   });
}

void Builder::typeRow(int row, const QString& typed) {
    asText_.at(row) = true;
    change(row, typed.toStdString(), true);
}

void Builder::setAsText(int row, bool asText) {
    asText_.at(row) = asText;
    refresh();
}

void Builder::remove(int row) { change(row, std::nullopt); }

void Builder::fix(int row) {
    if (has(row) && lines_[row].problem != nullptr) {
        commands().fix(*lines_[row].problem);
    }
}
