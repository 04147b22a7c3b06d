#pragma once

#include <QString>

class QTextDocument;
class Theme;

/// Fills a document with a page of the manual, in the program's own type and colours.
void typeset(QTextDocument& page, const QString& markdown, const Theme& theme);

/// The place of the heading that a link's anchor names, or -1.
int findHeading(const QTextDocument& page, const QString& anchor);
