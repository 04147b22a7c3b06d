#include "app/forms/scriptHelp.h"

#include "app/theme/naming.h"
#include "core/editing/scripts/typing.h"

#include <QQmlEngine>
#include <QQuickTextDocument>
#include <QTextCursor>
#include <QTextDocument>

using namespace dramaturg;

namespace {

int charactersIn(std::string_view text, std::size_t bytes) {
    return static_cast<int>(qt(text.substr(0, bytes)).size());
}

} // namespace

class ScriptHelp::Colouring : public QSyntaxHighlighter {
public:
    Colouring(ScriptHelp& help, const Theme& theme) : QSyntaxHighlighter(&help), help_(help), theme_(theme) {}

private:
    void highlightBlock(const QString& block) override {
        const std::string line = block.toStdString();
        for (const Tint& tint : tint_script(line, help_.isTemplate_)) {
            const std::array colours{theme_.text(), theme_.accent(), theme_.ok(), theme_.warning(), theme_.textMuted()};
            QTextCharFormat format;
            format.setForeground(colours.at(static_cast<std::size_t>(tint.kind)));
            format.setFontWeight(tint.kind == Tint::Kind::keyword ? QFont::Bold : QFont::Normal);
            const int start = charactersIn(line, tint.span.start);
            setFormat(start, charactersIn(line, tint.span.end) - start, format);
        }
        const Trouble& trouble = help_.trouble_;
        if (trouble.span.end > trouble.span.start) {
            const std::string whole = help_.editor_->property("stored").toString().toStdString();
            const int start = std::max(0, charactersIn(whole, trouble.span.start) - currentBlock().position());
            QTextCharFormat format;
            format.setForeground(trouble.isError ? theme_.error() : theme_.warning());
            format.setBackground(theme_.tint(format.foreground().color(), 0.14F));
            format.setFontUnderline(true);
            setFormat(start, charactersIn(whole, trouble.span.end) - currentBlock().position() - start, format);
        }
    }

    const ScriptHelp& help_;
    const Theme& theme_;
};

void ScriptHelp::componentComplete() {
    Presenter::componentComplete();
    const Theme* theme = Theme::of(*this);
    colouring_ = new Colouring(*this, *theme);
    colouring_->setDocument(editor_->property("textDocument").value<QQuickTextDocument*>()->textDocument());
    connect(theme, &Theme::changed, colouring_, &QSyntaxHighlighter::rehighlight);
    connect(this, &ScriptHelp::troubleChanged, colouring_, &QSyntaxHighlighter::rehighlight);
}

void ScriptHelp::suggest(int cursor) {
    constexpr int mostOffered = 50;
    const std::string text = colouring_->document()->toPlainText().left(cursor).toStdString();
    const Completion completion = complete(Vocabulary(review().declared, json(), at()), text, text.size(), isTemplate_);
    start_ = charactersIn(text, completion.span.start);
    end_ = cursor;
    QList<MenuRow> rows;
    for (const Term& term : completion.terms | std::views::take(mostOffered)) {
        rows << MenuRow{qt(term.script), qt(term.label), {}};
    }
    completions_.setRows(rows);
}

void ScriptHelp::accept(int row) {
    QTextCursor cursor(colouring_->document());
    cursor.setPosition(start_);
    cursor.setPosition(end_, QTextCursor::KeepAnchor);
    cursor.insertText(completions_.at<MenuRow>(row).label);
    dismiss();
}
