import QtQuick
import Dramaturg

// A button with a key that presses it from anywhere in the window.
PushButton {
    id: button

    required property string key
    required property string purpose

    tip: qsTr("%1 (%2)").arg(purpose).arg(key)

    Shortcut {
        enabled: button.enabled && button.visible
        sequence: button.key

        onActivated: button.clicked()
    }
}
