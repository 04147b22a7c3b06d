#pragma once

#include <QObject>

#include <functional>

// Qt Quick's own fallback dialogs look out of place, so these are widgets. Each returns at once, and calls `chosen`
// unless it is cancelled or `owner` has gone.

using FileChosen = std::function<void(const QString&)>;

void askForFileToRead(QObject& owner, const QString& title, const QString& folder, const QString& kinds,
                      const FileChosen& chosen, const QString& patterns = "*.json *.jsonl");

/// `suggestion` is without the ending. It does not ask about overwriting: the name may gain its ending only after the
/// dialog has closed.
void askForFileToWrite(QObject& owner, const QString& title, const QString& suggestion, const QString& ending,
                       const FileChosen& chosen);
