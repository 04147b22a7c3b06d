#pragma once

#include <QObject>

#include <functional>

// Qt Quick's own fallback dialogs look out of place, so these are widgets. Each returns at once, and calls `chosen`
// unless it is cancelled or `owner` has gone.

void askForFileToOpen(QObject& owner, const QString& folder, const std::function<void(const QString&)>& chosen);

/// It does not ask about overwriting: the name may gain its ending only after the dialog has closed.
void askForScenarioFile(QObject& owner, const QString& suggestion, const std::function<void(const QString&)>& chosen);
