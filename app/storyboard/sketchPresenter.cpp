#include "app/storyboard/sketchPresenter.h"

#include "app/forms/sketching.h"
#include "app/theme/naming.h"
#include "core/syntax/names.h"

using namespace dramaturg;

SketchPresenter::SketchPresenter(QObject* parent) : Presenter(parent), sockets_(SocketRow::staticMetaObject) {}

void SketchPresenter::present() {
    const std::string id = text_in(value(), "verb");
    const Pointer defined = find_definition(json(), "verbs", id);
    verb_ = qt(defined.empty() ? to_words(id) : label_of(value_at(json(), defined)));
    sockets_.setRows(socketRows(json(), value()));
}

Resketch SketchPresenter::writer() const {
    return [&editor = editor(), pointer = at()](const Json& sketch) {
        editor.apply({{Operation::Kind::set, pointer, sketch}}, tr("Change an event"));
    };
}

void SketchPresenter::offerVerbs(QQuickItem* anchor) {
    const std::string lexicon = text_in(value_at(json(), at().outer(2)), "lexicon");
    menu().offer(anchor, verbItems(json(), sketchableVerbs(json(), lexicon, false), value(), writer()));
}

void SketchPresenter::offerWords(QQuickItem* anchor, int socket) {
    menu().offer(anchor, wordItems(json(), value(), socket, writer()));
}
