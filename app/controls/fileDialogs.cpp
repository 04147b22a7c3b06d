#include "app/controls/fileDialogs.h"

#include "app/controls/preferences.h"

#include <QFileDialog>
#include <QGuiApplication>
#include <QWindow>

namespace {

void present(QFileDialog* dialog, QObject& owner, const FileChosen& chosen) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    // Where the desktop has no dialog of its own, Qt's takes the program's appearance.
    if (Preferences::isDark()) {
        QPalette palette(QColor(0x2b2f37), QColor(0x1f2228));
        palette.setColor(QPalette::Base, QColor(0x17191e));
        dialog->setPalette(palette);
    }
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

void askForFileToRead(QObject& owner, const QString& title, const QString& folder, const QString& kinds,
                      const FileChosen& chosen, const QString& patterns) {
    auto* dialog = new QFileDialog(nullptr, title, folder, QObject::tr("%1 (%2);;All files (*)").arg(kinds, patterns));
    dialog->setFileMode(QFileDialog::ExistingFile);
    present(dialog, owner, chosen);
}

void askForFileToWrite(QObject& owner, const QString& title, const QString& suggestion, const QString& ending,
                       const FileChosen& chosen) {
    auto* dialog =
        new QFileDialog(nullptr, title, suggestion + ending, QObject::tr("Files of this kind (*%1)").arg(ending));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setOption(QFileDialog::DontConfirmOverwrite);
    present(dialog, owner, [=](const QString& path) {
        chosen(path.endsWith(ending.mid(ending.lastIndexOf('.'))) ? path : path + ending);
    });
}
