pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The map of all the stages, and under it the one that is selected.
Part {
    id: part

    required property real canvasHeight

    note: qsTr("Double-click to add a stage. Drag one to move it, or drag its + to another to make an exit.")
    title: qsTr("Map")
    wide: true

    StageCanvas {
        id: canvas

        activeFocusOnTab: true
        height: part.canvasHeight
        objectName: "stageCanvas"
        width: part.room
        Accessible.description: qsTr("The outline lists the same stages.")
        Accessible.name: qsTr("Map of the stages")
        Accessible.role: Accessible.Graphic

        Keys.forwardTo: [zoom]
        onAdded: (name.itemAt(0) as TitleField).begin()

        Segments {
            current: canvas.bothWays ? 0 : 1
            labels: [qsTr("Draw two-way exits"), qsTr("one-way")]
            x: 6
            y: 6

            onPicked: way => canvas.bothWays = way === 0
        }
        ZoomButtons {
            id: zoom

            anchors.right: parent.right

            onFitted: canvas.fitAll()
            onZoomed: factor => canvas.zoom(factor)
        }
    }
    When {
        id: name

        holds: canvas.selected !== ""

        TitleField {
            font: Theme.headline
            pointer: canvas.selected === "" ? "/stages/0" : canvas.selected
            width: part.room
        }
    }
    When {
        holds: canvas.selected !== ""

        ExitsPart {
            pointer: canvas.selected
        }
    }
}
