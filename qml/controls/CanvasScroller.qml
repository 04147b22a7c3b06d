import QtQuick
import Dramaturg

// The scroll bar at the right of a painted view, which keeps its own position.
Scroller {
    id: bar

    required property real shown

    signal dragged(real share)

    anchors.bottom: parent.bottom
    anchors.right: parent.right
    orientation: Qt.Vertical

    onPositionChanged: {
        if (pressed)
            dragged(position);
    }

    Binding {
        property: "position"
        restoreMode: Binding.RestoreNone
        target: bar
        value: bar.shown
        when: !bar.pressed
    }
}
