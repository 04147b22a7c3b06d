import QtQuick
import Dramaturg

// A button with a key that presses it from anywhere in the window.
PushButton {
    id: button

    property bool hasKey: true
    required property string key
    required property string purpose

    signal aboutToPush
    signal pushed

    tip: hasKey ? qsTr("%1 (%2)").arg(purpose).arg(key) : purpose

    onClicked: {
        aboutToPush();
        pushed();
    }

    Shortcut {
        enabled: button.hasKey && button.enabled && button.visible
        sequence: button.key

        onActivated: button.clicked()
    }
}
