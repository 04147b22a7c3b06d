pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg

// Gives its parent a tip. The tip is made only when it is needed, so a list can have one on every row.
Item {
    id: hint

    // Whether it is wanted without the mouse.
    property bool asked: false
    readonly property bool isWanted: (hover.hovered || asked) && visible && text !== "" && Window.window !== null
    property bool isDue: false
    property string text

    anchors.fill: parent

    onIsWantedChanged: isDue = false

    HoverHandler {
        id: hover
    }
    // The tip's own delay could run out after it has left the window.
    Timer {
        interval: 500
        running: hint.isWanted

        onTriggered: hint.isDue = true
    }
    When {
        holds: hint.isDue

        Item {
            id: holder

            anchors.fill: parent

            Tip {
                delay: 0
                text: hint.text
                visible: holder.Window.window !== null
            }
        }
    }
}
