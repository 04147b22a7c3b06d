#pragma once

#include <QPointer>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTimer>

/// Keeps the focus in sight, and within reach, for an author who works by keyboard.
class Keyboard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    Keyboard();

    /// Call it once, with the window's content.
    Q_INVOKABLE void watch(QQuickItem* content);
    /// To the first control of the next pane, or with -1 of the one before.
    Q_INVOKABLE void goToPane(int way);
    /// Lets Up and Down go from button to button within an item. Tells whether the key was taken.
    Q_INVOKABLE static bool stepWithin(QQuickItem* item, int key);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showFocus() const;
    void recoverFocus();

    QPointer<QQuickWindow> window_;
    /// The last key pressed, or 0 if the mouse has been used since.
    int key_ = 0;
    /// Where the button was that it pressed, and the part of the window around that.
    QRectF pressed_;
    QPointer<QQuickItem> region_;
    QTimer recovery_;
};
