#include "app/help/typesetting.h"

#include "app/theme/theme.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QTextTable>

namespace {

QTextCharFormat restyled(QTextCharFormat format, int headingLevel, bool isCode, const Theme& theme) {
    constexpr int pictureWidth = 700;
    if (format.isImageFormat()) {
        QTextImageFormat picture = format.toImageFormat();
        picture.setName("qrc:/docs/" + picture.name());
        picture.setWidth(pictureWidth);
        return picture;
    }
    const bool isScript = isCode || format.fontFixedPitch();
    QFont font = isScript ? Theme::script() : Theme::body();
    if (headingLevel > 0) {
        font = headingLevel == 1 ? Theme::banner() : Theme::headline();
    } else if (format.fontWeight() > QFont::Normal) {
        font.setWeight(QFont::DemiBold);
    }
    font.setItalic(format.fontItalic());
    format.clearProperty(QTextFormat::FontSizeAdjustment);
    format.clearProperty(QTextFormat::FontPointSize);
    format.setFont(font);
    format.setForeground(format.isAnchor() ? theme.accent() : theme.text());
    return format;
}

void restyle(const QTextBlock& block, const Theme& theme) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    const int level = format.headingLevel();
    const bool isCode = format.hasProperty(QTextFormat::BlockCodeFence);
    const bool isTight = isCode || cursor.currentTable() != nullptr;
    format.setTopMargin(level > 1 ? 22 : 0);
    format.setBottomMargin(isTight ? 0 : 10);
    if (isCode) {
        format.setBackground(theme.raised());
        format.setNonBreakableLines(false);
        format.setBottomMargin(block.next().blockFormat().hasProperty(QTextFormat::BlockCodeFence) ? 0 : 12);
    }
    // HTML's own sizes for headings would override ours.
    format.setHeadingLevel(0);
    format.setProperty(QTextFormat::UserProperty, level > 0);
    cursor.setBlockFormat(format);
    for (const QTextLayout::FormatRange& run : block.textFormats()) {
        cursor.setPosition(block.position() + run.start);
        cursor.setPosition(block.position() + run.start + run.length, QTextCursor::KeepAnchor);
        cursor.setCharFormat(restyled(run.format, level, isCode, theme));
    }
}

} // namespace

void typeset(QTextDocument& page, const QString& markdown, const Theme& theme) {
    page.setDefaultFont(Theme::body());
    page.setMarkdown(markdown, QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                                   QTextDocument::MarkdownNoHTML);
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        restyle(block, theme);
    }
    for (QTextFrame* frame : page.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
            format.setBorder(0.5);
            format.setBorderBrush(theme.line());
            format.setCellSpacing(0);
            format.setCellPadding(6);
            format.setTopMargin(8);
            format.setBottomMargin(14);
            table->setFormat(format);
        }
    }
}

int findHeading(const QTextDocument& page, const QString& anchor) {
    static const QRegularExpression marks(R"([^\w -])");
    for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().boolProperty(QTextFormat::UserProperty) &&
            block.text().toLower().remove(marks).replace(' ', '-') == anchor) {
            return block.position();
        }
    }
    return -1;
}
