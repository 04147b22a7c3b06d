pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg

// Gives its parent a tip. The tip is made only when it is needed, so a list can have one on every row.
Item {
    id: hint

    property string text

    anchors.fill: parent

    HoverHandler {
        id: hover
    }
    When {
        holds: hover.hovered && hint.text !== "" && hint.Window.window !== null

        Item {
            anchors.fill: parent

            Tip {
                text: hint.text
                visible: true
            }
        }
    }
}
