#include "app/session/fileDialogs.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QWindow>

namespace {

void present(QFileDialog* dialog, QObject& owner, const std::function<void(const QString&)>& chosen) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowModality(Qt::ApplicationModal);
    QObject::connect(dialog, &QFileDialog::fileSelected, &owner, chosen);
    QObject::connect(&owner, &QObject::destroyed, dialog, &QObject::deleteLater);
    if (QWindow* window = QGuiApplication::focusWindow()) {
        dialog->winId(); // Makes the dialog's own window, so that it can be tied to ours.
        dialog->windowHandle()->setTransientParent(window);
        QObject::connect(dialog, &QDialog::finished, window, &QWindow::requestActivate, Qt::QueuedConnection);
    }
    dialog->show();
}

} // namespace

void askForFileToOpen(QObject& owner, const QString& folder, const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog(nullptr, QObject::tr("Open"), folder,
                                   QObject::tr("Worlds and scenarios (*.json);;All files (*)"));
    dialog->setFileMode(QFileDialog::ExistingFile);
    present(dialog, owner, chosen);
}

void askForScenarioFile(QObject& owner, const QString& suggestion, const std::function<void(const QString&)>& chosen) {
    auto* dialog = new QFileDialog(nullptr, QObject::tr("Export Scenario"), suggestion,
                                   QObject::tr("Scenarios (*.scenario.json)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    present(dialog, owner,
            [chosen](const QString& path) { chosen(path.endsWith(".json") ? path : path + ".scenario.json"); });
}
