#include "app/build/editors/schemeTree.h"

#include "app/theme/naming.h"
#include "core/editing/scheme_tree.h"
#include "core/world/file/step_label.h"

using namespace dramaturg;

void SchemeTree::componentComplete() {
    connect(this, &Presenter::sought, this, &SchemeTree::openSought);
    Presenter::componentComplete();
    connect(&document(), &Document::edited, this, [this](const Edit& edit) {
        const Pointer now = follow(toPointer(open_), edit).value_or("");
        setOpen(now.is_within(at()) && value_at(json(), now).is_object() ? qt(now) : QString());
    });
    if (playback_ != nullptr) {
        connect(playback_, &Playback::changed, this, &SchemeTree::refresh);
    }
}

void SchemeTree::openSought() {
    QString innermost = open_;
    for (const TreeLine& line : list_tree(json(), at())) {
        if (line.kind == TreeLine::Kind::step && navigation().sought().is_within(line.pointer)) {
            innermost = qt(line.pointer);
        }
    }
    setOpen(innermost);
}

void SchemeTree::setOpen(const QString& step) {
    if (std::exchange(open_, step) != step) {
        refresh();
    }
}

std::set<std::pair<Pointer, std::string>> SchemeTree::readRun() {
    std::set<std::pair<Pointer, std::string>> running;
    const Snapshot* snapshot = playback_ != nullptr && playback_->world() ? playback_->snapshot().get() : nullptr;
    status_.clear();
    if (snapshot == nullptr) {
        return running;
    }
    QStringList sentences;
    for (const SchemeStatus& status : snapshot->schemes) {
        if (const Verb& scheme = snapshot->world->verbs[status.plan->verb]; scheme.id == text_in(value(), "id")) {
            sentences << (scheme.is_scheme ? tr("%1’s scheme %2.") : tr("%1’s behaviour %2."))
                             .arg(qt(snapshot->world->show(status.plan->cast[0])), qt(status.doing));
            std::ranges::for_each(status.steps, [&](std::uint32_t step) {
                running.emplace(scheme.steps[step].pointer, scheme.steps[step].label);
            });
        }
    }
    const QString idle = at().is_within("/verbs") ? tr("nobody is doing this.") : tr("nobody has this scheme.");
    constexpr int most = 3;
    status_ = tr("In minute %1 of the run: %2")
                  .arg(snapshot->minute())
                  .arg(sentences.isEmpty() ? idle : sentences.mid(0, most).join(' '));
    return running;
}

void SchemeTree::present() {
    const auto running = readRun();
    QList<StepRow> rows;
    for (const auto& [kind, pointer, depth] : list_tree(json(), at())) {
        if (const Json& step = value_at(json(), pointer); kind == TreeLine::Kind::step) {
            const std::string label = step_label(step);
            rows << StepRow{qt(pointer),
                            qt(label),
                            stepKinds()[kind_of_step(step)].glyph,
                            depth,
                            running.contains({pointer, label}),
                            qt(text_in(step, "notes")).simplified(),
                            severityAt(pointer)};
        } else {
            rows << StepRow{
                .pointer = qt(pointer), .label = tr("Otherwise"), .depth = depth, .adds = kind == TreeLine::Kind::end};
        }
    }
    const Pointer open = toPointer(open_);
    if (!open.empty()) {
        const Json& step = value_at(json(), open);
        kind_ = kind_of_step(step) == 0 ? "do" : qt(text_in(step, "kind"));
        kindName_ = stepKinds()[kind_of_step(step)].name;
        weighed_ = text_in(value_at(json(), open.parent().parent()), "kind") == "random";
    }
    rows_.setRows(rows);
}

void SchemeTree::addItem(std::vector<ChoiceMenu::Item>& items, const MenuRow& row, const Edit& edit,
                         const QString& step) const {
    if (!edit.empty()) {
        items.push_back({row, [=, &editor = editor(), &navigation = navigation()] {
                             editor.apply(edit, step);
                             navigation.goTo(edit.back().pointer / "kind");
                         }});
    }
}

void SchemeTree::offerStep(QQuickItem* anchor, const QString& list) {
    editor().settle();
    std::vector<ChoiceMenu::Item> items;
    for (std::size_t kind = 0; const StepKind& one : stepKinds()) {
        addItem(items, {one.name, one.purpose, one.glyph}, add_step(json(), toPointer(list), kind++), tr("Add a step"));
    }
    menu().offer(anchor, std::move(items));
}

void SchemeTree::offerKind(QQuickItem* anchor) {
    editor().settle();
    std::vector<ChoiceMenu::Item> items;
    for (std::size_t kind = 0; const StepKind& one : stepKinds()) {
        addItem(items, {one.name, one.purpose, one.glyph}, change_step(json(), toPointer(open_), kind++),
                tr("Change a step"));
    }
    menu().offer(anchor, std::move(items));
}

void SchemeTree::offerActions(QQuickItem* anchor, const QString& step) {
    editor().settle();
    const Pointer pointer = toPointer(step);
    std::vector<ChoiceMenu::Item> items = commands().actionItems(step);
    addItem(items, {tr("Move into the step above"), {}, "text-indent-left"}, indent_step(json(), pointer),
            tr("Move a step"));
    addItem(items, {tr("Move out"), {}, "text-indent-right"}, outdent_step(json(), pointer), tr("Move a step"));
    for (std::size_t kind = 0; const StepKind& one : stepKinds()) {
        addItem(items, {tr("Put inside “%1”").arg(one.name), {}, one.glyph}, wrap_step(json(), pointer, kind++),
                tr("Add a step"));
    }
    menu().offer(anchor, std::move(items));
}
