import QtQuick
import Dramaturg
import Dramaturg.App

Part {
    id: part

    required property real canvasHeight

    note: qsTr("Which verb leads to which. Point at one to trace it, or click to edit it.")
    title: qsTr("Reaction map")
    wide: true

    ReactionCanvas {
        id: canvas

        activeFocusOnTab: true
        height: part.canvasHeight
        objectName: "reactionCanvas"
        width: part.room
        Accessible.description: qsTr("Each verb’s editor lists what it comes from and leads to.")
        Accessible.name: qsTr("Reaction map")
        Accessible.role: Accessible.Graphic

        Keys.forwardTo: [zoom]

        ZoomButtons {
            id: zoom

            anchors.right: parent.right

            onFitted: canvas.fitAll()
            onZoomed: factor => canvas.zoom(factor)
        }
    }
    Row {
        spacing: 5

        LegendMark {
            colour: Theme.ok
            glyph: "play-fill"
            text: qsTr("starts without another verb")
        }
        LegendMark {
            colour: Theme.error
            glyph: "slash-circle"
            text: qsTr("dead end")
        }
        LegendMark {
            colour: Theme.warning
            glyph: "exclamation-triangle-fill"
            text: qsTr("never happens")
        }
    }
    LinkList {
        emptyText: qsTr("None.")
        label: qsTr("Dead ends")
        tip: qsTr("No option or plan follows from these.")
        which: Places.DeadEnds
    }
}
